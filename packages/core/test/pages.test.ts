// What the page shows its readers, beyond the cases in cases/pages.md.
import { describe, expect, test } from 'vitest';
import { calculate, calculateBlocks, present, presentWorking, toMarkdown, unbroken } from '../src/index.js';

const partsOf = (text, options) => present(calculate(text, { system: '5e', ...options }));
const page = (text, options) => toMarkdown(partsOf(text, options));
const tablesOf = (parts) =>
  parts
    .filter(({ type }) => type === 'table')
    .map(({ rows }) => rows.map(({ cells }) => cells.map(({ text }) => text)));
const rowsOf = (text, options) => tablesOf(partsOf(text, options))[0].slice(1);

const BELT = `define system: belt
  unit: slot
  capacity: 10
  counts:
    Hands: weapons
    Pack: anything else
  costs:
    torches: 1/3
    anything else: 1
  statuses:
    Light: hands up to 3, pack up to 7
    Stuck: cannot move
system: belt
`;

describe('the working', () => {
  const LIST = '10 torches, cloak, zorblax\nUsed: 3 torches\nAt home: tent';

  test('is beside the page, and not on it', () => {
    expect(page(LIST)).toMatch(/Not carried: Tent \(20 lb\)\.\n\nTo check: “zorblax”\.$/);
    const working = toMarkdown(presentWorking(calculate(LIST, { system: '5e' })));
    expect(working).toMatch(/Torches ×3.*estimated.*Add its weight/s);
  });

  test.each([{ footnotes: 'all' }, { layout: 'itemised' }])('is not given twice with %j', (options) => {
    expect(page(LIST, options)).toContain('Add its weight');
    expect(presentWorking(calculate(LIST, { system: '5e', ...options }))).toEqual([]);
  });

  test('leaves dice and choices on the page', () => {
    expect(page('2d6 gp, mace or club')).toContain(
      'Dice count as their average, rounded down. A choice counts as its first option.',
    );
  });

  test('names a setting that has a warning', () => {
    expect(page('strenght: 12\nMace')).toMatch(/To check: “strenght/);
  });
});

