// Nobody carries a shop, a treasure or a haul yet, so a label such as `In the vault:` only says where things are.

import type { ItemFacts } from '../english/facts.js';
import { DEEDS } from '../english/labels.js';
import type { Label } from '../layout/label.js';
import type { Segment } from '../layout/segments.js';
import { wordsIn } from '../names/look-up.js';
import type { Phrase } from '../resolve/phrase.js';
import { isStated } from '../resolve/phrase.js';
import { isKey, leavesOf, textOf } from '../tokens/token.js';
import type { Listing } from './listing.js';

export function asLoot(segments: readonly Segment[]): readonly Segment[] {
  return segments.map(({ label, phrases, ...rest }) => ({
    ...rest,
    label: label && (takesOut(label) ? label : asHeading(label)),
    phrases: phrases?.map(asPresent),
  }));
}

/** Only `Not carried:`, a word such as `Sold:` by itself, and the later options of a choice leave things out. */
function takesOut({ tokens }: Label): boolean {
  const words = wordsIn(tokens);
  const isDeed = DEEDS.at(words, 0)?.end === words.length;
  return isDeed || isKey(words[0], 'option') || /\bnot carried\b/i.test(textOf(leavesOf(tokens)));
}

function asHeading(label: Label): Label {
  const { lists, holder, tokens } = label;
  const isKept = lists === 'options' || lists === 'contents' || isKey(tokens.at(-1), 'note', 'description');
  const facts = withoutAbsence(label.facts);
  const named = holder && { ...holder, facts: withoutAbsence(holder.facts) };
  return { ...label, facts, holder: named, spent: undefined, lists: isKept ? lists : undefined };
}

/** An item marked `(in the vault)` still counts as loot, but one marked `(sold)` does not. */
function asPresent(phrase: Phrase): Phrase {
  const { facts, extras } = phrase;
  return { ...phrase, facts: facts.lies ? withoutAbsence(facts) : facts, extras: extras.map(asPresent) };
}

function withoutAbsence(facts: ItemFacts): ItemFacts {
  return facts.place === 'dropped' ? { ...facts, place: undefined } : facts;
}

/** `In the barrel:` says where loot lies. The barrel is loot too only if it is listed, is magic or has a stated weight. */
export function withoutScenery(listings: readonly Listing[]): void {
  const listed = new Set(listings.map(({ phrase }) => phrase.item));
  const isScenery = ({ label, isPlace, phrase }: Listing): boolean =>
    Boolean(label && isPlace && phrase.item?.kind === 'container' && !phrase.item.magic) &&
    !listed.has(phrase.item) &&
    !isStated(phrase) &&
    phrase.price === undefined;
  for (const listing of listings)
    while (listing.holder && isScenery(listing.holder)) listing.holder = listing.holder.holder;
}
