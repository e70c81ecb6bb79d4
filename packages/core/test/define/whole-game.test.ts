// The forms that let a whole game be written as data.
import { describe, expect, test } from 'vitest';
import { calculate, present, toMarkdown } from '../../src/index.js';
import { problemsOf } from '../helpers.js';
import { block, clean, costs, definition, indent, statuses } from './blocks.js';

const under = (field, ...lines) => [`${field}:`, ...indent(lines)];
const problems = (text) => problemsOf(calculate(text)).map(({ severity, reason }) => `${severity}: ${reason}`);
const stated = (text) => toMarkdown(present(calculate(`${text}\nlayout: rules`))).replace(/&nbsp;|\u00a0/g, ' ');

describe('what a line matches', () => {
  test.each([
    ['2 lb or less', 'Torch, rations, longsword', 2],
    ['up to 2 lb', 'Torch, rations, longsword', 2],
    ['under 2 lb', 'Torch, rations, longsword', 1],
    ['10 lb or more', 'Rope, tent, longsword', 2],
    ['10+ lb', 'Rope, tent, longsword', 2],
    ['at least 5 kg', 'Rope, tent, longsword', 2],
    ['gear weighing 2 to 10 lb', 'Torch, rations, rope, tent, longsword', 2],
    ['swords or 20 lb or more', 'Tent, longsword, rope', 2],
    ['one-handed', 'Mace, maul, rope', 1],
    ['melee weapons', 'Mace, javelin, dart, sling, rope', 2],
    ['ranged', 'Mace, javelin, dart, sling, longbow', 3],
    ['two-handed ranged weapons', 'Maul, sling, longbow', 1],
    ['light and medium armour', 'Leather armour, breastplate, plate, 2 daggers', 2],
    ['light/medium armor', 'Leather armour, breastplate, 2 daggers', 2],
    ['light, medium or heavy armour', 'Leather armour, plate, dagger, maul', 2],
    ['heavy and two-handed weapons', 'Plate, greatclub, maul', 2],
    ['heavy, two-handed weapons', 'Plate, greatclub, maul', 3],
    ['mithral and adamantine armour', 'Mithral plate, mithral dagger', 1],
    ['armour except light and medium', 'Leather armour, breastplate, plate', 1],
  ])('“%s” in %j is %d', (names, items, total) => {
    expect(clean(block(costs(`${names}: 1`, 'anything else: 0'), items)).total).toBe(total);
  });

  test('a tag called “ranged” still matches only what is tagged', () => {
    expect(clean(block([...costs('ranged: 1'), 'tags: ranged'], 'Sling, dagger (ranged)')).total).toBe(1);
  });

  test.each([
    [costs('under 0.5 lb: 0', 'coins: 100 per slot', 'ammunition: 20 per slot'), 7],
    [costs('backpack, 1 lb or less: 0', 'coins: 100 per slot'), 5],
    [costs('items under 0.5 lb: 0', 'arrows: 1 per 10'), 4],
    [costs('under 0.5 lb: 0', 'anything else: 1'), 0],
    [costs('coins under 0.5 lb: 0', 'coins, ammunition: 1 per 20'), 2],
    [['based on: 5e', 'costs: under 0.5 lb: 0'], 12],
    [['based on: 5e', ...under('costs', 'under 0.5 lb: 0', 'anything else: 1')], 0],
  ])('under %j, 500 gp and 40 arrows are %d', (fields, total) => {
    expect(calculate(block(fields, '500 gp, 40 arrows')).results[0].total).toBe(total);
  });

  test.each([
    ['anything else: 1', true],
    ['anything else: 1 per 5', true],
    ['anything else: floor(weight / 10) + 1', true],
    ['anything else: 1 per 100', false],
    ['anything else: 1 per 10 lb', false],
    ['coins, anything else except gems: 0', false],
  ])('coins under “%s” get a warning: %s', (line, isWarned) => {
    expect(problems(block(costs(line), '250 gp'))).toEqual(
      isWarned ? [expect.stringContaining('coins: 100 per slot')] : [],
    );
  });
});

