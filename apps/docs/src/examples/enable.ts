import { find } from '../dom.ts';
import { store } from '../storage.ts';
import { frontMatterOf, type LiveExample, sourceOf } from './example.ts';
import { playgroundFragment } from './link.ts';

/** Edits are kept in session storage, so that they survive a visit to another page. */
const edits = store('sessionStorage', 'example');

/** The calculator is most of the site's JavaScript, so it is not loaded until a reader focuses an example. */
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
  const key = `${location.pathname} ${all.indexOf(example)} ${input.defaultValue}`;

  const update = async (): Promise<void> => {
    find(frame, '.example-source').dataset.text = input.value;
    reset.hidden = input.value === input.defaultValue;
    hint.hidden = !reset.hidden;
    edits.set(key, reset.hidden ? undefined : input.value);
    // Update the links now too, since one may be followed before the calculator has loaded.
    for (const each of all) relink(each, all);
    answer.ariaBusy = 'true';
    try {
      (await loadCalculator()).recalculate(all, example);
    } catch {
      // Remove the old table, or it would look like the answer to the new text.
      answer.textContent = 'The calculator did not load. Check your connection, and reload the page.';
    }
    for (const each of all) relink(each, all);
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
  input.value = edits.get(key) ?? input.value;
  if (input.value !== input.defaultValue) void update();
}

function relink(example: LiveExample, all: readonly LiveExample[]): void {
  const companions = example.frame.dataset.companions?.split(' ').flatMap((index) => all[Number(index)] ?? []) ?? [];
  const link = find<HTMLAnchorElement>(example.frame, '.example-bar a');
  link.hash = playgroundFragment(companions.map(sourceOf), frontMatterOf(example));
}
