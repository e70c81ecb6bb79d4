import { calculateBlocks, createCampaign } from '@encumbrance/core';
import { describe, expect, test } from 'vitest';
import { inspect, toDocumentSource } from '../src/index.js';

const fence = (text, meta = '5e') => `\`\`\`encumbrance ${meta}\n${text}\n\`\`\`\n`;
const note = (yaml, text = 'from: properties') => `---\n${yaml}\n---\n\n${fence(text)}`;
const blockOf = (source, file = 'Party/Rowan Ash.md') => inspect(source, {}, { file }).blocks[0];
const figures = ({ results: [{ total, capacity }], messages }) => [total, capacity, ...messages.map((m) => m.ruleId)];
const marked = (source, { line, column, endColumn }) =>
  source.split(/\r?\n/)[line - 1].slice(column - 1, endColumn - 1);

describe('from: properties', () => {
  test('takes the character and the gear, and the block adds to them', () => {
    const yaml =
      'name: Rowan\nSTR: 16\nspecies: Dwarf\nspeed: 25\ntags: [pc]\ninventory:\n  Javelin: 4\n  Chain mail: 1';
    const block = blockOf(note(yaml, 'from: properties\nTent'));
    expect(figures(block)).toEqual([83, 240]);
    expect([block.name, block.results[0].speed]).toEqual(['Rowan', 25]);
  });

  test.each([
    'equipment:\n  - "[[Mace]]"\n  - 10 torches',
    'Gear:\n- [[Mace]]\n-\n- "[[Items/Torch|Torch]] x10"',
    'items: [Mace, 10 torches]',
    'INVENTORY: Mace, 10 torches # packed',
    'inventory: |\n  Mace\n\n  10 torches',
    'inventory: {Mace: 1, Torch: 10, Maul: 0}',
    'inventory:\n  Mace:\n  Torch: 10',
    'inventory:\n  Mace: true\n  Maul: false\n  Torch: 10',
    'inventory:\n  - Mace: 1\n  - Torch: 10',
    'inventory:\n  weapons: [Mace]\n  other:\n    Torch: 10',
    'inventory:\n  - name: Mace\n    equipped: true\n    notes:\n  - qty: 10\n    item: Torch',
    'inventory:\n  - {name: Widget, quantity: 7, weight: 2}',
    'inventory:\n  Widget:\n    quantity: 7\n    weight: 2',
    'gear:\n  Mace: 1\n  Left at home: [Maul]\nitems: [10 torches]',
    'gear:\n  - name: Backpack\n    contents: [Mace, 5 torches]',
    'gear:\n  - {name: Torch, type: light, magic: false, id: 7, tags: [camp], quantity: 10}\n  - Mace\n  - {name: Maul, carried: false}',
    'gear:\n  - {title: Idol, weight: 7 lb, value: 10 gp, attuned: false, count: 2}',
    'gear:\n  Mace: {value: 10, worn: false, location: Backpack, rarity: common, quantity: 1}\n  Torch: {price: cheap, amount: 10}',
    'gear:\n  Widget: {weight: 0, Mace: true, Torch: "10"}',
    'kit: &kit [Mace, 10 torches]\ngear: *kit',
  ])('reads %j', (gear) => {
    const source = note(`strength: 16\n${gear}`, 'From: Properties\nstrength: 8');
    expect(figures(blockOf(source))).toEqual([14, 120]);
    expect(figures(blockOf(`\ufeff${source.replaceAll('\n', '\r\n')}`))).toEqual([14, 120]);
  });

  test.each([
    'Strength: "12"',
    'abilities: {STR: 12, DEX: 9}',
    'stats: [12, 9, 9, 9, 9, 9]',
    'str: 12\nsize:\nrace: [[Dwarf]]\nspeed: {walk: 25, climb: 10}',
    'str: 6\nspecies: "[[Races/Goliath|Goliath]]"',
  ])('finds the capacity in %j', (yaml) => {
    expect(figures(blockOf(note(yaml)))).toEqual([0, 180]);
  });

  test('names the character by name, title or file', () => {
    const names = ['title: B\nName: A', 'title: B', 'name:'].map((yaml) => blockOf(note(`str: 9\n${yaml}`)).name);
    expect(names).toEqual(['A', 'B', 'Rowan Ash']);
    expect(blockOf(note('str: 9'), '<stdin>').name).toBeNull();
  });

  test('takes nothing unless asked, and a sheet may say where it is from', () => {
    for (const field of ['', 'From: the duke', 'From: properties of the duke', 'From:'])
      expect(blockOf(note('strength: 16\ninventory: [Maul]', `Tent\n${field}`)).results[0]).toMatchObject({
        total: expect.toSatisfy((total) => total >= 20 && total <= 21),
        capacity: null,
      });
  });

  test("as a default, is for the note's own character", () => {
    const source = note('str: 10\ngear: [Maul]', 'Mace') + fence('name: Mule\nTent');
    const { blocks } = inspect(source, { from: 'properties' }, { file: 'Rowan.md' });
    expect(blocks.map(figures)).toEqual([
      [14, 150],
      [20, null],
    ]);
  });

  test.each([
    ['str: mighty', 'invalid-setting', 'str: mighty'],
    ['str: 10\nStrength: 12', 'duplicate-setting', 'Strength: 12'],
    ['gear:\n  - Mace\n  # odd\n  - "2 Zorblax"', 'unknown-item', 'Zorblax'],
    ['gear: [Mace, Zorblax, Tent]', 'unknown-item', 'Zorblax'],
    ['gear:\n  Mace: 1\n  Zorblax: 2', 'unknown-item', 'Zorblax'],
    ['gear: |\n  Mace\n  Zorblax', 'unknown-item', 'Zorblax'],
    ['gear:\n  - qty: 2\n    name: Zorblax', 'unknown-item', 'Zorblax'],
    ['tags: [pc]', 'invalid-front-matter', 'from: properties'],
  ])('places the problem in %j', (yaml, ruleId, text) => {
    const { messages } = blockOf(note(yaml));
    expect(messages.map((message) => [message.ruleId, marked(note(yaml), message)])).toEqual([
      [ruleId, expect.stringContaining(text)],
    ]);
  });

  test('mends a slip where it is typed', () => {
    const source = note('gear:\n  Longswrod: 2');
    const [fix] = blockOf(source).messages[0].fixes;
    expect([marked(source, fix), fix.text.toLowerCase()]).toEqual(['Longswrod', 'longsword']);
  });

  test('gives no table from front matter that is broken or endless', () => {
    expect(blockOf(note('str: 10\nstr: 12')).messages).toMatchObject([{ severity: 'error', line: 3 }]);
    expect(blockOf(note('gear: &a [Mace, *a, *a]')).messages).toMatchObject([{ ruleId: 'limit-exceeded', line: 2 }]);
    expect(blockOf(note('gear: &a {qty: 1, b: *a, c: *a}')).messages).toMatchObject([{ ruleId: 'limit-exceeded' }]);
    expect(blockOf(note('str: 10\nstr: 12', 'Mace')).messages).toEqual([]);
  });

  test('says that it leaves out a property that may weigh something', () => {
    expect(blockOf(note('str: 10\nwealth: 156\ngold: 0')).results[0].assumptions).toEqual([
      expect.stringContaining('“wealth” adds nothing'),
    ]);
  });

  test.each([
    ['{name: Tin ingot, quantity: 10, weight: 8 oz}', 5],
    ['{name: Tin ingot, quantity: "1,000", weight: 1/2}', 500],
    ['{name: Tin ingot, quantity: x10, weight: 5 lb total}', 5],
    ['{name: Tin ingot, quantity: 10, totalWeight: 30, weight: 3}', 30],
    ['{name: Tin ingot, quantity: 10, lbs: 2}', 20],
    ['{name: Arrows, weight: 1}', 1],
    ['{name: Arrows (20), quantity: 1, weight: 1}', 1],
    ['{name: Caltrops, quantity: 2}', 4],
    ['{name: Mace, owner: Rowan Ash}', 4],
    ['{At home: [Tent], Mace: 1}', 4],
    ['{name: Rations, quantity: 3 days}', 6],
    ['{name: "Shield, wooden", quantity: 2, weight: 6}', 12],
    ['{name: Plate armour, dropped: true, equipped: true}', 0],
    ['{name: Plate armour, dropped: false, proficient: true, cursed: true, ac: 18}', 65],
    ['{name: Plate armour, owned: no}', 0],
    ['{name: Plate armour, status: sold}', 0],
    ['{name: Plate armour, location: the inn}', 0],
    ['{name: Plate armour, location: Bag of holding}', 15],
    ['{name: Mace, location: left hand, colour: black, notes: worth 300 gp to the duke}', 4],
    ['{Plate armour: {dropped: true}}', 0],
    ['{Mace: {rarity: common}}', 4],
    ['Mace, {Left at home: [{name: Maul, quantity: 2}]}', 4],
    ['{name: Backpack, items: "Tent, 10 torches"}', 35],
    ['{name: Bag of holding, contents: [{name: Maul}, Tent]}', 15],
    ['{name: Chest, sold: true, contents: [Tent]}', 0],
    ['Idol (60 lb, 1,700 gp), 1,500 sp', 90],
  ])('reads the record %s', (record, pounds) => {
    expect(figures(blockOf(note(`gear: [${record}]`)))).toEqual([pounds, null]);
  });

  test.each([
    'quantity: lots',
    'quantity: -2',
    'weight: heavy',
    'weight: {value: 3}',
    'bulk: 2',
    'mass: 30 kg',
    'broken: true',
    'with: Tent',
    'location: Greywater',
    'lent_to: Bram',
    'notes: left at the inn',
    'status: missing',
    'owner: Bram',
  ])('warns about the field %s', (field) => {
    const source = note(`gear:\n  - name: Mace\n    ${field}`);
    const { results, messages } = blockOf(source);
    expect(results[0].total).toBe(4);
    expect(messages).toMatchObject([{ ruleId: 'unread-detail', severity: 'warning', line: 4, column: 5 }]);
  });

  test("a record's price is for one", () => {
    expect(blockOf(note('gear: [{name: Ruby, quantity: 3, value: 5 pp}]')).results[0].worth).toBe(150);
  });

  test.each([
    ['purse: 500', '', 10],
    ['Gold_Pieces: "1,000"', '', 20],
    ['gp: 0\nsp: 50\npp: 50', '', 2],
    ['purse: 30 gp, 20 sp', '', 1],
    ['coins: {gp: 25, sp: 25}', '', 1],
    ['purse: 500', 'Spent: 100 gp', 8],
    ['purse: 500\nsp: 0', '50 sp', 1, 'uncounted-line'],
    ['gold: 500\ngear: [Pouch (50 gp)]', '', 2, 'uncounted-line'],
    ['str: 9\npp: 14', '', 0, 'unread-detail'],
    ['str: 9\nSP: 50', '', 0, 'unread-detail'],
    ['money: 500', '', 10],
    ['gold: 2k', '', 40],
    ['gold: 100', 'Found 50 gp\nFound:\n- 50 sp', 4],
    ['gold: 1.200', '', 0, 'unread-detail'],
    ['gold: 100\ngp: 100', '', 2, 'unread-detail'],
    ['gear: [{name: Arrows (20), quantity: 2}]', '', 0.1, 'unread-detail'],
    ['gear: [Mace]\nweapons: [Mace, simple]\narmor: 16', '', 4],
    ['gear: [Mace]\nweapons: [Greatsword]', '', 4, 'uncounted-line'],
    ['gear: [Mace]\nwealth: 500 gp', '', 4, 'uncounted-line'],
    ['gold: plenty', '', 0, 'unread-detail'],
    ['gold: -50', '', 0, 'unread-detail'],
  ])('counts the money in %j beside %j', (yaml, text, pounds, ...warnings) => {
    const [total, , ...ruleIds] = figures(blockOf(note(yaml, `from: properties\n${text}`)));
    expect([total, ruleIds]).toEqual([pounds, warnings]);
  });

  test('places problems at the block when the host has only the values', () => {
    const properties = { gear: ['Zorblax', 'Quuxit'] };
    const [{ messages }] = calculateBlocks([{ text: 'from: properties', line: 7 }], { system: '5e' }, undefined, {
      properties,
    });
    expect(messages).toMatchObject([1, 2].map(() => ({ line: 8, column: 1, fixes: [] })));
  });
});

