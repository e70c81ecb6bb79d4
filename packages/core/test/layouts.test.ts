import { describe, expect, test } from 'vitest';
import {
  builtInSystems,
  calculate,
  calculateBlocks,
  defineSystem,
  layoutNames,
  present,
  toMarkdown,
  unbroken,
  wordingOf,
} from '../src/index.js';

const plain = (markdown) =>
  markdown.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)).replace(/&nbsp;|\u00a0/g, ' ');
const drawn = (text, options) => plain(toMarkdown(present(calculate(text, options))));
const rowsOf = (text, options) =>
  present(calculate(text, options))
    .flatMap((part) => part.rows ?? [])
    .map(({ cells }) => cells.map((cell) => cell.text.trim()));
const ids = builtInSystems.map(({ id }) => id);

test.each(layoutNames.flatMap((layout) => [...ids, 'all'].map((system) => [layout, system])))(
  '%s under %s draws with no problem, with gear or without',
  (layout, system) => {
    for (const gear of ['', 'strength: 18\nMace, 2 torches, 30 gp']) {
      const block = calculate(`layout: ${layout}\nsystem: ${system}\n${gear}`);
      expect(block.messages).toEqual([]);
      expect(toMarkdown(present(block))).not.toMatch(/undefined|NaN|null/);
    }
  },
);

describe('line', () => {
  test('is one paragraph, which names a heavier status and what is not carried', () => {
    expect(drawn('layout: line\nstrength: 6\nSplint armour, 2 javelins, Dagger x3, torch, mule')).toBe(
      '**Gear.** Splint armour, 2 javelins, Dagger ×3, torch (13 / 12 units, over capacity). Not carried: Mule.',
    );
  });

  test('keeps our working off', () => expect(drawn('layout: line\nTorch')).toBe('**Gear.** Torch (0 units).'));
});

describe('shop', () => {
  const shop = (lines, system = '5e') => rowsOf(`layout: shop\nsystem: ${system}\n${lines}`).slice(1);

  test.each([
    ['Longsword, 20 gp', ['Longsword', '20 gp', '3']],
    ['Longsword - 20 gp', ['Longsword', '20 gp', '3']],
    ['Chest, 8 gp 5 sp', ['Chest', '8 gp 5 sp', '25']],
    ['5 gp: crowbar', ['Crowbar', '5 gp', '5']],
    ['Pouch (1 gp)', ['Pouch', '1 gp', '1']],
    ['Arrows', ['Arrows ×20', '1 gp', '1']],
    ['3 potions of healing (45 gp each)', ['Potions of healing, 3 in stock', '45 gp each', '0.5']],
    ["Explorer's pack", ["Explorer's pack", '10 gp', '59']],
    ['Cart', ['Cart', '15 gp', '200']],
    ['| Item | Price |\n|--|--|\n| Mace | 7 gp |', ['Mace', '7 gp', '4']],
  ])('prices %j', (line, cells) => {
    expect(shop(line)).toEqual([cells]);
    expect(calculate(`layout: shop\nsystem: 5e\n${line}`).messages).toEqual([]);
  });

  test('has labels as subheadings, whatever they would mean on a sheet, and drops what is struck out', () => {
    const names = shop('Used: shield\n## Stable\nMule\n~~Pony~~\nSaddle').map(([name]) => name);
    expect(names).toEqual(['Used', 'Shield', 'Stable', 'Mule', 'Saddle']);
  });

  test('gives a share of a stack as a fraction', () => {
    expect(shop('Torch\nMaul', 'slots, units')).toEqual([
      ['Torch', '1 cp', '1/5', '1/5'],
      ['Maul', '10 gp', '2', '2'],
    ]);
  });
});

test('a treasure says what its totals leave out', () => {
  const text = drawn('layout: treasure\nsystem: slots\n+1 longsword\n60 gp\n60 sp');
  expect(text).toContain('| **Total** | **66 gp** | **2** |');
  expect(text).toContain('no price: +1 longsword. The total load is for everything packed together.');
});

test('a place takes nothing out of a treasure, and what is not carried is named', () => {
  const text = drawn('layout: treasure\nsystem: 5e\nIn the vault: 300 gp\nNot carried: statue (900 lb, 50 gp)');
  expect(text).toContain('| **Total** | **300 gp** | **6** |');
  expect(text).toContain('Not carried: Statue');
});

describe('sheet', () => {
  test('names a container once', () => {
    const rows = rowsOf('layout: sheet\nsystem: adnd\nBackpack\nRope');
    expect(rows.filter(([name]) => name === 'Backpack')).toEqual([['Backpack', '35']]);
  });

  test('is blank with no items, and still gives the statuses', () => {
    const rows = rowsOf('layout: sheet\nsystem: slots');
    expect(rows[1]).toEqual(['', '', '', '']);
    expect(rows.at(-1)[0]).toBe('Immobile');
  });
});

