import type { Item } from '../../catalogue/item.js';
import type { Doubt, Edit } from '../../model/doubt.js';
import { type ItemFacts, NO_FACTS, statesLoad } from '../english/facts.js';
import type { Deed } from '../english/labels.js';
import type { NameMatch } from '../names/look-up.js';
import { type Offsets, spanOf, type Token, type Tokens, textOf } from '../tokens/token.js';

/** One item as it was typed, and how it was read. Its offsets are within its line, so identical lines can share it. */
export interface Phrase extends Offsets {
  name: string;
  /** The tokens that no figure has claimed. They include the item's name. */
  words: Tokens;
  item: Item | undefined;
  match: NameMatch | undefined;
  quantity: number;
  /** The roll that the quantity is the average of, as typed. */
  dice?: string;
  /** The roll that the price is the average of, as typed and with its coin. */
  priceDice?: string;
  /** Whether the author gave the quantity. */
  counted: boolean;
  /** Whether the name is the item's own, with no description around it. */
  plain: boolean;
  facts: ItemFacts;
  /** The stated worth of one piece, in gold pieces. */
  price: number | undefined;
  doubts: Array<Doubt<Offsets>>;
  claimed: Token[];
  /** Named in the same phrase: the arrows in `Quiver of 20 arrows`, the bolts in `Crossbow (20 bolts)`. */
  extras: Phrase[];
  /** Its name was in quotes, so its details decide what it is. */
  isLiteral?: boolean;
  /** It is in a choice, and not in the first option. */
  isOtherOption?: boolean;
  /** Set on an extra whose quantity is for each container, like the arrows in `2 quivers of 20 arrows`. */
  inEach?: boolean;
  /** Set on an extra that starts a list of contents, which the following phrases continue. */
  runsOn?: 'surely' | 'perhaps';
  /**
   * Set if it is subtracted from the list, like the rope in `Explorer's pack (no rope)` or `Sold the rope`. For
   * `-4 rations` it is `perhaps`.
   */
  takesAway?: 'used' | 'parted' | 'perhaps';
  /** What the verb on its line says happened to it. */
  deed?: Deed;
}

/** Reads a phrase that is nested in another. */
export type ReadPart = (tokens: Tokens) => Phrase;

export function blankPhrase(tokens: readonly Offsets[], known?: Partial<Phrase>): Phrase {
  const phrase: Phrase = {
    start: tokens[0]?.start ?? 0,
    end: tokens.at(-1)?.end ?? 0,
    name: '',
    words: [],
    item: undefined,
    match: undefined,
    quantity: 1,
    dice: undefined,
    priceDice: undefined,
    counted: false,
    plain: false,
    facts: NO_FACTS,
    price: undefined,
    doubts: [],
    claimed: [],
    extras: [],
    isLiteral: undefined,
    isOtherOption: undefined,
    inEach: undefined,
    runsOn: undefined,
    takesAway: undefined,
    deed: undefined,
  };
  return known ? Object.assign(phrase, known) : phrase;
}

/**
 * Adds a doubt to a phrase, positioned at its name unless `more.at` is given. Returns true, so that a check can
 * `return doubt(…)`.
 */
export function doubt(phrase: Phrase, code: Doubt<Offsets>['code'], more?: Partial<Doubt<Offsets>>): true {
  phrase.doubts.push({ code, name: phrase.name, at: nameSpan(phrase), ...more });
  return true;
}

/** Warns of a detail that was meant to overrule the catalogue, but cannot be used. The last fix makes it a comment. */
export function doubtUnusable(phrase: Phrase, detail: Tokens, fixes: ReadonlyArray<Edit<Offsets>>): true {
  const [at, text] = [spanOf(detail), textOf(detail)];
  return doubt(phrase, 'unusable', { at, text, edits: [...fixes, { at, text: `%%${text}%%` }] });
}

export function nameSpan(phrase: Phrase): Offsets {
  return phrase.words.length > 0 ? spanOf(phrase.words) : { start: phrase.start, end: phrase.end };
}

/** The edit that puts text straight after a span. */
export function after({ end }: Offsets, text: string): { at: Offsets; text: string } {
  return { at: { start: end, end }, text };
}

/** Whether the author gave a weight or a cost, so that the name need not be known. */
export function isStated({ facts }: Phrase): boolean {
  return statesLoad(facts);
}

/** The catalogue's weight for this quantity, whatever weight the line states. */
export function usualPounds({ item, quantity }: Phrase): number {
  return (item?.pounds ?? 0) * quantity;
}

/** Returns a phrase and all of its extras, at any depth. */
export function withExtras(phrase: Phrase): Phrase[] {
  return phrase.extras.length === 0 ? [phrase] : [phrase, ...phrase.extras.flatMap(withExtras)];
}
