import ts from 'typescript';

export function walk(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

/** Calls `visit(node, replace)` for every node of the code, and makes each `replace(start, end, text)`. */
export function rewrite(code, visit) {
  const edits = [];
  const file = ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true);
  walk(file, (node) => visit(node, (...edit) => edits.push(edit)));
  return edits
    .sort(([one], [other]) => other - one)
    .reduce(
      (result, [start, end, text]) => result.slice(0, start) + text + result.slice(end),
      code,
    );
}
