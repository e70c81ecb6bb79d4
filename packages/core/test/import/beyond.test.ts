import { expect, test } from 'vitest';
import { beyondCharacter as character, imported, beyondRow as row } from './files.js';

const bonus = (value, rest) => ({ type: 'bonus', subType: 'strength-score', value, ...rest });
const setTo = (value, rest) => ({ type: 'set', subType: 'strength-score', value, ...rest });
const strengthOf = (file) => imported(file).result.capacity / 15;

test('a character becomes a block, bare or as the service sends it', () => {
  const file = character(
    [
      row('Leather', 10, { equipped: true, definition: { armorTypeId: 1, baseArmorName: 'Leather' } }),
      row('Quiver', 1, { definition: { isContainer: true } }),
      row('Arrows', 1, { quantity: 10, containerEntityId: 'Quiver', definition: { bundleSize: 20 } }),
      row('Rations (1 day)', 2, { quantity: 4 }),
      row('Crowbar', 5),
    ],
    { currencies: { gp: 25, sp: 0 } },
  );
  const { items, pounds, program, text } = imported(file);
  expect(items).toEqual(['- Leather (worn)', '- Rations x4', '- Crowbar', '- Quiver', '  - Arrows x10', '- 25 gp']);
  expect({ pounds, program }).toEqual({ pounds: 25, program: 'dndbeyond' });
  expect(imported({ success: true, data: file }).text).toBe(text);
});

test.each([
  [{ modifiers: { race: [bonus(2)], feat: [bonus(1)] } }, 17],
  [{ modifiers: { class: [bonus(8)] }, bonusStats: [{ id: 1, value: 1 }] }, 21],
  [{ modifiers: { class: [bonus(6), bonus(4, { restriction: '+4 to score maximum' })] } }, 24],
  [{ modifiers: { race: [bonus(2)] }, overrideStats: [{ id: 1, value: 9 }] }, 9],
  [{ modifiers: { item: [setTo(12)] }, overrideStats: [{ id: 1, value: null }] }, 14],
  [
    {
      modifiers: { class: [bonus(2, { componentId: 8 })] },
      classes: [{ level: 3, classFeatures: [{ definition: { id: 8, requiredLevel: 4 } }] }],
    },
    14,
  ],
  [
    {
      modifiers: { race: [bonus(2)], feat: [bonus(1)] },
      background: { definition: { grantedFeats: [{ name: 'Soldier Ability Score Improvements' }] } },
    },
    15,
  ],
])('Strength 14 with %j is %d', (rest, strength) => {
  expect(strengthOf(character([], rest))).toBe(strength);
});

test.each([
  [true, true, 21],
  [true, false, 14],
  [false, true, 14],
])('a belt that is equipped (%s) and attuned (%s) gives Strength %d', (equipped, isAttuned, strength) => {
  const definition = { id: 9, magic: true, canAttune: true, canEquip: true, grantedModifiers: [setTo(21)] };
  const belt = row('Belt of Hill Giant Strength', 0, { equipped, isAttuned, definition });
  expect(strengthOf(character([belt]))).toBe(strength);
  expect(strengthOf(character([belt], { modifiers: { item: [setTo(21, { componentId: 9 })] } }))).toBe(strength);
});

test('size and Powerful Build', () => {
  const textOf = (race, modifiers) => imported(character([], { race, modifiers })).text;
  expect(textOf({ sizeId: 3 })).toContain('size: Small');
  expect(textOf({ sizeId: 10 }, { race: [{ type: 'size', subType: 'small' }] })).toContain('size: Small');
  for (const name of ['Powerful Build', 'Equine Build', 'Hippo Build'])
    expect(textOf({ sizeId: 4, racialTraits: [{ definition: { name } }] })).toContain('traits: powerful build');
});

test('a player’s own name and weight win, and a spell’s do not', () => {
  const characterValues = [
    { typeId: 8, value: 'Old Faithful', valueId: '5', valueTypeId: '70' },
    { typeId: 8, value: 'Zap', valueId: '5', valueTypeId: '71' },
    { typeId: 22, value: 0, valueId: '5', valueTypeId: '70' },
  ];
  const { items } = imported(character([row('Crowbar', 5, { id: 5 })], { characterValues }));
  expect(items).toEqual(['- Old Faithful (crowbar, 0 lb)']);
});

test('a custom item counts once, whether or not it is in the inventory', () => {
  const customItems = [
    { id: 7, name: 'Glarn', weight: 3, quantity: 1 },
    { id: 8, name: 'Snerp', weight: 2, quantity: 2 },
    { id: 9, name: 'Wug', weight: null, quantity: 1 },
  ];
  const listed = row('Glarn', 3, { definition: { id: 7, isCustomItem: true } });
  const { items, notes } = imported(character([listed], { customItems }));
  expect(items).toEqual(['- Glarn (3 lb)', '- Snerp x2 (2 lb each)', '- Wug (0 lb)']);
  expect(notes).toEqual([expect.stringContaining('“Wug”')]);
});

