import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInSystems, calculate, calculateBlocks, checkOptions, defineSystem } from '../src/index.js';
import { applied, block, capacity, clean, costs, statuses } from './define/blocks.js';
import { resultOf } from './helpers.js';

describe('what a line matches', () => {
  test.each([
    ['armor', 'Plate, shield', 1],
    ['light armour, light weapons', 'Studded leather, chain mail, dagger, mace', 2],
    ['heavy crossbows', 'Heavy crossbow, light crossbow, greataxe', 1],
    ['thrown weapons except light', 'Javelin, dagger, mace', 1],
    ['weapons except daggers and maces', 'Javelin, dagger, mace', 1],
    ['weapons except thrown, shields', 'Javelin, mace, shield', 2],
    ['torches and rations', 'Torch, 2 rations, tent', 3],
    ['block and tackle', 'Block and tackle, tent', 1],
    ['rope', 'Hempen rope, silk rope, tent', 2],
    ['swords', 'Shortsword, greatsword, Flame Tongue, mace', 3],
    ['bows', 'Longbow, light crossbow', 1],
    ['mithril armour', 'Mithral plate, chain mail, mithral shield', 1],
    ['magic items', '+1 longsword, ring of protection, mace', 2],
    ['attunement', '+1 longsword, ring of protection', 1],
    ['worn armour', '2 chain mail, plate', 1],
    ['clothing except worn', '3 cloaks, boots', 2],
    ['bulky', 'Ladder (bulky), tent', 1],
    ['over 20 lb', 'Tent, chest, 30 torches', 1],
    ['gear under 1 kg', '3 torches, rations, dagger', 3],
    ['caltrops', '2 bags of caltrops', 2],
    ["explorer's pack", "2 explorer's packs, torch", 2],
    ['anything else except coins', 'Mace, 30 gp', 1],
  ])('“%s” in %j is %d', (names, items, total) => {
    expect(clean(block(costs(`${names}: 1`, 'anything else: 0'), items)).total).toBe(total);
  });

  test('an item that the document defines', () => {
    expect(clean(block(costs('idols: 4'), 'define: Idol (9 lb)\n2 idols')).total).toBe(8);
  });

  test('what no line matches is free, and that is said', () => {
    expect(clean(block(costs('armour: 2')))).toMatchObject({
      total: 0,
      assumptions: [expect.stringContaining('Mace')],
    });
  });
});

describe('a cost', () => {
  test.each([
    ['2 slots each', '3 torches', 6],
    ['1/3', 'Torch, tent, mace', 1],
    ['0.5, rounded up', '3 torches', 2],
    ['1, first 2 free', '3 torches', 1],
    ['1 per 5', '3 torches, 3 rations', 2],
    ['2 per 5 rounded down', '3 torches, 3 rations', 2],
    ['1 per 2 of a kind', 'Torch, rations, torch, mace', 3],
    ['1 per 2 of a kind, first 1 free', '3 torches, 2 rations', 2],
    ['1 per 10 lb', 'Tent, torch', 3],
    ['1 per 5 kg, first 10 lb free', 'Tent, torch', 2],
    ['1 per 1,000 gp', '900 gp, 1,010 sp', 2],
    ['1 per 100 gp', 'Plate, idol (1 lb, 250 gp)', 18],
    ['weight', 'Tent, 25 gp', 20.5],
    ['free', 'Tent', 0],
  ])('of “%s” on %j is %d', (cost, items, total) => {
    expect(clean(block(costs(`anything else: ${cost}`), items)).total).toBe(total);
  });

  test('with a sign is paid on top, wherever it stands, and each row has its arithmetic', () => {
    const { rows } = clean(
      block(costs('mithral: -1', 'armour: 3', 'coins: 1 per 100, first 100 free'), 'Mithral plate, 250 gp'),
    );
    expect(rows.map(({ amount, surcharge, detail }) => [amount, surcharge, detail])).toEqual([
      [-1, true, '1 item × −1'],
      [3, false, '1 item × 3'],
      [2, false, '(250 coins − 100 free) ÷ 100, rounded up'],
    ]);
  });

  test('of “weight” is in the unit, where that is a weight', () => {
    expect(clean(block(['unit: stone', 'capacity: str'], 'Idol (42 lb)')).total).toBe(3);
  });

  test('may be stated in the new unit, in a list or in a definition', () => {
    const fields = ['unit: bundle', 'capacity: 9', 'costs:', '  anything else: 1'];
    expect(clean(block(fields, 'define: Canoe (3 bundles)\nCanoe\nLadder (2 bundles)')).total).toBe(5);
  });
});

