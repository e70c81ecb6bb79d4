import { describe, expect, test } from 'vitest';
import { lexiconFor } from '../src/define/learn.js';
import { prepare } from '../src/define/options.js';
import { calculate, calculateBlocks, checkOptions, settingKeys } from '../src/index.js';
import { outcome } from './helpers.js';

/** What nine levels of YAML aliases give: a few objects that would be a billion as text. */
const laughs = Array.from({ length: 9 }).reduce((inner) => Array(10).fill(inner), 'ha');
const circle = { list: [] };
circle.list.push(circle, circle.list);
const ODD = [
  ['nested aliases', laughs],
  ['a map with no text', { toString: 1, valueOf: 1 }],
  ['a map with no prototype', Object.create(null)],
  ['a circle', circle],
  ['a list that holds itself', circle.list],
  ['one long text many times', Array(900).fill('a'.repeat(1e6))],
  ['a date', new Date(0)],
  ['a symbol', Symbol('odd')],
  ['a function', () => 1],
];
const ITEM_FIELDS = 'name aliases countsAs kind weight price properties magic attunement cost contents holds'.split(
  ' ',
);
const SYSTEM_FIELDS = 'name basedOn unit capacity'.split(' ');

describe.each(ODD)('%s', (_, value) => {
  const inBoth = (values) => [calculate('Mace', values), calculateBlocks([{ text: 'Mace' }], {}, values)[0]];
  const isReported = (values) => {
    for (const { messages } of inBoth(values)) {
      expect(messages.length).toBeGreaterThan(0);
      expect(messages[0].reason.length).toBeLessThan(1000);
    }
  };

  test("is refused as an item's field", () => {
    for (const field of ITEM_FIELDS) isReported({ items: { Idol: { [field]: value } } });
  });

  test("is refused as a system's field, cost or status", () => {
    const fields = [
      ...SYSTEM_FIELDS.map((field) => ({ [field]: value })),
      { costs: { coins: value } },
      { statuses: { Slow: value } },
    ];
    for (const odd of fields) isReported({ systems: { ours: { basedOn: 'slots', ...odd } } });
  });

  test('is reported as a setting, unless it is a score that nothing asks for', () => {
    for (const key of settingKeys.filter((name) => !/^(?:dex|con|int|wis|cha|level)$/.test(name)))
      isReported({ [key]: value });
  });

  test('throws nowhere else', () => {
    const places = [
      value,
      { items: value },
      { items: [value] },
      { systems: value },
      { systems: [value] },
      { systems: { a: { basedOn: '5e', costs: value } } },
      { dex: value },
    ];
    for (const values of places) expect(() => inBoth(values)).not.toThrow();
  });
});

test('names that every object has are ordinary names', () => {
  const items = JSON.parse('{ "__proto__": { "weight": 2 }, "constructor": { "weight": 3 } }');
  expect(outcome('proto, constructor', '5e', { items })).toEqual({ total: 5, problems: [] });
});

test('“systems” for “system” in front matter is still only a warning', () => {
  const [{ results, messages }] = calculateBlocks([{ text: 'Mace' }], {}, { systems: ['slots', '5e'] });
  expect([results.length, messages]).toMatchObject([1, [{ reason: expect.stringContaining('“system”?') }]]);
});

test('an error is not crowded out by warnings', () => {
  const unknown = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`key${index}`, 1]));
  expect(calculateBlocks([{ text: 'Mace' }], unknown, { items: { Mace: { weight: -1 } } })[0].results).toBeUndefined();
  expect(checkOptions(unknown)).toHaveLength(20);
});

describe('work grows in step with the definitions', () => {
  const names = (prefix, length) => Array.from({ length }, (_, index) => `${prefix} ${index}`);
  const itemsIn = (items) => prepare({ items }, undefined).lexicon.catalogue;

  test('a list that many items share is read once, and the last item has its names', () => {
    let reads = 0;
    const aliases = new Proxy(names('Name', 300), {
      get(list, key) {
        reads++;
        return list[key];
      },
    });
    const catalogue = itemsIn(names('Idol', 300).map((name) => ({ name, aliases })));
    const held = names('idol', 300).reduce((all, name) => all + catalogue.get(name.replace(' ', '')).aliases.length, 0);
    expect([reads < 3000, held < 3000, catalogue.get('name7').name]).toEqual([true, true, 'Idol 299']);
  });

  test('an item defined again and again keeps each name once, and all lead to its last form', () => {
    const catalogue = itemsIn(names('Name', 300).map((alias, weight) => ({ name: 'Idol', aliases: [alias], weight })));
    expect([catalogue.get('idol').aliases.length, catalogue.get('name0').pounds]).toEqual([301, 299]);
  });
});