describe('values', () => {
  const values = under(
    'values',
    'stack: 5',
    'half stack: stack / 2',
    'bonus by str:',
    '  7 or less: -2',
    '  8-12: 0',
    '  13, 14: +1',
    '  15+: stack',
  );
  const system = (...fields) => [...values, ...fields];

  test.each([
    [3, 8],
    [12, 10],
    [14, 11],
    [20, 15],
  ])('a table gives Strength %d a capacity of %d', (strength, capacity) => {
    const text = `${definition(system('unit: slot', 'capacity: 10 + bonus', 'costs: gear: 1'))}\nsystem: ours\nstr: ${strength}`;
    expect(clean(text).capacity).toBe(capacity);
  });

  test.each([
    ['torches: 1 per stack', 3],
    ['torches: stack per slot', 3],
    ['torches: 1 per (2 * stack)', 2],
    ['torches: half stack', 27.5],
    ['torches: 1, first stack free', 6],
    ['torches: 1 per stack + bonus + 1', 2],
    ['under stack lb: 2', 22],
    ['torches: bonus - 1', 0],
  ])('“%s” makes 11 torches %d', (line, total) => {
    expect(clean(block(system(...costs(line)), '11 torches')).total).toBe(total);
  });

  test.each([
    ['-stack to Stealth', '−5 to Stealth', '−5 to Stealth'],
    ['Stealth -stack', 'Stealth −5', 'Stealth −5'],
    ['lose {2 * stack} hp', 'Lose 10 hp', 'Lose 10 hp'],
    ['+bonus to checks', '+0 to checks', 'Your bonus to checks'],
    ['no haystack or stack-jumping', 'No haystack or stack-jumping', 'No haystack'],
    ['"no bonus"', 'No bonus', 'No bonus'],
  ])('the effect “%s” is “%s”, and in the handout “%s”', (effect, told, inHandout) => {
    const text = block(system(...statuses(`Laden: over 0; ${effect}`)));
    expect(clean(text).effects).toEqual([told]);
    expect(stated(text)).toContain(inHandout);
  });

  test("a value's name alone in an effect is a warning", () => {
    expect(problems(block(system(...statuses('Laden: over 0; lose stack hp'))))).toEqual([
      expect.stringContaining('lose {stack} hp'),
    ]);
  });

  test('a status may use them in its limit and its effect', () => {
    const fields = system(...statuses('Fine: up to stack + bonus', 'Laden: speed -stack'));
    expect(clean(block(fields, 'speed: 30\n6 books'))).toMatchObject({ status: 'laden', speed: 25 });
  });

  test.each([
    ['level', 'level: 4', ['1-3: 1', '4+: 2'], 2],
    ['con mod', 'con: 7', ['-5 to -1: 1', '0 or more: 2'], 1],
    ['rank', 'rank: 9', ['1: 5', 'anything else: 7'], 7],
    ['strength', 'str: 18/76', ['18: 1', '18/01-75: 2', '18/76-18/99: 3', '18/00: 4'], 3],
    ['strength', 'str: 18/00', ['18: 1', '18/01-99: 2', '18/00: 4'], 4],
    ['strength', 'str: 18/50', ['3-18: 1'], 1],
  ])('a table by %s, with “%s”', (key, score, rows, capacity) => {
    const settings = key === 'rank' ? ['settings: rank'] : [];
    const fields = [
      'unit: lb',
      ...settings,
      ...under('values', `limit by ${key}:`, ...indent(rows)),
      'capacity: limit',
    ];
    expect(clean(`${definition(fields)}\nsystem: ours\n${score}`).capacity).toBe(capacity);
  });

  test('a score that no row covers takes the nearest row, with a warning at that score', () => {
    const text = block(['unit: lb', 'values: limit by str: { 3-5: 30, 6-8: 60 }', 'capacity: limit']);
    expect(calculate(text)).toMatchObject({
      results: [{ capacity: 60 }],
      messages: [{ severity: 'warning', line: 6 }],
    });
  });

  test('a cost that needs a missing score says so', () => {
    expect(problems(block(costs('weapons: level')))).toEqual([expect.stringContaining('level: 1')]);
  });

  test("a system that changes its base's value changes all that the base does with it", () => {
    const first = definition(system('unit: slot', 'capacity: 4 * half stack', 'costs: torches: 1 per stack'), 'first');
    const text = `${first}\n${definition(['based on: first'], 'second')}\n${block(['based on: second', 'values: stack: 10'], '11 torches')}`;
    expect(clean(text)).toMatchObject({ total: 2, capacity: 20 });
  });

  test('as an object', () => {
    const ours = {
      unit: 'slot',
      values: { stack: 5, 'bonus by str': { '3-12': -2, 13: 0, '14+': 2 } },
      capacity: { 'anyone else': '10 + bonus', dwarf: '+2' },
      costs: { '2 lb or less': '1 per stack, called Small things', 'anything else': 'floor(weight / 10) + 1' },
      statuses: { Fine: 'up to capacity', Laden: 'speed -10' },
      atLeast: { 'worn heavy armour': 'Laden' },
    };
    expect(calculate('system: ours\nstr: 14\nrace: dwarf\n6 torches, plate', { systems: { ours } })).toMatchObject({
      results: [{ total: 9, capacity: 14, status: 'laden' }],
      messages: [],
    });
  });

  test.each([
    [['stack: 5', 'stack: 6'], 'second time'],
    [['str: 5'], 'already means something else'],
    [['stack: stak + 1'], 'is not known'],
    [['bonus by luck:', '  1: 1'], 'settings: luck'],
    [['bonus:', '  1: 1'], 'bonus by str:'],
    [['bonus by str:', '  3-8: 1', '  8-9: 2'], 'overlaps'],
    [['bonus by str:', '  weak: 1'], 'rising range'],
    [['bonus by str:', '  9-3: 1'], 'rising range'],
  ])('%j is an error that says “%s”', (lines, words) => {
    expect(problems(block(['based on: slots', ...under('values', ...lines)]))).toEqual([
      expect.stringMatching(`^error.*${words}`),
    ]);
  });
});

