import { describe, expect, test } from 'vitest';
import { Directory } from '../src/blocks/directory.js';
import { calculate, defineSystem, present, toMarkdown, unbroken } from '../src/index.js';
import { measure } from '../src/score/measure.js';
import { realWeight } from '../src/systems/kit/index.js';

const SYSTEMS = ['units', 'adnd', 'slots', '5e'];
const LAYOUTS = ['summary', 'itemised'].flatMap((layout) => [...SYSTEMS, 'all'].map((system) => [system, layout]));
const GEAR = `speed: 30
Warhammer, shield, 2 daggers, chain mail (not proficient), sword
2 daggers
Burglar's pack
3 bags of caltrops, 40 arrows, quiver, 12 javelins
15 gp, 30 sp
- Pouch
  - 100 gp
- Bag of holding
  - Anvil (600 lb)
Idol (30 lb), tent (dropped), cloak, zorblax
Total: 19 lb`;

const partsOf = (text, options) => present(calculate(text, { strength: 12, ...options }));
const rowsOf = (text, options) =>
  partsOf(text, options)
    .find(({ type }) => type === 'table')
    .rows.slice(1, -1)
    .map(({ cells }) => cells.map((cell) => cell.text));
const drawn = (text, options) => toMarkdown(partsOf(text, options));

describe.each(LAYOUTS)('%s, %s', (system, layout) => {
  const options = { system, layout, rules: 'variant' };

  test('no row is of nothing', () => {
    expect(drawn('Shield, mace, 4 gp, chalk, cloak', options)).not.toMatch(/\| \+?0 \|/);
  });

  test('metric leaves no pound or foot', () => {
    expect(drawn(GEAR, { ...options, measures: 'metric' })).not.toMatch(/\b(?:lbs?|pounds?|ft|feet)\b/i);
  });

  test('American spelling leaves no British word of ours', () => {
    const text = drawn(`${GEAR}\nWorn:\nPlate\nCuirass`, { ...options, spelling: 'american' });
    expect(text).not.toMatch(/armour|jewellery/i);
  });

  test("neither changes an author's words", () => {
    const text = drawn('name: Armour of 5 lb\nArmour stand of the metre (40 lb)', {
      ...options,
      spelling: 'american',
      measures: 'metric',
    });
    expect(text).toContain('Armour of 5 lb');
    expect(text).toContain('Armour stand of the metre');
  });

  test('footnotes: none leaves the tables and statuses', () => {
    const classes = partsOf(GEAR, { ...options, footnotes: 'none' }).flatMap((part) => part.classes);
    expect(classes.filter((name) => /note|problem|sheet-line/.test(name))).toEqual([]);
    expect(drawn(GEAR, { ...options, footnotes: 'none' })).not.toContain('exhaustion');
  });
});

describe.each(SYSTEMS)('%s', (system) => {
  test('an item has one row, and the rows add up', () => {
    const rows = rowsOf(GEAR, { system, layout: 'itemised' });
    const named = (word) => rows.map(([name]) => name).filter((name) => name.includes(word));
    expect([named('agger'), named('avelin'), named(' gp')]).toEqual([
      ['Daggers ×4'],
      ['Javelins ×12'],
      [expect.stringMatching(/^115 gp, 30 sp$/)],
    ]);
    const total = rows.reduce((all, row) => all + (Number(row.at(-1).replace('−', '-')) || 0), 0);
    expect(total).toBeCloseTo(calculate(GEAR, { system }).results[0].total);
  });

  test.each([GEAR, 'race: 2 mules\n- Cart\n  - 30 chests', 'swimming: yes\nGauntlets of ogre power, +1 plate'])(
    'measure gives the figures of a result: %#',
    (text) => {
      const options = { system, strength: 12, rules: 'variant' };
      const sheet = Directory.alone({ file: '', blocks: [{ text }] }, options).home.document.read(0);
      const { total, capacity, status, speed } = measure(sheet, sheet.settings.systems[0]);
      expect(calculate(text, options).results[0]).toMatchObject({
        total,
        capacity,
        status: status.id,
        speed: speed ?? null,
      });
    },
  );
});

