// Corrections that need the whole list, because what a line means can depend on the other lines.

import { sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { type Item, isArms } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import type { Doubt } from '../../model/doubt.js';
import { EVERYDAY_NOUNS, HARDWARE, TABLEWARE } from '../english/descriptions.js';
import { after, doubt, nameSpan } from '../resolve/phrase.js';
import { spanOf } from '../tokens/token.js';
import { bareWeights } from './bare-weights.js';
import { poundsOf } from './entry.js';
import { isTableRow, type Listing, revise } from './listing.js';
import { namedAgain } from './named-again.js';
import {
  repeatedArms,
  repeatedGarments,
  repeatedHeadings,
  repeatedMagic,
  repeatedMoney,
  speltOutPacks,
} from './repeats.js';
import { isUncounted } from './sections.js';
import { itemKeyOf } from './spent.js';

type Pass = (listings: readonly Listing[], catalogue: Catalogue) => void;

const PASSES: readonly Pass[] = [
  numberedThings,
  bareWeights,
  everydaySenses,
  nutsAndBolts,
  looseTack,
  minusSigns,
  speltOutPacks,
  repeatedHeadings,
  repeatedArms,
  repeatedMagic,
  repeatedGarments,
  repeatedMoney,
  loadedContainers,
];

/** Corrects the listings in place. Returns the doubts that are not about a carried item. */
export function readAcross(listings: readonly Listing[], catalogue: Catalogue): Doubt[] {
  const doubts = namedAgain(listings, catalogue);
  for (const pass of PASSES) pass(listings, catalogue);
  return doubts;
}

/** Reads `Potion 1`, `Potion 2` and `Potion 3` as three numbered potions, and not as six. */
function numberedThings(listings: readonly Listing[]): void {
  const numbered = listings.filter(
    ({ phrase: { facts, end } }) =>
      facts.counts?.length === 1 && facts.counts[0]?.bare && (facts.counts[0].at.end === end || !facts.counts[0].outOf),
  );
  if (numbered.length < 2) return;
  for (const group of groupBy(numbered, ({ phrase }) => keyOf(phrase.name)).values()) {
    const isLoose = ({ phrase: { facts, words } }: Listing): boolean =>
      facts.counts?.[0]?.at.start === (words.at(-1)?.end ?? 0) + 1;
    if (
      group.length < 2 ||
      !group.every((listing, index) => listing.phrase.quantity === index + 1 && (group.length > 2 || isLoose(listing)))
    )
      continue;
    for (const listing of group) doubt(revise(listing, { quantity: 1 }), 'numbered');
  }
}

/**
 * Reads `Plate` as a dinner plate if cups and forks are listed too. It gets a warning if other armour or small things
 * are.
 */
function everydaySenses(listings: readonly Listing[], catalogue: Catalogue): void {
  if (!listings.some(isAmbiguousArmour)) return;
  const hasSuit = listings.some(
    (each) => each.phrase.item?.kind === 'armour' && !isAmbiguousArmour(each) && !isUncounted(each),
  );
  for (const [index, listing] of listings.entries()) {
    if (!isAmbiguousArmour(listing)) continue;
    const { item, facts, quantity } = listing.phrase;
    const within = (reach: number): Array<Item | undefined> =>
      listings
        .slice(Math.max(0, index - reach), index + reach + 1)
        .filter((each) => each !== listing)
        .map(({ phrase }) => phrase.item);
    const hasTableware = (reach: number): boolean =>
      item?.id === 'plate-armour' &&
      facts.place !== 'worn' &&
      within(reach).some((near) => TABLEWARE.test(near?.id ?? ''));
    const isAmongTrifles =
      within(2).length > 1 && within(2).every((near) => !near || near.estimated || near.pounds === 0);
    const isSurelyArmour = facts.place || listing.place || within(1).some((near) => near && isArms(near));
    if (hasTableware(index === 0 ? 3 : 1))
      doubt(revise(listing, { item: catalogue.get('tinplate') }), 'counts-as', { meant: 'tin plate' });
    else if (hasTableware(3) || ((hasSuit || quantity > 1 || isAmongTrifles) && !isSurelyArmour))
      doubt(revise(listing, {}), 'other-sense', {
        meant: 'armour',
        edits: [after(nameSpan(listing.phrase), ' armour')],
      });
  }
}

function isAmbiguousArmour({ phrase: { item, words, facts } }: Listing): boolean {
  const isDescribed = words.length > 1 || facts.magic || facts.material || facts.weight;
  return item?.kind === 'armour' && EVERYDAY_NOUNS.has(words[0]) && !isDescribed;
}

/** Bolts beside nuts or screws may be hardware. */
function nutsAndBolts(listings: readonly Listing[]): void {
  for (const [index, listing] of listings.entries()) {
    const { item, words, facts } = listing.phrase;
    if (item?.id !== 'crossbow-bolt' || words.length !== 1 || words[0]?.key !== 'bolt' || facts.weight) continue;
    if (![listings[index - 1], listings[index + 1]].some((next) => HARDWARE.has(next?.phrase.words.at(-1)))) continue;
    const edits = [{ at: spanOf(words), text: `crossbow ${words[0].text}` }];
    doubt(revise(listing, {}), 'other-sense', { meant: 'ammunition', edits });
  }
}

/** Warns about a saddle or barding when a mount is listed, since it is probably on the mount. */
function looseTack(listings: readonly Listing[]): void {
  const mount = listings.find(({ phrase, place }) => phrase.item?.kind === 'mount' && place !== 'dropped');
  for (const listing of mount ? listings : []) {
    const { phrase, holder, place } = listing;
    if (!/saddle|barding/.test(phrase.item?.id ?? '') || holder || place || phrase.facts.carried) continue;
    const edits = [` (on the ${mount?.phrase.item?.base.toLowerCase()})`, ' (carried)'].map((tag) =>
      after(phrase, tag),
    );
    doubt(revise(listing, {}), 'loose-tack', { text: mount?.phrase.name, edits });
  }
}

/** Reads `-4 rations` as taking four away, if rations are listed above it. Otherwise the dash is a bullet. */
function minusSigns(listings: readonly Listing[]): void {
  if (!listings.some(({ phrase }) => phrase.takesAway === 'perhaps')) return;
  const above = new Set<string>();
  for (const listing of listings) {
    const { phrase } = listing;
    const isListed = above.has(itemKeyOf(phrase));
    if (phrase.takesAway !== 'perhaps')
      for (const kind of [itemKeyOf(phrase), ...(phrase.item?.contents ?? []).map(({ item }) => item.id)])
        above.add(kind);
    else if (!listing.spent && (isListed || phrase.item?.kind === 'coin')) readMinus(listing, isListed);
  }
}

function readMinus(listing: Listing, isListed: boolean): void {
  const { start, end } = listing.phrase;
  listing.spent = isListed ? 'used' : undefined;
  // In `Inn: -5 gp`, the coins are paid there, and not kept there.
  if (isListed && listing.awayDoubt) listing.place = undefined;
  const edits = (isListed ? ['Used ', '- '] : ['- ']).map((text) => ({ at: { start, end: start + 1 }, text }));
  doubt(revise(listing, {}), 'minus', { at: { start, end }, meant: isListed ? 'a minus' : 'a bullet', edits });
}

/** Handles a container whose stated weight may include its contents, so that they are not counted twice. */
function loadedContainers(listings: readonly Listing[]): void {
  if (!listings.some(({ phrase, holder }) => phrase.facts.weight ?? holder?.phrase.facts.weight)) return;
  const holders = new Set(
    [...listings, ...listings.flatMap(({ holder }) => (holder?.label ? holder : []))].filter(isHeavierThanEmpty),
  );
  if (holders.size === 0) return;
  const contents = groupBy(listings, ({ holder }) => holder);
  const indexes = new Map(listings.map((listing, index) => [listing, index]));
  const whole = (listing: Listing): number => poundsOf(listing) + sum(contents.get(listing) ?? [], whole);
  /** In a table nothing is indented, so any run of the rows below may be the contents. */
  const runsBelow = (listing: Listing): number[] => {
    const start = (indexes.get(listing) ?? 0) + 1;
    let running = 0;
    return isTableRow(listing)
      ? listings
          .slice(start, start + 40)
          .map((next) => (running += poundsOf(next)))
          .slice(1)
      : [];
  };
  for (const listing of [...holders].reverse()) {
    const { item, facts } = listing.phrase;
    const [own, stated, inside] = [item?.pounds ?? 0, facts.weight?.value ?? 0, contents.get(listing)];
    const [loads, slack] = inside ? [[sum(inside, whole)], stated * 0.15] : [runsBelow(listing), 0];
    if (loads.some((load) => load > 0 && [load, load + own].some((all) => Math.abs(all - stated) <= slack)))
      doubt(revise(listing, { facts: { ...facts, weight: undefined } }), 'weight-includes', { amount: stated });
    else if (stated >= own * 2 + 5 && (inside || item?.id === 'backpack') && listings.length > 1)
      doubt(revise(listing, {}), 'loaded', { amount: stated });
  }
}

function isHeavierThanEmpty({ phrase: { item, facts, quantity, isLiteral } }: Listing): boolean {
  const isOneContainer = item?.kind === 'container' && !item.holds && !isLiteral && quantity === 1;
  return isOneContainer && !facts.weight?.each && (facts.weight?.value ?? 0) > item.pounds;
}
