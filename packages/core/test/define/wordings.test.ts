// The ways in which designers write a rule: each is understood, or gets a message that shows how to write it.
import { describe, expect, test } from 'vitest';
import { calculate, checkOptions, present, toMarkdown } from '../../src/index.js';
import { outcome, problemsOf } from '../helpers.js';
import { applied, block, capacity, clean, costs, definition, indent, statuses } from './blocks.js';

const inUnit = (unit, ...lines) => [`unit: ${unit}`, 'capacity: 10', 'costs:', ...indent(lines)];

test.each([
  [['Fine: 0–5 slots', 'Laden: 6 to 10', 'Stuck: 11 or more'], 'fine≤5 laden≤10 stuck'],
  [['Fine: 1-5', 'Laden: 6-capacity'], 'fine≤5 laden≤10 over'],
  [['Laden: over capacity', 'Stuck: over 2 * capacity'], 'unencumbered≤10 laden≤20 stuck'],
  [['Laden: more than 5, up to 15'], 'unencumbered≤5 laden≤15 over'],
  [['Laden: when carrying more than 8 slots'], 'unencumbered≤8 laden'],
  [['Laden: speed -10; over 5'], 'unencumbered≤5 laden'],
  [['Laden: at least str'], 'unencumbered<10 laden'],
  [['Full: exactly 10; 0 HP'], 'unencumbered<10 full≤10 over'],
  [['Fine: 10 or less', 'Slow: otherwise'], 'fine≤10 slow'],
  [['Fine', 'Slow: >7'], 'fine≤7 slow'],
  [['Fine: 20 - str', 'Slow: over encumbered'], 'fine≤10 slow'],
])('the statuses %j are %s', (lines, expected) => {
  const { thresholds } = clean(block(statuses(...lines)));
  const told = thresholds.map(({ id, limit, exclusive }) => id + (limit ? (exclusive ? '<' : '≤') + limit : ''));
  expect(told.join(' ')).toBe(expected);
});

test.each([
  ['movement halved', 15],
  ['moves at half speed', 15],
  ['speed reduced by half', 15],
  ['speed / 2', 15],
  ['speed × ½', 15],
  ['speed -25%', 22.5],
  ['one third speed', 10],
  ['Move 20 ft', 20],
  ['speed 6 m', 20],
  ['-10 to speed', 20],
  ['10 ft slower', 20],
  ['your speed is reduced by 10 feet.', 20],
  ['disadvantage on checks and half movement', 15],
  ['no movement', 0],
  ['full speed', 30],
  ['"no speed bonuses"', 30],
])('“%s” leaves a speed of 30 at %d', (effect, speed) => {
  expect(clean(block(statuses(`Slow: over 0; ${effect}`), 'speed: 30\nMace')).speed).toBe(speed);
});

test.each([
  ['slot', 'torches: 3/slot', 3],
  ['slot', 'torches: 3 to a slot', 3],
  ['slot', 'torches: 3 = 1 slot', 3],
  ['slot', 'torches: 3 torches per slot, rounded down', 2],
  ['slot', 'anything else: 5 lb per slot', 13],
  ['slot', 'anything else: 4 in all', 4],
  ['item', 'torches: 3 per item', 3],
  ['item', 'torches: 2 items per piece', 14],
  ['lb', 'armour: half', 34.5],
  ['lb', 'armour: 20% of its weight', 18],
  ['lb', 'armour: weight x 2', 117],
  ['lb', 'armour: weight / 5', 18],
  ['lb', 'torches: 1/2', 58.5],
  ['lb', 'torches: 7 per lb', 56],
])('counting in “%s”, “%s” makes mail and 7 torches %d', (unit, line, total) => {
  expect(clean(block(inUnit(unit, line), 'Chain mail, 7 torches')).total).toBe(total);
});

test.each([
  [['based on: adnd', 'costs: armour: half weight'], 'Chain mail', 15],
  [['based on: slots', 'costs: small items: 1'], '3 torches, tent, 50 gp', 6],
  [['based on: units', 'costs: weapons: -1'], 'Greataxe, 2 maces, shield', 3],
  [['based on: 5e', 'costs:', '  magic: -2', '  weapons: -2'], '+1 longsword, 10 torches', 10],
  [costs('torches: 1 per 5', 'gear: -1', 'anything else: 2'), '7 torches, mace', 2],
])('under %j, %j is %d', (fields, items, total) => {
  expect(clean(block(fields, items)).total).toBe(total);
});

test.each([
  ['Idol (200 coins)', 200],
  ['2 idols (200 coins each)', 400],
  ['Idol (200 cn)', 200],
  ['define: Idol (200 coins)\nIdol', 200],
  ['Sack (200 coins)', 280],
])('by coin weight, %j is %d', (items, total) => {
  expect(clean(block(inUnit('coin', 'coins: 1', 'anything else: 80 in all'), items)).total).toBe(total);
});