test('names in a list all start with a capital', () => {
  expect(rowsOf('Warhammer, shield, dagger, 2 daggers', { system: 'slots' })).toEqual([
    ['Easy access (Warhammer, Shield, Daggers ×3)', '3'],
  ]);
});

test('so do the bullets of a run-on list', () => {
  expect(drawn('list: yes\nWarhammer, shield, 2 daggers')).toContain('- Warhammer\n- Shield\n- 2 daggers');
});

test('repeated containers and stated costs are added up', () => {
  expect(rowsOf('sack\nsack', { system: 'adnd' })).toEqual([['Sack ×2', '40']]);
  expect(rowsOf('canoe (4 units)\nCanoe (4 units)')).toEqual([['Canoe ×2', '8']]);
});

test('a length that is not the usual one is shown', () => {
  expect(rowsOf('Rope (100 ft)', { system: '5e', layout: 'itemised', measures: 'metric' })).toEqual([
    ['Rope', 'as 30 m', '10'],
  ]);
});

test.each(['Statue (450 lb)', '- 2 chests (60 lb each), mace', '| Item | Weight |\n|-|-|\n| Idol | 40 lb |'])(
  'the cost offered for a large item clears its warning: %j',
  (text) => {
    const [{ line, column, text: cost }] = calculate(text).messages.find(({ ruleId }) => ruleId === 'large-item').fixes;
    const lines = text.split('\n');
    lines[line - 1] = lines[line - 1].slice(0, column - 1) + cost + lines[line - 1].slice(column - 1);
    expect(calculate(lines.join('\n')).messages).toEqual([]);
  },
);

test("a sheet's own total is told where it differs from ours", () => {
  expect(drawn('Mace\nTotal: 19 lb', { system: '5e' })).toContain("The sheet's own total is 19 lb.");
  expect(drawn('Mace\nTotal: 4 lb', { system: '5e' })).not.toContain('own total');
});

test('a pack is named once, and its parts elsewhere go by their own names', () => {
  const text = drawn("Diplomat's pack", { system: 'slots' });
  expect(text.match(/Diplomat's pack/g)).toHaveLength(1);
  expect(text).toContain('Free (Fine clothes, ');
});

test('the sheet line has a paragraph to itself', () => {
  expect(partsOf('Mace', { system: 'adnd', measures: 'metric' }).at(-1)).toMatchObject({
    classes: ['encumbrance-sheet-line'],
    spans: [{ text: 'U<=9/L<22.5/M<40/H<=57.5/E<=80: 2.5 kg.' }],
  });
});

test('a brew gets figures that cannot wrap', () => {
  expect(toMarkdown(unbroken(partsOf('Mace')))).toContain('| **Total** | **1&nbsp;/&nbsp;24** |');
});

describe("a system of one's own", () => {
  const systems = [
    defineSystem({
      id: 'own',
      name: 'Own',
      unit: { one: 'pound', many: 'pounds' },
      needs: ['str', 'con'],
      rows: ({ entries }) => [{ label: 'Armour and all', shares: entries.map(realWeight) }],
      capacity: (strength) => strength * 10,
    }),
  ];
  const options = { systems, system: 'own' };

  test('is drawn in metric, in its own words', () => {
    const text = drawn('con: 10\nChain mail', { ...options, measures: 'metric', spelling: 'american' });
    expect(text).toContain('| Items | kg |\n|:--|--:|\n| Armour and all | 27.5 |\n| **Total** | **27.5 / 60** |');
    expect(text).toContain('32.5 kg free');
  });

  test('has teams that pull', () => {
    expect(calculate('con: 10\nrace: 2 ponies\nCart', options).results[0].capacity).toBe(1500);
  });

  test('names a missing score, which for a loot pile is not drawn', () => {
    expect(drawn('Mace', { ...options, footnotes: 'all' })).toContain(
      'needs Constitution for its capacity. Add a line such as “con: 12”.',
    );
    const pile = calculate('Mace', options);
    expect(pile.messages).toMatchObject([{ severity: 'info', ruleId: 'missing-score' }]);
    expect(toMarkdown(present(pile))).not.toContain('Constitution');
  });
});
