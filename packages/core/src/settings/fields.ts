// Finds `key: value` pairs in a line, in the ways that character sheets write them.

import { nearest } from '../catalogue/suggest.js';
import { SCORE_LETTERS, SHEET_WORDS } from '../read/english/labels.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { behind, isKey, type Tokens, textOf } from '../read/tokens/token.js';
import { FROM_PROPERTIES, KEYS } from './settings.js';

export interface Field {
  /** The setting's key. Undefined for a character sheet's field that is not one of our settings. */
  key: string | undefined;
  name: Tokens;
  value: Tokens;
}

const SCORE = /^\d{1,2}(?: ?\/ ?\d{1,3})?(?: ?[([][+-]?\d+%?[)\]]| ?\/? ?[+-]\d)?$/;
/** An ability's modifier, perhaps with its score: `+3`, `+2 (15)`. */
const MODIFIER = /^[+-]\d(?: ?[([]\d{1,2}[)\]])?$/;
export const SCORE_KEYS = /^(?:strength|dex|con|int|wis|cha)$/;

export function mayHaveFields(tokens: Tokens): boolean {
  const first = tokens.find(({ kind }) => kind !== 'mark');
  return (
    first?.kind === 'word' &&
    (nameAt(tokens, 0) !== undefined || KEYS.has(first.key) || SCORE_LETTERS.has(first) || SHEET_WORDS.has(first))
  );
}

/** The words before a colon, an equals sign or a tab. */
export function nameAt(tokens: Tokens, at: number): Tokens | undefined {
  for (
    let end = at + 1;
    end <= at + 3 && (tokens[end - 1]?.kind === 'word' || (end > at + 1 && isKey(tokens[end - 1], '-', '_')));
    end++
  ) {
    const mark = tokens[end]?.key;
    if (mark === ':' || mark === '=' || mark === '\t') return tokens.slice(at, end);
  }
  return undefined;
}

/** Returns the setting named at `at`. For `from` the value decides, since `From: the duke` is not a setting. */
export function keyAt(tokens: Tokens, at: number, lexicon: Lexicon): string | undefined {
  const key = keyOfName(nameAt(tokens, at), lexicon);
  // `use` must be on a line of its own, where `takeUses` finds it.
  if (key === 'use') return undefined;
  if (key !== 'from') return key;
  const [value = ''] = textOf(tokens.slice(at + 2, at + 8))
    .toLowerCase()
    .replace(/["']/g, '')
    .split(/ ?[,;|\t]| \w+:/);
  return FROM_PROPERTIES.test(value) || nearest(value, ['properties']) ? key : undefined;
}

function keyOfName(name: Tokens | undefined, { settings }: Lexicon): string | undefined {
  const text = textOf(name ?? []).toLowerCase();
  return KEYS.get(text.replace(/[-_]/, ' ')) ?? (settings.has(text) ? text : undefined);
}

/** Splits a line into its fields: `Name: Bruce | Class: Fighter | STR: 18`. */
export function fieldsIn(tokens: Tokens, lexicon: Lexicon): Field[] {
  const fields: Field[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const last = fields.at(-1);
    const mayOpen =
      !last ||
      (last.key !== 'title' && last.value.length > 0 && (tokens[at]?.gap || behind(tokens, at)?.kind === 'mark'));
    const name = mayOpen ? nameAt(tokens, at) : undefined;
    const key = name && keyAt(tokens, at, lexicon);
    if (name && (key || (last && name.every((word) => SHEET_WORDS.has(word))))) {
      fields.push({ key, name, value: [] });
      at += name.length;
    } else if (last) last.value = tokens.slice(at - last.value.length, at + 1);
    else return [];
  }
  const isSeparator = (key = ''): boolean => /^[,;|\t]$/.test(key);
  return fields.map((field, index) =>
    index < fields.length - 1 && isSeparator(field.value.at(-1)?.key)
      ? { ...field, value: field.value.slice(0, -1) }
      : field,
  );
}

/** Returns the index after an ability score such as `15`, `18/76`, `16 (+3)` or `+3`, or undefined if there is none. */
export function endOfScore(tokens: Tokens, at: number): number | undefined {
  // The dash in `STR-9` is not a minus sign.
  const isSigned = tokens[at]?.key === '+' || (tokens[at]?.key === '-' && (at === 0 || tokens[at]?.gap !== 0));
  if (tokens[at]?.kind !== 'number' && !isSigned) return undefined;
  for (let end = Math.min(at + 9, tokens.length); end > at; end--)
    if ((isSigned ? MODIFIER : SCORE).test(textOf(tokens.slice(at, end)))) return end;
  return undefined;
}

/** A line of ability scores, and perhaps other figures: `AC 18, Str 15`, `Strength - 15`, `S 18/76 I 9 W 10 D 12 C 16 Ch 8`. */
export function scoresIn(tokens: Tokens): Field[] {
  const fields: Field[] = [];
  let hasLetters = false;
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at]?.kind === 'mark') continue;
    const word = tokens[at]?.text.toLowerCase() ?? '';
    const key = KEYS.get(word) ?? SCORE_LETTERS.get(word) ?? '';
    const isModifier = isKey(tokens[at + 1], 'mod', 'modifier');
    const start = startOfScore(tokens, at, isModifier);
    const end = SCORE_KEYS.test(key) ? endOfScore(tokens, start) : undefined;
    if (end === undefined && isOtherFigure(tokens, at, key)) continue;
    if (end === undefined) return [];
    hasLetters ||= !KEYS.has(word);
    fields.push({ key, name: tokens.slice(at, at + (isModifier ? 2 : 1)), value: tokens.slice(start, end) });
    at = end - 1;
  }
  return hasLetters && fields.length < 4 ? [] : fields;
}

/** Where the score of the ability at `at` starts, after any mark or word such as `mod`. */
function startOfScore(tokens: Tokens, at: number, isModifier: boolean): number {
  const isApart = isModifier || tokens[at + 1]?.kind === 'mark' || isKey(tokens[at + 1], 'score');
  if (!isApart || endOfScore(tokens, at + 1) !== undefined) return at + 1;
  return at + (isModifier && isKey(tokens[at + 2], ':', '=') ? 3 : 2);
}

/** Whether a token is part of a figure that is not a score, such as `AC 18`, and does not open a setting. */
function isOtherFigure(tokens: Tokens, at: number, key: string): boolean {
  const token = tokens[at];
  const isFigure =
    SHEET_WORDS.get(token) === 'figure' || isKey(token, 'speed', 'ft', 'point') || (at > 0 && token?.kind === 'number');
  return isFigure && !(key && tokens[at + 1]?.key === ':');
}

/** Returns the abilities in the header row of a stat block's table, or an empty list for any other line. */
export function scoreHeadings(tokens: Tokens): string[] {
  if (tokens.some(({ kind }) => kind === 'number')) return [];
  const keys = tokens.filter(({ kind }) => kind !== 'mark').map(({ text }) => KEYS.get(text.toLowerCase()) ?? '');
  return keys.length > 2 && keys.every((key) => SCORE_KEYS.test(key)) ? keys : [];
}
