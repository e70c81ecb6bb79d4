import { expect, test } from 'vitest';
import { calculate } from '../../src/index.js';
import { foundryActor as actor, imported, foundryItem as item } from './files.js';

const effect = (key, mode, value, rest) => ({
  transfer: true,
  disabled: false,
  changes: [{ key, mode, value }],
  ...rest,
});
const feature = (name, type, system = {}, effects = []) => ({ name, type, system, effects });
const STRENGTH = 'system.abilities.str.value';

test('an actor becomes a block such as a person would type', () => {
  const scores = Object.entries({ str: 16, dex: 12, con: 15, int: 8, wis: 13, cha: 10 });
  const file = actor(
    [
      feature('Hill Dwarf', 'race'),
      feature('Fighter', 'class', { levels: 3 }),
      feature('Light', 'spell'),
      item('Unarmed Strike', 0, { type: 'weapon', equipped: true }),
      item('Backpack', 5, { type: 'container', equipped: true, currency: { sp: 50 } }),
      item('Torch', 1, { quantity: 10, container: 'Backpack', equipped: true }),
      item('Glarn idol', 7.5, { quantity: 2, container: 'Backpack' }),
      item('Crowbar', 5),
      item('Chain Mail', 55, { type: 'equipment', equipped: true, kind: { value: 'heavy', baseItem: 'chainmail' } }),
      item('Hide Armor', 12, { type: 'equipment', equipped: false }),
      item('Widowmaker', 3, {
        type: 'weapon',
        equipped: true,
        attunement: 'required',
        attuned: true,
        kind: { baseItem: 'longsword' },
      }),
    ],
    {
      system: {
        abilities: Object.fromEntries(scores.map(([key, value]) => [key, { value }])),
        currency: { gp: 20, cp: 5 },
      },
    },
  );
  const { block, pounds, program, name } = imported(file);
  expect({ pounds, program, name }).toEqual({ pounds: 106.5, program: 'foundry', name: 'Ada' });
  expect(block).toBe(`\`\`\`encumbrance
name: Ada
race: Hill Dwarf
size: Medium
level: 3
strength: 16
dexterity: 12
constitution: 15
intelligence: 8
wisdom: 13
charisma: 10

- Chain Mail (worn)
- Widowmaker (longsword, equipped, attuned)
- Crowbar
- Hide Armor (stored)
- Backpack
  - Torch x10
  - Glarn idol x2 (7.5 lb each)
  - 50 sp
- 20 gp, 5 cp
\`\`\`
`);
});

test('a macro’s export is read too', () => {
  expect(imported({ actor: actor([item('Crowbar', 5)]) }).pounds).toBe(5);
});

test.each([
  [4, 8],
  ['4', 8],
  [null, 0],
  [{ value: 4, units: 'kg' }, 20],
  [{ value: 0.01, units: 'tn' }, 40],
  [{ value: null, units: 'lb' }, 0],
])('two of weight %j are %d lb', (weight, pounds) => {
  expect(imported(actor([item('Glarn', 0, { weight, quantity: 2 })])).pounds).toBe(pounds);
});

test.each([
  [{ attunement: 2 }, 'attuned'],
  [{ attunement: 1 }, 'unattuned'],
  [{ attunement: 'required', attuned: true }, 'attuned'],
  [{ attunement: 'required', attuned: false }, 'unattuned'],
])('%j is %s', (system, word) => {
  const ring = item('Ring of Protection', 0, { type: 'equipment', equipped: true, ...system });
  expect(imported(actor([ring])).items).toEqual([`- Ring of Protection (worn, ${word})`]);
});

test('size and Powerful Build give the file’s capacity', () => {
  const capacity = (items, rest) => imported(actor(items, rest)).result.capacity;
  const build = (rest) => feature('Powerful Build', 'feat', {}, [effect('flags.dnd5e.powerfulBuild', 5, 'true', rest)]);
  expect(capacity([], { system: { traits: { size: 'tiny' } } })).toBe(105);
  expect(capacity([], { flags: { dnd5e: { powerfulBuild: true } } })).toBe(420);
  expect(capacity([build()])).toBe(420);
  expect(capacity([build({ disabled: true })])).toBe(210);
  expect(capacity([feature('Goliath', 'race')])).toBe(210);
});

