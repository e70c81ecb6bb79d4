// Works out what a phrase's details mean, once its item is known.

import { exact, sum } from '../../basics/numbers.js';
import { type Item, type Limit, unknownItem } from '../../catalogue/item.js';
import { EVERYDAY_NOUNS, LIQUIDS } from '../english/descriptions.js';
import { includedIn } from '../english/facts.js';
import { wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, leavesOf, spanOf } from '../tokens/token.js';
import { after, blankPhrase, doubt, isStated, nameSpan, type Phrase, usualPounds } from './phrase.js';
import { likelyTypo } from './slips.js';

type Step = (phrase: Phrase, item: Item, lexicon: Lexicon) => void;

const STEPS: readonly Step[] = [
  chooseSense,
  doubtVague,
  countContents,
  doubtBagWeight,
  nameFilling,
  weighWhole,
  costWhole,
  doubtFilled,
];

export function settleItem(phrase: Phrase, lexicon: Lexicon): void {
  // An unknown item whose contents are weightless must be a bag.
  if (phrase.facts.weightless && !phrase.item) phrase.item = lexicon.catalogue.get('bag');
  weighLiquid(phrase);
  for (const step of STEPS) if (phrase.item) step(phrase, phrase.item, lexicon);
  if (phrase.facts.limit) setLimit(phrase, phrase.facts.limit);
}

/** Applies a stated limit, which turns plain gear into a container. On a magic bag it replaces the usual limit. */
function setLimit(phrase: Phrase, stated: Limit): void {
  const { name, item = { unweighed: true, ...unknownItem(name) } } = phrase;
  const kind = item.kind === 'gear' ? 'container' : item.kind;
  phrase.item = {
    ...item,
    kind,
    limit: { ...stated, isStated: true },
    holds: item.holds && (stated.pounds ?? item.holds),
  };
}

/** Records the doubt about an unknown name, with the item that it is probably a typo for. */
export function doubtUnknown(phrase: Phrase, { catalogue }: Lexicon): void {
  const slip = likelyTypo(wordsIn(phrase.words), catalogue);
  doubt(phrase, 'unknown', slip && { meant: slip.item.name, edits: [slip.edit] });
}

function chooseSense(phrase: Phrase, item: Item, { catalogue }: Lexicon): void {
  const { facts, match } = phrase;
  const words = leavesOf([...(match?.modifiers ?? []), ...(match?.name ?? [])]);
  const material = (['mithral', 'adamantine'] as const).find((metal) => words.some(({ key }) => key === metal));
  // The SRD's `Mithral Armor` has its material in its name.
  if (material && item.kind === 'armour') phrase.facts = { material, ...facts };
  const end = nameSpan(phrase);
  if (item.id === 'chain' && !facts.feet && (facts.magic || facts.place === 'worn' || material)) {
    Object.assign(phrase, { item: catalogue.get('chainmail'), facts: { material, ...facts } });
    doubt(phrase, 'other-sense', { meant: 'chain mail', edits: [after(end, ' mail'), after(end, ' shirt')] });
  }
  if (item.id === 'shirt' && (material ?? facts.material))
    Object.assign(phrase, { item: catalogue.get('chainshirt'), facts: { material, ...facts } });
  doubtOtherSense(phrase, item);
  if (facts.weightless && !item.holds) phrase.item = { ...item, kind: 'container', holds: Number.MAX_SAFE_INTEGER };
}

/** Warns about a name that may have been meant in another sense. */
function doubtOtherSense(phrase: Phrase, item: Item): void {
  const { facts, match, name } = phrase;
  // `Hide from undead` may be a spell and not hide armour, so doubt it.
  const isLoose =
    match?.name.length === 1 && match.modifiers.length === 0 && isKey(match.tail[0], 'from', 'in', 'for', 'to');
  if (
    item.kind === 'armour' &&
    isLoose &&
    EVERYDAY_NOUNS.has(match.name[0]) &&
    !facts.magic &&
    !facts.weight &&
    facts.place !== 'worn'
  )
    doubt(phrase, 'other-sense', { meant: 'armour', edits: [after(spanOf(match.name), ' armour')] });
  // Ten or more needles may be blowgun ammunition, not sewing needles.
  if (item.id === 'needle' && name.length <= 'needle'.length && (facts.counts?.[0]?.value ?? 0) >= 10) {
    doubt(phrase, 'other-sense', {
      meant: 'a sewing needle',
      edits: ['Blowgun needle', 'Sewing needle'].map((text) => ({ at: nameSpan(phrase), text })),
    });
  }
}

/** Weighs a liquid by its volume. On a barrel or a flask, a volume is only a size and is ignored. */
function weighLiquid(phrase: Phrase): void {
  const { facts, item, words, claimed } = phrase;
  if (facts.weight || !LIQUIDS.test(item?.baseId ?? words.at(-1)?.key ?? '')) return;
  // If the line counts pints, that number is already the quantity, so only set the weight of one pint.
  const isInPints = item?.pounds !== 1 && [...claimed, ...words].some(({ key }) => key === 'pint');
  const pints = facts.pints ?? (isInPints ? 1 : undefined);
  if (pints) phrase.facts = { ...facts, weight: { value: pints, each: true } };
}

/** The specific items to suggest for a vague name, by its id. */
const FORMS: Readonly<Record<string, string>> = {
  crossbow: 'light crossbow, heavy crossbow, hand crossbow',
  bow: 'shortbow, longbow',
  axe: 'battleaxe, handaxe, greataxe',
};

