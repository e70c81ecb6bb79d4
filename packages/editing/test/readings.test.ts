import { expect, test } from 'vitest';
import { analyse, analyseList, inFull } from '../src/index.js';

test.each([
  ['units', 'Longsword (attuned)', ['Longsword: 2']],
  ['units', '10 torches', ['Torch ×10: 2']],
  ['units', '7 torches, 3 candles, bedroll', ['Torch ×7: part of 2', 'Candle ×3: part of 2', 'Bedroll: free']],
  ['5e', "Explorer's pack, 1,500 gp", ["Explorer's pack: 59", '1,500 gp: 30']],
  ['5e', 'Zither (3 lb) x0, Qwop (4 lb)', [expect.stringMatching(/not counted$/), 'Qwop: 4']],
  ['5e', 'Qwop (4 lb), 2 zorbs', ['Qwop: 4', 'Unlisted: zorbs ×2: 2']],
  ['units', 'Qwop (4 units), Zorb', ['Qwop: 4', expect.stringMatching(/^Unlisted: Zorb/)]],
  ['adnd', 'Backpack, bedroll', ['Backpack: 35', 'Bedroll: part of 35']],
  ['slots', '12 maces', ['Mace ×12: 12']],
])('under %s, %s is read', (system, text, expected) => {
  const readings = analyseList(`system: ${system}\n${text}`).readings(2);
  expect(readings.map(({ name, adds }) => `${name}: ${adds}`)).toEqual(expected);
});

test('a metric block adds kilograms', () => {
  expect(analyseList('Mace', { system: '5e', measures: 'metric' }).readings()).toMatchObject([
    { adds: '2', unit: 'kg' },
  ]);
});

test.each([
  ['**STR:** 16 (+3)', 'Strength: 16'],
  ['strength: 18/00', 'Strength: 18/00'],
  ['Str 15, Dex 12', 'Strength: 15, dex: 12'],
  ['system: 5e', 'System: Fifth edition'],
  ['race: Lightfoot Halfling', 'Race: halfling, small'],
  ['speed: 12"', 'Speed: 30 ft'],
  ['capacity: +2', 'Capacity: 2 units more'],
  ['capacity: double', 'Capacity: ×2'],
  ['edition: 5.5e', 'Edition: 2024'],
  ['name: Old Tom', 'Name: Old Tom'],
  ['system: nonesuch', 'Setting: system'],
])('the setting %s shows the value that was taken', (line, expected) => {
  expect(analyseList(`${line}\nMace`).readings(1, 1).map(inFull)).toEqual([expected]);
});

test('a block is read with what its document defines', () => {
  const text =
    '```encumbrance\ndefine system: mine\n  based on: 5e\n```\n\n> ```encumbrance\n> system: mine\n> Worn:\n>   Mace\n> ```\n';
  expect(
    analyse(text)
      .readings()
      .map(({ line, name }) => `${line} ${name}`),
  ).toEqual(['2 Definition', '3 Definition', expect.stringMatching(/^7 System: mine/i), '8 Label', '9 Mace']);
});

test('gear in the properties is read at its own line', () => {
  const text = '---\ninventory:\n  - Maul\n---\n```encumbrance 5e\nfrom: properties\n```\n';
  expect(analyse(text).readings(3, 3).map(inFull)).toEqual([expect.stringMatching(/^Maul: 10 lb/)]);
});
