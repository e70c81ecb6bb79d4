import { isolateHistory } from '@codemirror/commands';
import { Annotation, type ChangeDesc } from '@codemirror/state';
import { EditorView, placeholder } from '@codemirror/view';
import { frames } from '@encumbrance/document';
import { element, find, onAction } from '../dom.ts';
import { basics, paced } from '../editor/basics.ts';
import { Problems } from '../editor/problems.ts';
import { copy, download } from '../export.ts';
import { onFiles } from '../files.ts';
import { problemCount } from '../problems.ts';
import { guardLeaving, store } from '../storage.ts';
import { type Conversion, putTablesIn, takeTablesOut } from './conversion.ts';

/** Session storage, so that a large brew cannot use up the space for the playground's lists. */
const kept = store('sessionStorage', 'converter');
/** The exact text that an edit inserts, since CodeMirror normalises line endings. */
const exactly = Annotation.define<string>();

export function startConverter(root: HTMLElement): void {
  const standIn = find<HTMLTextAreaElement>(root, '#brew');
  const backwards = find<HTMLInputElement>(root, '[value="out"]');
  const frame = find<HTMLSelectElement>(root, 'select');
  const report = find(root, '.converter-report');
  const fileProblem = find(root, '.file-problem');
  const copyOutcome = find(root, '.copy-outcome');
  let brew = standIn.value || (kept.get('brew') ?? '');
  let isKept = true;

  const convert = (): Conversion => {
    if (brew === '') return { text: '', summary: '', messages: [] };
    if (backwards.checked) return takeTablesOut(brew);
    const names = frame.value.split(' ');
    return putTablesIn(brew, frame.value === 'keep' ? undefined : frames.filter((name) => names.includes(name)));
  };
  const show = (): void => {
    const { text, summary, messages, notes = [] } = convert();
    const problems = new Problems(editor);
    problems.underline(messages);
    const count = problemCount(messages);
    find(report, '[role="status"]').textContent = count ? `${summary} ${count}.` : summary;
    find(report, '.problems').replaceChildren(
      ...problems.list(messages),
      ...notes.map((note) => element('p', '', note)),
    );
    find<HTMLTextAreaElement>(root, '#converted').value = text;
    for (const action of root.querySelectorAll<HTMLButtonElement>('[data-action]')) action.disabled = text === '';
    frame.disabled = backwards.checked;
    copyOutcome.replaceChildren();
  };
  const showSoon = paced(show);
  const keep = (): void => {
    isKept = kept.set('brew', brew);
    // If saving failed, remove the older brew so that a reload does not restore it in place of this one.
    if (!isKept) kept.set('brew', undefined);
  };
  const reveal = (): void => {
    show();
    report.scrollIntoView({ block: 'nearest' });
  };
  const replaceBrew = (text: string): void => {
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: withoutMark(text) },
      annotations: [exactly.of(text), isolateHistory.of('full')],
    });
    reveal();
  };

  const editor = new EditorView({
    doc: withoutMark(brew),
    extensions: [
      basics('Your brew'),
      placeholder(standIn.placeholder),
      EditorView.updateListener.of(({ changes, docChanged, startState, state, transactions }) => {
        if (!docChanged) return;
        const exact = transactions.at(-1)?.annotation(exactly);
        // If the edit replaced all of the text, this is a different brew, so it must not be saved over the previous
        // brew's file.
        if (exact === undefined && removesAll(changes, startState.doc.length)) {
          brew = '';
          kept.set('name', undefined);
        }
        const edited = (): string =>
          (brew.startsWith('\ufeff') ? '\ufeff' : '') + state.doc.sliceString(0, undefined, /\r\n?|\n/.exec(brew)?.[0]);
        brew = exact ?? edited();
        keep();
        fileProblem.hidden = true;
        if (transactions.some((edit) => edit.isUserEvent('input.paste'))) setTimeout(reveal);
        else showSoon();
      }),
    ],
  });
  const hadFocus = document.activeElement === standIn;
  const anchor = standIn.selectionStart;
  standIn.replaceWith(editor.dom);
  if (hadFocus) {
    editor.focus();
    editor.dispatch({ selection: { anchor: Math.min(anchor, editor.state.doc.length) } });
  }

  backwards.checked ||= kept.get('direction') === 'out';
  if (frame.value === 'keep') frame.value = kept.get('frame') ?? 'keep';
  find(root, '.converter-choices').addEventListener('change', () => {
    kept.set('direction', backwards.checked ? 'out' : 'in');
    kept.set('frame', frame.value);
    show();
  });
  onFiles(root, find(root, '[type="file"]'), ([file]) => {
    if (file && 'text' in file) {
      kept.set('name', file.name);
      replaceBrew(file.text);
    } else if (file) {
      Object.assign(fileProblem, { hidden: false, textContent: file.problem }).scrollIntoView({ block: 'nearest' });
    }
  });
  onAction(root, 'copy', () => copy(convert().text, copyOutcome));
  onAction(root, 'download', () => download(convert().text, kept.get('name') ?? 'brew.txt'));
  onAction(root, 'go-on', () => replaceBrew(convert().text));
  guardLeaving(() => !isKept && brew !== '');
  keep();
  show();
}

/** Removes a byte order mark, since message columns do not count it. */
function withoutMark(text: string): string {
  return text.replace(/^\ufeff/, '');
}

function removesAll(changes: ChangeDesc, length: number): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed === length;
}
