import { expect, test } from 'vitest';
import { starters } from '../src/catalogue/data/classes.js';
import { calculate, calculateBlocks, present, toMarkdown } from '../src/index.js';
import { block, capacity, statuses } from './define/blocks.js';
import { problemsOf } from './helpers.js';

const trialsOf = (text) => calculate(`layout: playtest\n${text}`).results[0].playtest;
const drawn = (text) => toMarkdown(present(calculate(`layout: playtest\n${text}`)));

test.each(['2014', '2024'])(
  'in %s, each kit is read cleanly and counts as it would in a block of its own',
  (edition) => {
    const { results } = calculate('layout: playtest', { system: 'all', edition });
    for (const [index, { kits, scores }] of starters.entries()) {
      const own = calculate(`${kits[edition].inHand}, ${kits[edition].rest}`, {
        system: 'all',
        edition,
        strength: scores[0],
      });
      expect(problemsOf(own)).toEqual([]);
      expect(results.map(({ playtest }) => playtest[index])).toMatchObject(
        own.results.map(({ total, capacity }) => ({ total, capacity })),
      );
    }
  },
);

test('each class has the standard array', () => {
  expect(starters).toHaveLength(12);
  for (const { scores } of starters) expect(scores.toSorted((a, b) => a - b)).toEqual([8, 10, 12, 13, 14, 15]);
});

test("a fighter's gear is mail 55, sword 3, shield 6, crossbow 5, bolts 1.5 and a pack of 61.5 lb", () => {
  expect(trialsOf('system: 5e\nrules: variant')[4]).toMatchObject({
    name: 'Fighter',
    total: 132,
    capacity: 225,
    hindered: 'slowed',
  });
});

test("the block's items are added to every kit, and its Strength is not used", () => {
  const more = trialsOf('system: 5e').map(({ total, capacity }) => ({ total: total + 14, capacity }));
  expect(trialsOf('system: 5e\nstrength: 3\n7 rations')).toMatchObject(more);
});

test('a system that asks for other scores is given them, with no complaint', () => {
  const { results, messages } = calculate(block(capacity('con + level'), 'layout: playtest'));
  expect(messages).toEqual([]);
  expect(results[0].playtest[0]).toMatchObject({ scores: { con: 14 }, capacity: 15 });
});

test('the sentence counts who is slowed under each system', () => {
  expect(drawn('system: slots, 5e')).toContain('Under Slots, 1 of 12 starts slowed, against 0 under Fifth edition.');
  expect(drawn(block(capacity(1), ''))).toContain('12 of 12 start encumbered.');
});

test('being slowed is told from being unable to move', () => {
  const text = drawn(block(statuses('Fine: up to 20', 'Slow: up to 50; half speed', 'Stuck: cannot move'), ''));
  expect(text).toMatch(/\d+ of 12 start slowed and \d+ unable to move\./);
});

test('a limit on the total is shown beside the counts', () => {
  const counts = ['counts:', '  worn: worn', '  pack: anything else'];
  expect(drawn(block([...statuses('Fine: worn up to 2 and total up to 30'), ...counts], ''))).toMatch(
    /worn, \d+ pack, \d+ \/ 30 in all/,
  );
});

test("each class's kit is in the working, and not on the page", () => {
  expect(drawn('footnotes: all')).toContain('Barbarian: Greataxe (in hand)');
  expect(drawn('')).not.toContain('Greataxe');
});

test('a party takes the place of the classes, and each member carries the added items', () => {
  const texts = [
    'name: Wick\nsystem: units\nstr: 2\nspeed: 25\nTent',
    'name: Bo\nsystem: slots\nstr: 16\nMace',
    'layout: playtest\nsystem: 5e\nparty: all\n7 rations',
  ];
  const tried = calculateBlocks(texts.map((text) => ({ text })))[2];
  expect(tried.messages).toEqual([]);
  expect(tried.results[0].playtest).toMatchObject([
    { name: 'Wick', total: 34, capacity: 30, hindered: 'slowed' },
    { name: 'Bo', total: 18, capacity: 240, hindered: null },
  ]);
  expect(toMarkdown(present(tried))).toMatch(/\| Character \|.*1 of 2 is slowed\./s);
});
