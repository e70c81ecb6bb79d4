import { describe, expect, test } from 'vitest';
import { coinsOf, diceOf, membersOf, planOf, SYSTEMS, seeds, thingsOf } from './hoards.js';
import { refereeOf, retyped } from './referee.js';

/** Simulated annealing from the plan itself, scoring every step, so that it spends its time on beating it. */
function longSearch(scenario, plan, steps, { below }) {
  const { lots, figures, pounds, isNoWorse } = refereeOf(scenario);
  const before = scenario.members.map((_, member) => figures(member, []));
  const countsOf = (takes) =>
    lots.map(({ tag }) => takes.find(({ name }) => name.match(/T\d+|^.p$/)?.[0] === tag)?.quantity ?? 0);
  const places = plan.members.flatMap(({ takes }, member) => [
    { takes: takes.filter(({ into }) => !into), fits: (counts) => isNoWorse(figures(member, counts), before[member]) },
    ...(/haversack/.test(scenario.members[member])
      ? [
          {
            takes: takes.filter(({ into }) => into),
            fits: (counts) => counts.reduce((total, count, lot) => total + count * pounds[lot], 0) <= 120 + 1e-9,
          },
        ]
      : []),
  ]);
  let shares = places.map(({ takes }) => countsOf(takes));
  const worthOf = (all) =>
    lots.reduce((total, { price }, lot) => total + price * all.reduce((n, each) => n + each[lot], 0), 0);
  const handful = (lot, count) =>
    Math.min(count, lots[lot].quantity > 50 ? [1, 50, 100][below(3)] * (1 + below(5)) : 1 + below(2));
  let [worth, best] = [worthOf(shares), worthOf(shares)];
  for (let step = 0; step < steps; step++) {
    const trial = shares.map((share) => [...share]);
    const left = (lot) => lots[lot].quantity - trial.reduce((count, share) => count + share[lot], 0);
    const [to, lot] = [below(places.length), below(lots.length)];
    const from = left(lot) > 0 ? undefined : trial.findIndex((share) => share[lot] > 0);
    const count = handful(lot, from === undefined ? left(lot) : trial[from][lot]);
    if (from !== undefined) trial[from][lot] -= count;
    trial[to][lot] += count;
    const evicted = [];
    while (!places[to].fits(trial[to])) {
      const held = [...lots.keys()].filter((each) => trial[to][each] > 0);
      const out = held[below(held.length)];
      trial[to][out] -= handful(out, trial[to][out]);
      evicted.push(out);
    }
    const other = from ?? below(places.length);
    for (const out of evicted) {
      const moved = trial[other].with(out, trial[other][out] + handful(out, left(out)));
      if (places[other].fits(moved)) trial[other] = moved;
    }
    const found = worthOf(trial);
    const leeway = 60 * (1 - step / steps) * -Math.log((1 + below(1000)) / 1000);
    if (found < worth - leeway || !places[other].fits(trial[other])) continue;
    [shares, worth, best] = [trial, found, Math.max(best, found)];
  }
  return best;
}

/** Under real weights, no plan beats pouring the best for its weight into all the room there is. */
function bound(scenario) {
  const { lots, figures, pounds } = refereeOf(scenario);
  let room = scenario.members.reduce(
    (total, _, member) => total + figures(member, []).capacity - figures(member, []).total,
    0,
  );
  let worth = 0;
  for (const lot of [...lots.keys()].sort((a, b) => pounds[a] / lots[a].price - pounds[b] / lots[b].price)) {
    const count = pounds[lot] === 0 ? lots[lot].quantity : Math.min(lots[lot].quantity, room / pounds[lot]);
    room -= count * pounds[lot];
    worth += count * lots[lot].price;
  }
  return worth;
}

const STEPS = 3000;
const SIZES = [
  { carriers: 2, things: 20, most: 1 },
  { carriers: 5, things: 30, most: 4, coins: { gp: 3000, sp: 20_000 }, bag: true },
  { carriers: 8, things: 200, most: 1, coins: { pp: 1000, gp: 99_000, cp: 900_000 } },
];

describe.each(SYSTEMS)('%j', (system) => {
  // The usual run gives each system one size.
  const sizes = process.env.PARTY_SEEDS ? SIZES : [SIZES[SYSTEMS.indexOf(system) % SIZES.length]];
  describe.each(sizes)('$carriers carriers and $things things', ({ carriers, things, most, coins = {}, bag }) => {
    test.each(seeds(1))('are within 1 per cent of a long search (seed %d)', { timeout: 120_000 }, (seed) => {
      const dice = diceOf(seed * 97 + SYSTEMS.indexOf(system) + things);
      const members = membersOf(dice, carriers);
      if (bag) members[0] = 'name: M0\nstrength: 14\nMace\nHandy haversack';
      const scenario = { system, members, things: thingsOf(dice, things, most), coins: coinsOf(coins) };
      const plan = planOf(scenario);
      expect(plan.taken / longSearch(scenario, plan, STEPS, dice)).toBeGreaterThan(0.99);
      expect(retyped(scenario, plan).map(({ total }) => total)).toEqual(plan.members.map(({ total }) => total));
    });
  });
});

test.each(seeds(2))('real weights are within 1 per cent of a bound (seed %d)', (seed) => {
  const dice = diceOf(seed);
  const members = membersOf(dice, 8);
  const coins = coinsOf(seed % 2 ? { gp: 5000, sp: 995_000 } : {});
  const scenario = { system: 'system: 5e', members, things: thingsOf(dice, 200), coins };
  expect(planOf(scenario).taken / bound(scenario)).toBeGreaterThan(0.99);
});
