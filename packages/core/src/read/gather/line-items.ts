// Lists one line's items, in the place that its label gives them.

import { holdsThings } from '../../catalogue/item.js';
import { type Doubt, located } from '../../model/doubt.js';
import { ADJECTIVES } from '../english/descriptions.js';
import { COINS } from '../english/figures.js';
import {
  BALANCES,
  DEEDS,
  type Deed,
  GAINING,
  KEEPING,
  MAY_REPEAT,
  MONEY_WORDS,
  STARTING_MONEY,
} from '../english/labels.js';
import { MAYBE_GONE } from '../english/places.js';
import type { Label } from '../layout/label.js';
import type { Segment } from '../layout/segments.js';
import type { Table } from '../layout/tables.js';
import { memberIn } from '../lines/members.js';
import { isAction } from '../names/look-up.js';
import { after, doubt, type Phrase } from '../resolve/phrase.js';
import { isKey, isWord, spanOf, textOf, trimmed } from '../tokens/token.js';
import { addListing, enter, type Listing, type Locate, revise } from './listing.js';
import { isUncounted, type Section } from './sections.js';

/** In a choice, returns the section for this option and moves the choice on to the next. Only the first is carried. */
function optionOf({ label, phrases, endsInOr, isLettered }: Segment, section: Section): Section {
  const option = isLettered ? undefined : section.option;
  if (!option && (endsInOr || isLettered)) section.option = endsInOr ? 'last' : undefined;
  if (!option || (!label && !phrases?.length)) return section;
  section.option = option !== 'last' ? 'others' : endsInOr ? 'last' : undefined;
  return { ...section, option: undefined, place: option === 'first' ? section.place : 'dropped' };
}

/**
 * Returns a label's marks. `Keep:` and `Junk:` replace each other, and a member's name such as `Bo:` survives either.
 */
function marksOf({ facts: { keep, worthless, tags }, tokens }: Label, { marks }: Section): Section['marks'] {
  const assignedTo = memberIn(tokens) ?? marks?.assignedTo;
  const own = keep ? { keep } : worthless ? { worthless } : marks;
  const tagged = tags || marks?.tags ? { ...own, tags: [...(marks?.tags ?? []), ...(tags ?? [])] } : own;
  return assignedTo ? { ...tagged, assignedTo } : tagged;
}

/** The section that a segment's items are in. `above` is the last item of the earlier lines. */
export function sectionOf(
  segment: Segment,
  around: Section,
  above: Listing | undefined,
  locate: Locate,
  listings: Listing[],
): Section {
  const { label, listsHolder, phrases } = segment;
  const outer = optionOf(segment, around);
  if (!label) return outer;
  if (label.lists === 'contents') {
    const holder = outer.holder ?? above;
    return holdsThings(holder?.phrase.item) ? { holder } : { ...outer };
  }
  const scope = enter(outer, label.facts, locate, label.holder);
  if (listsHolder && scope.holder && scope.holder !== outer.holder) {
    scope.holder.label = false;
    listings.push(scope.holder);
  }
  return {
    place: scope.place,
    holder: scope.holder,
    spent: scope.spent ?? label.spent,
    deed: deedOf(label) ?? outer.deed,
    marks: marksOf(label, outer),
    noun: label.noun,
    awayDoubt: outer.place === 'dropped' ? outer.awayDoubt : awayDoubtOf(label, locate),
    goneLabel: isOwnList(segment) ? undefined : (goneLabelOf(label, locate) ?? outer.goneLabel),
    option: label.lists === 'options' && !phrases ? 'first' : undefined,
    isOwn: !label.known || outer.isOwn,
    lists: repeatingKindOf(label),
    about: label.lists === 'notes' ? 'notes' : undefined,
  };
}

function deedOf({ tokens, spent }: Label): Deed | undefined {
  const words = trimmed(tokens);
  const deed = GAINING.has(words[0]) ? 'gained' : DEEDS.at(words, 0)?.meaning;
  return spent || deed === 'gained' ? deed : undefined;
}

function repeatingKindOf({ lists, facts, tokens }: Label): Listing['lists'] {
  const others = tokens.filter((word) => isWord(word) && !MONEY_WORDS.has(word) && !COINS.has(word));
  if (BALANCES.at(others, 0)?.end === others.length || isKey(tokens.at(-1), 'balance')) return 'balance';
  if (STARTING_MONEY.at(tokens, 0) && !facts.carried) return 'starting money';
  if (lists === 'attacks' || lists === 'body') return lists;
  return facts.attunement ? 'attuned' : undefined;
}

