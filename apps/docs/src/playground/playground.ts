import { builtInSystems, calculate, type Result } from '@encumbrance/core';
import { answerHtml, spokenAnswer } from '../answer.ts';
import { find } from '../dom.ts';
import { equipmentSheet } from '../pictures/equipment-sheet.ts';
import { comparisonBars, loadBar } from '../pictures/load-bars.ts';
import { siteOptions } from '../site.ts';
import { copy } from './clipboard.ts';
import { createEditor, underline } from './editor.ts';
import { hasFence } from './fence-lines.ts';
import { formats } from './formats.ts';
import { fromFragment, toFragment } from './share-link.ts';
import { starters } from './starters.ts';
import { systemChanges } from './system-line.ts';

/** Browsers refuse a page that changes its address too often. */
const ADDRESS_DELAY_MS = 400;

export function startPlayground(root: HTMLElement): void {
  const switches = [...root.querySelectorAll<HTMLInputElement>('.system-switch input')];
  const starter = find<HTMLSelectElement>(root, 'select');
  const linkProblem = find(root, '.link-problem');
  const copyOutcome = find(root, '.copy-outcome');
  // CodeMirror takes no new underlines while it is still applying an edit.
  const editor = createEditor(find(root, '.editor'), () => queueMicrotask(show));
  const text = (): string => editor.state.doc.toString();
  const replaceText = (insert: string): void =>
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });

  /** The text as it was opened, until it is first edited. */
  let opened: string | undefined;
  let addressTimer: number | undefined;

  function show(): void {
    clearTimeout(addressTimer);
    if (text() !== opened) {
      opened = undefined;
      linkProblem.hidden = true;
      addressTimer = window.setTimeout(() => shareLink(text()), ADDRESS_DELAY_MS);
    }
    const block = calculate(text(), siteOptions);
    const { results = [], messages } = block;
    find(root, '.answer').innerHTML = answerHtml(block);
    find(root, '.pictures').innerHTML = picturesOf(results);
    find(root, '.spoken').textContent = spokenAnswer(block);
    find(root, '.fence-problem').hidden = !hasFence(text());
    copyOutcome.replaceChildren();
    underline(editor, messages);
    const chosen = results.length === builtInSystems.length ? 'all' : results.map(({ system }) => system).join();
    for (const input of switches) input.checked = input.value === chosen;
  }

  /** Shows text that the address already stands for. */
  function open(inventory: string): void {
    replaceText(inventory);
    opened = text();
  }

  /** Whether the address holds a share link, good or bad. */
  function openLink(): boolean {
    const shared = fromFragment(location.hash);
    if (!shared) return false;
    linkProblem.hidden = 'text' in shared;
    linkProblem.textContent = 'problem' in shared ? shared.problem : '';
    // A bad link opens nothing, so that no other inventory is taken for the one that was sent.
    open('text' in shared ? shared.text : '');
    return true;
  }

  for (const input of switches) {
    input.addEventListener('change', () => editor.dispatch({ changes: systemChanges(text(), input.value) }));
  }
  starter.addEventListener('change', () => replaceText(starters.get(starter.value) ?? text()));
  // So that the same one can be chosen again.
  starter.addEventListener('blur', () => {
    starter.value = '';
  });
  for (const button of root.querySelectorAll<HTMLElement>('[data-copy]')) {
    const format = formats[button.dataset.copy ?? ''] ?? shareLink;
    button.addEventListener('click', () => copy(format(text()), copyOutcome));
  }
  addEventListener('hashchange', openLink);
  if (!openLink()) open([...starters.values()][0] ?? '');
}

/** Puts a link to this text in the address bar, where a reload keeps it, and returns it. */
function shareLink(text: string): string {
  history.replaceState(null, '', toFragment(text));
  return location.href;
}

function picturesOf(results: readonly Result[]): string {
  const [only, second] = results;
  if (!only || second) return comparisonBars(results);
  return loadBar(only) + (only.system === 'slots' ? equipmentSheet(only) : '');
}
