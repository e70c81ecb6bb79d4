import type { Message, Position, Where } from '../model/messages.js';
import type { System } from '../model/system.js';
import type { BlockSource } from '../read/lines/lines.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { plainOf } from '../read/tokens/tokenise.js';
import { parseLayout } from './layout.js';
import { type GivenSettings, KEYS } from './settings.js';
import { unknownSetting } from './unknown.js';
import { usesText } from './uses.js';

const WORD = /([\w-]+) ?[=:] ?(?:"([^"]*)"|'([^']*)'|((?:, |\S)+))|(?:, |\S)+/dg;

/** Reads what follows `encumbrance` on the fence: `slots str=14 name="Old Tom"`. */
export function readFenceSettings(
  { meta, metaColumn }: BlockSource,
  fence: Position,
  lexicon: Lexicon,
  systems: readonly System[],
  messages: Message[],
): GivenSettings {
  const given: GivenSettings = new Map();
  for (const match of meta ? plainOf(meta.slice(0, 1000)).matchAll(WORD) : []) {
    const [word, name, ...values] = match;
    const rangeOf = ([start, end]: readonly number[] = []) =>
      metaColumn === undefined
        ? undefined
        : {
            line: fence.line,
            column: metaColumn + (start ?? 0),
            endLine: fence.line,
            endColumn: metaColumn + (end ?? 0),
          };
    const at: Where = rangeOf(match.indices?.[0]) ?? fence;
    const value = values.findIndex((text) => text !== undefined);
    const set = (key: string, text: string): void => {
      const earlier = key === 'system' ? given.get(key)?.text : undefined;
      const valueAt = earlier ? undefined : rangeOf(match.indices?.[value < 0 ? 0 : value + 2]);
      given.set(key, { text: earlier ? `${earlier}, ${text}` : text, at, valueAt, origin: ' on the fence line' });
    };
    const key =
      name && (KEYS.get(name.toLowerCase()) ?? (lexicon.settings.has(name.toLowerCase()) && name.toLowerCase()));
    if (key === 'use') set(key, usesText(values[value]));
    else if (key) set(key, values[value]?.replace(/,$/, '') ?? '');
    else if (name) messages.push(unknownSetting(name, ' on the fence line', at));
    // An author's own system may have a layout's name.
    else if (parseLayout(word) && !systems.some(({ id }) => id === word.toLowerCase())) set('layout', word);
    else if (!word.startsWith('{')) set('system', word);
  }
  return given;
}