/** Returns the warning for a label such as `Inn:` or `Henchman`, where we only guess that its items are not carried. */
function awayDoubtOf({ tokens, facts }: Label, locate: Locate): Doubt | undefined {
  if (facts.place !== 'dropped' || !(facts.lies || facts.bearer)) return undefined;
  const words = trimmed(tokens);
  const at = spanOf(words);
  const edits = [after(at, ' (not carried)'), after(at, ' (carried)')];
  return located({ code: 'nothing-carried', at, text: textOf(words), edits }, locate);
}

/** `Not carried:` on its own line is the plain form for a separate list, which the importer writes too. */
function isOwnList({ label, phrases }: Segment): boolean {
  return !phrases && isKey(label?.tokens[0], 'not');
}

/**
 * Returns the label if it may mean that a listed item is gone, as `Left at the inn:` or an unknown verb such as
 * `Smashed:` may.
 */
function goneLabelOf(label: Label, locate: Locate): Listing['goneLabel'] {
  const { tokens, facts, known, phrase } = label;
  const words = trimmed(tokens);
  const [first] = words;
  const isVerb =
    MAYBE_GONE.has(first) ||
    isKey(first, 'thrown') ||
    (isAction(first) && !ADJECTIVES.has(first) && !KEEPING.has(first) && !phrase.item);
  const isGained =
    deedOf(label) === 'gained' || isKey(words[1], 'from') || (isKey(first, 'given', 'gifted') && isKey(words[1], 'by'));
  const mayBeGone = facts.place === 'dropped' ? MAY_REPEAT.at(words, 0) : !known && isVerb && !isGained;
  return mayBeGone && !phrase.facts.carried ? { at: locate(spanOf(words)), text: textOf(words) } : undefined;
}

/** Adds a line's phrases to `listings`. Returns the last that is not inside another of the same line. */
export function listPhrases(
  phrases: readonly Phrase[],
  section: Section,
  locate: Locate,
  listings: Listing[],
  table: Table | undefined,
): Listing | undefined {
  let last: Listing | undefined;
  for (const phrase of phrases) {
    const holder = last && isStillInside(last.phrase, phrase) ? last : undefined;
    const listing = addListing(phrase, holder ? { holder } : section, locate, listings);
    joinSection(listing, section, table);
    if (holder && !isTack(phrase)) doubtRunOn(listing, holder, holder.phrase === phrases[0]);
    if (!holder && !(last && phrase.isOtherOption)) last = listing;
  }
  return last;
}

function joinSection(listing: Listing, section: Section, table: Table | undefined): void {
  listing.lists = table?.isOfAttacks ? 'attacks' : listing.deed === 'remaining' ? 'balance' : section.lists;
  listing.list = section.isOwn && !listing.lists ? undefined : (table ?? section);
  listing.awayDoubt = section.awayDoubt;
  listing.goneLabel = section.goneLabel;
  const attuned = section.lists === 'attuned' ? { magic: true, attunement: true } : undefined;
  const { facts } = listing.phrase;
  const tags = section.marks?.tags && { tags: [...section.marks.tags, ...(facts.tags ?? [])] };
  if (attuned ?? section.marks) revise(listing, { facts: { ...facts, ...attuned, ...section.marks, ...tags } });
}

/** Warns if an item is left uncounted only because it follows a mount's or a magic bag's contents on one line. */
function doubtRunOn(listing: Listing, holder: Listing, opensLine: boolean): void {
  const isSure = opensLine && holder.phrase.extras.at(-1)?.runsOn !== 'perhaps';
  if (!isSure && isUncounted({ holder })) doubt(revise(listing, {}), 'runs-on', { text: holder.phrase.name });
}

/** Whether the next phrase is still part of the contents: `Pouch with 10 gp and 5 sp`, `Mule carrying a tent, rope`. */
function isStillInside({ item, extras }: Phrase, next: Phrase): boolean {
  const runsOn = extras.at(-1)?.runsOn;
  if (!runsOn || !holdsThings(item) || item?.kind === 'quiver' || item?.kind === 'pack') return false;
  if (item?.baseId === 'pouch') return next.item?.kind === 'coin';
  if (item?.kind === 'mount') return runsOn === 'surely' || isTack(next);
  return item?.kind === 'vehicle' || !holdsThings(next.item);
}

function isTack({ item }: Phrase): boolean {
  return /saddle|bridle|barding|feed/.test(item?.id ?? '');
}