describe('a capacity', () => {
  const lines = [
    'hill dwarves: 1',
    'dwarves, orcs and elves: +5',
    'quadruped: 50',
    'large or larger: x2',
    'tortle race: 3',
  ];
  const fields = ['unit: slot', 'capacity:', ...indent([...lines, 'anyone else: con']), 'costs: anything else: 1'];

  test.each([
    ['race: Hill Dwarf', 1],
    ['race: mountain dwarf\ncon: 12', 17],
    ['race: half-orc\ncon: 12', 12],
    ['race: mule', 50],
    ['size: huge\ncon: 12', 24],
    ['race: Tortle', 3],
  ])('for %j is %d', (who, expected) => {
    expect(clean(block(fields, who)).capacity).toBe(expected);
  });

  test("is the base's for whomever no line matches", () => {
    expect(clean(block(['based on: slots', 'capacity: large: +9'])).capacity).toBe(20);
  });

  test.each([
    ['STR +3 CON -1', 7],
    ['strength: +3\ncon: 8', 7],
    ['Str mod: 3\nCon modifier: −1', 7],
    ['str: 16\ncon: 8\ncon: -1', 7],
  ])('by modifiers, with %j, is %d', (scores, expected) => {
    expect(clean(`${definition(capacity('5 + str mod + con mod'))}\nsystem: ours\n${scores}`).capacity).toBe(expected);
  });

  test('by a score is not given by its modifier', () => {
    const { results, messages } = calculate(block(capacity('con'), 'con: +2'));
    expect(results[0].capacity).toBeNull();
    expect(messages.map(({ ruleId }) => ruleId)).toContain('missing-score');
  });

  test('warns at a setting that is no number', () => {
    const text = block([...capacity('10 - deep wounds'), 'settings: deep wounds'], 'deep wounds: many');
    expect(calculate(text)).toMatchObject({
      results: [{ capacity: 10 }],
      messages: [{ severity: 'warning', line: 9 }],
    });
  });

  test('that YAML may have robbed of its sign is pointed out', () => {
    expect(checkOptions({ systems: { ours: { basedOn: 'slots', capacity: 2 } } })[0].reason).toContain('"+2"');
  });
});

describe('a message', () => {
  test.each([
    [block(statuses('Laden: up to 10, speed -10')), 'Laden: up to 10; speed -10'],
    [block(statuses('Laden: over capacity (half speed)')), 'Laden: over capacity; half speed'],
    [block(statuses('Fine: up to half capacity')), 'Fine: up to capacity / 2'],
    [block(statuses('0-5: Fine')), 'Fine: 0-5'],
    [block(capacity('Strength or 10, whichever is higher')), 'capacity: max(str, 10)'],
    [block(capacity('half your Strength, rounded down')), 'capacity: floor(str / 2)'],
    [block(capacity('15 times Strength')), 'capacity: 15 * str'],
    [block(costs('torches: 3 per 1')), 'torches: 1 per 3'],
    [block(costs('3 torches: 1')), 'torches: 1 per 3'],
    [block(costs('100 coins: 1 slot')), 'coins: 1 per 100'],
    [block(costs('1 slot: 100 coins')), 'coins: 1 per 100'],
    [block(costs('2 slots: heavy armour')), 'heavy armour: 2'],
    [block(costs('5 torches = 1 slot')), 'torches: 1 per 5'],
    [block(costs('3 rations per slot')), 'rations: 3 per slot'],
    [block(statuses('Laden: at least half-full')), 'Laden: at least capacity / 2'],
    [block(statuses('Laden: over five')), 'Laden: over 5'],
    [block(costs('armour: 0 if worn')), 'worn armour: 0'],
    [block(costs('every 10 lb of gear: 1')), 'gear: 1 per 10 lb'],
    [block(costs('gear: half of str')), 'gear: str / 2'],
    [block(statuses('Laden: over half; speed -10')), 'Laden: over capacity / 2; speed -10'],
    [block(statuses('Laden: speed -10; more than two thirds full')), 'Laden: speed -10; more than 2 * capacity / 3'],
    [block(statuses('Laden: above 75%')), 'Laden: above 3 * capacity / 4'],
    [block(statuses('Laden: over the limit')), 'Laden: over capacity'],
    [block(statuses('Laden: 11; speed -10')), 'Laden: at least 11; speed -10'],
    [block(statuses("Laden: up to 20, can't move")), "Laden: up to 20; can't move"],
    [block([...statuses('Laden: over 9'), 'at least: Laden: heavy armour']), 'heavy armour: Laden'],
    [block(costs('torches 2')), 'torches: 2'],
    [block(['based on: 5e', 'costs: armour: 1/2']), 'armour: half weight'],
    [block(inUnit('item', 'armour: 2 per item')), 'armour: 2 each'],
    [block(['based on slots']), 'based on: slots'],
    [block(['based on: slots', 'capacity: tortle: 3']), 'tortle race: 3'],
    [block(capacity('10 + con mod'), 'con: 2'), '+2'],
    [block(['based on: slots']).replace('system:', 'system'), 'define system: ours'],
    [block(['based on: slots']).replace('system:', 'house rule:'), 'define system: ours'],
    ['define Canoe (40 lb)', 'define: Canoe (40 lb)'],
  ])('for %j shows “%s”, and its fix clears it', (text, better) => {
    const [{ reason, fixes }, ...others] = problemsOf(calculate(text));
    expect(others).toEqual([]);
    expect(reason).toContain(`“${better}”`);
    expect(problemsOf(calculate(applied(text, fixes[0])))).toEqual([]);
  });

  test.each([
    [statuses('Slow: over 5; can only crawl'), 'warning', 'speed -10'],
    [statuses('Slow: overloaded; half speed'), 'warning', 'every load'],
    [statuses('Fine: 0-5', 'Slow: 5-10'), 'warning', 'one higher'],
    [statuses('Fine: 0-5', 'Slow: 8-10'), 'error', 'must start where'],
    [statuses('Stuck: over 20', 'Slow: over 10'), 'error', 'lightest first'],
    [statuses('Fine: readied up to 5'), 'error', 'counts:'],
    [statuses('Slow: past halfway; speed -10'), 'error', 'up to capacity / 2'],
    [statuses('Fine: up to 5', 'Slow: when all slots are full'), 'error', 'Write a limit'],
    [statuses('Slow: up to 10; over two thirds of what you lift'), 'error', 'Write a limit'],
    [['based on: slots', 'capacity: 3-7: 5'], 'error', 'limit by str'],
    [statuses('Stuck: over 15', 'Slow: over 10', 'Fine: up to 10'), 'error', 'lightest first'],
    [statuses('Slow: over 10', 'Stuck: cannot move'), 'error', 'Stuck: over capacity; cannot move'],
    [['based on: slots', 'capacity by str:'], 'error', 'under “values:”'],
    [statuses('Slow: ovr 10; speed -10'), 'error', 'Write a limit'],
    [statuses('Slow: 10 or mroe'), 'error', 'Write a limit'],
    [statuses('Slow: weight over half'), 'error', 'not a count'],
    [statuses('Slow: over 5; up to 8; under half'), 'error', 'capacity / 2'],
    [['based on: slots', 'capacity:', '  str 10: 100'], 'error', '“limit by str:”, with rows such as “10: 100”'],
    [costs('pips: 1 per 250'), 'error', 'tags: pips'],
    [capacity('+2'), 'error', 'based on'],
    [capacity('large: 20'), 'error', 'anyone else'],
    [['based on: slots', 'capacity: lage: 20'], 'error', '“large”'],
    [['based on: slots', 'capacity:', '  dwarf: 9', '  hill dwarf: 8'], 'warning', 'never match'],
    [['based on: slots', 'settings: wounds'], 'warning', 'not used in any formula'],
    [['based on: slots', 'settings: speed'], 'error', 'already means something else'],
    [['based on: slots', 'settings: torches', 'capacity: +torches'], 'error', 'name of an item'],
    [['based on: slots', 'costs: armour: half weight'], 'warning', 'each pound'],
  ])('for %j is a %s that says “%s”', (fields, severity, words) => {
    expect(problemsOf(calculate(block(fields)))).toMatchObject([{ severity, reason: expect.stringContaining(words) }]);
  });
});

