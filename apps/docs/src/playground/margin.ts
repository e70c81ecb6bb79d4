import { type Extension, RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter } from '@codemirror/view';
import { inFull, type Reading } from '@encumbrance/editing';
import { element } from '../dom.ts';
import { figure } from '../figures.ts';

/** One row in the margin. A `stray` line is in no block. */
export type MarginEntry = Omit<Reading, 'kind'> & { kind: Reading['kind'] | 'stray' };

/** The most rows to show beside one line, which could list thousands of items. */
const MOST_ROWS = 30;
const MOST_INDENT = 6;

class Readings extends GutterMarker {
  readonly rows: readonly MarginEntry[];

  constructor(readings: readonly MarginEntry[]) {
    super();
    const [next] = readings.slice(MOST_ROWS);
    const name = `and ${figure(readings.length - MOST_ROWS)} more`;
    const rest: MarginEntry[] = next ? [{ ...next, name, adds: '', unit: '', why: '', kind: 'other' }] : [];
    this.rows = [...readings.slice(0, MOST_ROWS), ...rest];
  }

  override eq(other: Readings): boolean {
    return JSON.stringify(this.rows) === JSON.stringify(other.rows);
  }

  override toDOM(): Node {
    const rows = this.rows.map((reading) => {
      const { name, adds, unit, kind } = reading;
      const amount = element('b', '', adds, element('small', '', unit && ` ${unit}`));
      const row = element('div', `reading reading-${kind}`, element('span', '', name), amount);
      return Object.assign(row, { title: inFull(reading) });
    });
    return element('div', '', ...rows);
  }
}

interface Margin {
  markers: RangeSet<GutterMarker>;
  decorations: DecorationSet;
}

const setMargin = StateEffect.define<Margin>();
const field = StateField.define<Margin>({
  create: () => ({ markers: RangeSet.empty, decorations: Decoration.none }),
  update: ({ markers, decorations }, { effects, changes }) =>
    effects.find((effect) => effect.is(setMargin))?.value ?? {
      markers: markers.map(changes),
      decorations: decorations.map(changes),
    },
});

/** The column beside the text that says how each line was read. */
export const margin: Extension = [
  field,
  EditorView.decorations.from(field, ({ decorations }) => decorations),
  gutter({ class: 'readings', side: 'after', markers: ({ state }) => state.field(field).markers }),
];

export interface Styled {
  from: number;
  to: number;
  className: string;
}

export function marginFor(
  text: Text,
  readings: ReadonlyMap<number, readonly MarginEntry[]>,
  styles: readonly Styled[],
): StateEffect<Margin> {
  const markers = [...readings]
    .filter(([line]) => line >= 1 && line <= text.lines)
    .map(([line, own]) => new Readings(own).range(text.line(line).from));
  // Make each line as tall as its readings, and indent its wrapped text to match its first row.
  const shapes = markers.map(({ from, value }) => {
    const indent = Math.min(MOST_INDENT, text.lineAt(from).text.search(/[^ ]|$/));
    return Decoration.line({ attributes: { style: `--rows:${value.rows.length};--indent:${indent}ch` } }).range(from);
  });
  const marks = styles
    .filter(({ from, to }) => from < to)
    .map(({ from, to, className }) => Decoration.mark({ class: className }).range(from, to));
  return setMargin.of({
    markers: RangeSet.of(markers, true),
    decorations: Decoration.set([...shapes, ...marks], true),
  });
}
