import { describe, expect, test } from 'vitest';
import { calculate } from '../../src/index.js';
import { problemsOf } from '../helpers.js';
import { applied, block, clean, costs, indent, statuses } from './blocks.js';

const items = (...lines) => ['define items:', ...indent(lines)].join('\n');
const reasons = (text) => problemsOf(calculate(text)).map(({ severity, reason }) => `${severity}: ${reason}`);
const scored = (definition, list) =>
  clean(
    `${definition}\n${block([...costs('petty: 0', 'ranged: 7', 'bulky: 9', 'anything else: 5'), 'tags: petty'], list)}`,
  );

describe('a list of items', () => {
  test.each([
    [items('Needle (1 slot, 10 gp)', 'Cheese wheel (2 slots, 3 gp)')],
    [items('- Needle (1 slot, 10 gp)', '- **Cheese wheel** (2 slots; 3 gp)')],
    [items('Needle (1 slot, 10 gp), Cheese wheel (2 slots, 3 gp)')],
    [items('Needle: 1 slot, 10 gp', 'Cheese wheel - 2 slots, 3 gp')],
    [items('Weapons:', '  Needle (1 slot, 10 gp)', '', '## Food', 'Cheese wheel', '  cost: 2 slots', '  price: 3')],
    ['define items: Needle (1 slot, 10 gp), Cheese wheel (2 slots, 3 gp)'],
    [items('| Item | Slots | Price |', '|---|:-:|--:|', '| Needle | 1 | 10 gp |', '| *Cheese wheel* | 2 | 3 gp |')],
    [
      items(
        'Name | Damage | Cost (sp) | Slots',
        '--|--|--|--',
        'Needle | d6 | 100 | 1',
        '**Food** | | |',
        'Cheese wheel | – | 30 | 2',
      ),
    ],
    [items('Item\tPrice\tSlots', 'Needle\t10\t1', 'Cheese wheel\t3\t2 slots')],
    [items('ITEM,SLOTS,PRICE,NOTES', 'Needle,1,10 gp,"Sharp, thin"', 'Cheese wheel,2,3 gp,')],
    [items('Item          Slots  Value', 'Needle        1      10', 'Cheese wheel  2      3')],
    [
      items(
        '| Weapon | Slots | Price |',
        '|-|-|-|',
        '| Needle | 1 | 10 |',
        '',
        '| Price | Gear | Slots |',
        '|-|-|-|',
        '| 3 | Cheese wheel | 2 |',
      ),
    ],
    ['define items:\n| Item | Slots | Price |\n|---|---|---|\n| Needle | 1 | 10 gp |\n| Cheese wheel | 2 | 3 gp |'],
  ])('%j', (definition) => {
    expect(scored(definition, 'Needle, 2 cheese wheels')).toMatchObject({ total: 5, worth: 16 });
  });

  test.each([
    [items('Zorb (petty)'), 0],
    [items('Zorb (bulky)'), 9],
    [items('Zorb (ranged)'), 7],
    [items('Zorb (counts as a sling)'), 7],
    [items('Zorb: counts as sling'), 7],
    [items('Zorb (2 slots, d8 damage, AC 14, free)'), 2],
    [items('Zorb (4) (1 slot)'), 0.25],
    [items('Zorb (1/3 slot)'), 0.333333],
    [items('| Item | Counts as |', '| Zorb | sling |'), 7],
    [items('| Item | Notes |', '| Zorb | d8 damage, bulky |'), 9],
    [items('| Item | Weight (kg) | Slots |', '| Zorb | 2 | ½ |'), 0.5],
  ])('under %j a zorb is %d', (definition, total) => expect(scored(definition, 'Zorb').total).toBe(total));

  test.each([
    [['Sword (1 slot)', 'Long sword (2 slots)'], 'Sword, 10 longswords', 21],
    [['Hatchet (1 slot)', 'Handaxe (2 slots)'], 'Hatchet, 10 handaxes', 21],
    [['Handaxe (2 slots)', 'Hatchet (1 slot)'], 'Hatchet, 10 handaxes', 21],
    [['Crossbow (heavy, 1 slot)', 'Lantern (hooded) (2 slots)'], 'Heavy crossbow, hooded lantern, light crossbow', 10],
    [
      ['| Item | Slots |', '| Crossbow, heavy | 1 |', '| Lantern (hooded) | 2 |'],
      'Crossbow (heavy), hooded lantern',
      3,
    ],
    [['Hatchet (1 slot)'], 'Hatchet, 10 handaxes', 11],
  ])('with %j, %j is %d', (lines, list, total) => expect(scored(items(...lines), list).total).toBe(total));

  test.each([
    [items('| Item | Size |', '| Zorb | 2 |'), /^error.*“Size”/],
    [items('Zorb (1 slot, 10)'), /^error.*“10”/],
    [items('Zorb (2 pockets)'), /^error.*“2 pockets”/],
    [items('Zorb (counts as a blarg)'), /^error.*“counts as” must be/],
    [items('Item,Slots', 'Rope, silk,1'), /more cells/],
  ])('%j is reported', (text, expected) => expect(reasons(text)).toContainEqual(expect.stringMatching(expected)));
});

test.each([
  'define system: ours\nunit: slot\ncapacity: 10\ncosts:\n  anything else: 1\nsystem: ours\nMace',
  'define items:\nZorb (1 slot)\n\nsystem: slots\nZorb',
  'define money:\npenny\nshilling: 12 pennies',
])('%j is told to indent its lines, and nothing else', (text) => {
  const [{ reason, fixes }, ...others] = problemsOf(calculate(text));
  expect([reason, others]).toEqual([expect.stringContaining('must be indented'), []]);
  const lines = text.split('\n');
  lines.splice(fixes[0].line - 1, fixes[0].endLine - fixes[0].line + 1, fixes[0].text);
  expect(reasons(lines.join('\n'))).toEqual([]);
});

