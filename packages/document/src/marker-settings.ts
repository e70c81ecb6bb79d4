// The settings on an opening marker. Authors may edit them by hand.
import type { Message } from '@encumbrance/core';
import leven from 'leven';
import { frames, renderers } from './frames.js';
import type { Marker } from './markers.js';
import { changeTo, rangeIn, warning } from './messages.js';
import type { SourceLine } from './source-lines.js';

const CHOICES = new Map<string, readonly string[]>([
  ['frame', [...frames, 'none']],
  ['renderer', renderers],
  ['to', ['markdown']],
]);

/** The choice that a word names, in any letter case. */
export function named<Choice extends string>(word: string, choices: readonly Choice[]): Choice | undefined {
  return choices.find((choice) => choice.toLowerCase() === word.toLowerCase());
}

export function wordsOf(marker: Marker | undefined, key: string): string[] {
  return marker?.attributes.get(key)?.split(',').filter(Boolean) ?? [];
}

/** Returns the unrecognised values of a key. They are written back, so that nothing is lost. */
export function unknownWords(marker: Marker | undefined, key: string): string[] {
  return wordsOf(marker, key).filter((word) => !named(word, CHOICES.get(key) ?? []));
}

export function otherAttributes(marker: Marker | undefined, ...ours: string[]): Record<string, string> {
  return marker ? Object.fromEntries([...marker.attributes].filter(([key]) => !ours.includes(key))) : {};
}

export function* unknownAttributes(line: SourceLine): Generator<Message> {
  const unknown = (word: string, start: number, what: string, choices: readonly string[]): Message => {
    const at = rangeIn(line, start, start + word.length);
    const shown = word.slice(0, 40);
    const near = choices.filter((choice) => leven(choice.toLowerCase(), shown.toLowerCase()) < choice.length / 2);
    const reason = `“${shown}” is not ${what}, and does nothing. Use one of: ${choices.join(', ')}.`;
    return warning(
      'unknown-setting',
      at,
      reason,
      near.map((choice) => changeTo(choice, at)),
    );
  };
  for (const { 1: key = '', 2: value = '', index } of line.text.matchAll(/ (\w+)=([\w,]+)/g)) {
    const choices = CHOICES.get(key.toLowerCase());
    if (!choices) {
      yield unknown(key, index + 1, 'a setting of a marker', [...CHOICES.keys()]);
      continue;
    }
    for (const { 0: word, index: offset } of value.matchAll(/\w+/g)) {
      if (!named(word, choices))
        yield unknown(
          word,
          index + key.length + 2 + offset,
          key.toLowerCase() === 'to' ? 'a target' : `a ${key.toLowerCase()}`,
          choices,
        );
    }
  }
}
