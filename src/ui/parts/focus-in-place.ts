/** Moves the focus and nothing else. Android ignores `preventScroll`, so whatever scrolled is put back before it shows. */
export function focusInPlace(element: HTMLElement | null | undefined): void {
  const stood: [Element, number, number][] = [];
  for (let box = element?.parentElement; box; box = box.parentElement) stood.push([box, box.scrollLeft, box.scrollTop]);
  element?.focus({ preventScroll: true });
  // Only what moved, since a needless `scrollTo` would cut a smooth scroll short.
  for (const [box, left, top] of stood) if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo(left, top);
}