test.each([
  ['10 + Con modifier', 12],
  ['2 × Strength slots', 20],
  ['floor(dex / 2) + ceil(level / 2) - -1', 6],
  ['min(str * 150, 1,200)', 1200],
  ['min(str*150,300)', 300],
  ['(dex mod + 5) * 2', 6],
  ['str - 50', 0],
])('a capacity of “%s” is %d', (formula, value) => {
  expect(clean(block(capacity(formula), 'con: 15\ndex: 7\nlevel: 3')).capacity).toBe(value);
});

describe('statuses', () => {
  const bands = statuses(
    'Fresh: under capacity',
    'Very tired: up to 12; speed -10, no dashing',
    'Spent: up to 14; half speed',
    'Stuck: cannot move',
  );

  test.each([
    [9, 'fresh', []],
    [10, 'very-tired', ['Speed 20 ft (−10)', 'no dashing']],
    [14, 'spent', ['Speed 15 ft (halved)']],
    [15, 'stuck', ['Cannot move']],
  ])('a load of %d is %s', (load, status, effects) => {
    expect(clean(block(bands, `speed: 30\n${load} books`))).toMatchObject({ status, effects });
  });

  test('each has its speed', () => {
    expect(clean(block(bands, 'speed: 30')).thresholds.map(({ speed }) => speed)).toEqual([undefined, 20, 15, 0]);
  });

  test('past a last limit there is “over”', () => {
    expect(clean(block(statuses('Fine: up to 1'), '2 books')).status).toBe('over');
  });

  test('a score that only they need is asked for', () => {
    const { results, messages } = calculate(block(statuses('Fine: up to con', 'Slow'), 'capacity: 5'));
    expect([results[0].status, messages]).toMatchObject([null, [{ reason: expect.stringContaining('con:') }]]);
  });
});