test.each([
  'define item: Canoe (40 lb)',
  'define: Canoe, 40 lb',
  'define: Canoe - 40 lb, 3 slots',
  'Define: Canoe 40 lb',
])('“%s” defines a canoe', (line) => expect(outcome(`${line}\n2 canoes`, '5e')).toEqual({ total: 80, problems: [] }));

test('a row is named for what is in it', () => {
  const fields = costs(
    'shields: 1',
    'longsword, chain mail, greatsword: 2',
    'bulky, over 50 lb: 3',
    'anything else: 1',
  );
  const items = 'Shield, katana, ladder (bulky), book';
  expect(clean(block(fields, items)).rows.map(({ label }) => label)).toEqual([
    'Shield',
    'Katana',
    'Bulky items',
    'Everything else',
  ]);
  const itemised = toMarkdown(present(calculate(block(fields, `layout: itemised\n${items}`))));
  expect(itemised).toContain('| Katana | as longsword | 2 |');
  expect(itemised).not.toMatch(/greatsword|anything else/);
});

describe('quotes around all that a status says', () => {
  test.each([
    ['"under strain"', ['Under strain'], 30],
    ['"over half your spells fail"', ['Over half your spells fail'], 30],
    ['"speed depends on the ground"', ['Speed depends on the ground'], 30],
    ['"under strain"; "no spells"', ['Under strain', 'no spells'], 30],
    ['"cannot move"', ['Cannot move'], 0],
    ['"over 5; speed -10"', ['Speed 20 ft (−10)'], 20],
  ])('in %s give the effects %j', (value, effects, speed) => {
    const fields = [
      'unit: slot',
      'capacity: 10',
      'costs: anything else: 1',
      'statuses:',
      '  Fine: "up to 5"',
      `  Slow: ${value}`,
    ];
    const definition = ['define system: ours', ...fields.map((field) => `  ${field}`)];
    const outcome = calculate([...definition, 'system: ours', 'speed: 30', '7 daggers'].join('\n'));
    expect(problemsOf(outcome)).toEqual([]);
    expect(outcome.results[0]).toMatchObject({ status: 'slow', effects, speed });
  });
});
