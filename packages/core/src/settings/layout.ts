import { type LayoutName, layoutNames } from '../model/display.js';
import type { BlockSource } from '../read/lines/lines.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import type { GivenSettings } from './settings.js';

export function parseLayout(text: string): LayoutName | undefined {
  const word = text.toLowerCase().replace('itemized', 'itemised');
  return layoutNames.find((name) => name === word);
}

/** Whether a block's layout is `rules`. It must be known before the settings are read, since it decides what `parts` is. */
export function isRule({ meta, text }: BlockSource, defaults: GivenSettings): boolean {
  const own = /\blayout\W{1,9}(\w+)/i.exec(text)?.[1] ?? (meta && /(?<![\w-])rules(?![\w-]| ?[=:])/i.exec(meta)?.[0]);
  return parseLayout(own || (defaults.get('layout')?.text ?? '')) === 'rules';
}

/** `parts` is a setting only of a rule. In any other block, `Parts: 3 gears` is gear. */
export function withParts(lexicon: Lexicon): Lexicon {
  return { ...lexicon, settings: new Set([...lexicon.settings, 'parts', 'part']) };
}
