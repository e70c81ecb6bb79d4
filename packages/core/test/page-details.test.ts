// Details of the author's list that a page must not lose or misstate.
import { describe, expect, test } from 'vitest';
import { calculate, calculateBlocks, figuresFrom, present, toMarkdown } from '../src/index.js';
import { problemsOf, withFix } from './edits.js';

const page = (text) => toMarkdown(present(calculate(text, { system: '5e' })));
const blocksOf = (...texts) =>
  calculateBlocks(
    texts.map((text) => ({ text })),
    { system: '5e' },
  );

describe('a line', () => {
  test.each([
    ['In her hair: dagger\nRapier, dagger', 'Rapier, dagger. In her hair: dagger. Load: 4 lb.'],
    ['## Worn\nCloak (1 lb)\n## Loot\n5 gp\n## Worn\nShield', 'Worn: Cloak, Shield. Loot: 5 gp. Load: 7.1 lb.'],
    ['In her boot (carried): dagger', 'In her boot: dagger. Load: 1 lb.'],
    ['Sack:\n- mace', 'Sack: mace. Load: 4.5 lb.'],
    ['Equipment: mace', 'mace (4 lb).'],
    ["## Ada's gear\nMace", 'Mace (4 lb).'],
    ['| Item | Qty |\n|--|--|\n| Mace | 1 |', 'Mace (4 lb).'],
    ['Mace, dagger', 'Mace, dagger. Load: 5 lb.'],
    ['strength: 10\nMace, dagger', 'Mace, dagger (5 / 150 lb).'],
    ["100' rope, rope, 20 ft of chain", 'rope (100 ft), rope, 20 ft of chain. Load: 50 lb.'],
  ])('of %j reads %j', (list, text) => expect(page(`layout: line\n${list}`).split('\n')[0]).toBe(`**Gear.** ${text}`));
});

