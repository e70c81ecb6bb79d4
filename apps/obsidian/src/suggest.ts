import { type Completion, completionsIn, type Workspace } from '@encumbrance/editing';
import {
  type App,
  type Editor,
  type EditorPosition,
  EditorSuggest,
  type EditorSuggestTriggerInfo,
  type TFile,
} from 'obsidian';

/** Completes items, settings and the vault's own names inside a block. */
export class BlockSuggest extends EditorSuggest<Completion> {
  #options: Completion[] = [];

  constructor(
    app: App,
    private readonly workspace: Workspace,
  ) {
    super(app);
  }

  override onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null): EditorSuggestTriggerInfo | null {
    const [text, line] = [editor.getValue(), editor.getLine(cursor.line)];
    const before = line.slice(0, cursor.ch);
    // Enter accepts the first suggestion, so suggest nothing on an empty line or after a finished word.
    if (!/[^\s.)]$|[:,] $/.test(before) || !/encumbrance/i.test(text)) return null;
    const analysis = this.workspace.analyse(file?.path ?? '', text);
    const found = completionsIn(analysis, cursor.line + 1, before, false, line.slice(cursor.ch));
    if (!found) return null;
    this.#options = found.options;
    return { start: { line: cursor.line, ch: cursor.ch - found.typed.length }, end: cursor, query: found.typed };
  }

  override getSuggestions(): Completion[] {
    return this.#options;
  }

  override renderSuggestion({ label, detail }: Completion, element: HTMLElement): void {
    element.append(label, createSpan({ cls: 'encumbrance-reading', text: detail ?? '' }));
  }

  override selectSuggestion({ label, text = label }: Completion): void {
    if (!this.context) return;
    const { editor, start, end } = this.context;
    editor.replaceRange(text, start, end);
    editor.setCursor({ line: start.line, ch: start.ch + text.length });
    this.close();
  }
}
