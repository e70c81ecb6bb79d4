import type { EditorState, Range as Stretch, Text } from '@codemirror/state';
import { Decoration, type DecorationSet, WidgetType } from '@codemirror/view';
import type { Position, Range } from '@encumbrance/core';
import { type Analysis, hintsBetween } from '@encumbrance/editing';

class Words extends WidgetType {
  constructor(
    readonly cls: string,
    readonly text: string,
  ) {
    super();
  }

  override eq({ cls, text }: Words): boolean {
    return cls === this.cls && text === this.text;
  }

  override toDOM(): HTMLElement {
    return createSpan({ cls: this.cls, text: this.text });
  }

  /** Let the editor handle clicks, so that they move the cursor. */
  override ignoreEvent(): boolean {
    return false;
  }
}

/** Converts a line-and-column range to offsets. A range with no end runs to the end of its line. */
export function spanOf(text: Text, place: Position & Partial<Range>): { from: number; to: number } {
  const offsetOf = (line: number, column: number): number => {
    const { from, to } = text.line(Math.max(1, Math.min(line, text.lines)));
    return Math.min(from + column - 1, to);
  };
  const { line, column, endLine = line, endColumn = Number.POSITIVE_INFINITY } = place;
  return { from: offsetOf(line, column), to: offsetOf(endLine, endColumn) };
}

export function decorationsOf(analysis: Analysis, state: EditorState, isLivePreview: boolean): DecorationSet {
  const all = [underlines(analysis, state), readings(analysis, state), isLivePreview ? figures(analysis, state) : []];
  return Decoration.set(all.flat(), true);
}

function underlines({ messages }: Analysis, { doc }: EditorState): Array<Stretch<Decoration>> {
  return messages.flatMap((message) => {
    const { from, to } = spanOf(doc, message);
    // A message about a whole block or line has an empty range, so underline the rest of its line.
    const end = to > from ? to : doc.lineAt(from).to;
    const mark = Decoration.mark({
      class: `encumbrance-mark-${message.severity}`,
      attributes: { title: message.reason },
    });
    return end > from ? mark.range(from, end) : [];
  });
}

/** Decorates lines with their readings, but only in the block that is being edited. */
function readings(analysis: Analysis, { doc, selection }: EditorState): Array<Stretch<Decoration>> {
  const source = analysis.sources[analysis.indexAt(doc.lineAt(selection.main.head).number)];
  return (source ? hintsBetween(analysis, source.firstLine, source.lastLine) : []).map(({ line, text }) =>
    Decoration.widget({ widget: new Words('encumbrance-reading', text), side: 1 }).range(doc.line(line).to),
  );
}

/** A span that the cursor touches is shown as typed. */
function figures(analysis: Analysis, { doc, selection }: EditorState): Array<Stretch<Decoration>> {
  return analysis.figures().flatMap((figure) => {
    const { from, to } = spanOf(doc, figure);
    if (selection.ranges.some((range) => range.from <= to && range.to >= from)) return [];
    return Decoration.replace({ widget: new Words('encumbrance-figure', figure.text) }).range(from, to);
  });
}
