import { type LayoutName, layoutNames } from '../model/display.js';
import type { Lexicon } from '../read/tokens/lexicon.js';

export function parseLayout(text: string): LayoutName | undefined {
  const word = text.toLowerCase().replace(/\.$/, '').replace('itemized', 'itemised');
  return layoutNames.find((name) => name === word);
}

/** Adds the `parts` setting, which only the rules layout has. In any other block, `Parts: 3 gears` is gear. */
export function withParts(lexicon: Lexicon): Lexicon {
  return { ...lexicon, settings: new Set([...lexicon.settings, 'parts', 'part']) };
}