test('weightless contents count nothing, and coins count whatever the preference', () => {
  const bag = row('Bag of Holding', 15, { definition: { isContainer: true, weightMultiplier: 0 } });
  const rest = { currencies: { cp: 100 }, preferences: { ignoreCoinWeight: true } };
  const { items, pounds } = imported(character([bag, row('Tent', 20, { containerEntityId: 'Bag of Holding' })], rest));
  expect(items).toEqual(['- Bag of Holding', '  - Tent', '- 100 cp']);
  expect(pounds).toBe(17);
});

test.each([
  ['Ball Bearings (bag of 1,000)', 2, 1000, 1000, 2],
  ['Ball Bearings (bag of 1,000)', 2, 1000, 3, 0.006],
  ['Caltrops', 2, 1, 7, 14],
  ['Arrows', 1, 20, 1, 0.05],
  ["Explorer's Pack", 59, 1, 1, 59],
  ["Explorer's Pack", 50, 1, 2, 100],
  ['Glarn', 1, 3, 2, 0.666667],
  ['Glarn', 2, 1, 1.5, 3],
])('%s at %d lb for %d, times %d, is %d lb', (name, weight, bundleSize, quantity, pounds) => {
  expect(imported(character([row(name, weight, { quantity, definition: { bundleSize } })])).pounds).toBe(pounds);
});

test('a weight override is for a bundle', () => {
  const arrows = row('Arrows', 1, { id: 5, quantity: 40, definition: { bundleSize: 20 } });
  expect(imported(character([arrows], { characterValues: [{ typeId: 22, value: 2, valueId: '5' }] })).pounds).toBe(4);
});

test('an unequipped container, and a row that the sheet hides, are not carried', () => {
  const { text, pounds, notes } = imported(
    character([
      row('Chest', 25, { equipped: false, currency: { gp: 500 }, definition: { isContainer: true } }),
      row('Tent', 20, { containerEntityId: 'Chest' }),
      row('Crowbar', 5),
      row('Bedroll', 7, { containerEntityId: 'Crowbar' }),
      row('Crowbar', 5, { id: 9, containerEntityId: 404 }),
    ]),
  );
  expect(pounds).toBe(5);
  expect(text).toContain('- Crowbar\n\nNot carried:\n- Bedroll\n- Crowbar\n- Chest\n  - Tent\n  - 500 gp');
  expect(notes).toEqual([expect.stringContaining('“Chest”, “Bedroll”')]);
});

test('a container that halves its contents', () => {
  const sack = row('Sack', 0.5, { definition: { isContainer: true, weightMultiplier: 0.5 } });
  const { pounds, notes } = imported(character([sack, row('Tent', 20, { containerEntityId: 'Sack' })]));
  expect({ pounds, notes }).toEqual({ pounds: 10.5, notes: [expect.stringContaining('“Sack”')] });
});

const carrying = (subType, value) => ({ type: 'carrying-capacity', subType, value });

test.each([
  [{ race: { fullName: 'Goliath', sizeId: 4, racialTraits: [{ definition: { name: 'Little Giant' } }] } }, 420],
  [{ modifiers: { race: [carrying('large')] } }, 420],
  [{ race: { sizeId: 3 }, modifiers: { race: [carrying('large')] } }, 420],
  [{ modifiers: { race: [carrying('large')], class: [carrying('multiplier', 2)] } }, 840],
  [{ modifiers: { item: [carrying('multiplier', -2)] } }, 105],
])('Strength 14 with %j carries %d lb', (rest, capacity) => {
  expect(imported(character([], rest)).result.capacity).toBe(capacity);
});

test('speed has the bonuses that are in force', () => {
  const race = { sizeId: 4, weightSpeeds: { normal: { walk: 30 } } };
  const modifiers = {
    class: [{ type: 'bonus', subType: 'unarmored-movement', value: 10 }],
    feat: [{ type: 'bonus', subType: 'speed', value: 5 }],
  };
  const leather = row('Leather', 10, { equipped: true, definition: { armorTypeId: 1 } });
  expect(imported(character([], { race, modifiers })).result.speed).toBe(45);
  expect(imported(character([leather], { race, modifiers })).result.speed).toBe(35);
  expect(imported(character([], { race, customSpeeds: [{ movementId: 1, distance: 15 }] })).result.speed).toBe(15);
});

test('other possessions are a comment, and weightless coins are offered', () => {
  const rest = {
    notes: { personalPossessions: 'Plate armour <!--\n\n500 gp' },
    preferences: { ignoreCoinWeight: true },
  };
  const { text, pounds, notes } = imported(character([row('Crowbar', 5)], rest));
  expect(text).toContain('// Plate armour\n// 500 gp');
  expect({ pounds, notes }).toEqual({ pounds: 5, notes: [expect.stringContaining('rules: weightless-coins')] });
});

test('a renamed backpack is a backpack', () => {
  const pack = row('Backpack', 5, { id: 5, definition: { isContainer: true } });
  const characterValues = [{ typeId: 8, value: 'Potions', valueId: '5' }];
  const { items } = imported(character([pack, row('Tent', 20, { containerEntityId: 5 })], { characterValues }));
  expect(items[0]).toMatch(/Potions.*backpack|Backpack.*Potions/);
});
