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

/** These matter only where the item's weight does. */
const OF_WEIGHT = /^(?:outsize|filled|one-inside|loaded)$/;

/** A keg or a crate with something in it is big. */
const CRATE_POUNDS = 20;

/** Says what was guessed about the entries, as far as it bears on this system's total. */
export function reportGuesses(
  { entries, doubts }: Inventory,
  system: System,
  { rules, assume }: Context,
  wording: Wording,
  messages: Message[],
): void {
  const estimates: string[] = [];
  for (const entry of entries) {
    const { item, name, pounds, costs, weightStated } = entry;
    const guesses = doubts.get(entry) ?? [];
    if ((guesses.length === 0 && !item.unweighed && !item.estimated) || costs?.[system.id] !== undefined) continue;
    const needsWeight = system.needsWeight?.(entry, rules) ?? true;
    const weighs = needsWeight && !weightStated;
    for (const doubt of guesses) {
      const isIdle =
        doubt.code === 'unknown' ||
        (doubt.code === 'vague-count' && needsWeight && pounds === 0 && countsPounds(system.unit)) ||
        (OF_WEIGHT.test(doubt.code) && !(doubt.code === 'loaded' ? needsWeight : weighs || isBig(entry, doubt)));
      const said = isIdle ? undefined : tell(doubt, wording);
      if (typeof said === 'string') assume(said);
      else if (said) messages.push(said);
    }
    if (item.estimated && pounds > 0 && weighs) estimates.push(`${name} ${wording.weight(entry.poundsEach)}`);
    const isUnclear = !entry.known && !needsWeight && item.kind !== 'weapon' && !entry.tiny;
    if (item.unweighed && (weighs || isUnclear)) {
      const doubt = guesses.find(({ code }) => code === 'unknown');
      // Where a weight is stated, the author has said what it is as well as they can.
      if (weighs || doubt?.meant || !weightStated) messages.push(unknownItem(entry, doubt, weighs, system, wording));
    }
  }
  if (estimates.length > 0) assume(`estimated weights for ${firstFew(estimates, 5)}`);
}

/** Warn of an item that is plainly big, so that it is not counted as a trinket, even if the system ignores weight. */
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
