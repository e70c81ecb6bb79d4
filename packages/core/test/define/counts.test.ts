import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInSystems, calculate, calculateBlocks, present, sum, toMarkdown } from '../../src/index.js';
import { block, clean, costs, definition } from './blocks.js';

const COUNTS = ['counts:', '  readied: worn, easy access', '  stowed: anything else'];
const STATUSES = [
  'statuses:',
  '  Fine: readied up to 3 and stowed up to str',
  '  Laden: readied up to 5, stowed up to str + 4; speed -10',
  '  Stuck: cannot move',
];
const belt = (...lines) => [...costs(...lines, 'anything else: 1'), ...COUNTS, ...STATUSES];

test.each([
  [[], 'Chain mail, mace (in hand), book', 2, 1],
  [[], '2 cloaks', 1, 1],
  [[], 'Canoe (4 slots, in hand), idol (2 slots)', 4, 2],
  [['torches: 3 per slot'], 'Torch (in hand), 2 torches', 1, 1],
  [['torches: 1, first 2 free'], 'Torch (in hand), 3 torches', 0, 2],
  [['gear: 5 in all'], 'Torch (in hand), book', 5, 0],
  [['magic: +1'], 'Ring of protection, book', 2, 1],
])('with %j, %j is %d readied and %d stowed', (lines, items, readied, stowed) => {
  expect(clean(block(belt(...lines), items))).toMatchObject({ total: readied + stowed, counts: { readied, stowed } });
});

test.each(['summary', 'itemised'])('the %s table shows each count against its limit', (layout) => {
  const drawn = toMarkdown(present(calculate(block(belt(), `layout: ${layout}\n4 daggers (in hand), book`))));
  expect(drawn).toMatch(/Readied.*4 \/ 3.*Stowed.*1 \/ 10.*Laden.*Readied: 1 slot free. Stowed: 13 slots free/s);
});

test('a status may start where any count passes a figure', () => {
  const fields = [...costs('anything else: 1'), ...COUNTS, 'statuses: Laden: readied over 1 or stowed over 2'];
  const statusOf = (items) => clean(block(fields, items)).status;
  expect(['2 books', '3 books', '2 maces (held)'].map(statusOf)).toEqual(['unencumbered', 'laden', 'laden']);
});

test("a house rule's own costs go in its base's counts", () => {
  const text = `${definition(belt(), 'belt')}\n${block(['based on: belt', 'costs: shields: 4'], 'Shield (in hand), book')}`;
  expect(clean(text)).toMatchObject({ counts: { readied: 4, stowed: 1 }, status: 'laden' });
});

test.each(builtInSystems.map(({ id }) => id))('counts split the total of %s, and do not change it', (id) => {
  const items = [
    '2 chain mail',
    '7 daggers (in hand)',
    '4 torches (held)',
    '9 torches',
    '320 gp',
    "Explorer's pack",
    '3 cloaks',
  ];
  fc.assert(
    fc.property(fc.subarray(items), (list) => {
      const { total, counts } = calculate(block([`based on: ${id}`, ...COUNTS], list.join('\n'))).results[0];
      expect(total).toBe(calculate(list.join('\n'), { system: id }).results[0].total);
      expect(sum(Object.values(counts), Number)).toBe(total);
    }),
    { seed: 1, numRuns: 15 },
  );
});

describe('among blocks', () => {
  const last = (...texts) => {
    const all = [definition(belt('coins: 1 per 100')), 'name: Ada\nstr: 8\nChain mail, 6 books', ...texts];
    return calculateBlocks(
      all.map((text) => ({ text })),
      { system: 'ours' },
    ).at(-1).results[0];
  };

  test("a rider's gear is in the last count", () => {
    expect(last('race: mule\nrider: Ada').counts).toEqual({ readied: 0, stowed: 7 });
  });

  test.each([
    ['', 200, 'fine'],
    ['allow: laden', 600, 'laden'],
  ])('a haul with “%s” takes %d gp, whatever room is left among what is readied', (allow, taken, status) => {
    expect(last(`party: Ada\n${allow}\n2,000 gp`).party).toMatchObject({ taken, members: [{ status }] });
  });

  test('advice lightens the count that is over', () => {
    expect(last('str: 8\nadvice: yes\nMace (held), 7 books, 3 torches').advice).toMatchObject({
      status: 'fine',
      leave: [{ quantity: 2 }],
    });
  });
});
