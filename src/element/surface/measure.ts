function zoomOf(element?: Element): number {
  if (!element) return 1;
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return (Number(getComputedStyle(element).zoom) || 1) * zoomOf(parent);
}

/** How far across and up an element a point of the viewport is, from 0 to 1 when it is inside. */
export function placeIn(element: HTMLElement, x: number, y: number): [number, number] {
  const { left, bottom, width, height } = element.getBoundingClientRect();
  // Many versions of Safari leave the ancestors' `zoom` out of that box (WebKit bug 77998).
  const zoom = Math.abs(width - element.offsetWidth) < 1 ? zoomOf(element) : 1;
  return [(x / zoom - left) / width, (bottom - y / zoom) / height];
}