test.each([
  [{ equipped: true, attuned: true }, 19],
  [{ equipped: false, attuned: true }, 14],
  [{ equipped: true, attuned: false }, 14],
])('gauntlets with %j give Strength %d', (system, strength) => {
  const effects = [effect(STRENGTH, 4, '19')];
  const gauntlets = item('Gauntlets of Ogre Power', 0, {
    type: 'equipment',
    attunement: 'required',
    effects,
    ...system,
  });
  expect(imported(actor([gauntlets])).result.capacity).toBe(strength * 15);
});

test('effects apply in Foundry’s order, and one that cannot be worked out is noted', () => {
  const effects = [
    effect(STRENGTH, 3, '17'),
    { system: { changes: [{ key: STRENGTH, type: 'add', value: 4 }] } },
    effect(STRENGTH, 2, '@prof'),
  ];
  const potion = item('Potion', 0.5, { effects: [effect(STRENGTH, 4, '25', { transfer: false })] });
  const { text, notes } = imported(actor([potion], { effects }));
  expect(text).toContain('strength: 17');
  expect(notes).toEqual([expect.stringContaining('@prof')]);
});

test.each([
  ['Bag of Holding', ['weightlessContents'], 20, 15],
  ['Bag of Holding', ['weightlessContents'], 900, 15],
  ['Bag of Holding', [], 20, 37],
  ['Efficient Quiver', ['weightlessContents'], 20, 15],
  ['Backpack', ['weightlessContents'], 20, 15],
  ['Wagon', [], 20, 37],
])('%s with %j and %d lb in it weighs %d', (name, properties, inside, pounds) => {
  const bag = item(name, 15, { type: 'container', properties, currency: { gp: 50 } });
  const pouch = item('Pouch', 1, { type: 'container', container: name });
  const outcome = imported(actor([item('Glarn', inside, { container: 'Pouch' }), pouch, bag]));
  expect(outcome.pounds).toBe(pounds);
  expect(outcome.items).toEqual([
    expect.stringContaining(name),
    '  - Pouch',
    `    - Glarn (${inside} lb)`,
    '  - 50 gp',
  ]);
});

test('a pack that is a container counts as its bag, under every system', () => {
  const pack = item("Explorer's Pack", 5, { type: 'container' });
  const { text, pounds } = imported(actor([pack, item('Bedroll', 7, { container: "Explorer's Pack" })]));
  const totals = (block) => calculate(block, { system: 'all', strength: 14 }).results.map(({ total }) => total);
  expect(pounds).toBe(12);
  expect(totals(text)).toEqual(totals('Backpack\n  Bedroll'));
  expect(imported(actor([pack])).pounds).toBe(5);
});

test('a thing whose container is gone is carried, and one that is used up is noted', () => {
  const { items, notes } = imported(
    actor([item('Crowbar', 5, { container: 'gone' }), item('Oil', 1, { quantity: 0 })]),
  );
  expect(items).toEqual(['- Crowbar']);
  expect(notes).toEqual(['Left out, with a quantity of 0: “Oil”.']);
});

test('the block takes the edition in which fewer weights need stating', () => {
  const later = imported(actor([item('Rope', 5), item('Warhammer', 5)]));
  expect(later.text).toContain('edition: 2024');
  expect(later.items).toEqual(['- Rope', '- Warhammer']);
  expect(imported(actor([item('Rope', 10), item('Crowbar', 5)])).text).not.toContain('edition');
});

