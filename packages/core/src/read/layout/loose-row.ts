// Finds the cells of a row that has only spaces between them.
import { exact } from '../../basics/numbers.js';
import { COIN_SIGNS, DAYS_IN, FEET_IN, FRACTIONS, POUNDS_IN, STATISTICS } from '../english/figures.js';
import { parseNumber } from '../grammar/number.js';
import { usualPounds } from '../resolve/phrase.js';
import { readPhrase } from '../resolve/read-phrase.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { behind, isKey, isWord, type Tokens, trimmed } from '../tokens/token.js';
import { type Heading, isFigureColumn } from './heading.js';

interface Figure {
  tokens: Tokens;
  start: number;
  end: number;
  /** The kind of figure, judging by its unit. `nothing` is a dash that marks an empty cell. */
  says: 'weight' | 'price' | 'nothing' | undefined;
}

/** The columns that a figure with a unit may be under. */
const COLUMNS_FOR = { weight: /weight|each|total/, price: /price/ };

/**
 * Returns a cell for each heading. The last cell gets any number that could be under several headings. Returns undefined
 * if the row can be read without its header.
 */
export function looseCells(tokens: Tokens, headings: readonly Heading[], lexicon: Lexicon): Tokens[] | undefined {
  const name = headings.findIndex(({ column }) => column === 'name');
  const columns = headings.flatMap((heading, index) => (isFigureColumn(heading) ? index : []));
  const [before, behindName] = [columns.filter((index) => index < name), columns.filter((index) => index > name)];
  const hasDashes = headings.some((heading) => heading.isDashed);
  const leading = runAt(tokens, 0, hasDashes).slice(0, before.length);
  const start = leading.at(-1)?.end ?? 0;
  const hasNotes = (columns.at(-1) ?? 0) < headings.length - 2 && behindName.length > 0;
  const run = behindName.length > 0 ? trailingRun(tokens, start, hasDashes, hasNotes) : [];
  // Read `2 1/2` as a quantity and a weight only if there is a column for each.
  const isApart = run.length <= behindName.length && behindName.some((index) => headings[index]?.column === 'quantity');
  const trailing = (isApart ? run : withMixedNumbers(run)).slice(-behindName.length);
  if (![...leading, ...trailing].some(({ says }) => says === undefined)) return undefined;

  const cells: Tokens[] = headings.map(() => []);
  const own = trimmed(tokens.slice(start, trailing[0]?.start));
  if (!own.some(isWord)) return undefined;
  const weighs = (pounds: number): boolean => {
    const phrase = readPhrase(own, lexicon);
    return phrase.item !== undefined && exact(usualPounds(phrase)) === pounds;
  };
  cells[name] = own;
  for (const [figures, free] of [
    [leading, before],
    [trailing, behindName],
  ] as const) {
    const places = placesOf(figures, free, headings, weighs);
    for (const [index, { tokens: figure }] of figures.entries()) {
      const place = places[index] ?? headings.length - 1;
      cells[place] = [...(cells[place] ?? []), ...figure];
    }
  }
  const notes = tokens.slice(trailing.at(-1)?.end ?? tokens.length);
  if (hasNotes) cells[headings.length - 2] = notes;
  return cells;
}

/** Finds each figure's column from its unit, or else its order, or else the item's known weight. */
function placesOf(
  figures: readonly Figure[],
  columns: readonly number[],
  headings: readonly Heading[],
  weighs: (pounds: number) => boolean,
): Array<number | undefined> {
  const free = [...columns];
  const take = (kind: RegExp): number | undefined => {
    const at = free.findIndex((index) => kind.test(headings[index]?.column ?? ''));
    return at < 0 ? undefined : free.splice(at, 1)[0];
  };
  const kinds = figures.map(({ says }) => (says && says !== 'nothing' ? COLUMNS_FOR[says] : undefined));
  const isInOrder =
    figures.length === columns.length &&
    columns.every((index, at) => kinds[at]?.test(headings[index]?.column ?? '') ?? true);
  if (isInOrder) return free;
  const places = kinds.map((kind) => kind && take(kind));
  const bare = figures.filter(({ says }) => says === undefined);
  if (bare.length === free.length) return places.map((place, at) => (figures[at]?.says ? place : free.shift()));
  return figures.map(({ says, tokens }, at) => {
    if (says) return places[at];
    const isWeight = figures[at] === bare.at(-1) && weighs(parseNumber(tokens[0]?.text ?? ''));
    return (isWeight ? take(COLUMNS_FOR.weight) : undefined) ?? (bare.length === 1 ? take(/quantity/) : undefined);
  });
}