describe('rules', () => {
  const rule = (settings, options) => drawn(`layout: rules\n${settings}`, options);

  test.each([
    ['system: units\nrules: all-magic', 'Every magic item', 'requires attunement'],
    ['system: units\nrules: weightless-coins', 'Coins count for nothing', '100 gp'],
    ['system: slots\nrules: half-orc-3', '3 for a half-orc', 'half-orc +2'],
    ['system: 5e', 'or you are a dwarf', 'third'],
    ['system: 5e\nedition: 2024', 'unless the suit is mithral.', 'dwarf'],
    ['system: 5e\nrules: variant\nmeasures: metric', '100 coins of any kind weigh 1 kg', /\blb\b|Heavy armour/],
    ['system: adnd\nmeasures: gp', 'Up to 1,050 gp wt', /\blb\b/],
    ['system: adnd\nrules: itemised', 'real weights', 'Large sack'],
    ['system: units\nspelling: american\nparts: Armor', 'Armor or shield', /rmour|Quiver|#/],
    ['system: units\nparts:\n  - armour\n  - coins', 'ingot', /Quiver|Warning/],
    ['system: 5e\nparts: beasts', '| Mule | 40 ft | 420 lb |', 'Strength'],
  ])('%j states “%s”', (settings, stated, unsaid) => {
    expect(rule(settings)).toContain(stated);
    expect(rule(settings)).not.toMatch(unsaid);
  });

  test.each(ids)('each figure in the tables of %s is what its samples score', (id) => {
    const system = builtInSystems.find((each) => each.id === id);
    const wording = wordingOf({});
    const { sections } = system.describe({ rules: new Set(), edition: '2014', wording });
    const lines = sections.flatMap(({ sentences = [], table = [] }) => [...sentences, ...table]);
    expect(lines.length).toBeGreaterThan(10);
    for (const { text, samples = [] } of lines) {
      for (const sample of samples) {
        const { results, messages } = calculate({ system: id, items: [sample] });
        expect(messages, sample).toEqual([]);
        const figure = Array.isArray(text) && /^\d+(?: lb| slots?)?$/.exec(text[1]);
        if (figure && !text[1].includes('more')) expect(results[0].total, sample).toBe(Number.parseInt(text[1], 10));
      }
    }
  });

  test('a system in code that does not describe itself gets tables of samples', () => {
    const stones = defineSystem({
      id: 'stones',
      name: 'Stones',
      unit: { one: 'stone', many: 'stones' },
      capacity: (strength) => strength + 1,
      rows: ({ entries }) => [{ label: 'Gear', shares: entries.map((entry) => ({ entry, amount: 3 })) }],
    });
    const rows = rowsOf('layout: rules\nsystem: stones', { systems: [stones], strength: 3 });
    expect(rows).toEqual(
      expect.arrayContaining([
        ['14', '15 stones'],
        ['Longsword', '3 stones'],
        ['Unencumbered', 'Up to 11 stones'],
      ]),
    );
  });

  test('“Parts” is gear in any other block', () => {
    expect(calculate('system: 5e\nParts: 3 daggers').results[0].total).toBe(3);
  });

  test('takes its parts from an object too', () => {
    const { sections } = calculate({ layout: 'rules', parts: ['weapons'], items: [] }).results[0].rule;
    expect(sections.map(({ id }) => id)).toEqual(['weapons']);
  });
});

test("a party's figures are rounded as in a member's own table, and kept apart in a brew", () => {
  const [, party] = calculateBlocks([
    { text: 'name: Al\nsystem: 5e\nstrength: 5\nIdol (36.245 lb)' },
    { text: 'system: 5e\nparty: Al' },
  ]);
  expect(plain(toMarkdown(unbroken(present(party))))).toContain('36.25 / 75 |   38.76 |');
});

test("a word on the fence is a layout, unless it is one of the author's systems", () => {
  const layoutsOf = (...texts) =>
    calculateBlocks([{ text: 'Mace', meta: 'shop' }, ...texts.map((text) => ({ text }))])[0].display.layout;
  expect([layoutsOf(), layoutsOf('define system: shop\n  based on: 5e')]).toEqual(['shop', 'summary']);
});

test('a line and a sheet give each count against its limit', () => {
  const belt = `define system: belt
  unit: item
  capacity: str
  counts:
    readied: worn
    stowed: anything else
  costs:
    anything else: 1
  statuses:
    Fine: readied up to 2 and stowed up to str
    Stuck: cannot move`;
  const under = (layout) => drawn(`${belt}\nsystem: belt\nlayout: ${layout}\nstrength: 9\nCloak (worn), rope`);
  expect(under('line')).toContain('readied 1 / 2, stowed 1 / 9');
  expect(under('sheet')).toMatch(/Readied: 1 \/ 2.*Readied up to 2; Stowed up to 9/s);
});

test('a house rule is marked, and takes the place of the line that it replaces', () => {
  const text = drawn('define system: deep\n  based on: slots\n  costs: coins: 1 per 275\nsystem: deep\nlayout: rules');
  expect(text).toMatch(/house rule.*275.*Gargoyles/is);
  expect(text).not.toContain('Coins go here');
  expect(text).toContain('The first 100 gems are free');
});