describe('a shop', () => {
  test.each([
    ['3 potions of healing (150 gp)', 'Potions of healing, 3 in stock', '150 gp each'],
    ['3 potions of healing (150 gp for all)', 'Potions of healing, 3 in stock', '50 gp each'],
    ['40 arrows (2 gp)', 'Arrows ×20, 2 in stock', '2 gp each'],
    ['1d4 rubies (60 gp)', 'Rubies, 1d4 in stock', '60 gp each'],
    ['Candles (5 for 4 cp)', 'Candles', '5 for 4 cp'],
    ['Iron spikes, 12 1 gp', 'Iron spikes ×12', '1 gp'],
    ['Torches (6) 1 gp', 'Torches ×6', '1 gp'],
    ['Rations (1 week) 15 gp', 'Rations ×7', '15 gp'],
    ['Daggers (4) 2 gp', 'Daggers, 4 in stock', '2 gp each'],
    ['Bread, loaf (2 cp)', 'Bread (loaf)', '2 cp'],
    ['Wine, common (pitcher) 2 sp', 'Wine (common (pitcher))', '2 sp'],
    ['Dagger 3/6', 'Dagger', '3/6'],
    ['Dagger - 2/-', 'Dagger', '2/-'],
    ['Club, free', 'Club', 'free'],
    ['Club - ask', 'Club', 'ask'],
    ['Lantern: 50 cr', 'Lantern', '50 cr'],
    ['Lantern (dented, £2.50)', 'Lantern (dented)', '£2.50'],
    ['Lantern (price: ask)', 'Lantern', 'ask'],
    ['Lantern for 50 cr', 'Lantern', '50 cr'],
    ['50 cr: lantern', 'Lantern', '50 cr'],
    ['£2 shovel', 'Shovel', '£2'],
    ['Lantern (£2 10s 6d)', 'Lantern', '£2 10s 6d'],
    ['3 lanterns (£6 for all)', 'Lanterns, 3 in stock', '£6 for all'],
    ['Lantern x4 - 3 gp', 'Lantern, 4 in stock', '3 gp each'],
    ['Ruby (10-50 gp)', 'Ruby', '10-50 gp'],
    ['Spell scroll (3rd, 300 gp)', 'Spell scroll (3rd)', '300 gp'],
    ['Rowboat (50 gp, or 2 sp a day)', 'Rowboat', '50 gp, or 2 sp a day'],
    ['Room (5 sp per night)', 'Room', '5 sp per night'],
    ['Torches (ten for 8 cp)', 'Torches', 'ten for 8 cp'],
    ['Candles (a dozen for 1 sp)', 'Candles', 'a dozen for 1 sp'],
    ['Battleaxe (12 gp or best offer)', 'Battleaxe', '12 gp or best offer'],
    ['Maul (about 14 gp)', 'Maul', 'about 14 gp'],
    ['Maul (was 10 gp, now 7 gp)', 'Maul', 'was 10 gp, now 7 gp'],
    ['40 crossbow bolts (1 gp per 20)', 'Crossbow bolts ×20, 2 in stock', '1 gp per 20'],
    ['Shovel 2€', 'Shovel', '2€'],
    ['Mace (2s 6d)', 'Mace', '2s 6d'],
    ['Mace (20 gp, negotiable)', 'Mace', '20 gp, negotiable'],
    ['Pony (2 gp/day)', 'Pony', '2 gp/day'],
    ['Pouch (5 gp)', 'Pouch', '5 gp'],
    ['Wand of magic missiles (7 charges, 500 gp)', 'Wand of magic missiles (7 charges)', '500 gp'],
    ['| Item | Price |\n|-|-|\n| Net | see the smith |', 'Net', 'see the smith'],
  ])('prints %j', (text, name, price) => {
    expect(rowsOf(text, { layout: 'shop' }).map((cells) => cells.slice(0, 2))).toEqual([[name, price]]);
    expect(calculate(text, { system: '5e', layout: 'shop' }).messages).toEqual([]);
  });

  test('is split at its subheadings when it is long', () => {
    const shelves = ['Front', 'Back', 'Cellar'].map((label) => `## ${label}\n${'Mace\n'.repeat(15)}`);
    const tables = tablesOf(partsOf(shelves.join(''), { layout: 'shop' }));
    expect(tables.map((rows) => [rows[0][0], rows.length - 1])).toEqual([
      ['Front', 15],
      ['Back', 15],
      ['Cellar', 15],
    ]);
  });
});

test.each([
  ['3 vials of acid (green)', '3 vials of acid (green)'],
  ['3 barrels of brandy (100 lb each, 40 gp each)', 'Barrels of brandy ×3'],
  ['1d4 pearls (100 gp each)', '1d4 pearls (100 gp each)'],
  ['Mace or 2 clubs', 'Mace or 2 clubs'],
  ['1d4 paintings worth 250 gp each (5 lb each)', '1d4 paintings (250 gp each)'],
  ['Idol, 60 lb, 700 gp, cursed', 'Idol (cursed)'],
  ['Cloak - a gift from the queen (2 lb)', 'Cloak (a gift from the queen)'],
  ['Vase (black and white; 4 lb)', 'Vase (black and white)'],
  ['Emerald (2d6 x 10 gp)', 'Emerald (2d6 x 10 gp)'],
  ['Potions of healing (3)', 'Potions of healing ×3'],
  ['Pouch (hidden, 20 gp)', 'Pouch (hidden)'],
  ["| Item | Qty | Notes |\n|-|-|-|\n| Mace | 2 | a bishop's |", "Mace ×2 (a bishop's)"],
])('a treasure prints %j', (text, name) => {
  expect(rowsOf(text, { layout: 'treasure' })[0][0]).toBe(name);
});

test('nobody wears the armour in a treasure', () => {
  const loads = rowsOf('Leather armour, chain mail', { system: 'slots', layout: 'treasure' }).map((cells) => cells[2]);
  expect(loads).toEqual(['2', '6', '8']);
});

