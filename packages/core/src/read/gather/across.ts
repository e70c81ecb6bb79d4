// What a line means can depend on the rest of its list.

import { sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { isArms } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import { EVERYDAY_NOUNS, HARDWARE, TABLEWARE } from '../english/descriptions.js';
import { after, doubt, nameSpan } from '../resolve/phrase.js';
import { spanOf } from '../tokens/token.js';
import { bareWeights } from './bare-weights.js';
import { poundsOf } from './entry.js';
import { type Listing, revise } from './listing.js';
import { repeatedArms, repeatedGarments, repeatedMagic, speltOutPacks } from './repeats.js';
import { isUncounted } from './sections.js';
import { kindOf } from './spent.js';

type Pass = (listings: readonly Listing[], catalogue: Catalogue) => void;

const PASSES: readonly Pass[] = [
  numberedThings,
  bareWeights,
  everydaySenses,
  nutsAndBolts,
  looseTack,
  minusSigns,
  speltOutPacks,
  repeatedArms,
  repeatedMagic,
  repeatedGarments,
  loadedContainers,
];

export function readAcross(listings: readonly Listing[], catalogue: Catalogue): void {
  for (const pass of PASSES) pass(listings, catalogue);
}

/** `Potion 1`, `Potion 2`, `Potion 3` are three numbered potions, and not six. */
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

/** Among cups and forks a plate is no armour. Beside other armour, it may not be. */
function everydaySenses(listings: readonly Listing[], catalogue: Catalogue): void {
  const isBare = ({ phrase: { item, words, facts } }: Listing): boolean =>
    item?.kind === 'armour' &&
    words.length === 1 &&
    EVERYDAY_NOUNS.has(words[0]) &&
    !facts.magic &&
    !facts.material &&
    !facts.weight;
  if (!listings.some(isBare)) return;
  const suits = listings.filter(
    (listing) => listing.phrase.item?.kind === 'armour' && !isBare(listing) && !isUncounted(listing),
  );
  for (const [index, listing] of listings.entries()) {
    if (!isBare(listing)) continue;
    const { item, facts, quantity } = listing.phrase;
    const isAtTable =
      item?.id === 'plate-armour' &&
      listings.slice(Math.max(0, index - 3), index + 4).some(({ phrase }) => TABLEWARE.test(phrase.item?.id ?? ''));
    const near = listings.slice(Math.max(0, index - 2), index + 3).filter((next) => next !== listing);
    const isAmongTrifles =
      near.length > 1 && near.every(({ phrase }) => !phrase.item || phrase.item.estimated || phrase.item.pounds === 0);
    const isAmongArms = [listings[index - 1], listings[index + 1]].some(
      (next) => next?.phrase.item && isArms(next.phrase.item),
    );
    const edits = [after(nameSpan(listing.phrase), ' armour')];
    if (
      isAtTable &&
      index > 0 &&
      listings.slice(index - 1, index + 2).every(({ phrase }) => !TABLEWARE.test(phrase.item?.id ?? ''))
    )
      doubt(revise(listing, {}), 'other-sense', { meant: 'armour', edits });
    else if (isAtTable && facts.place !== 'worn')
      doubt(revise(listing, { item: catalogue.get('tinplate') }), 'counts-as', { meant: 'tin plate' });
    else if ((suits.length > 0 || quantity > 1 || isAmongTrifles) && !isAmongArms && !facts.place && !listing.place)
      doubt(revise(listing, {}), 'other-sense', { meant: 'armour', edits });
  }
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

/** A saddle is more likely on the listed horse than on its rider. */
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

/** `-4 rations` takes four away if there are some above. Otherwise the dash is a bullet. */
function minusSigns(listings: readonly Listing[]): void {
  if (!listings.some(({ phrase }) => phrase.takesAway === 'perhaps')) return;
  const above = new Set<string>();
  for (const listing of listings) {
    const { phrase } = listing;
    if (phrase.takesAway !== 'perhaps') {
      above.add(kindOf(phrase));
      for (const { item } of phrase.item?.contents ?? []) above.add(item.id);
    } else if (!listing.spent && (above.has(kindOf(phrase)) || phrase.item?.kind === 'coin')) {
      listing.spent = above.has(kindOf(phrase)) ? 'used' : undefined;
      doubt(revise(listing, {}), 'minus', {
        at: { start: phrase.start, end: phrase.end },
        meant: listing.spent ? 'a minus' : 'a bullet',
      });
    }
  }
}

/** A weight on a container may be that of everything in it. */
function loadedContainers(listings: readonly Listing[]): void {
  if (!listings.some(({ phrase, holder }) => phrase.facts.weight ?? holder?.phrase.facts.weight)) return;
  const holders = new Set(
    [...listings, ...listings.flatMap(({ holder }) => (holder?.label ? holder : []))].filter(
      ({ phrase: { item, facts, quantity, isLiteral } }) =>
        item?.kind === 'container' &&
        !isLiteral &&
        !facts.weight?.each &&
        !item.holds &&
        quantity === 1 &&
        (facts.weight?.value ?? 0) > item.pounds,
    ),
  );
  if (holders.size === 0) return;
  const contents = groupBy(listings, ({ holder }) => holder);
  const indexes = new Map(listings.map((listing, index) => [listing, index]));
  const whole = (listing: Listing): number => poundsOf(listing) + sum(contents.get(listing) ?? [], whole);
  for (const listing of [...holders].reverse()) {
    const { item, facts } = listing.phrase;
    const [own, stated] = [item?.pounds ?? 0, facts.weight?.value ?? 0];
    const inside = contents.get(listing);
    const start = (indexes.get(listing) ?? 0) + 1;
    const isRow = listing.list !== undefined && 'headings' in listing.list;
    let running = 0;
    // In a table nothing is indented, so any run of the rows below may be the contents.
    const runs = listings.slice(start, isRow ? start + 40 : start).map((next) => (running += poundsOf(next)));
    const slack = inside ? stated * 0.15 : 0;
    const isWhole = (inside ? [sum(inside, whole)] : runs.slice(1)).some(
      (pounds) => pounds > 0 && [pounds, pounds + own].some((all) => Math.abs(all - stated) <= slack),
    );
    if (isWhole)
      doubt(revise(listing, { facts: { ...facts, weight: undefined } }), 'weight-includes', { amount: stated });
    else if (stated >= own * 2 + 5 && (inside || item?.id === 'backpack') && listings.length > 1)
      doubt(revise(listing, {}), 'loaded', { amount: stated });
  }
}
