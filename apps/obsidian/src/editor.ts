// The CodeMirror extension for Obsidian's editor. It uses nothing from Obsidian except the helpers that create
// elements.
import { type EditorState, type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, showPanel, ViewPlugin } from '@codemirror/view';
import type { Analysis } from '@encumbrance/editing';
import { decorationsOf } from './decorations.js';
import { fixesPanel } from './fixes.js';
import type { HaulApplier } from './hauls.js';
import type { Notes } from './notes.js';

interface Host {
  fileOf(state: EditorState): string;
  isLivePreview(state: EditorState): boolean;
  applyHaul: HaulApplier;
}

interface Known {
  analysis?: Analysis;
  /** The text that was analysed. */
  text?: Text;
  decorations: DecorationSet;
  hasPanel: boolean;
}

/** How long typing must pause before the note is recalculated. */
const PAUSE_MS = 150;

export function editorExtension(notes: Notes, host: Host): Extension {
  const analysed = StateEffect.define<Analysis>();
  const field = StateField.define<Known>({
    create: () => ({ decorations: Decoration.none, hasPanel: false }),
    update(known, { effects, changes, state }) {
      const fresh = effects.find((effect) => effect.is(analysed))?.value;
      const analysis = fresh ?? (known.text === state.doc ? known.analysis : undefined);
      if (!analysis) return { ...known, decorations: known.decorations.map(changes) };
      return {
        analysis,
        text: state.doc,
        decorations: decorationsOf(analysis, state, host.isLivePreview(state)),
        hasPanel: hasSomethingAt(analysis, state.doc.lineAt(state.selection.main.head).number),
      };
    },
  });
  const panel = fixesPanel((state) => {
    const { analysis, text } = state.field(field);
    return text === state.doc ? analysis : undefined;
  }, host.applyHaul);

  const follower = ViewPlugin.define((view) => {
    let timer: number | undefined;
    const analyse = (): void => {
      const analysis = notes.workspace.analyse(host.fileOf(view.state), view.state.doc.toString());
      view.dispatch({ effects: analysed.of(analysis) });
    };
    const soon = (): void => {
      window.clearTimeout(timer);
      if (notes.canDraw(host.fileOf(view.state))) timer = window.setTimeout(analyse, PAUSE_MS);
    };
    const stop = notes.watch(host.fileOf(view.state), soon);
    return {
      update({ docChanged }) {
        if (docChanged) soon();
      },
      destroy() {
        stop();
        window.clearTimeout(timer);
      },
    };
  });

  return [
    field,
    follower,
    EditorView.decorations.from(field, ({ decorations }) => decorations),
    showPanel.from(field, ({ hasPanel }) => (hasPanel ? panel : null)),
  ];
}

function hasSomethingAt(analysis: Analysis, line: number): boolean {
  return analysis.indexAt(line) >= 0 || analysis.messages.some((message) => message.line === line);
}