test('a treasure keeps its labels', () => {
  const text = 'Mace\nOn the altar (trapped, DC 15):\n- Dagger\n- Club\nIn the cellar: whip, net\nSling';
  expect(
    rowsOf(text, { layout: 'treasure' })
      .map(([name]) => name)
      .join('; '),
  ).toBe('Mace; On the altar (trapped, DC 15); Dagger; Club; In the cellar; Whip; Net; Elsewhere; Sling; Total');
});

test('a line keeps a choice, and sets its load apart from the notes', () => {
  expect(page('quarterstaff (ash) or sling, sack of salt (10 lb)', { layout: 'line' })).toContain(
    'quarterstaff (ash) or sling, sack of salt. Load: 14 lb.',
  );
});

test.each(['slots', '5e'])("a sheet under %s keeps the author's notes", (system) => {
  const text = page('battleaxe (notched), spell scroll (bless, stored), flask of brandy', { system, layout: 'sheet' });
  for (const name of ['Battleaxe (notched)', 'Spell scroll (bless)', 'Flask of brandy']) expect(text).toContain(name);
});

test('a part of a slot is a fraction down to 1/20', () => {
  const loads = rowsOf('24 sp\n3 gp\n60 cp', { system: 'slots', layout: 'treasure' }).map((cells) => cells[2]);
  expect(loads).toEqual(['1/4', '–', '3/5', '0']);
});

test('rounding never hides that a load is over its limit', () => {
  expect(page('strength: 10\nIdol (150.001 lb)')).toMatch(/150\.01 \/ 150.*0\.01 lb over/s);
});

test('a long table is split for a brew, and loses no row', () => {
  const parts = partsOf(Array.from({ length: 70 }, (_, at) => `"Relic ${at}" (2 lb)`).join('\n'), {
    layout: 'itemised',
  });
  const tables = tablesOf(unbroken(parts));
  expect(Math.max(...tables.map((rows) => rows.length))).toBeLessThan(25);
  expect(tables.flatMap((rows) => rows.slice(1))).toHaveLength(71);
});

test('a count is a heading above its items, and says how far over it is', () => {
  const text = `${BELT}Mace, 4 torches, 7 books`;
  expect(rowsOf(text).map((cells) => cells[1])).toEqual(['1 / 3', '1', '8.33 / 7', '1.33', '7', '9.33 / 10']);
  expect(page(text)).toContain('Pack: 1.33 slots over.');
});

test('a blank sheet has a line for each slot of each count', () => {
  const [, hands, pack] = tablesOf(partsOf(`${BELT}layout: sheet`));
  expect([hands, pack].map((rows) => [rows[0][0], rows.length - 1])).toEqual([
    ['Hands', 3],
    ['Pack', 7],
  ]);
});

test('a heavy sheet has two slots to a line, and all of a magic bag', () => {
  const text = 'strength: 20\n45 books\nBag of holding: mace, club, whip, net, sling, lute, drum, horn, abacus';
  const parts = partsOf(text, { system: 'slots', layout: 'sheet' });
  expect(
    tablesOf(parts)
      .filter(([[title]]) => title.startsWith('Pack'))
      .map((rows) => rows.length),
  ).toEqual([6, 6, 6, 6, 6]);
  expect(toMarkdown(parts)).toContain('Horn, Abacus');
});

test('a house rule for coins stands beside the pouch, which then speaks only of gems', () => {
  const text = page(
    'define system: ours\n  based on: slots\n  costs:\n    coins: 1 per 200\nsystem: ours\nlayout: rules',
  );
  expect(text).toMatch(/every 200[^\n]*\n\n\*\*Your pouch\.\*\* The first 100 gems are free/);
});

test('a title that repeats the heading above it is left out', () => {
  const titles = ['**The Hoard**', 'The crypt'].map(
    (headingAbove) => present(calculateBlocks([{ text: 'name: The hoard\nMace', headingAbove }])[0])[0].type,
  );
  expect(titles).toEqual(['table', 'heading']);
});
