import { expect, test } from 'vitest';
import { calculate, catalogueItems } from '../src/index.js';

test('every name and alias is read as its own item, and as one item', () => {
  const misread = catalogueItems().flatMap((item) =>
    [item.name, ...item.aliases].flatMap((name) => {
      const [{ rows, uncounted }] = calculate(`- ${name} x1`, { system: '5e' }).results;
      const read = [...rows.flatMap((row) => row.items), ...uncounted];
      const isRight = item.contents
        ? read.length === item.contents.length
        : read.length === 1 && read[0].item === item.name;
      return isRight ? [] : [`${name}: ${read.map((each) => each.item)}`];
    }),
  );
  expect(misread).toEqual([]);
});

test.each([
  ["Burglar's pack", 47.5],
  ["Diplomat's pack", 36],
  ["Dungeoneer's pack", 61.5],
  ["Entertainer's pack", 38],
  ["Explorer's pack", 59],
  ["Priest's pack", 18],
  ["Scholar's pack", 10],
])('%s weighs what its contents do', (name, pounds) => {
  expect(calculate(name, { system: '5e' }).results[0].total).toBe(pounds);
});

test.each([
  ['Longswrod', 'Longsword'],
  ['rusty battelaxe', 'Battleaxe'],
  ['Potoin of healing', 'Potion of healing'],
])('%s is a likely typo for %s', (typed, meant) => {
  expect(calculate(typed).messages).toMatchObject([
    { ruleId: 'unknown-item', reason: expect.stringContaining(`“${meant}”`) },
  ]);
});
