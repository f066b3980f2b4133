/** A tree as a flat list, level by level, so that trees of any depth can be compared. */
export function outline(root) {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes.map((node) => [[...node.properties], node.children.length]);
}
