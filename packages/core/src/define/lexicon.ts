import { builtInCatalogue } from '../catalogue/catalogue.js';
import type { Edition } from '../catalogue/item.js';
import { type Coin, catalogueWithMoney } from '../catalogue/money.js';
import { keyOf } from '../catalogue/words.js';
import { COIN_WEIGHT } from '../read/grammar/cost.js';
import { poundsInUnit } from '../read/resolve/fragments.js';
import { type Lexicon, lexiconOf } from '../read/tokens/lexicon.js';
import type { Counting } from './figures.js';

/** Caches the last lexicon of each edition, so that documents which define nothing share one. */
const kept = new Map<Edition, { words: string; lexicon: Lexicon }>();

/** The words of these systems, with the built-in items and any coins of the document's own. */
export function plainLexicon(systems: readonly Counting[], edition: Edition, coins?: readonly Coin[]): Lexicon {
  const costUnits = new Map<string, string[]>();
  for (const { id, unit } of systems) {
    const words = [unit.one.toLowerCase(), unit.many.toLowerCase()];
    for (const word of new Set(words.includes('coin') ? [...words, COIN_WEIGHT] : words)) {
      // Weights and coins do not become cost units: `(2 kg)` stays a weight and `50 coins` stays money, whatever a
      // system counts in. See `asCoinWeight` for the exception.
      if (!poundsInUnit(word) && !/^(?:coins?|[csegp]p)$/.test(word))
        costUnits.set(word, [...(costUnits.get(word) ?? []), id]);
    }
  }
  const tags = systems.flatMap((system) => Object.keys(system.tags ?? {}));
  const settings = systems.flatMap((system) => Object.keys(system.settings ?? {}));
  const counts = systems.flatMap((system) => Object.values(system.counts ?? {})).map((label) => label.toLowerCase());
  const words = JSON.stringify([[...costUnits], tags, counts, settings, coins]);
  const last = kept.get(edition);
  if (last?.words === words) return last.lexicon;
  const catalogue = coins ? catalogueWithMoney(edition, coins) : builtInCatalogue(edition);
  // A count's name also works as a tag in brackets, unless it is also an item's name, as `backpack` is.
  const inBrackets = new Set([...tags, ...counts.filter((name) => !catalogue.get(keyOf(name)))]);
  const lexicon = lexiconOf(catalogue, {
    costUnits,
    tags: inBrackets,
    counts: new Set(counts),
    settings: new Set(settings),
  });
  kept.set(edition, { words, lexicon });
  return lexicon;
}
