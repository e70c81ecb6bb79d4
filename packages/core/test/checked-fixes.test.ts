import { describe, expect, test, vi } from 'vitest';
import { builtInSystems, calculate, present, toMarkdown, withLazyFixes } from '../src/index.js';
import { editorOf, problemsOf, totalsOf, withFix } from './edits.js';

/** Chooses an overrule at the `‸`, and types the answer. Undefined if it is not offered. */
function overruled(marked, title, answer?) {
  const above = marked.slice(0, marked.indexOf('‸')).split('\n');
  const text = marked.replace('‸', '');
  const item = editorOf(text).itemAt({ line: above.length, column: above.at(-1).length + 1 });
  const fix = item.overrules().find((each) => each.title === title);
  return fix && withFix(text, fix, answer);
}

describe('an overrule changes only its own item', () => {
  test.each([
    ['Not gear', '', 'Bag of holding: tent, ‸misc junk\nMace', 'Bag of holding: tent%%, misc junk%%\nMace', 19],
    ['Not gear', '', 'Backpack (rope, ‸10 torches, map)', 'Backpack (rope, %%10 torches%%, map)', 15],
    ['It weighs…', '2', 'Backpack (rope, ‸10 torches)', 'Backpack (rope, 10 torches (2 lb each))', 35],
    ['It weighs…', '10', '‸2 gallons of wine', '2 gallons of wine (10 lb)', 10],
    ['It weighs…', '2', '‸Pouch (500 gp)', expect.stringMatching(/\(2 lb\)\n {2}500 gp$/), 12],
    ['It weighs…', '2', '‸Idol (8 oz)', 'Idol (2 lb)', 2],
    ['It weighs…', '2', '‸10 torches\nUsed: 3 torches', '10 torches (2 lb each)\nUsed: 3 torches', 14],
    ['It weighs…', '1', 'Quiver of ‸20 arrows', 'Quiver\n  arrows x20 (1 lb each)', 21],
    ['There are…', '3', '‸Torch', 'Torch x3', 3],
    ['There are…', '3', 'Mace, ‸10 torches', 'Mace, 3 torches', 7],
    [
      'There are…',
      '3',
      'Item | Weight | Qty\n-|-|-\n‸Idol | 7 | 1',
      'Item | Weight | Qty\n-|-|-\nIdol | 7 lb each | 3',
      21,
    ],
    ['There are…', '8', '‸a dozen pitons', 'pitons x8', 2],
    ['There are…', '100', 'Pouch (‸500 gp)', 'Pouch (100 gp)', 3],
    ['There are…', '3', 'Item | Qty\n-|-\n‸Tent | 1', 'Item | Qty\n-|-\nTent | 3', 60],
  ])('%s %s on %j', (title, answer, marked, text, total) => {
    const edited = overruled(marked, title, answer);
    expect([edited, totalsOf(edited), problemsOf(edited)]).toEqual([text, [total], []]);
  });

  test.each(['Backpack\n  Rope\n‸Weapons\n  Mace', '‸Bag of holding\n  Tent'])(
    '“Not gear” would move others in %j',
    (marked) => {
      expect(overruled(marked, 'Not gear')).toBeUndefined();
    },
  );
});

describe("a message's fixes", () => {
  test('leave out one that would only bring another error', () => {
    const rule =
      'define system: ours\n  unit: slot\n  capacity: 10\n  costs:\n    anything else: 1\n  statuses:\n    Slow: up to 20';
    const text = `${rule}, can't move\n    Stuck: speed 0`;
    expect(problemsOf(text)).toHaveLength(1);
    const written = problemsOf(text).flatMap(({ fixes }) => fixes.map((fix) => withFix(text, fix)));
    expect(written.join()).not.toContain("con't");
  });

  test('keep a fix for the first of two typos', () => {
    const [{ fixes }] = problemsOf(
      'define system: ours\n  unit: slot\n  capacity: strenth + dexx\n  costs:\n    anything else: 1',
    );
    expect(fixes.map(({ text }) => text)).toEqual(['strength']);
  });

  test.each([
    'Zorble',
    '3 zorbles, mace',
    'Giant shield',
    'Dagger shortsword',
    'Barrel of ale',
    'Torch 3 4',
    '10 rations\n-4 rations',
    'a few torches',
  ])('include one that accepts the guess about %j', (text) => {
    const accepted = problemsOf(text)[0].fixes.map((fix) => withFix(text, fix));
    expect(accepted.map((each) => [totalsOf(each), problemsOf(each)])).toContainEqual([totalsOf(text), []]);
  });

  test.each([
    ['Rations: 10 -> 7', 'Rations: 7'],
    ['Gold: 100 + 25 - 10', 'Gold: 115'],
    ['Torches 5 - 2 = 3', 'Torches 3'],
  ])('include what is left of the running count %j', (text, left) => {
    expect(problemsOf(text)[0].fixes.map((fix) => withFix(text, fix))).toContain(left);
  });

  test('are not checked until they are read', () => {
    const fifth = builtInSystems.find(({ id }) => id === '5e');
    let scorings = 0;
    const counting = { ...fifth, id: 'counting', rows: (context) => ++scorings && fifth.rows(context) };
    const [message] = calculate('Longswrod', { systems: [counting], system: 'counting' }).messages;
    const unasked = scorings;
    expect(message.fixes[0].text).toBe('Longsword');
    expect([unasked, scorings > unasked]).toEqual([1, true]);
  });
});

test('drawing a block with more warnings than are shown checks no fix', () => {
  const names = Array.from({ length: 30 }, (_, index) => `Zorb${'l'.repeat(index)}ax`);
  const block = calculate(names.join('\n'), { system: '5e', strength: 10, footnotes: 'all' });
  const check = vi.fn(() => []);
  const parts = present({ ...block, messages: block.messages.map((message) => withLazyFixes(message, check)) });
  expect(toMarkdown(parts)).toContain('more problems are not shown');
  expect(check).not.toHaveBeenCalled();
});