test.each([
  ['floor(weight / 10) + 1', '4 chests, mace, 2 bags of caltrops', 15],
  ['max(1, ceil(weight / 5))', 'Tent, 2 candles', 6],
  ['weight / 10 + 1', '2 tents', 6],
  ['weight / 3 + 1, rounded down', '2 torches', 2],
  ['floor(weight / 10) - 1', 'Mace, tent', 1],
])('a cost of “%s” makes %j %d', (cost, items, total) => {
  expect(clean(block(costs(`anything else: ${cost}`), items)).total).toBe(total);
});

test.each([
  ['1 per 5, called Odds, ends and bits', 'Odds, ends and bits', 2],
  ['1 per 5, called "Kit", rounded down', 'Kit', 1],
  ['2 called kit', 'Kit', 12],
])('“%s” names its row', (cost, label, amount) => {
  expect(clean(block(costs(`anything else: ${cost}`), '6 torches')).rows).toMatchObject([{ label, amount }]);
});

describe('lines of capacity', () => {
  const lines = [
    'halfling: 7',
    'goliath: 30',
    'small: 5',
    'anyone else: 10',
    'dwarf: +2',
    'tiny or small: -1',
    'large or larger: x2',
    'huge or larger: +100',
    'powerful build: +5',
    'quadruped: +20',
  ];
  const fields = ['unit: lb', ...under('capacity', ...lines)];

  test.each([
    ['race: human', 10],
    ['size: small', 4],
    ['size: small\ntraits: powerful build', 9],
    ['race: dwarf\ntraits: powerful build', 17],
    ['race: dwarf\nsize: huge', 22],
    ['race: horse\ntraits: powerful build', 45],
    ['race: halfling', 7],
    ['race: halfling\ntraits: powerful build', 12],
    ['race: halfling\nsize: large', 14],
    ['race: goliath', 30],
  ])('%j has %d', (who, capacity) => {
    expect(calculate(block(fields, who)).results[0].capacity).toBe(capacity);
  });

  test.each([
    ['race: human', 21],
    ['race: elf', 18],
  ])('a signed “anyone else” is for those with no other line: %j has %d', (who, capacity) => {
    expect(clean(block(['based on: slots', ...under('capacity', 'anyone else: +1', 'elf: -2')], who)).capacity).toBe(
      capacity,
    );
  });

  test('one formula on a base that goes by size warns those whose size no longer counts', () => {
    expect(problems(block(['based on: 5e', 'capacity: 10 * str'], 'size: large'))).toEqual([
      expect.stringContaining('no longer scales'),
    ]);
    expect(problems(block(['based on: 5e', 'capacity: 10 * str'], 'size: small'))).toEqual([]);
    expect(problems(block(['based on: 5e', 'capacity: any size: 10 * str'], 'size: large'))).toEqual([]);
  });
});

