// Shows fixes in a bar under the editor, since tooltips need hovering and a phone cannot hover.
import type { EditorState } from '@codemirror/state';
import type { EditorView, PanelConstructor } from '@codemirror/view';
import { type Analysis, type Blank, inFull, loadOf, otherLastWordsAt } from '@encumbrance/editing';
import { spanOf } from './decorations.js';
import { type HaulApplier, haulButton } from './hauls.js';

/**
 * Shows the block's load, and the problems and fixes of the cursor's line. `current` returns undefined during typing.
 */
export function fixesPanel(
  current: (state: EditorState) => Analysis | undefined,
  applyHaul: HaulApplier,
): PanelConstructor {
  return (view) => {
    const dom = createDiv({ cls: 'encumbrance-panel' });
    const draw = (): void => {
      const analysis = current(view.state);
      if (analysis) dom.replaceChildren(...contentOf(analysis, view), ...haulButton(analysis, view, applyHaul));
    };
    draw();
    return {
      dom,
      update({ state, startState, selectionSet }) {
        if (selectionSet || current(state) !== current(startState)) draw();
      },
    };
  };
}

function contentOf(analysis: Analysis, view: EditorView): HTMLElement[] {
  const { doc, selection } = view.state;
  const { number: line, from } = doc.lineAt(selection.main.head);
  const button = (text: string, fix: () => Blank): HTMLElement => {
    const made = createEl('button', { text });
    // Keep the focus in the editor, so that the cursor stays and a phone's keyboard does not close.
    made.addEventListener('mousedown', (event) => event.preventDefault());
    made.addEventListener('click', ({ detail }) => {
      // Ignore a second click, which would hit the next fix, and any click after an edit, when the range may be out of
      // date.
      if (detail <= 1 && view.state.doc === doc) apply(view, fix());
    });
    return made;
  };
  const row = (text: string, buttons: HTMLElement[] = []): HTMLElement => {
    const made = createDiv();
    made.append(...buttons, createSpan({ text }));
    return made;
  };

  const messages = analysis.messages.filter((message) => message.line === line).slice(0, 3);
  const words = otherLastWordsAt(analysis, { line, column: selection.main.head - from + 1 }, messages);
  const about = words[0]?.about;
  const readings = analysis.readings(line, line);
  return [
    createEl('strong', { text: loadOf(analysis.blocks[analysis.indexAt(line)]) }),
    ...messages.map(({ reason, fixes = [] }) =>
      row(
        reason,
        fixes.map((fix) => button(fix.title, () => fix)),
      ),
    ),
    row(
      about ?? readings.map(inFull).join(' · '),
      words.map(({ title, edit }) => button(title, edit)),
    ),
  ];
}

function apply(view: EditorView, fix: Blank): void {
  const { from, to } = spanOf(view.state.doc, fix);
  const { start = fix.text.length, end = start } = fix.select ?? {};
  view.dispatch({ changes: { from, to, insert: fix.text }, selection: { anchor: from + start, head: from + end } });
  view.focus();
}