function doubtVague(phrase: Phrase, item: Item): void {
  const meant = item.base.toLowerCase();
  if (item.vague === 'note') doubt(phrase, 'counts-as', { meant });
  if (item.vague !== 'warn' || phrase.facts.weight) return;
  const edits = (FORMS[item.id] ?? meant)
    .split(', ')
    .map((form) => after(phrase.extras.length > 0 ? nameSpan(phrase) : phrase, ` (${form})`));
  doubt(phrase, 'vague', { meant, edits });
}

/** Moves a count to the ammunition in `Quiver (20)` and `Longbow with arrows (20)`. */
function countContents(phrase: Phrase, item: Item, { catalogue }: Lexicon): void {
  const { facts, extras } = phrase;
  const [count, other] = facts.counts?.filter(({ at }) => at.start > nameSpan(phrase).start) ?? [];
  const loose = extras.find((extra) => !extra.counted && !extra.takesAway && extra.end <= (count?.at.start ?? 0));
  if (!count || other || (count.value < 5 && !loose?.runsOn) || (!loose && (item.kind !== 'quiver' || !count.bare)))
    return;
  const shot = loose?.item ?? catalogue.get(item.baseId === 'quiver' ? 'arrow' : 'bolt');
  const counted = { quantity: count.value, counted: true, doubts: [] };
  phrase.extras = loose
    ? extras.map((extra) => (extra === loose ? { ...extra, ...counted } : extra))
    : [...extras, blankPhrase([count.at], { name: shot?.name, item: shot, plain: true, ...counted })];
  phrase.facts = { ...facts, counts: facts.counts?.filter((each) => each !== count) };
  phrase.doubts = phrase.doubts.filter(({ code }) => code !== 'one-inside');
  if (!loose) doubt(phrase, 'count-inside', { amount: count.value, meant: `${shot?.name.toLowerCase()}s` });
}

/** Ignores a weight so large that it must be a magic bag's capacity or contents, and not its own weight. */
function doubtBagWeight(phrase: Phrase, item: Item): void {
  const { weight, weightless } = phrase.facts;
  if (!weight || !item.holds || phrase.isLiteral || weightless) return;
  if (weight.value <= item.pounds || weight.value < Math.min(item.holds, 100)) return;
  doubt(phrase, 'bag-weight', { amount: weight.value });
  phrase.facts = { ...phrase.facts, weight: undefined };
}

/** The weight or cost of `Barrel of brandy (100 lb)` includes the brandy, so the brandy is only part of the name. */
function nameFilling(phrase: Phrase, item: Item): void {
  const filling = phrase.extras.find(isFilling);
  if (!filling || !isStated(phrase)) return;
  phrase.name += ` of ${filling.name}`;
  phrase.claimed.push(...phrase.extras.filter(isFilling).flatMap(({ claimed }) => claimed));
  phrase.extras = phrase.extras.filter((extra) => !isFilling(extra));
  if (phrase.facts.weight) return;
  // A system that does not use the stated cost weighs the container as if it were empty.
  phrase.doubts = phrase.doubts.filter(({ code }) => code !== 'one-inside');
  doubt(phrase, 'filled', { meant: item.base.toLowerCase() });
}

function isFilling({ inEach, counted, item }: Phrase): boolean {
  return inEach === true && !counted && item?.kind !== 'ammunition';
}

/** The cost of `Sack of 10 torches (2 slots)` is for the whole. It goes to the contents, which may be shared out. */
function costWhole(phrase: Phrase, item: Item): void {
  const { facts, extras } = phrase;
  const [first] = extras;
  if (!facts.costs || !first?.quantity || item.holds || extras.some(isStated)) return;
  const figures = Object.entries(facts.costs);
  const isOneQuiver = item.kind === 'quiver' && !figures.some(([, { each }]) => each);
  if (!extras.every((extra) => extra.inEach || (isOneQuiver && extra.item?.kind === 'ammunition'))) return;
  const costs = Object.fromEntries(
    figures.map(([system, { value, each }]) => [system, { value: each ? value / first.quantity : value, each }]),
  );
  doubt(phrase, 'cost-includes');
  phrase.facts = includedIn({ costs }, { ...facts, costs: undefined });
  phrase.extras = extras.map((extra) => ({
    ...extra,
    facts: extra === first ? { ...extra.facts, costs } : includedIn({ costs }, extra.facts),
  }));
}

/** Treats a stated weight as including the contents, as for a sack of apples or a quiver with its arrows. */
function weighWhole(phrase: Phrase, item: Item): void {
  const { weight } = phrase.facts;
  if (!weight) return;
  const inside = sum(phrase.extras, (extra) => (extra.facts.weight || extra.takesAway ? 0 : usualPounds(extra)));
  if (inside > 0 && weight.value !== item.pounds && weight.value >= inside && item.kind !== 'pack' && !weight.each) {
    phrase.facts = { ...phrase.facts, weight: { value: exact(weight.value - inside), each: false } };
  }
}

/** Warns about a large container of something unknown, such as `Sack of flour`, since only the sack is weighed. */
function doubtFilled(phrase: Phrase, item: Item): void {
  const { facts, match } = phrase;
  const isLarge = item.kind === 'container' && (item.pounds >= 2 || item.baseId.endsWith('sack'));
  if (isLarge && match?.tail[0]?.key === 'of' && !item.magic && !facts.magic && !facts.weight)
    doubt(phrase, 'filled', { meant: item.base.toLowerCase() });
}
