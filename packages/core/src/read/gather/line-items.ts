// Lists one line's items, in the place that its label gives them.
import { holdsThings } from '../../catalogue/item.js';
import { type Doubt, located } from '../../model/doubt.js';
import type { Label } from '../layout/label.js';
import type { Segment } from '../layout/segments.js';
import type { Table } from '../layout/tables.js';
import { memberIn } from '../lines/members.js';
import { after, doubt, type Phrase } from '../resolve/phrase.js';
import { spanOf, textOf, trimmed } from '../tokens/token.js';
import { enter, type Listing, type Locate, list, revise } from './listing.js';
import { isUncounted, type Section } from './sections.js';

/** Moves a section on to its next option, if it has any, and returns the section of this one. */
function optionOf({ label, phrases, endsInOr, isLettered }: Segment, section: Section): Section {
  const option = isLettered ? undefined : section.option;
  if (!option && (endsInOr || isLettered)) section.option = endsInOr ? 'last' : undefined;
  if (!option || (!label && !phrases?.length)) return section;
  section.option = option !== 'last' ? 'others' : endsInOr ? 'last' : undefined;
  return { ...section, option: undefined, place: option === 'first' ? section.place : 'dropped' };
}

/** `Keep:` and `Junk:` replace each other, while a member's name such as `Bo:` holds under either. */
function marksOf({ facts: { keep, worthless }, tokens }: Label, { marks }: Section): Section['marks'] {
  const assignedTo = memberIn(tokens) ?? marks?.assignedTo;
  const own = keep ? { keep } : worthless ? { worthless } : marks;
  return assignedTo ? { ...own, assignedTo } : own;
}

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
    return holdsThings(holder?.phrase.item) && (holder === above || outer.holder) ? { holder } : { ...outer };
  }
  const scope = enter(outer, label.facts, locate, label.holder);
  if (listsHolder && scope.holder && scope.holder !== outer.holder) {
    scope.holder.label = false;
    listings.push(scope.holder);
  }
  return {
    ...scope,
    spent: scope.spent ?? label.spent,
    marks: marksOf(label, outer),
    noun: label.noun,
    awayDoubt: outer.place === 'dropped' ? outer.awayDoubt : awayDoubtOf(label, locate),
    option: label.lists === 'options' && !phrases ? 'first' : undefined,
    isOwn: !label.known || outer.isOwn,
    lists:
      label.lists === 'attacks' || label.lists === 'body'
        ? label.lists
        : label.facts.attunement
          ? 'attuned'
          : undefined,
    about: label.lists === 'notes' ? 'notes' : undefined,
  };
}

/** A label such as `Tower:` or `Henchman` only seems to say that its items are not carried, unlike `Not carried:`. */
function awayDoubtOf({ tokens, facts }: Label, locate: Locate): Doubt | undefined {
  if (facts.place !== 'dropped' || !(facts.lies || facts.bearer)) return undefined;
  const words = trimmed(tokens);
  const at = spanOf(words);
  const edits = [after(at, ' (not carried)'), after(at, ' (carried)')];
  return located({ code: 'nothing-carried', at, text: textOf(words), edits }, locate);
}

/** Adds a line's phrases to `listings`. Returns the last that is not inside another of the same line. */
export function listItems(
  phrases: readonly Phrase[],
  section: Section,
  locate: Locate,
  listings: Listing[],
  table: Table | undefined,
): Listing | undefined {
  let last: Listing | undefined;
  for (const phrase of phrases) {
    const scope = last && isStillInside(last.phrase, phrase) ? { holder: last } : section;
    const listing = list(phrase, scope, locate, listings);
    listing.lists = table?.isOfAttacks ? 'attacks' : section.lists;
    listing.awayDoubt = section.awayDoubt;
    listing.list = section.isOwn && !listing.lists ? undefined : (table ?? section);
    if (section.lists === 'attuned') revise(listing, { facts: { ...phrase.facts, magic: true, attunement: true } });
    if (section.marks) revise(listing, { facts: { ...listing.phrase.facts, ...section.marks } });
    const isGuess =
      last &&
      scope !== section &&
      isUncounted(scope) &&
      !isTack(phrase) &&
      (last.phrase !== phrases[0] || last.phrase.extras.at(-1)?.runsOn === 'perhaps');
    if (isGuess) doubt(revise(listing, {}), 'runs-on', { text: last?.phrase.name });
    if (scope === section && !(last && phrase.isOtherOption)) last = listing;
  }
  return last;
}

/** In `Pouch with 10 gp and 5 sp` and `Mule carrying a tent, rope`, the contents run on. */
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