/** Returns the run of figures at the end of a row, or just before its notes. */
function trailingRun(tokens: Tokens, start: number, hasDashes: boolean, hasNotes: boolean): Figure[] {
  for (let at = start + 1; at < tokens.length; at++) {
    const run = runAt(tokens, at, hasDashes);
    const end = run.at(-1)?.end;
    if (end === undefined) continue;
    if (end === tokens.length || (hasNotes && run.some(({ says }) => says !== 'nothing'))) return run;
    at = end;
  }
  return [];
}

function withMixedNumbers(run: readonly Figure[]): Figure[] {
  const figures: Figure[] = [];
  for (const figure of run) {
    const whole = figures.at(-1);
    const isPart = figure.tokens[0]?.gap === 1 && fractionEnd(figure.tokens, 0) !== undefined;
    if (isPart && whole?.tokens.length === 1 && /^\d+$/.test(whole.tokens[0]?.text ?? ''))
      figures[figures.length - 1] = { ...figure, start: whole.start, tokens: [...whole.tokens, ...figure.tokens] };
    else figures.push(figure);
  }
  return figures;
}

function runAt(tokens: Tokens, start: number, hasDashes: boolean): Figure[] {
  const run: Figure[] = [];
  for (let at = start; ; ) {
    const isBetween = hasDashes && run.length > 0 && isKey(tokens[at], '-', '—', '/');
    const figure = figureAt(tokens, isBetween ? at + 1 : at, hasDashes);
    if (!figure) return run;
    run.push(figure);
    at = figure.end;
  }
}

function figureAt(tokens: Tokens, start: number, hasDashes: boolean): Figure | undefined {
  const token = tokens[start];
  if (token?.kind === 'group') {
    const inner = figureAt(token.inner ?? [], 0, true);
    return inner && inner.end === token.inner?.length ? { ...inner, start, end: start + 1 } : undefined;
  }
  if (!token || (start > 0 && token.gap === 0)) return undefined;
  const isEmptyCell = !hasDashes && isKey(token, '-', '—') && tokens[start + 1]?.gap !== 0;
  return isEmptyCell ? { tokens: [token], start, end: start + 1, says: 'nothing' } : numberAt(tokens, start);
}

/** A number, with its unit if that is a weight or a coin. A length, a bonus or a statistic is part of the name. */
function numberAt(tokens: Tokens, start: number): Figure | undefined {
  if (tokens[start]?.kind !== 'number' || isKey(behind(tokens, start), 'x', '+')) return undefined;
  const isMixed = FRACTIONS.has(tokens[start + 1]?.text ?? '') && tokens[start + 1]?.gap === 0;
  const at = fractionEnd(tokens, isMixed ? start + 1 : start) ?? start + 1;
  const unit = tokens[at];
  if (FEET_IN.has(unit) || DAYS_IN.has(unit) || STATISTICS.has(unit) || unit?.key === 'x') return undefined;
  const says = POUNDS_IN.has(unit) ? 'weight' : COIN_SIGNS.has(unit) ? 'price' : undefined;
  const end = says ? at + 1 + Number(tokens[at + 1]?.key === '.') : at;
  return { tokens: tokens.slice(start, end), start, end, says };
}

function fractionEnd(tokens: Tokens, start: number): number | undefined {
  if (FRACTIONS.has(tokens[start]?.text ?? '')) return start + 1;
  const isSlashed = tokens[start + 1]?.key === '/' && tokens[start + 1]?.gap === 0;
  return isSlashed && tokens[start + 2]?.kind === 'number' ? start + 3 : undefined;
}