describe('each edition', () => {
  test("has the author's definitions on top of its own items", () => {
    const items = { Cord: { countsAs: 'rope' } };
    expect([2014, 2024].map((edition) => outcome('Cord', '5e', { items, edition }).total)).toEqual([10, 5]);
  });

  test('has one lexicon, which documents that define nothing share', () => {
    const [first, second, own] = [{}, { strength: 9 }, { items: { Idol: 2 } }].map((options) =>
      prepare(options, undefined),
    );
    expect(lexiconFor(first, '2024')).toBe(lexiconFor(second, '2024'));
    expect(lexiconFor(own, '2024')).toBe(lexiconFor(own, '2024'));
    expect(lexiconFor(first, '2024').catalogue.get('idol')?.pounds).not.toBe(2);
  });
});

describe('a definition', () => {
  const itemOf = (key, items) => prepare({ items }, undefined).lexicon.catalogue.get(key);

  test('with a bonus in its name is a magic form of the plain item, which stays as it was', () => {
    const items = { '+1 Longsword': { weight: 9 } };
    for (const key of ['1longsword', 'longsword1'])
      expect(itemOf(key, items)).toMatchObject({
        baseId: 'longsword',
        kind: 'weapon',
        magic: true,
        pounds: 9,
        price: undefined,
      });
    expect(outcome('Longsword', '5e', { items }).total).toBe(3);
  });

  test.each([[{ price: 2.5 }], [{ price: '25 sp' }], [{ worth: '2.5' }], [{ cost: '25 sp' }]])(
    'has a price from %j',
    (fields) => {
      expect(itemOf('idol', { Idol: fields }).price).toBe(2.5);
    },
  );

  test.each([
    ['define: +1 Longsword (9 lb)\n+1 Longsword\nLongsword +1\n1 longsword\n+2 longsword', '5e', 24],
    ['define: Silver idol (12 lb, 250 gp)\n3 silver idols', '5e', 36],
    ['define: Idol (250 gp, mace)\nIdol', '5e', 4],
    ['define: Idol\n  weight: 5\n  cost: { slots: 2, adnd: 10 }\nIdol', 'slots', 2],
    ['define: Idol\n  weight: 5\n  cost: { slots: 2, adnd: 10 }\nIdol', 'adnd', 10],
  ])('%j under %s is %d', (text, system, total) => {
    expect(outcome(text, system)).toEqual({ total, problems: [] });
  });
});

describe('definitions in options that are passed again', () => {
  test('are read once, whatever settings come with them', () => {
    const items = [{ name: 'Idol', weight: 5 }];
    const { lexicon } = prepare({ items }, undefined);
    expect(prepare({ items, strength: 12 }, { system: 'slots' }).lexicon).toBe(lexicon);
  });

  test('are read again after the caller changes them', () => {
    const options = { items: [{ name: 'Idol', weight: 5, aliases: ['Zorb'] }] };
    const total = () => outcome('Idol\nGlim', '5e', options).total;
    expect(total()).toBe(6);
    options.items[0].weight = 7;
    expect(total()).toBe(8);
    options.items[0].aliases.push('Glim');
    expect(total()).toBe(14);
    options.items.pop();
    expect(outcome('Glim', '5e', options).problems).toEqual(['unknown-item']);
  });

  test('give each problem once on every call', () => {
    const options = { items: { Idol: { weight: 'heavy' } }, strength: 'mighty' };
    const first = checkOptions(options);
    expect(first.map(({ ruleId }) => ruleId)).toContain('invalid-definition');
    expect(checkOptions(options)).toEqual([...first]);
    expect(checkOptions(options)).toHaveLength(2);
  });

  test("do not take on a document's own definitions", () => {
    const options = { items: { Idol: 5 }, system: '5e', strength: 10 };
    const total = (frontMatter) => calculateBlocks([{ text: 'Idol' }], options, frontMatter)[0].results[0].total;
    expect([total(), total({ items: { Idol: 9 } }), total({ layout: 'itemised' })]).toEqual([5, 9, 5]);
  });
});
