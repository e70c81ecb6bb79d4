import { describe, expect, test } from 'vitest';
import { builtInSystems, calculate, calculateBlocks, checkOptions } from '../src/index.js';
import { resolveSettings } from '../src/settings/resolve.js';
import { outcome, resultOf } from './helpers.js';

const ruleIdsOf = (block) => block.messages.map(({ ruleId }) => ruleId);

test('a block beats its fence line, which beats front matter, which beats options', () => {
  const sources = [{ text: 'str: 14', meta: 'str=13' }, { text: '', meta: 'str=13' }, { text: '' }];
  const capacities = (frontMatter) =>
    calculateBlocks(sources, { strength: 11 }, frontMatter).map(({ results }) => results[0].capacity);
  expect(capacities({ strength: 12 })).toEqual([28, 26, 24]);
  expect(capacities(undefined)).toEqual([28, 26, 22]);
});

test('the fence line takes a system, a layout and quoted text', () => {
  const [block] = calculateBlocks([{ text: 'Mace', meta: 'Slots itemized str=14 name="Old Tom"' }]);
  expect(block).toMatchObject({
    name: 'Old Tom',
    display: { layout: 'itemised' },
    results: [{ system: 'slots', capacity: 24 }],
  });
});

test.each([
  ['**Strength:** 16', 32],
  ['STR 16', 32],
  ['Name: Bruce | STR: 16', 32],
  ['strength: 16\ntraits:\n  - powerful build', 48],
  ['strength: 16\nrace: warhorse', 48],
  ['capacity: 40', 40],
  ['system: 5e\ncapacity: 100 kg', 200],
  ['system: adnd\nstrength: 18 (76)', 300],
  ['system: adnd\nstrength: 18 (4)', 225],
])('%j gives a capacity of %d', (text, capacity) => {
  expect(calculate(text)).toMatchObject({ results: [{ capacity }], messages: [] });
});

test.each([
  ['strength: 17/50', 'invalid-setting'],
  ['size: roomy', 'invalid-setting'],
  ['speed: brisk', 'invalid-setting'],
  ['heading: 7', 'invalid-setting'],
  ['system: all\ncapacity: 40', 'invalid-setting'],
  ['system: constructor', 'unknown-system'],
  ['rules: toString', 'unknown-rule'],
])('%j is an error', (text, ruleId) => {
  expect(outcome(text)).toEqual({ total: undefined, problems: [ruleId] });
});

test.each([
  ['race: dwraf', 'unknown-trait'],
  ['traits: brave', 'unknown-trait'],
  ['str: 10\nstr: 12', 'duplicate-setting'],
  ['Mule\n    size: large', 'unknown-setting'],
  ['capacity: 40 slots', 'unknown-setting'],
  ['system: adnd\nstrength: 30', 'strength-range'],
])('%j is a warning', (text, ruleId) => {
  expect(outcome(text)).toEqual({ total: 0, problems: [ruleId] });
});

test('checkOptions names what is wrong', () => {
  expect(checkOptions({ system: 'slots' })).toEqual([]);
  expect(checkOptions({ sytem: 'slots' })[0].reason).toContain('Did you mean “system”?');
});

describe('comparing', () => {
  test('each system gets its own house rules and capacity', () => {
    const { results } = calculate(
      'system: all\nstrength: 10\nrules: itemised, all-magic\ncapacity: 40 slots\n+1 Longsword',
    );
    expect(results.map(({ system, total, capacity, rules }) => [system, total, capacity, rules])).toEqual([
      ['units', 2, 20, ['all-magic']],
      ['adnd', 3, 150, ['itemised']],
      ['slots', 1, 40, []],
      ['5e', 3, 150, []],
    ]);
  });

  test('an unknown item is reported once', () => {
    expect(outcome('Zorblax', 'all').problems).toEqual(['unknown-item']);
  });
});

describe('riders', () => {
  const party = (...texts) => calculateBlocks(texts.map((text) => ({ text })));

  test("a rider's gear is counted under the mount's system, wherever the rider's block stands", () => {
    const [mount] = party('system: 5e\nrider: ada, Bo\nSaddle', 'name: Ada\nPlate', 'name: Bo\nMace');
    expect(mount.results[0].rows.map(({ amount }) => amount)).toEqual([25, 65, 4]);
  });

  test.each([
    ['rides itself', ['name: A\nrider: A']],
    ['is in a circle', ['name: A\nrider: B', 'name: B\nrider: A']],
    ['has two blocks', ['rider: B', 'name: B', 'name: B']],
    ['has an error', ['rider: B', 'name: B\nstrength: high']],
  ])('a rider who %s is an error', (_, texts) => {
    expect(ruleIdsOf(party(...texts)[0])).toEqual(['invalid-rider']);
  });
});

