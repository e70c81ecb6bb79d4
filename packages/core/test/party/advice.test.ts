import { describe, expect, test } from 'vitest';
import { diceOf, resultsOf, SYSTEMS, seeds } from './hoards.js';
import { refereeOf } from './referee.js';

const GEAR = ['Torch', 'Dagger', 'Book', 'Lantern', 'Crowbar', 'Greataxe', 'Ingot', 'Iron pot', 'Shovel', 'Ruby'];

function gearOf({ below, pick }, count, most) {
  return Array.from({ length: count }, () => {
    const [name, pounds, price] = [pick(GEAR), 1 + below(15), 1 + below(60)];
    return {
      price,
      pounds,
      quantity: 1 + below(most),
      line: (pieces) => `${name} x${pieces} (${pounds} lb each, ${price} gp each)`,
    };
  });
}

function adviceFor(system, member, things) {
  const lines = things.map(({ line, quantity }) => line(quantity));
  return resultsOf([[system, 'advice: yes', member, ...lines].join('\n')])[0].advice;
}

describe.each(SYSTEMS)('%j', (system) => {
  test.each(seeds(1))('advice loses no more than any other choice (seed %d)', (seed) => {
    const things = gearOf(diceOf(seed * 13 + SYSTEMS.indexOf(system)), 6, 3);
    const member = 'strength: 8\ncapacity: -3\nShield (keep)\nSling (keep)';
    const { figures } = refereeOf({ system, members: [member], things, isHaul: false });
    const rankOf = (counts) => {
      const { statuses, status } = figures(0, counts);
      return statuses.findIndex(({ id }) => id === status.id);
    };
    const now = rankOf(things.map(({ quantity }) => quantity));
    const least = (kept, loss) => {
      const next = things[kept.length];
      if (!next) return rankOf(kept) < Math.max(now, 1) ? loss : Number.POSITIVE_INFINITY;
      const counts = Array.from({ length: next.quantity + 1 }, (_, count) => count);
      return Math.min(...counts.map((count) => least([...kept, count], loss + (next.quantity - count) * next.price)));
    };
    expect(adviceFor(system, member, things).value).toBe(least([], 0));
  });
});

test.each(seeds(2))('advice on a long list is the least loss for the pounds to be shed (seed %d)', (seed) => {
  const dice = diceOf(seed);
  const things = gearOf(dice, 30, 6);
  const excess = 5 + dice.below(120);
  const total = things.reduce((pounds, thing) => pounds + thing.pounds * thing.quantity, 0);
  const losses = [0, ...Array(excess).fill(Number.POSITIVE_INFINITY)];
  for (const { pounds, price } of things.flatMap((thing) => Array(thing.quantity).fill(thing)))
    for (let shed = excess; shed > 0; shed--)
      losses[shed] = Math.min(losses[shed], price + losses[Math.max(0, shed - pounds)]);
  expect(adviceFor('system: 5e', `capacity: ${total - excess}\nSling (keep)`, things).value).toBe(losses[excess]);
});