describe('at least', () => {
  const fields = [
    ...statuses('Fine: up to 3', 'Laden: up to 6; speed -10', 'Stuck: cannot move'),
    ...under('at least', 'worn heavy armour: Laden', 'over 100 lb: stuck'),
  ];

  test.each([
    ['Plate', 'laden'],
    ['Plate (stored)', 'fine'],
    ['Plate, 6 books', 'stuck'],
    ['Idol (200 lb)', 'stuck'],
  ])('%j is %s', (items, status) => expect(clean(block(fields, items)).status).toBe(status));

  test('the page says why', () => {
    expect(clean(block(fields, 'Plate')).notes[0]).toContain('Plate');
  });

  test("may name a base's status, and is inherited", () => {
    const first = definition(['based on: 5e', 'rules: variant', 'at least: heavy armour: Encumbered'], 'first');
    expect(clean(`${first}\n${block(['based on: first'], 'speed: 30\nRing mail')}`)).toMatchObject({
      status: 'encumbered',
      speed: 20,
    });
  });

  test('a status that the system lacks is an error', () => {
    expect(problems(block(['based on: 5e', 'at least: shields: Slow']))).toEqual([
      expect.stringContaining('not a status'),
    ]);
  });
});

test.each([
  [['Unburdened: 400; speed 120', 'Laden: 600; speed 90'], 0],
  [['Fine: 10; no penalty', 'Laden: 15; speed -10'], 0],
  [['Laden: 11; disadvantage on checks', 'Stuck: 16'], 1],
  [['Laden: 11; speed 20', 'Stuck: 16'], 1],
])('a bare first limit in %j gets %d warnings', (lines, count) => {
  expect(problems(block(statuses(...lines)))).toHaveLength(count);
});

test('a cost may go by length', () => {
  expect(clean(block(costs('rope: 1 per 50 ft'), '120 ft of rope, silk rope')).total).toBe(4);
  expect(problems(block(costs('gear: 1 per 50 ft')))).toEqual([expect.stringContaining('a cost by length')]);
});

test('limits that are out of order for a character warn where that decides the status', () => {
  const fields = statuses('Fine: up to 12', 'Slow: up to str + 1; speed -10');
  expect(problems(block(fields, '12 books'))).toEqual([expect.stringContaining('past the 11 slots')]);
  expect(problems(block(fields, '11 books'))).toEqual([]);
});

describe('the handout', () => {
  test.each([
    [costs('anything else: floor(weight / 10) + 1'), '1 slot, plus 1 for every full 10 lb that it weighs'],
    [costs('under 1 lb: 0', 'coins: 100 per slot'), 'Items under 1 lb (except coins)'],
    [costs('2 lb or less, ranged: 1'), 'Items of 2 lb or less, ranged weapons'],
    [['values: stack: 5', ...costs('torches: 1 per stack')], '1 slot for every 5'],
    [['unit: lb', 'values: limit by str: { 3-9: 30, 10+: 60 }', 'capacity: limit'], '| 3–9 | 30 |'],
    [['unit: lb', ...under('capacity', 'dwarf: +20', 'anyone else: 100')], '| Dwarf | Add 20 lb |'],
    [statuses("Slow: over 5; move 90' (30')"), "Speed at most 90 ft (30')"],
    [['based on: slots', 'capacity: -2'], 'then subtract 2 slots'],
    [['based on: slots', 'costs: coins: 1 per 200'], 'The cost of coins is 1 slot for every 200'],
    [
      [...statuses('Laden: over 5'), 'at least: worn heavy armour: Laden'],
      'With worn heavy armour your status is at least Laden',
    ],
  ])('of %j says “%s”', (fields, words) => expect(stated(block(fields))).toContain(words));

  test("writes a base's formula and a bonus as one", () => {
    const first = definition(['unit: lb', 'capacity: 10 + str'], 'first');
    expect(stated(`${first}\n${block(['based on: first', 'capacity: +5'])}`)).toContain('is your Strength plus 15.');
  });

  test('speaks of the order of rows only where it matters', () => {
    expect(stated(block(costs('armour: 2', 'coins: 0', 'anything else: 1')))).not.toContain('use the first');
    expect(stated(block(costs('armour: 2', 'bulky: 3', 'anything else: 1')))).toContain('use the first');
  });
});
