import { find } from '../dom.ts';
import { toFragment } from '../playground/share-link.ts';

export interface LiveExample {
  frame: HTMLElement;
  input: HTMLTextAreaElement;
  answer: HTMLElement;
}

/** The calculator is most of the site's script, so it waits until a reader enters an example. */
const loadCalculator = (): Promise<typeof import('./recalculate.ts')> => import('./recalculate.ts');

/** Makes the page's examples editable. */
export function enableExamples(): void {
  const examples = [...document.querySelectorAll<HTMLElement>('.example')].map((frame) => ({
    frame,
    input: find<HTMLTextAreaElement>(frame, 'textarea'),
    answer: find(frame, '.example-answer'),
  }));
  for (const example of examples) enable(example, examples);
}

function enable(example: LiveExample, all: readonly LiveExample[]): void {
  const { frame, input, answer } = example;
  const reset = find<HTMLButtonElement>(frame, '.example-bar button');
  const hint = find(frame, '.example-hint');
  const link = frame.querySelector<HTMLAnchorElement>('.example-bar a');

  const update = async (): Promise<void> => {
    find(frame, '.example-source').dataset.text = input.value;
    reset.hidden = input.value === input.defaultValue;
    hint.hidden = !reset.hidden;
    if (link) link.hash = toFragment(input.value);
    answer.ariaBusy = 'true';
    try {
      (await loadCalculator()).recalculate(all, example);
    } catch {
      // The old table must not pass for the answer to the new text.
      answer.textContent = 'The calculator did not load. Check your connection, and reload the page.';
    }
    answer.ariaBusy = null;
  };

  input.addEventListener('focus', () => loadCalculator().catch(() => undefined), { once: true });
  input.addEventListener('input', update);
  reset.addEventListener('click', () => {
    input.value = input.defaultValue;
    input.focus();
    void update();
  });
  input.readOnly = false;
  hint.hidden = false;
}
