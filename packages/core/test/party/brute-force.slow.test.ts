import { describe, expect, test } from 'vitest';
import { coinsOf, diceOf, membersOf, planOf, resultsOf, SYSTEMS, seeds, thingsOf } from './hoards.js';
import { most, refereeOf, retyped } from './referee.js';

/** Tries every way of giving each single thing to a member, or to nobody. Plentiful gold fills what room is left. */
function bestOfAll(scenario) {
  const { lots, figures, isNoWorse } = refereeOf(scenario);
  const { things, members, coins = [] } = scenario;
  const worths = members.map((_, member) => {
    const before = figures(member, []);
    return Array.from({ length: 2 ** things.length }, (_, subset) => {
      const counts = things.map((_, thing) => (subset >> thing) & 1);
      if (!isNoWorse(figures(member, counts), before)) return Number.NEGATIVE_INFINITY;
      const gold = most(coins[0]?.quantity ?? 0, (count) => isNoWorse(figures(member, [...counts, count]), before));
      return counts.reduce((worth, count, lot) => worth + count * lots[lot].price, gold);
    });
  });
  const best = (member, free) => {
    let found = 0;
    for (let subset = free; member < members.length; subset = (subset - 1) & free) {
      const worth = worths[member][subset];
      if (worth >= 0) found = Math.max(found, worth + best(member + 1, free & ~subset));
      if (subset === 0) break;
    }
    return found;
  };
  return best(0, 2 ** things.length - 1);
}

/** The same for a rider (M0) with a bag, a mount (M1), like things and scarce coins of two kinds. */
function bestWithMount(scenario, bagPounds) {
  const { lots, figures, pounds, isNoWorse } = refereeOf(scenario);
  const judge = (rider, mount) => {
    const own = figures(0, rider);
    return [own, figures(1, mount, own.total)];
  };
  const before = judge([], []);
  const fits = ([bag, rider, mount]) =>
    bag.reduce((total, count, lot) => total + count * pounds[lot], 0) <= bagPounds + 1e-9 &&
    judge(rider, mount).every((after, member) => isNoWorse(after, before[member]));
  const shares = [0, 1, 2].map(() => lots.map(() => 0));
  const pieces = scenario.things.flatMap(({ quantity }, lot) => Array(quantity).fill(lot));
  const give = (next) => {
    if (next < pieces.length) {
      const gains = shares.map((share) => {
        share[pieces[next]]++;
        const gain = lots[pieces[next]].price + give(next + 1);
        share[pieces[next]]--;
        return gain;
      });
      return Math.max(give(next + 1), ...gains);
    }
    if (!fits(shares)) return Number.NEGATIVE_INFINITY;
    const filled = shares.map((share) => [...share]);
    let worth = 0;
    for (let lot = scenario.things.length; lot < lots.length; lot++) {
      let left = lots[lot].quantity;
      for (const share of filled) {
        share[lot] = most(left, (count) => fits(filled.map((each) => (each === share ? each.with(lot, count) : each))));
        left -= share[lot];
      }
      worth += (lots[lot].quantity - left) * lots[lot].price;
    }
    return worth;
  };
  return give(0);
}

function expectRealFigures(scenario, plan) {
  const figuresOf = ({ total, capacity, status }) => ({ total, capacity, status });
  expect(retyped(scenario, plan).map(figuresOf)).toEqual(plan.members.map(figuresOf));
  const before = resultsOf(scenario.members.map((text) => `${scenario.system}\n${text}`));
  expect(plan.members.map(({ status }) => status)).toEqual(before.map(({ status }) => status));
}

describe.each(SYSTEMS)('%j', (system) => {
  const dice = (seed) => diceOf(seed * 31 + SYSTEMS.indexOf(system));

  test.each(seeds(1))('3 carriers take the best of 12 things (seed %d)', { timeout: 60_000 }, (seed) => {
    const die = dice(seed);
    const scenario = { system, members: membersOf(die, 3), things: thingsOf(die, 12) };
    const plan = planOf(scenario);
    expect(plan.taken).toBe(bestOfAll(scenario));
    expectRealFigures(scenario, plan);
  });

  test.each(seeds(1))('things are weighed against gold (seed %d)', { timeout: 60_000 }, (seed) => {
    const die = dice(seed + 1000);
    const members = membersOf(die, 1 + die.below(3));
    const scenario = { system, members, things: thingsOf(die, 4 + die.below(4)), coins: coinsOf({ gp: 100_000 }) };
    const plan = planOf(scenario);
    expect(plan.taken).toBe(bestOfAll(scenario));
    expectRealFigures(scenario, plan);
  });

  test.each(seeds(1))('a bag and a mount are used to the full (seed %d)', { timeout: 60_000 }, (seed) => {
    const die = dice(seed + 2000);
    const members = [
      `name: M0\nstrength: ${9 + die.below(8)}\nDagger\nHandy haversack\n  Anvil (80 lb)`,
      `name: M1\nrace: pony\nrider: M0\nSaddle`,
    ];
    const coins = coinsOf({ gp: die.below(1500) + 1, sp: die.below(20_000) + 1 });
    const scenario = { system, members, things: thingsOf(die, 3, 2), coins };
    for (const thing of scenario.things.slice(1)) thing.quantity = 1;
    const plan = planOf(scenario);
    expect(plan.taken).toBeCloseTo(bestWithMount(scenario, 40), 6);
    expectRealFigures(scenario, plan);
  });
});
