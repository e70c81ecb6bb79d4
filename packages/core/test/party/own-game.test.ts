import { describe, expect, test } from 'vitest';
import { calculateBlocks, createCampaign, present, toMarkdown } from '../../src/index.js';

const TEN = 'define system: ten\n  unit: slot\n  capacity: 10\n  costs:\n    anything else: 1';
const MONEY = 'define money:\n  shilling, s: 12 pence\n  penny, pence, d\n  crown, cr: 5 shillings';
const ED = 'name: Ed\nsystem: 5e\nstrength: 10\nMace';

const blocksOf = (texts) => texts.map((text) => ({ text }));
const lastOf = (...texts) => calculateBlocks(blocksOf(texts)).at(-1);
const pageOf = (...texts) => toMarkdown(present(lastOf(...texts))).replace(/ +/g, ' ');

/** Applies the last block, and returns the lines that the first member gains. */
function shareOf(...texts) {
  const document = { file: 'a.md', blocks: blocksOf(texts) };
  const { edits, refusal } = createCampaign(() => [document]).applyHaul(document, texts.length - 1);
  expect(refusal).toBeUndefined();
  return edits[0].text.slice(texts[edits[0].index].length + 1);
}

describe('a system that needs no Strength', () => {
  const [ann, bo] = ['Ann', 'Bo'].map((name) => `name: ${name}\nsystem: ten\nMace`);

  test.each(['Ann', 'Ann, Bo', 'all'])('is taken by “party: %s”', (party) => {
    const { results, messages } = lastOf(TEN, ann, bo, `party: ${party}\nIdol (3 slots, 100 gp)`);
    expect([results[0].system, results[0].party.taken, messages]).toEqual(['ten', 100, []]);
  });

  test('is taken from a note that is named as a member', () => {
    const haul = { file: 'haul.md', blocks: blocksOf([TEN, 'party: [[Ann]]\nIdol (3 slots, 100 gp)']) };
    const note = { file: 'Ann.md', blocks: blocksOf(['system: ten\nMace', 'layout: shop\nsystem: 5e\nRope']) };
    const { edits, refusal } = createCampaign(() => [haul, note]).applyHaul(haul, 1);
    expect([refusal, edits?.[0].text]).toEqual([undefined, 'system: ten\nMace\nIdol (3 slots, 100 gp)']);
  });

  test.each(['ten', 'slots', '5e', 'units'])('shares its unit, and a cost is written once under %s', (system) => {
    const member = `name: Ann\nsystem: ${system}\nstrength: 10\nMace`;
    expect(shareOf(TEN, member, 'party: Ann\nIdol (3 slots, 100 gp)')).toBe('Idol (3 slots, 100 gp)');
  });

  test('gets a plan that gives each weight and price', () => {
    const page = pageOf(TEN, ann, 'party: Ann\nsystem: ten\n3 torches\nMace (5 lb)');
    expect(page).toContain('torches x3 (1 lb each, 0.01 gp each)');
    expect(page).toContain('Mace (5 lb, 5 gp)');
  });
});

describe("a game's own money", () => {
  test.each([
    ['Cup (1 lb, 2s 7d)', 'Cup (1 lb, 2 shillings 7 pence)'],
    ['300 candles (1d each)', 'candles x300 (1 penny each)'],
    ['Idol (5 lb, 20 crowns)', 'Idol (5 lb, 20 crowns)'],
    ['3 cups (1 lb each, 2 cr each)', 'cups x3 (1 lb each, 2 crowns each)'],
    ['2 daggers (1s total)', 'daggers x2 (6 pence each)'],
    ['6 torches (10d total)', 'torches x6 (10 pence total)'],
  ])('%s is handed out in whole coins', (typed, written) => {
    expect(shareOf(MONEY, ED, `party: Ed\n${typed}`)).toBe(written);
    expect(lastOf(MONEY, written).results[0].worth).toBe(lastOf(MONEY, typed).results[0].worth);
  });

  test.each(['2 daggers (5s total)', '3 daggers (1 cr 2s 7d each)', '7 daggers (11s 1d total)'])(
    '%s keeps its worth, with no decimal',
    (typed) => {
      const written = shareOf(MONEY, ED, `party: Ed\n${typed}`);
      expect(written).not.toContain('.');
      expect(lastOf(MONEY, written).results[0].worth).toBe(lastOf(MONEY, typed).results[0].worth);
    },
  );

  test('the worth of many cheap things is in whole coins', () => {
    expect(pageOf(MONEY, 'layout: treasure\nsystem: 5e\n3000 candles (1d each)')).toContain('| 250 shillings |');
  });

  test('a treasure gives its worth in the first coin, with change', () => {
    const page = pageOf(MONEY, 'layout: treasure\nsystem: 5e\n130 pence\nCup (1 lb, 2s 7d)');
    for (const worth of ['10 shillings 10 pence', '2 shillings 7 pence', '13 shillings 5 pence'])
      expect(page).toContain(worth);
  });
});

test('a treasure with a party prints its descriptions, and hands each on once', () => {
  const bell = 'Bell (12 lb, 100 gp)\n  Rings when undead are near.';
  expect(pageOf(ED, `layout: treasure\nparty: Ed\n${bell}`)).toContain('Bell (Rings when undead are near)');
  expect(shareOf(ED, `layout: treasure\nparty: Ed\n${bell}`)).toBe(bell);
});

test.each([
  '[[The Black Book]] (1 lb, 10 gp)',
  "[[Letters/Reeve|The reeve's letter]] (1 lb)",
  '[A jade idol](https://example.com/idol) (6 lb)',
])('%s is handed out with its link in place', (typed) => {
  expect(shareOf(ED, `party: Ed\n${typed}`)).toBe(typed);
});

test.each([
  ['1 gp', '4.02 / 150 | 145.98'],
  ['Idol (0.024 lb)', '4.02 / 150 | 145.98'],
  ['Idol (146.001 lb)', '150.01 / 150'],
])("a party rounds a load of a mace and %s as the member's own table does", (extra, cells) => {
  expect(pageOf(`${ED}\n${extra}`, 'party: Ed')).toContain(cells);
});

test('a shop says the size of a lot once', () => {
  expect(pageOf(MONEY, 'layout: shop\nsystem: 5e\nTorches (6 for 10d)')).toContain('| Torches | 6 for 10d | 6 |');
});