test.each(['line', 'shop', 'treasure'])('the %s layout prints an indented description, and no comment', (layout) => {
  const text = page(`layout: ${layout}\nDiary (1 lb)\n  Its last page names the traitor.\n  // It is forged\nMace`);
  expect(text).toContain('Diary (Its last page names the traitor)');
  expect(text).not.toMatch(/forged|Mace \(/);
});

describe('a length', () => {
  test.each([
    ["100' rope\nRope\nRope (50 ft)\nSilk rope, 30 ft", '100 ft rope, Rope ×2, 30 ft silk rope'],
    ['system: slots\n2 ropes (100 ft each)', '100 ft ropes ×2'],
    ['measures: metric\nRope (30 m)', '30 m rope'],
    ["system: slots\nstrength: 10\nlayout: sheet\n100' rope", '| 100 ft rope |'],
    ['layout: sheet\nstrength: 10\nRope (100 ft)', '| Rope (100 ft) |'],
    ["layout: treasure\n100' rope (3 lb)", '| Rope (100 ft) |'],
  ])('in %j is printed as %j', (list, text) => expect(page(list)).toContain(text));

  test.each([
    ['Rope (20 ft)', 'Rope (20 ft, '],
    ["100' rope (3 lb)", 'rope (100 ft, 3 lb'],
    ['Tapestry (12 ft, 20 lb)', 'Tapestry (12 ft, 20 lb'],
  ])('in the loot %j is kept in the plan', (loot, text) => {
    expect(toMarkdown(present(blocksOf('strength: 10', `party: all\n${loot}`)[1]))).toContain(text);
  });
});

describe('where the capacity limits only one count', () => {
  const system = (limits) =>
    `define system: belt\n  unit: slot\n  capacity: str\n  counts:\n    hands: easy access\n    pack: anything else\n  costs:\n    anything else: 1\n  statuses:\n    Fine: ${limits}\n    Stuck: cannot move`;
  const MEG = 'name: Meg\nsystem: belt\nstrength: 5\nHands: mace, shield\nPack: 4 books';

  test.each([
    ['hands up to 2 and pack up to capacity', '6 / 7', '1'],
    ['pack up to capacity', '6', '1'],
    ['up to capacity + 1 and pack up to capacity', '6 / 6', '0'],
  ])('a load within %j shows as %j', (limits, shown, free) => {
    const layouts = ['summary', 'itemised', 'line'].map((layout) => `${MEG.replace('Meg', layout)}\nlayout: ${layout}`);
    const blocks = blocksOf(system(limits), MEG, ...layouts, 'party: Meg');
    for (const block of blocks.slice(2))
      expect(toMarkdown(present(block))).toMatch(new RegExp(`[|*:] ?${shown}(?:\\*\\*| \\|| slots)`));
    expect(['free', 'over'].map((word) => figuresFrom(blocks)(`encumbrance: Meg ${word}`).text)).toEqual([free, '0']);
  });
});

test("the adnd handout explains the sheet's line, in its own figures", () => {
  expect(page('system: adnd\nlayout: rules')).toMatch(/U&#60;=8\/L.*=150: 45 lbs\..* E is Severe/);
  expect(page('system: adnd\nlayout: rules\nmeasures: metric')).toMatch(/=75: 22.5 kg\./);
});

test('a sheet draws house-ruled items in the places of slots', () => {
  const rule = 'define system: ours\n  based on: slots\n  costs:\n    armour: 1\n    longsword: 2\n    tent: 9';
  const list = 'system: ours\nlayout: sheet\nstrength: 10\nChain mail, longsword, dagger\n2 books\nTent\nLantern';
  const tables = present(blocksOf(rule, list)[1]).filter(({ classes }) => classes.includes('encumbrance-sheet'));
  const names = tables.map(({ rows }) => rows.map(({ cells }) => cells[0].text).filter((text) => /^\w/.test(text)));
  expect(names).toEqual([
    ['Worn', 'Chain mail'],
    ['Tiny, 1d4+1 actions to reach', 'Coin pouch', 'Free'],
    ['Easy access', 'Longsword', 'Dagger'],
    ['Pack, 1 action deep', 'Books ×2'],
    ['Pack, 2 actions deep', 'Tent', 'Lantern'],
    ['Pack, 3 actions deep'],
  ]);
});

test.each([
  ['5e', 'strength: 8\nBag of holding\nMace\nAnvil (110 lb) // old', 'Anvil (110 lb) (in Bag of holding) // old'],
  ['5e', 'strength: 8\nBag of holding\nIdol (60 lb), anvil (70 lb), chest (70 lb)', 'in Bag of holding'],
  ['5e', 'strength: 8\nBag of holding\n7,000 gp', 'in Bag of holding'],
  ['5e', 'strength: 8\nBag of holding (holds 60 lb)\n3 idols (50 lb each)', 'in Bag of holding'],
  ['5e', "strength: 4\nBag of holding\nPriest's pack\n5 books\nShield (keep)", 'in Bag of holding'],
  ['adnd', 'strength: 16\nBackpack\nMace (keep)\n3 daggers\n2 handaxes', 'stored'],
])('under %s, advice to stow has a fix for %j', (system, list, written) => {
  const text = `advice: yes\n${list}`;
  const { results, messages } = calculate(text, { system });
  const [fix] = messages.find(({ ruleId }) => ruleId === 'advice').fixes;
  const fixed = withFix(text, fix);
  const [after] = calculate(fixed, { system }).results;
  expect([fix.title, fixed]).toEqual([expect.stringMatching(/^Stow /), expect.stringContaining(written)]);
  expect(after.status).toBe(results[0].advice.stow.status);
  expect(after.uncounted.filter(({ why }) => why === 'not carried')).toEqual([]);
  expect(problemsOf(fixed, system)).toEqual([]);
});

test("a treasure's `total` figure is the total of its table, even with a party", () => {
  const hoard = 'name: One\nparty: Ada\nlayout: treasure\nIdol (10 lb, 5 gp)\nThrone (400 lb, 9 gp)';
  expect(figuresFrom(blocksOf('name: Ada\nstrength: 10\nMace', hoard))('encumbrance: One total').text).toBe('410');
});

test('an applied haul says why it has no speed', () => {
  const blocks = blocksOf('name: One\nparty: Ada\napplied: yes\nAda: mace');
  expect(figuresFrom(blocks)('encumbrance: One speed').problem.reason).toContain('has been applied');
});

test('a shop prints a price for all that cannot be paid by the piece', () => {
  expect(page('layout: shop\n3 goggles (1 gp for all)\n4 hats (2 gp for all)')).toMatch(/1 gp for all.*5 sp each/s);
});
