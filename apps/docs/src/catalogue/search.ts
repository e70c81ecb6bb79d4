import { element, find } from '../dom.ts';
import { counted } from '../figures.ts';
import { stem } from '../spelling.ts';
import type { AsTyped } from './as-typed.ts';

const wordsOf = (text: string): string[] =>
  text
    .split(/[^\p{L}\p{N}'’]+/u)
    .filter(Boolean)
    .map(stem);

/**
 * Sets up the search. It shows how the calculator reads the query, then the best matching items, then the items whose
 * details contain the query's words.
 */
export function enableSearch(root: HTMLElement): void {
  const query = find<HTMLInputElement>(root, '[type="search"]');
  const kind = find<HTMLSelectElement>(root, 'select');
  const revised = find<HTMLInputElement>(root, '[type="checkbox"]');
  const status = find(root, '[role="status"]');
  const body = find(root, 'tbody');
  const rows = [...body.querySelectorAll('tr')];
  const byId = new Map(rows.map((row) => [row.dataset.id, row]));
  const facts = new Map(rows.map((row) => [row, wordsOf(find(row, 'th').textContent ?? '').join(' ')]));

  const filter = async (): Promise<void> => {
    // Load the calculator only when it is needed. If that fails, plain word matching still finds most items.
    const lookUp = query.value.trim() === '' ? undefined : await import('./look-up.ts').catch(() => undefined);
    const items = lookUp?.findItems(query.value) ?? [];
    const named = items.flatMap(({ id }) => byId.get(id) ?? []);
    const typed = lookUp?.asTyped(query.value, items[0]);
    const own = typed ? [rowAsTyped(query.value, typed, items[0]?.kind)] : [];
    const words = wordsOf(query.value);
    const described = rows.filter((row) => words.every((word) => facts.get(row)?.includes(word)));
    const shown = [...new Set([...own, ...named, ...described])].filter(
      (row) => ['', row.dataset.kind].includes(kind.value) && (!revised.checked || row.querySelector('.revised')),
    );
    body.replaceChildren(...shown);
    status.textContent = counted(shown.length, { one: 'item', many: 'items' });
    // On a phone the page's introduction fills the first screen, so scroll to the results.
    if (words.length > 0) shown[0]?.scrollIntoView({ block: 'nearest' });
    // Keep the filter in the URL, so that links and the Back button restore it.
    const choices = { item: query.value, kind: kind.value, changed: revised.checked ? '2024' : '' };
    const search = String(new URLSearchParams(Object.entries(choices).filter(([, value]) => value)));
    history.replaceState(null, '', Object.assign(new URL(location.href), { search }));
  };

  root.addEventListener('input', filter);
  find(root, '.controls').hidden = false;
  const asked = new URLSearchParams(location.search);
  query.value = asked.get('item') ?? '';
  kind.value = [...kind.options].find(({ value }) => value === asked.get('kind'))?.value ?? '';
  revised.checked = asked.has('changed');
  void filter();
}

function rowAsTyped(query: string, { facts, costs }: AsTyped, kind = ''): HTMLElement {
  const heading = Object.assign(element('th', '', query, ' ', element('small', '', facts)), { scope: 'row' });
  const cells = costs.map(({ figure, why, in2024 }) =>
    element(
      'td',
      '',
      figure,
      why && element('small', '', why),
      in2024 ? element('small', 'revised', `2024: ${in2024}`) : '',
    ),
  );
  const row = element('tr', 'as-typed', heading, ...cells);
  row.dataset.kind = kind;
  return row;
}
