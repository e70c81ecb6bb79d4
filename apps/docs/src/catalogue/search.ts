import { find } from '../dom.ts';
import { counted } from '../figures.ts';

function plain(text: string): string {
  return text.toLowerCase().replace(/['’]/g, '').replaceAll('armor', 'armour');
}

/** Shows only the items that are of the chosen kind, and have every typed word in their names or facts. */
export function enableSearch(root: HTMLElement): void {
  const query = find<HTMLInputElement>(root, 'input');
  const kind = find<HTMLSelectElement>(root, 'select');
  const rows = [...root.querySelectorAll<HTMLElement>('tbody tr')].map((row) => ({
    row,
    text: plain(find(row, 'th').textContent ?? ''),
  }));

  const filter = (): void => {
    // Without a plural's ending, so that "torches" finds the torch.
    const words = plain(query.value)
      .split(/\s+/)
      .map((word) => word.replace(/(?<=...)e?s$/, ''));
    for (const { row, text } of rows) {
      row.hidden = !(['', row.dataset.kind].includes(kind.value) && words.every((word) => text.includes(word)));
    }
    const shown = rows.filter(({ row }) => !row.hidden).length;
    find(root, '[role="status"]').textContent = counted(shown, { one: 'item', many: 'items' });
  };

  root.addEventListener('input', filter);
  find(root, '.controls').hidden = false;
  filter();
}
