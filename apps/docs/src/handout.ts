import { element, find } from './dom.ts';
import { copy } from './export.ts';

/** Makes the buttons of a rule page's handout work. */
export function enableHandouts(): void {
  for (const handout of document.querySelectorAll<HTMLElement>('.handout')) {
    find(handout, '[data-action="copy"]').addEventListener('click', () =>
      copy(handout.dataset.markdown ?? '', find(handout, '[role="status"]')),
    );
    find(handout, '[data-action="print"]').addEventListener('click', () => {
      document.querySelector('.printed-sheets')?.remove();
      const page = element('section', 'printed-sheet printed-handout');
      page.innerHTML = find(handout, '.handout-page').innerHTML;
      // Add the sheets directly to the body, so that nothing else is printed. They are removed after printing.
      const sheets = document.body.appendChild(element('div', 'printed-sheets', page));
      addEventListener('afterprint', () => sheets.remove(), { once: true });
      print();
    });
  }
}
