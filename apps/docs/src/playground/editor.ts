import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Message } from '@encumbrance/core';
import { complete } from './completion.ts';
import { withoutFence } from './fence-lines.ts';

/** CodeMirror's own styles beat the site's, so its colours are set here. */
const THEME = EditorView.theme({
  '&': { minHeight: 'var(--editor-height)', color: 'var(--sl-color-white)' },
  '&.cm-focused': { outline: '2px solid var(--sl-color-text-accent)' },
  '.cm-scroller': { fontFamily: 'var(--__sl-font-mono)', lineHeight: '1.6', flexGrow: '1' },
  '.cm-content': {
    caretColor: 'currentColor',
    padding: '0.7rem 0.4rem',
    minHeight: 'var(--editor-height)',
    outline: 'none',
  },
  '.cm-tooltip': {
    background: 'var(--colour-sheet)',
    border: '1px solid var(--sl-color-gray-4)',
    maxWidth: 'min(28rem, 90vw)',
  },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--sl-color-bg-accent)',
    color: 'var(--sl-color-text-invert)',
  },
});

export function createEditor(parent: HTMLElement, onChange: () => void): EditorView {
  return new EditorView({
    parent,
    extensions: [
      THEME,
      history(),
      // Nothing is chosen until the author chooses, so that Enter never swaps their item for a near match.
      autocompletion({ override: [complete], selectOnOpen: false, icons: false }),
      keymap.of([{ key: 'Tab', run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.clipboardInputFilter.of(withoutFence),
      EditorView.contentAttributes.of({ 'aria-label': 'Inventory' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ],
  });
}

export function underline(editor: EditorView, messages: readonly Message[]): void {
  const { state } = editor;
  editor.dispatch(
    setDiagnostics(
      state,
      messages.map((message) => diagnosticOf(message, state.doc)),
    ),
  );
}

/** A message has only a start, so its underline runs to the end of that item. */
function diagnosticOf({ line, column, severity, reason }: Message, text: Text): Diagnostic {
  const { from: start, to: end } = text.line(Math.min(line, text.lines));
  const from = Math.min(start + column - 1, end);
  const length = text.sliceString(from, end).search(/, |$/);
  return { from, to: from + length, severity, message: reason };
}
