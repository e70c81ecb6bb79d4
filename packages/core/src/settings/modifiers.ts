import { type Ability, abilities, type Character, type Score } from '../model/character.js';
import { warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import type { SettingReader } from './setting-reader.js';

/** A number this small is probably a modifier, not a score. */
const LIKELY_MODIFIER = 4;

export function asks(systems: readonly System[], score: Score): boolean {
  return systems.some(({ needs }) => needs?.includes(score));
}

/** Whether every system that uses Strength needs only its modifier. */
export function takeModifier(systems: readonly System[]): boolean {
  return asks(systems, 'str mod') && systems.every(({ needs }) => needs?.includes('str') === false);
}

/** The abilities that the systems use and that are given only as a modifier. */
export function readModifiers(reader: SettingReader, systems: readonly System[]): Character['modifiers'] {
  let modifiers: Partial<Record<Ability, number>> | undefined;
  for (const ability of abilities) {
    if (!asks(systems, `${ability} mod`)) continue;
    const key = ability === 'str' ? 'strength' : ability;
    const text = reader.text(`${ability} mod`) ?? reader.text(key) ?? '';
    if (/^[+−–-] ?\d\d?$/.test(text))
      modifiers = { ...modifiers, [ability]: Number(text.replace(/[−–]/, '-').replace(' ', '')) };
    else warnOfMissingSign(reader, key, text);
  }
  return modifiers;
}

/** Warns about a score so small that it is probably a modifier. YAML drops a plus sign, so there the fix adds quotes. */
function warnOfMissingSign(reader: SettingReader, key: string, text: string): void {
  const isNumber = reader.given.get(key)?.isNumber;
  if (!/^\d$/.test(text) || Number(text) > (isNumber ? LIKELY_MODIFIER : 2)) return;
  const signed = isNumber ? `"+${text}"` : `+${text}`;
  reader.report(warning, key, { problem: 'is taken as the score, and not as its modifier.', meant: signed });
}