describe('an inventory object', () => {
  test('counts as the same text does', () => {
    const items = [
      '2 daggers, shield',
      { name: 'Idol', quantity: 2, pounds: 12 },
      { name: 'Bag of holding', contents: [{ name: 'Tent' }] },
      { name: 'Plate', place: 'stored', material: 'mithral' },
    ];
    const text = '2 daggers, shield\nIdol x2 (12 lb each)\nBag of holding\n  Tent\nPlate (stored, mithral)';
    for (const system of ['units', 'adnd', 'slots', '5e']) {
      expect(calculate({ system, items }).results[0].total).toBe(resultOf(text, { system }).total);
    }
  });

  test.each([[{ name: 'Mace', quantity: -1 }], [{ name: 'Mace', pounds: Number.NaN }], [{}], [null]])(
    'refuses %j',
    (item) => {
      expect(ruleIdsOf(calculate({ items: [item] }))).toEqual(['invalid-item']);
    },
  );
});

describe('the character', () => {
  const spy = (text, needs = []) => {
    let seen = {};
    const rows = ({ character }) => {
      seen = character;
      return [];
    };
    const systems = [{ id: 'spy', name: 'Spy', unit: { one: 'x', many: 'xs' }, needs, rows, capacity: () => 1 }];
    const { messages } = calculate(text, { system: 'spy', systems });
    return { ...seen, messages };
  };

  test.each([
    ['Dex: 14 (+2)', { dex: 14 }],
    ['constitution: 9\nWIS: +1 (12)', { con: 9, wis: 12 }],
    ['Int: 8, save -1', { int: 8 }],
    ['Level: 3 (Fighter)', { level: 3 }],
    ['Level: 3rd', { level: 3 }],
    ['Level: Fighter 3 / Rogue 2', { level: 5 }],
    ['Level: 5 (Fighter 3, Rogue 2)', { level: 5 }],
    ['Level: 4, 2,700 XP', { level: 4 }],
    ['Level: veteran', {}],
    ['Cha: +2', {}],
  ])('%j gives the scores %j, and is clean', (text, scores) => {
    const read = spy(text);
    expect([read.scores, read.messages]).toEqual([scores, []]);
  });

  test('a score that is needed and cannot be read is a warning', () => {
    expect(spy('con: +2', ['con']).messages[0]).toMatchObject({ severity: 'warning', ruleId: 'invalid-setting' });
  });

  test.each([
    ['25 ft.', 25],
    ['9 m', 30],
    ['7,5 metres', 25],
    ['10.5m, swim 6 m', 35],
    ['6"', 15],
    ['12″', 30],
  ])('a speed of %s is %d ft', (text, speed) => {
    expect(spy(`speed: ${text}`)).toMatchObject({ speed, messages: [] });
  });
});

describe('a setting with a likely slip', () => {
  const fixed = (key, text) => {
    const valueAt = { line: 1, column: 1, endLine: 1, endColumn: text.length + 1 };
    const messages = [];
    resolveSettings(new Map([[key, { text, at: valueAt, valueAt, origin: '' }]]), builtInSystems, valueAt, messages);
    expect(messages).toMatchObject([valueAt]);
    const [{ column, endColumn, text: meant }] = messages[0].fixes;
    return text.slice(0, column - 1) + meant + text.slice(endColumn - 1);
  };

  test.each([
    ['system', 'slots, Slot', 'slots, slots'],
    ['rules', 'itemised, all magik', 'itemised, all-magic'],
    ['traits', 'Powerful biuld', 'powerful build'],
    ['race', 'Dwraf', 'dwarf'],
    ['size', 'lagre', 'large'],
    ['layout', 'itemsied', 'itemised'],
    ['measures', 'metirc', 'metric'],
  ])('%s: %s has a fix', (key, text, meant) => {
    expect(fixed(key, text)).toBe(meant);
  });
});

test('a small capacity in front matter may be a bonus whose sign YAML dropped', () => {
  const problems = (capacity) => ruleIdsOf(calculateBlocks([{ text: 'str: 10' }], {}, { capacity })[0]);
  expect([2, '2', '+2', -2, 40].map(problems)).toEqual([['invalid-setting'], [], [], [], []]);
});

test.each([
  ['61/225', 225],
  ['61 / 225 lbs.', 225],
  ['61.5 lb / 1,225 lb', 1225],
  ['7/12', 12],
  ['61 out of 225', 225],
  ['7 1/2', 7.5],
  ['1/2', 0.5],
])("a sheet's `Capacity: %s` gives a capacity of %d", (typed, capacity) => {
  expect(calculate(`system: 5e\nMace\nCapacity: ${typed}`).results?.[0].capacity).toBe(capacity);
});
