import { describe, expect, test } from 'vitest';
import { calculate, calculateBlocks, createCampaign, present, toMarkdown } from '../../src/index.js';
import { problemsOf } from '../helpers.js';
import { block, clean, costs, indent } from './blocks.js';

const money = (...lines) => ['define money:', ...indent(lines)].join('\n');
const OLD = money('penny, pence, d', 'shilling, s: 12 pence', 'pound, £: 20 s', 'silver crown: 5s');
const under = (list, definition = OLD) =>
  `${definition}\n${block(costs('coins: 100 per slot', 'anything else: 1'), list)}`;
const reasons = (text) => problemsOf(calculate(text)).map(({ severity, reason }) => `${severity}: ${reason}`);
const drawn = (text) => toMarkdown(present(calculate(text))).replace(/&nbsp;|\u00a0/g, ' ');

test.each([
  ['10 shillings, 95 pennies', 2, 215],
  ['1 penny', 1, 1],
  ['3s 6d', 1, 42],
  ['3 pounds', 1, 720],
  ['£2', 1, 480],
  ['2 silver crowns', 1, 120],
  ['Shillings: 101', 2, 1212],
  ['Purse: 5 s, 2 d', 2, 62],
  ['Pouch (10 shillings)', 2, 120],
  ['2d6 shillings', 1, 84],
  ['Lantern (2 s)', 1, 24],
  ['Lantern (2s 6d)', 1, 30],
  ['Lantern (£1 2s)', 1, 264],
  ['Lantern worth 3 shillings', 1, 36],
  ['Lantern (price: 7)', 1, 7],
  ['2 torches (3 d each)', 2, 6],
  ["Mace, explorer's pack", 27, 0],
  ['| Item | Price (s) |\n|---|---|\n| Mace | 2 |', 1, 24],
  ['| Item | Price |\n|---|---|\n| Mace | 2 |\n| Club | 1 s |', 2, 14],
  ['define: Idol\n  price: 9\ndefine: Gong (1 s)\nIdol, gong', 2, 21],
])('%j is %d slots, and worth %d pence', (list, total, worth) => {
  expect(clean(under(list))).toMatchObject({ total, worth });
});

test.each([
  [['pound: 20 shillings', 'shilling: 12 pence', 'penny, pence'], '10 shillings, 120 pence', 1],
  [['crown', 'bit: 8 to the crown'], '4 bits', 0.5],
  [['crown', 'bit: 1/8 crown', 'mark: 2 crowns and 4 bits'], '2 marks', 5],
  [['sp', 'gp: 50 sp'], '2 gold pieces, 3 silver', 103],
  [['pip, pips, p'], 'Mace (10p), 250 pips', 260],
  [['credit, cr'], '5 cr, 2 credits', 7],
])('with %j, %j is worth %d', (lines, list, worth) => {
  expect(clean(under(list, money(...lines))).worth).toBe(worth);
});

test.each([
  ['Gold crown (2 lb, £40)', 'Gold crown', 9600],
  ['Crown (£1)', 'Crown', 240],
  ['Crown of the Marsh King (£50)', 'Crown of the Marsh King', 12_000],
  ['Mark of office (1 lb, 2s)', 'Mark of office', 24],
  ['2 jewelled crowns (£1 each)', 'jewelled crowns', 480],
  ['Crown (5)', 'crowns', 300],
  ['3 old crowns', 'crowns', 180],
  ['1 mark', 'mark', 160],
])('where a coin has the name of a thing, %j is %j and worth %d', (list, label, worth) => {
  const result = clean(under(list, `${OLD.replace('silver crown', 'crown')}\n  mark: 160 d`));
  expect([result.rows[0].items[0].label, result.worth]).toEqual([label, worth]);
});

describe('a standard coin', () => {
  test.each(['20 gp', 'Mace (5 gp)'])('in %j has no worth, and gets a warning', (list) => {
    expect(calculate(under(list))).toMatchObject({
      results: [{ total: 1, worth: 0 }],
      messages: [{ severity: 'warning', reason: expect.stringContaining('no worth') }],
    });
  });

  test('is an error as the price in a definition', () => {
    expect(reasons(under('define: Idol (5 gp)'))).toEqual([expect.stringMatching(/^error.*25 pence/)]);
  });

  test('is needed by a rule that goes by gold pieces', () => {
    const list = 'system: units\n4,000 shillings';
    expect(reasons(`${OLD}\n${list}`)).toEqual([expect.stringContaining('gp: 20 shillings')]);
    expect(clean(`${OLD}\n  gp: 20 shillings\n${list}, 100 gp`)).toMatchObject({ total: 3, worth: 72_000 });
    expect(reasons(`${OLD}\n${block(costs('coins: 1 per 100 gp'))}`)).toEqual([
      expect.stringMatching(/^error.*no worth/),
    ]);
  });
});

test('a cost may go by worth in any coin', () => {
  expect(clean(`${OLD}\n${block(costs('coins: 1 per 10 shillings'), '121 pence')}`).total).toBe(2);
});

test('pages tell worth in the first coin, and a price in the coins that pay it', () => {
  expect(drawn(under('layout: treasure\n1 shilling\nLantern (2 s)'))).toMatch(/1 shilling \|.*24 pence.*36 pence/s);
  expect(drawn(under('layout: shop\nLantern, 2 s 1 d\nMace'))).toMatch(/Lantern \| 2 shillings 1 penny.*Mace \| –/s);
});

test('a shop keeps the coins that a price was typed in', () => {
  expect(drawn(under('layout: shop\nMace (12s 6d)\nClub, 30 d'))).toMatch(
    /Mace \| 12 shillings 6 pence.*Club \| 30 pence/s,
  );
});

test('a haul is told in it', () => {
  const texts = [OLD, 'name: Ada\nsystem: 5e\nstr: 10', 'party: Ada\nIdol (20 lb, 5 s)'];
  const text = toMarkdown(present(calculateBlocks(texts.map((each) => ({ text: each })))[2]));
  expect(text).toMatch(/60.pence/);
  expect(text).not.toContain('gp');
});

test.each([
  [['penny, d', 'shilling: 12 d']],
  [['penny, d', { shilling: '12 d' }]],
  [{ 'penny, d': null, shilling: '12 d' }],
])('the option %j is the same money', (lines) => {
  expect(calculate('system: 5e\n2 shillings', { money: lines })).toMatchObject({
    results: [{ worth: 24 }],
    messages: [],
  });
});

test('a note that is used lends its money', () => {
  const documents = [
    { file: 'Rules.md', blocks: [{ text: `${OLD}\ndefine: Idol (1 lb, 2 s)` }] },
    { file: 'Ada.md', blocks: [{ text: 'use: [[Rules]]\nsystem: 5e\nIdol, mace, 3 d' }] },
  ];
  expect(createCampaign(() => documents).calculate(documents[1])).toMatchObject([
    { results: [{ worth: 27 }], messages: [] },
  ]);
});

test.each([
  [[], 'no coins'],
  [['penny', 'shilling'], 'needs its worth'],
  [['penny', 'shilling: 12 peny'], 'Did you mean “penny”'],
  [['penny', 'shilling: 12'], 'another coin'],
  [['penny', 'shilling: 0 pennies'], 'above 0'],
  [['penny, p', 'pound, p: 240 pennies'], 'another coin'],
  [['penny: 2 groats', 'groat: 4 pennies'], 'circle'],
  [['penny', 'shilling = 12 pennies'], 'a colon'],
])('%j is an error that says “%s”', (lines, words) => {
  expect(reasons(money(...lines))).toEqual([expect.stringMatching(`^error.*${words}`)]);
});
