/** An element that the page's own markup is known to have. */
export function find<Found extends Element = HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no “${selector}”.`);
  return found;
}

/** Lets a keyboard scroll each box whose table is too wide for it, and skip the others. */
export function focusScrollingBoxes(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute('tabindex', '0');
      else target.removeAttribute('tabindex');
    }
  });
  for (const box of document.querySelectorAll('.scrolls')) observer.observe(box);
}