test('a heavy container’s weight is its own, even when what is in it or after it weighs as much', () => {
  const chest = item('Chest', 30, { type: 'container' });
  expect(imported(actor([chest, item('Crowbar', 5, { quantity: 6, container: 'Chest' })])).pounds).toBe(60);
  const beside = imported(actor([chest, item('Tent', 20), item('Torch', 1, { quantity: 10 })]));
  expect(beside.pounds).toBe(60);
  expect(beside.items).toEqual([expect.stringContaining('Chest'), '- Tent', '- Torch x10']);
});

test('a heavy container may have weightless contents', () => {
  const cart = item('Cart', 200, { type: 'container', properties: ['weightlessContents'] });
  expect(imported(actor([cart, item('Tent', 20, { container: 'Cart' })])).pounds).toBe(200);
});

test('an overfull bag of holding keeps its name and its warning', () => {
  const bag = item('Bag of Holding', 15, { type: 'container', properties: ['weightlessContents'] });
  const { items, messages, notes } = imported(actor([bag, item('Glarn', 900, { container: 'Bag of Holding' })]));
  expect(items[0]).toBe('- Bag of Holding');
  expect(messages).toMatchObject([{ ruleId: 'overfull' }]);
  expect(notes).toEqual([expect.stringContaining('holds 500 lb')]);
});

test('bonuses to capacity come from the actor and its effects, and a formula is noted', () => {
  const encumbrance = { bonuses: { maximum: '30', overall: '@prof' }, multipliers: { maximum: '1.5', overall: '1' } };
  const effects = [effect('system.attributes.encumbrance.multipliers.overall', 1, '2')];
  const { result, text, notes } = imported(actor([], { system: { attributes: { encumbrance } }, effects }));
  expect(text).toContain('capacity: x3, +30 lb');
  expect(result.capacity).toBe(660);
  expect(notes).toEqual([expect.stringContaining('@prof')]);
});

test('speed is the actor’s or its race’s, with its effects', () => {
  const speed = (movement, effects) =>
    imported(
      actor([feature('Elf', 'race', { movement: { walk: 35 } })], { system: { attributes: { movement } }, effects }),
    ).result.speed;
  expect(speed({ walk: null })).toBe(35);
  expect(speed({ walk: '9', units: 'm' })).toBe(30);
  expect(speed({ walk: 25 }, [effect('system.attributes.movement.walk', 2, '+10')])).toBe(35);
});

test.each([
  [100, 200_000],
  [{ value: 500, units: 'lb' }, 500],
  [0, null],
])('a vehicle with a cargo of %j carries %j lb, whatever its Strength', (cargo, capacity) => {
  const ship = actor([item('Barrel', 70)], { type: 'vehicle', system: { attributes: { capacity: { cargo } } } });
  expect(imported(ship).result.capacity).toBe(capacity);
});

test('a beast is that race, and pulls its wagon', () => {
  const system = { abilities: { str: { value: 18 } }, traits: { size: 'lg' } };
  const load = [item('Wagon', 400, { type: 'container' }), item('Tent', 20, { container: 'Wagon' })];
  const { result, items } = imported(actor(load, { name: 'Draft Horse', type: 'npc', system }));
  expect(items).toEqual(['- Wagon', '  - Tent']);
  expect(result).toMatchObject({ total: 420, capacity: 2700 });
  expect(imported(actor([], { name: 'Mule', type: 'npc' })).result.capacity).toBe(420);
  expect(imported(actor([], { name: 'Mule' })).result.capacity).toBe(210);
  expect(imported(actor([], { name: 'Giant Sea Horse', type: 'npc' })).text).not.toContain('race');
});

test('an unidentified item keeps its secret', () => {
  const secret = { type: 'weapon', identified: false, rarity: 'rare', attunement: 'required', properties: ['mgc'] };
  const outcome = imported(
    actor([
      item('Flame Tongue', 3, { ...secret, unidentified: { name: 'Warm blade' }, kind: { baseItem: 'longsword' } }),
      item('Vorpal Sword', 6, secret),
      item('Frost Brand', 3, { ...secret, quantity: 0 }),
    ]),
  );
  expect(outcome.pounds).toBe(9);
  expect(outcome.text).toContain('Warm blade');
  expect(outcome.text + outcome.notes).not.toMatch(/flame|vorpal|frost|magic|attun/i);
});

