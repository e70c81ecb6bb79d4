import { firstFew, quote } from '../basics/text.js';
import { isArms } from '../catalogue/item.js';
import { soundsBig } from '../catalogue/sizes.js';
import type { Wording } from '../model/display.js';
import { countsPounds } from '../model/display.js';
import type { Doubt } from '../model/doubt.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import { info, type Message, warning } from '../model/messages.js';
import type { Context, System } from '../model/system.js';
import { fixesOf, tell } from '../words/doubts.js';

/**
 * Doubts about a weight that was not stated. They are reported only if the system uses that weight, or the item is big.
 */
const ABOUT_WEIGHT = /^(?:outsize|filled|one-inside|large-estimate)$/;

/** Doubts about a stated cost. They are reported only if it is in this system's unit, and then no others are. */
const ABOUT_COST = /^(?:whose-cost|cost-includes)$/;

/** From this weight up, a filled keg or crate counts as big. */
const CRATE_POUNDS = 20;

/** Reports what was guessed about the entries, as far as it affects this system's total. */
export function reportGuesses(
  { entries, doubts }: Inventory,
  system: System,
  { rules, assume }: Context,
  wording: Wording,
  messages: Message[],
): void {
  const estimates: string[] = [];
  const report = (found: readonly Doubt[]): void => {
    const told = found.map((doubt) => tell(doubt, wording));
    told.filter((said) => typeof said === 'string').forEach(assume);
    messages.push(...told.filter((said) => typeof said !== 'string'));
  };
  for (const entry of entries) {
    const { item, name, pounds, costs, weightStated } = entry;
    const guesses = doubts.get(entry) ?? [];
    if (guesses.length === 0 && !item.unweighed && !item.estimated) continue;
    if (costs?.[system.id] !== undefined) {
      report(guesses.filter(({ code }) => ABOUT_COST.test(code)));
      continue;
    }
    const needsWeight = system.needsWeight?.(entry, rules) ?? true;
    const relevant = guesses.filter((doubt) => affectsTotal(doubt, entry, needsWeight, system));
    report(withWeightFix(relevant, entry, wording));
    if (item.estimated && pounds > 0 && needsWeight && !weightStated)
      estimates.push(`${name} ${wording.weight(entry.poundsEach)}`);
    const unknown = guesses.find(({ code }) => code === 'unknown');
    if (isUnknownWorthSaying(entry, unknown, needsWeight))
      messages.push(unknownItem(entry, unknown, needsWeight && !weightStated, system, wording));
  }
  if (estimates.length > 0) assume(`estimated weights for ${firstFew(estimates, 5)}`);
}

function affectsTotal(doubt: Doubt, entry: Entry, needsWeight: boolean, { unit }: System): boolean {
  if (ABOUT_WEIGHT.test(doubt.code)) return (needsWeight && !entry.weightStated) || isBig(entry, doubt);
  if (doubt.code === 'loaded') return needsWeight;
  // Any number of weightless things weigh nothing, but their number may change their worth.
  if (doubt.code === 'vague-count') return !(needsWeight && entry.pounds === 0 && !entry.price && countsPounds(unit));
  return doubt.code !== 'unknown' && !ABOUT_COST.test(doubt.code);
}

/**
 * Adds a fix that writes out a large estimate. If another warning already asks for the weight, that one gets the fix.
 */
function withWeightFix(doubts: Doubt[], { poundsEach, quantity }: Entry, { weight }: Wording): Doubt[] {
  const estimate = doubts.find(({ code }) => code === 'large-estimate');
  if (!estimate) return doubts;
  const asker = doubts.find(({ code }) => ABOUT_WEIGHT.test(code)) ?? estimate;
  // A thousands comma would start a new cell in a comma-separated table.
  const stated = ` (${weight(poundsEach).replaceAll(',', '')}${quantity === 1 ? '' : ' each'})`;
  const others = doubts.filter((doubt) => doubt !== asker && doubt !== estimate);
  const edits = estimate.edits?.map(({ at, text }) => ({ at, text: text + stated }));
  return [...others, { ...asker, amount: poundsEach, edits }];
}

function isUnknownWorthSaying(entry: Entry, doubt: Doubt | undefined, needsWeight: boolean): boolean {
  const { item, known, tiny, weightStated } = entry;
  if (!item.unweighed) return false;
  if (needsWeight) return !weightStated;
  // If the author stated a weight, there is nothing more to ask for, unless the name looks like a typo.
  return !known && item.kind !== 'weapon' && !tiny && (!weightStated || Boolean(doubt?.meant));
}

/** A plainly big item gets a warning even if the system ignores weight, so that it is not counted as a trinket. */
function isBig({ item, name, known, weightStated }: Entry, doubt?: Doubt): boolean {
  if (weightStated || isArms(item)) return false;
  if (!known) return soundsBig(name);
  return doubt?.code === 'outsize'
    ? item.kind !== 'clothing'
    : doubt?.code === 'filled' && item.estimated === true && item.pounds >= CRATE_POUNDS;
}

function unknownItem(
  entry: Entry,
  doubt: Doubt | undefined,
  weighs: boolean,
  { unit }: System,
  { weight, spell }: Wording,
): Message {
  const name = quote(entry.name);
  if (entry.known)
    return warning(
      'unknown-item',
      entry,
      `${name} is defined with no weight, so it is taken as ${weight(1)}. Add “weight” to its definition.`,
    );
  const cost = countsPounds(unit) ? '' : ` or “(1 ${unit.one})”`;
  const advice = doubt?.meant
    ? `Did you mean “${spell(doubt.meant)}”?`
    : `Add its weight or what it counts as, such as “(${weight(2)})”${cost} or “(longsword)”.`;
  const taken = weighs ? `${weight(1)}${entry.quantity === 1 ? '' : ' each'}` : 'ordinary gear';
  const make = weighs || doubt?.meant || isBig(entry) ? warning : info;
  return make(
    'unknown-item',
    doubt?.at ?? entry,
    `${name} is not a known item, so it is taken as ${taken}. ${advice}`,
    doubt && fixesOf(doubt),
  );
}