test.each([
  [items('| Item | Slots | Price |', '| Arrows (20) | 1 | 3 gp |')],
  [items('| Item | Bundle | Slots | Price |', '| Arrows | 20 | 1 | 3 gp |')],
  [items('Arrows (20) (1 slot, 3 gp)')],
  [items('Arrows (20, 1 slot, 3 gp)')],
  [items('Arrows, 20 (1 slot, 3 gp)')],
  [items('Arrows x20 (1 slot, 3 gp)')],
  [items('20 arrows (1 slot, 3 gp)')],
  ['define: Arrows (1 slot, 3 gp)\n  bundle: 20'],
])('under %j the figures are for a bundle', (definition) => {
  expect(scored(definition, '40 arrows')).toMatchObject({ total: 2, worth: 6 });
  expect(scored(definition, 'Arrows').total).toBe(1);
});

test.each([
  [items('| Item | Slots |', '| Rope (50 ft) | 2 |', '| Rations (7 days) | 1 |')],
  [items('Rope (50 ft, 2 slots)', 'Rations (1 week, 1 slot)')],
])('under %j an amount is no part of the name', (definition) => {
  expect(scored(definition, 'Rope, 7 rations').total).toBe(3);
});

describe("a container's limit", () => {
  test.each([
    ['slots', 'Bag of holding (holds 10 slots)\n  - 4 chests', '12 slots in it, and holds 10 slots'],
    ['slots', 'Bag of holding (holds 100 slots)\n  - 21 chests', undefined],
    ['5e', 'Bag of holding (holds 10 slots)\n  - 4 chests', undefined],
    ['5e', 'Bag of holding (holds 20 lb)\n  - Chest', '25 lb in it, and holds 20 lb'],
    ['5e', 'Sack (holds up to 20 lb)\n  - Pouch\n    - Tent', '21 lb in it'],
    ['5e', '2 sacks (holds 20 lb)\n  - Chest', undefined],
    ['units', 'Sack (holds 20 lb): chest', '25 lb in it'],
    ['adnd', 'Sack (holds 200 lb)\n  - 4 chests', undefined],
    ['5e', 'Pouch (holds 100 coins)\n  - 300 gp', 'cannot be checked'],
    ['5e', 'Bag (holds 2 items)', 'cannot be checked'],
    ['5e', 'Quiver (holds 20 arrows)\n  - 40 arrows', 'as well as the lines'],
    ['5e', 'Zorb (1 lb, holds 20 lb)\n  - Chest', '25 lb in it'],
    ['slots', 'define: Zorb (1 slot, holds 2 slots)\nZorb\n  - Chest', '3 slots in it'],
    ['slots', 'define: Zorb (1 slot)\n  holds: 2 slots\nZorb\n  - Chest', '3 slots in it'],
  ])('under %s, %j warns of %s', (system, list, words) => {
    expect(reasons(`system: ${system}\n${list}`)).toEqual(words ? [expect.stringContaining(words)] : []);
  });

  test.each([
    ['Sack (holds 30 lb)\n  - Tent', 20.5],
    ['define: Zorb (1 lb, holds 30 lb)\nZorb\n  - Tent', 21],
    ['define: Zorb (1 lb)\n  holds: 30 lb\nZorb\n  - Tent', 1],
    ['define: Bag of holding (holds 30 lb)\nBag of holding\n  - Tent', 15],
  ])('%j weighs %d', (list, total) => expect(clean(`system: 5e\n${list}`).total).toBe(total));
});

describe("a system's own words", () => {
  const fields = [
    ...statuses('Fine: paws up to 9').with(1, 'capacity: 10 + allowance').with(3, '  petty: 0\n    anything else: 1'),
    'tags: petty',
    'settings: allowance',
    'counts:',
    ...indent(['paws: easy access', 'camp: gems', 'pack: anything else']),
  ];

  test.each([
    ['Paws: dagger, torch', { paws: 2, pack: 0 }],
    ['In paws:\n- dagger\nPack:\n- torch (in hand)', { paws: 1, pack: 1 }],
    ['## Paws\nSack\n  - Tent', { paws: 2 }],
    ['Dagger (paws), mace', { paws: 1, pack: 1 }],
    ['Dagger (in paws), mace (paw)\nMain paw: club', { paws: 3 }],
    ['Camp: tent', { camp: 1 }],
    ['Petty items: dagger, torch\nPaws: mace', { paws: 1, pack: 0 }],
    ['Paws:\n  Petty: dagger\n  Mace', { paws: 1, pack: 0 }],
  ])('%j is counted as %j', (list, counts) => expect(clean(block(fields, list)).counts).toMatchObject(counts));

  test.each([
    ['allowence: 5', 'allowance'],
    ['Allowances: +1', 'allowance'],
    ['Mace (pety)', 'petty'],
    ['Pwas: mace', 'paws'],
  ])('%j is taken for a typo of “%s”, and its fix clears it', (list, meant) => {
    const text = block(fields, list);
    const [{ reason, fixes }, ...others] = problemsOf(calculate(text));
    expect([reason, others]).toEqual([expect.stringContaining(meant), []]);
    expect(reasons(applied(text, fixes[0]))).toEqual([]);
  });
});
