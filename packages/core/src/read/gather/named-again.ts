// Finds lines that are about an item which is listed elsewhere, and so should not simply add another one.

import { exact, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { holdsThings } from '../../catalogue/item.js';
import { type Doubt, located } from '../../model/doubt.js';
import { isAway } from '../english/facts.js';
import { DEEDS, PARTING_LABELS } from '../english/labels.js';
import { MAYBE_GONE } from '../english/places.js';
import { EXCEPT, VERBS } from '../english/sentences.js';
import { commentedOut } from '../leftovers/not-gear.js';
import { isAction, wordsIn } from '../names/look-up.js';
import { itemsNamedIn } from '../names/things.js';
import { after, doubt, nameSpan, type Phrase } from '../resolve/phrase.js';
import { isKey, spanOf, type Tokens, textOf } from '../tokens/token.js';
import { type Listing, revise } from './listing.js';
import { isUncounted } from './sections.js';
import { itemKeyOf } from './spent.js';

/** Returns a warning for each line that seems to change a listed item, but does not. */
export function namedAgain(listings: readonly Listing[], catalogue: Catalogue): Doubt[] {
  const again = new Set(listings.filter(mayRepeat));
  const parted = listings.filter(({ spent, phrase }) => spent === 'parted' && !phrase.plain);
  if (again.size + parted.length === 0) return pickedUpAgain(listings);
  const carried = new Map<string, Listing>();
  for (const listing of listings.filter((each) => !again.has(each) && !isUncounted(each) && each.phrase.quantity > 0)) {
    const parts = listing.phrase.item?.contents?.map(({ item }) => item.id) ?? [];
    for (const key of [itemKeyOf(listing.phrase), ...parts]) carried.set(key, listing);
  }
  const byItem = groupBy(listings, ({ phrase }) => itemKeyOf(phrase));
  const repeats = [...again].flatMap((listing) => {
    const key = itemKeyOf(listing.phrase);
    const twin = carried.get(key);
    if (!twin) return [];
    if (listing.lists === 'balance') return asBalance(listing, byItem.get(key) ?? []);
    return listing.goneLabel ? underLabel(listing, listing.goneLabel) : inSentence(listing, twin);
  });
  return [
    ...pickedUpAgain(listings),
    ...repeats,
    ...parted.flatMap((listing) => doubtParting(listing, carried, catalogue)),
  ];
}

function mayRepeat({ phrase, spent, goneLabel, lists, place }: Listing): boolean {
  const { spare, carried } = phrase.facts;
  if (spent || spare || (carried && place !== 'dropped') || phrase.quantity === 0) return false;
  return (
    goneLabel !== undefined ||
    (lists === 'balance' && phrase.counted && place !== 'dropped') ||
    hasVerb(phrase) ||
    opensAsGone(phrase)
  );
}

/** Whether a verb follows the name: `Tent is at the inn`, `Tent left at the inn`. A verb in brackets is only a detail. */
function hasVerb({ match, claimed, plain, facts }: Phrase): boolean {
  if (!match || (plain && !facts.place && !facts.within)) return false;
  const end = spanOf(match.name).end;
  const next = match.tail[0] ?? claimed.find(({ start }) => start === end + 1);
  const saysGone = (isAction(next) || isKey(next, 'stay', 'remain')) && isAway(facts);
  return (VERBS.has(next) && next !== match.tail.at(-1)) || saysGone || tellsOfLoss(match.tail);
}

/** `eaten on the road` and `stolen by goblins` tell of a loss, but `used by my father` and `stolen from Bram` do not. */
function tellsOfLoss([verb, link]: Tokens): boolean {
  const isLoss =
    (DEEDS.get(verb) ?? 'gained') !== 'gained' || PARTING_LABELS.has(verb) || isKey(verb, 'stolen', 'broken');
  return isLoss && link?.key !== 'from' && !(verb?.key === 'used' && isKey(link, 'by', 'for', 'as'));
}

/**
 * Whether a name starts with a word such as `Donated`. If a tent is listed too, `Donated tent` may be a second tent or
 * may mean that the first is gone.
 */
function opensAsGone({ match }: Phrase): boolean {
  return match?.modifiers.length === 1 && PARTING_LABELS.has(match.modifiers[0]);
}

function underLabel({ phrase, locate }: Listing, label: NonNullable<Listing['goneLabel']>): Doubt {
  const edits = [
    { at: label.at, text: 'Left behind' },
    { at: locate(after(phrase, '').at), text: ' (extra)' },
  ];
  return { code: 'named-again', at: locate(nameSpan(phrase)), name: phrase.name, text: label.text, edits };
}

/** A sentence that only describes a listed item does not add a second one. Any other sentence gets a warning. */
function inSentence(listing: Listing, twin: Listing): Doubt[] {
  const { phrase, locate } = listing;
  const { start, end, facts, doubts, counted, match } = phrase;
  const { name = [], modifiers = [], tail = [] } = match ?? {};
  const saysWhere =
    facts.place ?? facts.within ?? (isKey(tail[1], 'at', 'in', 'on') || MAYBE_GONE.isIn(tail) || tellsOfLoss(tail));
  if (!saysWhere && !counted && modifiers.length === 0 && doubts.every(({ code }) => code === 'plural')) {
    revise(listing, { quantity: 0, name: '' });
    doubt(revise(twin, {}), 'once');
    return [];
  }
  const edits = [
    { at: { start, end }, text: `Left behind: ${counted ? `${phrase.quantity} ` : ''}${textOf(name)}` },
    after(phrase, ' (extra)'),
  ];
  return [located({ code: 'told-again', at: { start, end }, name: textOf(name), edits }, locate)];
}

/** `Remaining: 30 gp` is not added if the lines above it come to that much. If they do not, it gets a warning. */
function asBalance(listing: Listing, alike: readonly Listing[]): Doubt[] {
  const { phrase, locate } = listing;
  const above = alike.slice(0, alike.indexOf(listing));
  const change = (each: Listing): number => (each.spent ? -1 : Number(!isUncounted(each))) * each.phrase.quantity;
  const amount = exact(sum(above, change));
  const followsLoss = above.some(({ spent }) => spent);
  // With no loss above it, `Left: 2 daggers` is the left hand.
  if (above.length === 0 || (!followsLoss && listing.place === 'worn')) return [];
  if (followsLoss && amount === phrase.quantity) {
    revise(listing, { quantity: 0, name: '' });
    return [];
  }
  const edits = [after(phrase, ' (extra)')];
  return [located({ code: 'balance', at: spanOf([phrase]), name: phrase.name, amount, edits }, locate)];
}

/**
 * Warns about a loss that is only partly understood, such as `Lost everything but the tent`, or
 * `Traded: tent for a shield` with no shield listed.
 */
function doubtParting(
  { phrase, locate }: Listing,
  carried: ReadonlyMap<string, Listing>,
  catalogue: Catalogue,
): Doubt[] {
  const words = wordsIn(phrase.words);
  const text = textOf(phrase.words);
  const at = nameSpan(phrase);
  if (words.some((word) => isKey(word, 'everything', 'each')) || EXCEPT.isIn(words.slice(1)))
    return [located({ code: 'loss-unread', at, text, edits: [{ at, text: commentedOut(text) }] }, locate)];
  const link = words.findIndex(({ key }) => key === 'for');
  const [gain] = link > 0 ? itemsNamedIn(words.slice(link), { catalogue }) : [];
  if (!gain || gain.item.vague || carried.has(gain.item.id)) return [];
  const rest = words.slice(link);
  const edits = [{ at: spanOf(rest), text: commentedOut(textOf(rest)) }];
  return [
    located({ code: 'item-unread', at: spanOf(rest), name: phrase.name, text: textOf(gain.words), edits }, locate),
  ];
}

/** Warns that a container which is dropped and then picked up comes back empty. */
function pickedUpAgain(listings: readonly Listing[]): Doubt[] {
  const hadContents = ({ item }: Phrase): boolean =>
    listings.some(({ holder, phrase }) => [holder?.phrase.item, phrase.item?.contents?.[0]?.item].includes(item));
  const dropped = new Set<string>();
  const doubts: Doubt[] = [];
  for (const { phrase, deed, spent, locate } of listings) {
    if ((!deed && !spent) || !holdsThings(phrase.item) || deed === 'sold') continue;
    if (spent === 'parted') dropped.add(itemKeyOf(phrase));
    else if (deed === 'gained' && !phrase.facts.spare && dropped.delete(itemKeyOf(phrase)) && hadContents(phrase))
      doubts.push(
        located(
          { code: 'picked-up', at: nameSpan(phrase), name: phrase.name, edits: [after(phrase, ' (extra)')] },
          locate,
        ),
      );
  }
  return doubts;
}
