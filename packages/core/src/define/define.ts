import type { Edition } from '../catalogue/item.js';
import type { Coin } from '../catalogue/money.js';
import type { System } from '../model/system.js';
import { type Lexicon, lexiconOf } from '../read/tokens/lexicon.js';
import type { DefinitionSource } from './drafts.js';
import { defineItems } from './items.js';
import { plainLexicon } from './lexicon.js';
import { defineMoney } from './money.js';
import type { TextLine } from './systems/outline.js';
import { planSystems } from './systems/plan.js';

/** The systems, money and words that a document has once its definitions are read. */
export interface Definitions {
  systems: readonly System[];
  /** The document's `define money` line, if it has one. `coins` is set too, unless that definition has a mistake. */
  money?: TextLine;
  coins?: readonly Coin[];
  /** The lexicon for the default edition. */
  lexicon: Lexicon;
  /** Returns the lexicon for an edition, which is built on first use. */
  lexiconIn(edition: Edition): Lexicon;
}

/**
 * Reads all the definitions, with later sources overriding earlier ones. Systems are read in two passes, because items
 * need the systems' units and the systems' costs need the items.
 */
export function define(sources: readonly DefinitionSource[]): Definitions {
  const plan = planSystems(sources);
  const { money, coins } = defineMoney(sources);
  const lexiconWith = (told: readonly DefinitionSource[], edition: Edition): Lexicon => {
    const plain = plainLexicon(plan.counting, edition, coins);
    const lent = told.flatMap(({ lentItems }) => lentItems?.(edition) ?? []);
    return lent.length > 0 || told.some(({ items }) => items.length > 0)
      ? lexiconOf(defineItems(told, lent, plain, plan.counting), plain)
      : plain;
  };
  const lexicon = lexiconWith(sources, '2014');
  const lexicons = new Map<Edition, Lexicon>([['2014', lexicon]]);
  return {
    systems: plan.build(lexicon.catalogue),
    money,
    coins,
    lexicon,
    lexiconIn(edition) {
      // Discard the messages: every edition has the same names, so they were reported for the first.
      const found =
        lexicons.get(edition) ??
        lexiconWith(
          sources.map((source) => ({ ...source, messages: [] })),
          edition,
        );
      lexicons.set(edition, found);
      return found;
    },
  };
}