describe('a house rule', () => {
  const items = fc.subarray([
    'Plate',
    '2 chain mail',
    'Shield',
    '7 daggers',
    '45 arrows',
    "Explorer's pack",
    '320 gp',
    'Canoe (4 slots, 3 units, 50 lb)',
    'Ring of protection',
    'Sack\n  Tent',
    '3 cloaks',
    'Zorblax',
  ]);

  test.each(builtInSystems.map(({ id }) => id))('that changes nothing is %s in all but name', (id) => {
    const figures = ({ results: [{ system, systemName, ...rest }] }) => rest;
    fc.assert(
      fc.property(items, (list) => {
        const text = block([`based on: ${id}`], ['rules: variant', 'speed: 30', ...list].join('\n'));
        expect(figures(calculate(text))).toEqual(figures(calculate(text.replace('\nsystem: ours', `\nsystem: ${id}`))));
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test.each([
    [['based on: 5e', 'costs: worn armour: 0'], '2 chain mail', 55],
    [['based on: adnd', 'costs:', '- backpack: 0'], 'Backpack\n  Tent', 20],
    [['based on: units', 'costs: { shields: +1, coins: 0 }'], 'Shield, 500 gp', 3],
    [['based on: slots', 'costs: anything else: 1'], 'Plate, canoe (4 slots)', 5],
    [['based on: slots'], 'define: Idol\n  cost: { ours: 3 }\nIdol', 3],
    [['based on: adnd'], 'define: Idol\n  cost: { adnd: 30 }\nIdol', 30],
  ])('%j gives %j a total of %d', (fields, list, total) => {
    expect(clean(block(fields, list)).total).toBe(total);
  });

  test('may take the id of its base, and be the base of one defined earlier', () => {
    const texts = [
      'define system: b\n  based on: slots\n  capacity: base * 2',
      'define system: slots\n  based on: slots\n  capacity: base + 1',
      'system: b, slots\nstr: 10',
    ];
    const { results } = calculateBlocks(texts.map((text) => ({ text })))[2];
    expect(results.map((result) => result.capacity)).toEqual([42, 21]);
  });

  test('a long chain asks each base once', () => {
    const link = (index) =>
      `define system: s${index + 1}\n  based on: ${index ? `s${index}` : '5e'}\n  capacity: (base + base) / 2`;
    expect(
      clean(`${Array.from({ length: 90 }, (_, index) => link(index)).join('\n')}\nsystem: s90\nstr: 10`).capacity,
    ).toBe(150);
  });
});

describe('a mistake', () => {
  test.each([
    [capacity('10 + luck'), 3, '“luck”'],
    [capacity('str / (2 - 2)'), 3, 'divides by zero'],
    [capacity('str ** 2'), 3, 'cannot be read'],
    [capacity('max(2 str)'), 3, 'cannot be read'],
    [capacity('str.length'), 3, '“length”'],
    [capacity('base + 1'), 3, 'based on'],
    [capacity('capacity'), 3, 'itself'],
    [capacity('level mod'), 3, 'no modifier'],
    [capacity('999999 * 999999'), 3, 'over the limit'],
    [capacity(`${'('.repeat(400)}1${')'.repeat(400)}`), 3, 'over the limit'],
    [costs('weapons: 1 per 0'), 5, 'divides by zero'],
    [costs('weapons: 1 per 5 or 6'), 5, 'no cost'],
    [costs('weapons'), 5, 'needs a cost'],
    [costs('over 20: 1'), 5, 'not a weight'],
    [costs('coins: 1 per 100 gp, first 2 lb free'), 5, 'measure'],
    [statuses('Fine', 'Slow'), 7, 'limit'],
    [statuses('Fine: up to capacity', 'Slow: up too capacity + 4'), 8, 'limit'],
    [statuses('Slow: up to capacity + 5', 'Fine: up to capacity'), 8, 'lightest first'],
    [statuses('Fine: up to 5', 'Slow: over 9'), 8, 'where “Fine” ends'],
    [statuses('Fine: up to 5', 'fine'), 8, 'earlier status'],
    [['based on: ours'], 2, 'cycle'],
    [['based on: 5e', 'unit: stone'], 3, 'counts in'],
    [['based on: 5e', 'capacity: 1', 'capacity: 2'], 4, 'second time'],
    [['capacity: 1'], 1, '“unit” is missing'],
    [['unit: slot', 'capacity: 1'], 1, '“costs” is missing'],
  ])('in %j is an error at line %d that says %s', (fields, line, words) => {
    expect(calculate(block(fields))).toMatchObject({
      results: undefined,
      messages: [{ severity: 'error', ruleId: 'invalid-definition', line, reason: expect.stringContaining(words) }],
    });
  });

  test.each([
    [capacity('2 * strenght')],
    [capacity('mxa(str, 10)')],
    [costs('hevy armour: 1')],
    [costs('torches, longswrod: 1')],
    [costs('weapons exept thrown: 1')],
    [costs('weapons: 1 pre 5')],
    [statuses('Fine: up to 1', 'Slow: sped -10')],
    [['based on: slot']],
    [['based on: slots', 'capcity: 3']],
  ])('in %j is cleared by its fix', (fields) => {
    const [{ fixes }] = calculate(block(fields)).messages;
    expect(calculate(applied(block(fields), fixes[0])).messages).toEqual([]);
  });

  test('is told to a block that uses the system, which does not fall back on the built-in one', () => {
    const texts = [
      'define system: slots\n  based on: slots\n  capacity: luck',
      'system: slots\nMace',
      'system: all\nMace',
    ];
    const [, user, comparison] = calculateBlocks(texts.map((text) => ({ text })));
    expect(user).toMatchObject({ results: undefined, messages: [{ reason: expect.stringContaining('“luck”') }] });
    expect(comparison.results).toHaveLength(3);
  });

  test('a division by zero for one character is refused', () => {
    expect(calculate(block(capacity('5 / str mod'))).messages).toMatchObject([
      { severity: 'error', reason: expect.stringContaining('divides by zero') },
    ]);
  });

  test.each([
    [['anything else: 1', 'daggers: 2'], true],
    [['armour: 1', 'heavy armour: 2'], true],
    [['light armour, medium armour, heavy armour: 1', 'armour: 2'], true],
    [['over 5 lb: 1', 'over 10 lb: 2'], true],
    [['weapons except thrown: 1', 'maces: 2'], true],
    [['coins: 1', 'thrown armour: +2'], true],
    [['over 10 lb: 1', 'over 5 lb: 2'], false],
    [['weapons except thrown: 1', 'daggers: 2'], false],
    [['weapons except daggers: 1', 'weapons: 2'], false],
    [['longswords: 1', 'swords: 2'], false],
    [['hempen rope: 1', 'rope: 2'], false],
    [['clothing except magic: 1', 'clothing except worn: 1', 'clothing: 2'], false],
    [['anything else: 1', 'armour: +1'], false],
  ])('in %j the last line can never match: %s', (lines, isUnused) => {
    const expected = isUnused ? [{ severity: 'warning', ruleId: 'unused-cost', line: lines.length + 4 }] : [];
    expect(calculate(block(costs(...lines))).messages).toMatchObject(expected);
  });
});

describe('in options and front matter', () => {
  const ours = {
    unit: 'slot',
    capacity: 10,
    costs: { idol: 3, 'anything else': 1, attunement: '+1' },
    statuses: { Fine: 'up to capacity - 6', Slow: null },
  };
  const text = 'define: Idol (2 lb)\nsystem: ours\nIdol, ring of protection';

  test.each([
    [{ systems: { ours } }, undefined],
    [{}, { systems: { ours } }],
    [{}, { systems: [{ id: 'ours', ...ours, costs: [{ idol: 3 }, 'anything else: 1', 'attunement: +1'] }] }],
    [{ systems: { first: ours } }, { systems: { ours: { 'based on': 'first' } } }],
  ])('%j %j is the same system', (options, frontMatter) => {
    expect(calculateBlocks([{ text }], options, frontMatter)).toMatchObject([
      { results: [{ total: 5, status: 'slow' }], messages: [] },
    ]);
  });

  test('a surcharge that YAML made a number is pointed out', () => {
    const [{ reason }] = checkOptions({ systems: { ours: { basedOn: 'slots', costs: { attunement: 1 } } } });
    expect(reason).toContain('"+1"');
  });

  test('systems that share one long list are refused past a limit', () => {
    const long = { ...ours, costs: Array.from({ length: 600 }, () => 'weapons: +1') };
    expect(checkOptions({ systems: { a: long, b: long } })).toMatchObject([
      { reason: expect.stringContaining('limit') },
    ]);
  });
});

describe('a system in code', () => {
  const porters = defineSystem({
    id: 'porters',
    name: 'Porters',
    unit: { one: 'load', many: 'loads' },
    tags: { fragile: 'It needs both hands.' },
    settings: { porters: 'How many there are.' },
    ruleIds: ['no-porter'],
    needs: [],
    rows: ({ entries }) => [
      { label: 'All', shares: entries.map((entry) => ({ entry, amount: entry.tags?.includes('fragile') ? 2 : 1 })) },
    ],
    capacity(_, { settings, warn }) {
      if (!settings.has('porters')) warn('strength', 'no-porter', 'Nobody is there to carry it.');
      return 3 * Number(settings.get('porters') ?? 0);
    },
  });
  const options = { system: 'porters', systems: [porters] };

  test('reads its own setting from the options', () => {
    expect(calculate('Mace', { ...options, porters: 2 })).toMatchObject({ results: [{ capacity: 6 }], messages: [] });
  });

  test('reads its own tag and setting from a block, where another system lets them be', () => {
    const text = 'Porters: 2\nIdol (5 lb, Fragile), mace';
    expect(calculate(text, options)).toMatchObject({ results: [{ total: 3, capacity: 6 }], messages: [] });
    expect(calculate(text, { ...options, system: '5e' })).toMatchObject({ results: [{ total: 9 }], messages: [] });
  });

  test('warns under its own ruleId', () => {
    expect(calculate('Mace', options).messages).toMatchObject([{ ruleId: 'no-porter' }]);
  });

  test('can be the base of a house rule', () => {
    expect(resultOf(block(['based on: porters', 'capacity: base + 1']), { ...options, porters: 1 }).capacity).toBe(4);
  });

  test.each([
    [{ tags: ['fragile'] }, 'tags'],
    [{ settings: { speed: 'Ours already.' } }, 'settings'],
    [{ needs: ['luck'] }, 'needs'],
    [{ statuses: [] }, 'statuses'],
  ])('with %j is refused by that field', (fields, field) => {
    expect(() => defineSystem({ ...porters, ...fields })).toThrow(`“${field}”`);
  });
});
