/** Finds an element that the page's markup is known to contain. */
export function find<Found extends Element = HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no “${selector}”.`);
  return found;
}

/** A new element. Strings among its children are text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Array<Node | string>
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(label: string, act: () => void, className = ''): HTMLButtonElement {
  const made = Object.assign(element('button', className, label), { type: 'button' });
  made.addEventListener('click', act);
  return made;
}

/** Runs `act` when the control with this `data-action` is clicked. */
export function onAction(root: ParentNode, name: string, act: (event: MouseEvent) => void): void {
  find(root, `[data-action="${name}"]`).addEventListener('click', act);
}

let observer: ResizeObserver | undefined;

/** Lets a keyboard scroll each box whose table is too wide for it, and skip the others. Call it again for new boxes. */
export function focusScrollingBoxes(): void {
  observer?.disconnect();
  observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute('tabindex', '0');
      else target.removeAttribute('tabindex');
    }
  });
  for (const box of document.querySelectorAll('.scrolls')) observer.observe(box);
}