test('an enchantment changes the weight of the item that it is on, and not of one that offers it', () => {
  const effects = [effect('system.weight.value', 1, '0.5', { _id: 'light', type: 'enchantment' })];
  const activities = { enchant: { effects: [{ _id: 'light' }] } };
  expect(imported(actor([item('Glarn', 5, { effects })])).pounds).toBe(2.5);
  expect(imported(actor([item('Glarn', 5, { effects, activities })])).pounds).toBe(5);
});

const enchantment = (...changes) => ({
  type: 'enchantment',
  changes: changes.map(([key, mode, value]) => ({ key, mode, value })),
});

test('an enchantment gives an item its name, its magic and its need for attunement', () => {
  const magic = ['system.properties', 2, 'mgc'];
  const gear = (name, pounds, system, ...changes) =>
    item(name, pounds, { type: 'equipment', equipped: true, effects: [enchantment(...changes)], ...system });
  const { items, result } = imported(
    actor(
      [
        gear('Plate Armor', 65, { kind: { value: 'heavy', baseItem: 'plate' } }, ['name', 5, 'Mithral {}'], magic),
        gear('Shield', 6, {}, ['name', 2, ' +2'], ['system.rarity', 5, 'rare']),
        gear('Bell', 0, { equipped: false }, magic),
        gear('Lamp', 1, { equipped: false, properties: ['mgc'] }, ['system.properties', 2, '-mgc']),
        gear('Wand', 1, { attuned: true }, ['name', 5, '{} of Sparks'], ['system.attunement', 5, 'required']),
        gear('Mace', 4, { identified: false, unidentified: { name: 'Old mace' } }, ['name', 5, 'Holy {}'], magic),
      ],
      { system: { attributes: { movement: { walk: 30 } } } },
    ),
  );
  expect(items.toSorted()).toEqual([
    '- Bell (magic)',
    '- Lamp',
    expect.stringMatching(/^- Mithral Plate Armor \(worn/),
    '- Old mace (equipped)',
    '- Shield +2 (equipped)',
    '- Wand of Sparks (equipped, attuned)',
  ]);
  expect(result.speed).toBe(30);
});

test("an efficient quiver's compartments are not things in it", () => {
  const container = (name, pounds, system) => item(name, pounds, { type: 'container', ...system });
  const { items, messages, pounds } = imported(
    actor([
      container('Efficient Quiver', 2, { properties: ['mgc', 'weightlessContents'] }),
      container('Narrow part', 0, { container: 'Efficient Quiver' }),
      container('Wide part', 0, { container: 'Efficient Quiver' }),
      item('Javelin', 2, { type: 'weapon', quantity: 6, container: 'Wide part' }),
    ]),
  );
  expect([items, messages, pounds]).toEqual([['- Efficient Quiver', '  - Javelin x6'], [], 2]);
});

test("a vehicle's siege weapons and fittings are not its cargo", () => {
  const gear = [
    item('Ballista', 1000, { type: 'weapon', kind: { value: 'siege' } }),
    item('Helm', 50, { type: 'equipment', kind: { value: 'vehicle' } }),
    item('Barrel', 70),
  ];
  const system = { attributes: { capacity: { cargo: { value: 1, units: 'tn' } } } };
  expect(imported(actor(gear, { type: 'vehicle', system }))).toMatchObject({
    pounds: 70,
    notes: [expect.stringContaining('“Ballista”')],
  });
  expect(imported(actor(gear)).pounds).toBe(1120);
});

test('an effect on movement.speed changes the walking speed', () => {
  const quick = feature('Quick', 'feat', {}, [effect('system.attributes.movement.speed', 2, '10')]);
  expect(imported(actor([quick], { system: { attributes: { movement: { walk: 30 } } } })).result.speed).toBe(40);
});
