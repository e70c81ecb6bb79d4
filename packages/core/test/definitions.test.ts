import { describe, expect, test } from 'vitest';
import { calculate, calculateBlocks, defineSystem } from '../src/index.js';
import { outcome } from './helpers.js';

const totals = ({ results }) => results.map(({ total }) => total);

describe("an author's own items", () => {
  const moonblade = {
    aliases: ['moon sword'],
    countsAs: 'longsword',
    weight: '1 kg',
    attunement: true,
    cost: { slots: 2 },
  };
  const use = { text: 'system: all\n2 moon swords' };
  const fields =
    'define: Moonblade\n  other names: moon sword\n  counts as: longsword\n  weight: 1 kg\n  attunement: yes\n  cost: 2 slots';

  test.each([
    ['options', [use], { items: [{ name: 'Moonblade', ...moonblade }] }, undefined],
    ['front matter', [use], {}, { items: { Moonblade: moonblade } }],
    ['a later block', [use, { text: fields }], {}, undefined],
    ['one line', [{ text: `${use.text}\ndefine: Moon sword (longsword, 2 lb, attuned, 2 slots)` }], {}, undefined],
  ])('can be defined in %s', (_, sources, options, frontMatter) => {
    const [block] = calculateBlocks(sources, options, frontMatter);
    expect([totals(block), block.messages]).toEqual([[4, 10, 4, 4], []]);
  });

  test('a block of definitions alone has no table', () => {
    expect(calculate(fields)).toMatchObject({ results: [], messages: [] });
  });

  test('an override reaches into packs, and no further than its own call', () => {
    expect(outcome("Explorer's pack, rope", '5e', { items: { Rope: { weight: 4 } } }).total).toBe(57);
    expect(outcome("Explorer's pack, rope", '5e').total).toBe(69);
  });

  test('a pack is its contents', () => {
    const items = [{ name: 'Scout kit', contents: '5 torches, 100 ft of rope, idol (3 lb), longsword' }];
    expect(totals(calculate('system: all\n2 scout kits', { items }))).toEqual([4, 66, 12, 62]);
  });

  test('a name may hold a comma, a dash or a number', () => {
    const items = { 'Salt, Iron and Ash': { weight: 3 }, '7 League Boots': { weight: 4 } };
    expect(outcome('Salt, Iron and Ash\n7 League Boots', '5e', { items })).toEqual({ total: 7, problems: [] });
  });

  test('one with no weight is warned about where weight matters', () => {
    const items = { Canoe: { cost: '12 slots' } };
    expect(outcome('Canoe', 'slots', { items })).toEqual({ total: 12, problems: [] });
    expect(outcome('Canoe', '5e', { items })).toEqual({ total: 1, problems: ['unknown-item'] });
  });

  test.each([
    [{ weight: -1 }, 'weight'],
    [{ weight: 'heavy' }, 'weight'],
    [{ wieght: 2 }, 'wieght'],
    [{ countsAs: 'zorblax' }, 'countsAs'],
    [{ properties: ['sharp'] }, 'properties'],
    [{ cost: { stones: 2 } }, 'cost'],
    [{ contents: ['zorblax'] }, 'contents'],
    [{ attunement: 'maybe' }, 'attunement'],
    [{ kind: 'armour' }, 'kind'],
  ])('%j is an error that names the field', (definition, field) => {
    const { results, messages } = calculate('Mace', { items: { Thing: definition } });
    expect(results).toBeUndefined();
    expect(messages).toMatchObject([{ ruleId: 'invalid-definition', reason: expect.stringContaining(`“${field}”`) }]);
  });

  test("in a block, the error stands at the field's line", () => {
    expect(calculate('Mace\ndefine: Thing\n  weight: heavy').messages).toMatchObject([{ line: 3, column: 3 }]);
  });
});

describe("an author's own system", () => {
  const things = defineSystem({
    id: 'things',
    name: 'Things',
    unit: { one: 'thing', many: 'things' },
    rows: ({ entries }) => [{ label: 'All', shares: entries.map((entry) => ({ entry, amount: entry.quantity })) }],
    capacity: (strength) => strength,
  });

  test('gets statuses, stated costs and comparison with no further code', () => {
    const { results } = calculate('system: all\nstrength: 5\n3 torches\nCanoe (4 things, 50 lb)', {
      systems: [things],
    });
    expect(results.at(-1)).toMatchObject({ system: 'things', total: 7, status: 'over', notes: ['2 things over'] });
  });

  test('is checked by field', () => {
    expect(() => defineSystem({ ...things, unit: 'thing' })).toThrow('“unit”');
    expect(outcome('Mace', 'units', { systems: [{ ...things, id: 'All things' }] }).problems).toEqual([
      'invalid-definition',
    ]);
  });

  test.each([
    ['throws', () => JSON.parse('{')],
    ['gives no number', ({ entries }) => [{ label: 'All', shares: entries.map((entry) => ({ entry })) }]],
  ])('gives an error, not a figure, if it %s', (_, rows) => {
    expect(outcome('Mace', 'things', { systems: [{ ...things, rows }] })).toEqual({
      total: undefined,
      problems: ['system-failed'],
    });
  });
});
