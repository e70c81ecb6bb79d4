import { greatest } from './fitter.js';
import { type Bin, indices, NOISE, type Weighing } from './problem.js';

const MOST_COINS = 1e12;

/**
 * Returns a function that measures how much load in coins still fits in a bin that has a given share. Most lots affect
 * that only through their load, so answers are cached by load. Call it with each lot alone first, so that it finds the
 * exceptions.
 */
export function coinMeter(
  { weigh }: Bin,
  coin: number,
  size: number,
): (share: Float64Array, weighing: Weighing) => number {
  const byLoad = new Map<number, number>();
  /** Lots that are counted together with coins, as gems may be. */
  const mingling = new Set<number>();
  let error = 0;
  return (share, { load, slack }) => {
    const held = indices(share).filter((lot) => share[lot]);
    const isPlain = held.length > 1 && !held.some((lot) => mingling.has(lot));
    const known = isPlain ? byLoad.get(load) : undefined;
    if (known !== undefined) return known * size;

    const estimate = Math.floor((slack + NOISE) / size);
    const count = greatest(estimate + error, MOST_COINS, (tried) => weigh(share.with(coin, tried), 0).slack >= 0);
    error = count - estimate;
    if (isPlain) byLoad.set(load, count);
    else if (held.length === 1) {
      const fitsBesideLoad = (coins: number): boolean =>
        weigh(new Float64Array(share.length).with(coin, coins), load).slack >= 0;
      if (!fitsBesideLoad(count) || fitsBesideLoad(count + 1)) for (const lot of held) mingling.add(lot);
    }
    return count * size;
  };
}
