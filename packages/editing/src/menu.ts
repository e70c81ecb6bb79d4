// What an editor offers on a line: the fixes for its problems, and the corrections for its items, such as “Not gear”.
import type { Blank, Fix, Message, Overrule, Position } from '@encumbrance/core';
import { placesIn } from '@encumbrance/document';
import type { Analysis } from './analysis.js';

export interface LastWord {
  title: Overrule['title'];
  /** The item that it is about, where its line has several. */
  about: string | undefined;
  edit: () => Blank;
}

export interface MenuAction {
  /** With the name of its item, as in `Torch: Not gear`. */
  title: string;
  edit: Blank;
  /** The problem that it fixes. Undefined for a correction. */
  message?: Message;
}

/**
 * Returns the corrections, such as “Not gear”, for the item at a position, or else the nearest on its line, or else the
 * whole line.
 */
export function lastWordsAt(analysis: Analysis, at: Position): LastWord[] {
  const item = itemAt(analysis, at);
  const about = item?.isAlone ? undefined : item?.name;
  return (item?.overrules() ?? []).map((fix) => ({ title: fix.title, about, edit: () => fix }));
}

/** As `lastWordsAt`, without any that one of these problems already offers for the same item. */
export function otherLastWordsAt(analysis: Analysis, at: Position, shown: readonly Message[]): LastWord[] {
  const start = itemAt(analysis, at)?.start;
  const own = shown.filter((message) => itemAt(analysis, message)?.start === start);
  const offered = own.flatMap(({ fixes = [] }) => fixes.map(({ title }) => title));
  return lastWordsAt(analysis, at).filter(({ title }) => !offered.includes(title));
}

/**
 * Lists the fixes for `messages`, and then the manual corrections for the item at the cursor, such as “Not gear”. Each
 * action appears once, and names its item.
 */
export function menuAt(analysis: Analysis, at: Position, messages: readonly Message[]): MenuAction[] {
  const named = (place: Position, { title }: Pick<Fix, 'title'>): string => {
    const name = itemAt(analysis, place)?.name;
    return name ? `${name}: ${title}` : title;
  };
  const actions: MenuAction[] = [
    ...messages.flatMap((message) =>
      (message.fixes ?? []).map((edit) => ({ title: named(message, edit), edit, message })),
    ),
    ...otherLastWordsAt(analysis, at, messages).map((word) => ({ title: named(at, word), edit: word.edit() })),
  ];
  const keys = actions.map(({ edit }) => JSON.stringify([edit.title, edit.line, edit.column, edit.text]));
  return actions.filter((_, index) => keys.indexOf(keys[index] as string) === index);
}

interface PlacedItem {
  name: string;
  isAlone: boolean;
  /** Distinguishes the item from others of the same name. */
  start: string;
  overrules(): Overrule[];
}

function itemAt(analysis: Analysis, at: Position): PlacedItem | undefined {
  const index = analysis.indexAt(at.line);
  const source = analysis.sources[index];
  if (!source) return undefined;
  const { moved, fitted } = placesIn(source);
  // In a rewritten block's comment, an escaped character takes several columns.
  let { column } = at;
  while (column > 1 && moved({ line: at.line, column }).column > at.column) column--;
  const item = analysis.editor(index).itemAt({ line: at.line, column });
  if (!item) return undefined;
  const fit = (overrule: Overrule): Overrule => {
    const offsetOf = (offset: number): number =>
      fitted({ ...overrule, text: `${overrule.text.slice(0, offset)}x` }).text.length - 1;
    const { select, title } = overrule;
    return {
      ...fitted(overrule),
      title,
      select: select && { start: offsetOf(select.start), end: offsetOf(select.end) },
    };
  };
  return { ...item, start: `${item.at.line}:${item.at.column}`, overrules: () => item.overrules().map(fit) };
}
