import { element, find, onAction } from '../dom.ts';
import { counted } from '../figures.ts';
import type { Found } from './finder.ts';

const BASE = import.meta.env.BASE_URL;

async function loadFinder(): Promise<(query: string) => Found[]> {
  const [{ finderOf }, response] = await Promise.all([import('./finder.ts'), fetch(`${BASE}search.json`)]);
  return finderOf(await response.json());
}

/** The site's search. Nothing more is loaded until it is opened. */
export function enableSiteSearch(root: HTMLElement): void {
  const dialog = find<HTMLDialogElement>(root, 'dialog');
  const query = find<HTMLInputElement>(root, 'input');
  const status = find(root, '[role="status"]');
  const results = find(root, '.search-results');
  let finder: ReturnType<typeof loadFinder> | undefined;

  const search = async (): Promise<void> => {
    try {
      finder ??= loadFinder();
      const pages = (await finder)(query.value);
      status.textContent = query.value.trim() && counted(pages.length, { one: 'page', many: 'pages' });
      results.replaceChildren(...pages.map(draw));
    } catch {
      finder = undefined;
      status.textContent = 'The search did not load. Check your connection, and try again.';
    }
  };
  const open = (): void => {
    dialog.showModal();
    query.select();
    void search();
  };

  onAction(root, 'open', open);
  onAction(root, 'close', () => dialog.close());
  query.addEventListener('input', search);
  // If the target is the dialog itself, the click was on its backdrop.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a')) dialog.close();
  });
  dialog.addEventListener('keydown', (event) => {
    const stops = [query, ...results.querySelectorAll('a')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target as HTMLAnchorElement) + step]?.focus();
    else if (event.key === 'Enter' && event.target === query) results.querySelector<HTMLElement>('li li a')?.click();
    // A search box would use the first Escape to clear itself.
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  });
  addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    if (dialog.open) dialog.close();
    else open();
  });
  find<HTMLButtonElement>(root, '[data-action="open"]').disabled = false;
}

function draw({ page, route, hits }: Found): HTMLElement {
  const link = (to: string, ...content: Array<Node | string>): HTMLElement =>
    Object.assign(element('a', '', ...content), { href: BASE + to });
  const sections = hits.map(({ route: to, heading, excerpt }) => {
    const words = excerpt.flatMap(({ word, matches }) => [matches ? element('mark', '', word) : word, ' ']);
    return element('li', '', link(to, element('strong', '', heading), ' ', element('span', '', ...words)));
  });
  return element('li', '', link(route, page), element('ul', '', ...sections));
}
