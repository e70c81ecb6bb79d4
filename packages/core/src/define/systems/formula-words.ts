import { abilities } from '../../model/character.js';
import type { System } from '../../model/system.js';
import { KEYS } from '../../settings/settings.js';
import { type Line, wrongWord } from './outline.js';

export const ADVICE =
  'A formula has numbers, + - * /, brackets, min, max, floor, ceil, and scores such as str, con mod or level.';

/** As a programmer would write it: `2 × Str modifier slots` is `2 * str_mod`. */
export function plain(typed: string, { one, many }: System['unit']): string {
  const units = [one.toLowerCase(), many.toLowerCase(), ...(many === 'lb' ? ['lbs', 'pounds'] : [])];
  const text = typed
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/×|(?<![a-z])x(?![a-z])/g, '*')
    .replace(/÷/g, '/')
    .replace(/[−–]/g, '-')
    .replace(/(?<=[a-z])[ _-]?(?:modifier|mod|bonus)\b/g, '_mod')
    .replace(/(?<=[a-z]) score\b/g, '')
    .replace(/(?<=[\w)]) ([a-z]+)\b/g, (all, word: string) => (units.includes(word) ? '' : all));
  // A comma is one of thousands, unless it may be all that parts two figures: `min(str*15,300)`.
  return /m(?:in|ax)/.test(text) && !text.includes(', ') ? text : text.replace(/(?<=\d),(?=\d{3}\b)/g, '');
}

export function variableOf(word: string): string {
  const key = KEYS.get(word) ?? word;
  return key === 'strength' ? 'str' : key;
}

/** Refuses the first word that is neither a score nor one of `others`. */
export function checkWords(text: string, line: Line, others: readonly string[]): void {
  const known: readonly string[] = [...abilities, 'level', ...others];
  for (const [typed] of text.matchAll(/[a-z_][a-z_\d]*/g)) {
    const word = typed.replace(/_mod$/, '');
    const name = variableOf(word);
    if (word !== typed && known.includes(name) && !abilities.some((ability) => ability === name))
      throw wrongWord(line, word, 'has no modifier.', [], 'Only an ability has one.');
    if (known.includes(name)) continue;
    if (name === 'base') throw wrongWord(line, word, 'needs a base.', [], 'Add a line such as “based on: slots”.');
    if (name === 'capacity')
      throw wrongWord(line, word, 'depends on itself.', [], 'Write “base” for the capacity of a base.');
    const inFull = [...KEYS.keys()].filter((key) => known.includes(variableOf(key)));
    throw wrongWord(line, word, 'is not known.', [...known, ...inFull, 'mod', 'modifier'], ADVICE);
  }
}
