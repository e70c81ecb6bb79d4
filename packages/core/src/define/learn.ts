import type { Edition } from '../catalogue/item.js';
import type { Display } from '../model/display.js';
import { poundsInUnit } from '../read/resolve/fragments.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { type BlockDefinitions, definesAnything } from './drafts.js';
import { type Shared, share } from './options.js';
import { draftOfLines } from './systems/outline.js';

/** Adds the definitions in a document's blocks to what all its blocks share. */
export function learn(shared: Shared, blocks: readonly BlockDefinitions[]): Shared {
  const sources = blocks.filter(definesAnything).map(({ items, systems, money, messages }) => ({
    items,
    systems: systems.map(draftOfLines),
    money,
    origin: '',
    messages,
  }));
  // Everything is read again, because the front matter may refer to something that a block defines.
  return sources.length > 0 ? share(shared.layers, sources) : shared;
}

/** Cached, since parsed lines are cached by lexicon, and a new lexicon would miss that cache. */
const lexicons = { metric: new WeakMap<Lexicon, Lexicon>(), gp: new WeakMap<Lexicon, Lexicon>() };

/** Returns the lexicon for a block. In it, a weight with no unit is in the block's `measures`. */
export function lexiconFor(shared: Shared, edition: Edition, measures?: Display['measures']): Lexicon {
  const lexicon = shared.lexiconIn(edition);
  if (!measures || measures === 'imperial') return lexicon;
  const barePounds = poundsInUnit(measures === 'gp' ? 'gpw' : 'kg') as number;
  const measured = lexicons[measures].get(lexicon) ?? { ...lexicon, barePounds };
  lexicons[measures].set(lexicon, measured);
  return measured;
}
