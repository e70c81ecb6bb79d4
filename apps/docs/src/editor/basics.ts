import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';

/** CodeMirror's own styles override the site's CSS, so its colours are set here. */
const THEME = EditorView.theme({
  '&': { color: 'var(--sl-color-white)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--__sl-font-mono)', lineHeight: 'var(--line)' },
  '.cm-content, .cm-gutter': { minHeight: 'var(--editor-height)' },
  '.cm-content': { caretColor: 'currentColor', padding: '0.5rem 0', outline: 'none', minWidth: '0' },
  '.cm-gutters': { background: 'none', border: '0', color: 'var(--sl-color-gray-3)' },
  '.cm-lineNumbers': { fontSize: '0.75rem' },
  '.cm-lintRange': {
    backgroundImage: 'none',
    padding: '0',
    textDecoration: 'underline wavy var(--colour-problem) 1.5px',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '0.2em',
  },
  '.cm-lintRange-warning': { '--colour-problem': 'var(--colour-warning)' },
  '.cm-lintRange-error': { '--colour-problem': 'var(--colour-error)' },
  '.cm-lintRange-info': { textDecoration: 'underline dotted var(--sl-color-gray-3) 1.5px' },
  '.cm-tooltip': {
    background: 'var(--colour-sheet)',
    border: '1px solid var(--sl-color-gray-4)',
    fontSize: '1rem',
    lineHeight: '1.3',
    maxWidth: 'min(28rem, 90vw)',
  },
  '.cm-diagnosticText': { display: 'block' },
  '.cm-diagnosticAction': {
    background: 'var(--sl-color-accent-low)',
    color: 'var(--sl-color-white)',
    margin: '0.3rem 0.4rem 0.2rem 0',
    padding: '0.1rem 0.6rem',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--font-table)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--sl-color-bg-accent)',
    color: 'var(--sl-color-text-invert)',
  },
});

/** What the playground's editor and the converter's have in common. */
export function basics(label: string): Extension {
  return [
    THEME,
    history(),
    lineNumbers(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    // The explicit tab stop tells accessibility checkers that the scrolling box can be reached by keyboard.
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

/** Work that takes longer than this would make typing feel slow. */
const QUICK_MS = 40;
const PAUSE_MS = 250;

/** Runs `work` straight after each edit while it is quick, and otherwise once the typing pauses. */
export function paced(work: () => void): () => void {
  let took = 0;
  let timer: number | undefined;
  const run = (): void => {
    const start = performance.now();
    work();
    took = performance.now() - start;
  };
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(run, took > QUICK_MS ? PAUSE_MS : 0);
  };
}
