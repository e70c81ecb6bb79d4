import { firstFew, quote } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { Entry } from '../../model/entry.js';
import type { Context, Share } from '../../model/system.js';
import { wordingOf } from '../../words/wording.js';
import { speedLess } from './counting.js';

/** The measures and spelling for a system's own sentences. */
export function wordingIn({ wording }: Pick<Context, 'wording'>): Wording {
  return wording;
}

/** Returns an entry's share of a row at its real weight, with the reason to show. */
export function realWeight(entry: Entry): Share & { amount: number; why: string } {
  const { pounds, poundsEach, weightStated, item, pack } = entry;
  if (weightStated) return { entry, amount: pounds, why: 'stated weight' };
  if (pack?.weightStated) return { entry, amount: pounds, why: pounds > 0 ? 'the whole pack' : 'in the pack' };
  if (pounds === 0) return { entry, amount: 0, why: 'negligible' };
  return {
    entry,
    amount: pounds,
    each: poundsEach,
    why: item.unweighed ? 'assumed' : item.estimated ? 'estimated' : '',
  };
}

/** Describes a loss of speed: `Speed −10 ft`, or `Speed 20 ft (−10)` if the speed is known. */
export function slowed(speed: number | undefined, feet: number, { length } = wordingOf({})): string {
  const left = speedLess(speed, feet);
  return left === undefined ? `Speed −${length(feet)}` : `Speed ${length(left)} (−${length(feet).split(' ')[0]})`;
}

/** Lists the first few names in quotes, as in `“Idol”, “Gong” and 4 more`. */
export function quoteNames(entries: readonly Entry[], most = 3): string {
  return firstFew(
    entries.map(({ name }) => quote(name)),
    most,
  );
}