describe('a note as a name', () => {
  const vault = {
    'PCs/Rowan.md': note('name: Rowan of Ash\nstr: 10\ngear: [Maul]') + fence('name: Bess\nrace: mule'),
    'PCs/Salt and Pepper.md': fence('name: Pip\nstr: 8\nMace'),
    'Old/Rowan.md': 'No block.',
    'Twins.md': fence('name: Ada\nstr: 8') + fence('name: Bram\nstr: 8'),
    'Loot.md': fence('Maul'),
  };
  const inVault = (text, file = 'Party.md') => {
    const files = { ...vault, [file]: fence(text) };
    const campaign = createCampaign(() => Object.entries(files).map((each) => toDocumentSource(...each)));
    return inspect(files[file], {}, { campaign, file }).blocks[0];
  };

  test.each([
    'party: [[Rowan]], [[Salt and Pepper]]',
    'party: [[rowan.md]] [[Pip]]',
    'party: Rowan and Pip',
    'party: [[PCs/Rowan|the dwarf]] and [[Salt and Pepper#Gear]]',
    'party:\n  - "[[Rowan|Ro, the bold]]"\n  - [[Somewhere|Pip]]',
  ])('%j finds the one character of each', (text) => {
    const { results, messages } = inVault(text);
    expect(messages).toEqual([]);
    expect(results[0].party.members.map(({ name }) => name)).toEqual(['Rowan of Ash', 'Pip']);
  });

  test('finds a rider', () => {
    expect(inVault('race: mule\nrider: [[Rowan]]').results[0].total).toBe(
      inVault('race: mule\nrider: Rowan of Ash').results[0].total,
    );
  });

  test.each([
    ['[[Twins]]', 'several characters, in Twins.md'],
    ['[[Loot]]', 'Loot.md has no character'],
    ['[[Nobody]]', 'No block'],
  ])('refuses %s', (name, reason) => {
    expect(inVault(`party: Pip, ${name}`).messages).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  });

  test("a sheet's party may be the name of its own note", () => {
    expect(figures(inVault('name: Cy\nstr: 10\nParty: Wanderers\nMace', 'Wanderers.md'))).toEqual([4, 150]);
  });
});
