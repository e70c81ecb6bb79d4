import { describe, expect, test } from 'vitest';
import { calculate, calculateBlocks, present, toMarkdown } from '../../src/index.js';
import { problemsOf } from '../helpers.js';

const person = (name, strength = 10, gear = 'Mace') => `name: ${name}\nsystem: 5e\nstrength: ${strength}\n${gear}`;
const MULE = 'name: Dot\nsystem: 5e\nrace: mule';
const blocksOf = (...texts) => calculateBlocks(texts.map((text) => ({ text })));
const haulOf = (members, haul) => blocksOf(...members, `party: all\n${haul}`).at(-1);
const planOf = (members, haul) => haulOf(members, haul).results[0].party;
const each = (key, { members }) => members.map((member) => member[key]);
const namesOf = (portions) => portions.map(({ name }) => name.toLowerCase()).sort();

describe('assigning by name', () => {
  const members = [person('Ada', 16), person('Pike of Dale'), MULE];

  test.each([
    'Pike: anvil (30 lb, 40 gp)',
    'pike of dale:\n- Anvil (30 lb, 40 gp)',
    '**Pike:** anvil (30 lb, 40 gp)',
    "Pike's share: anvil (30 lb, 40 gp)",
    'For Pike:\n  Keep:\n    Anvil (30 lb, 40 gp)',
    '## Pike\nAnvil (30 lb, 40 gp)',
    '- [[Pike]]: anvil (30 lb, 40 gp)',
    'Pike of Dale:\n- Anvil (30 lb, 40 gp)\n\nRing (worthless)',
    'Anvil (30 lb, 40 gp) - Pike of Dale',
    'Anvil (30 lb, 40 gp): Pike of Dale',
    'Anvil (30 lb, 40 gp) -> Pike of Dale',
    'Pike takes anvil (30 lb, 40 gp)',
    'Anvil (30 lb, 40 gp) (to Pike)',
    'Anvil (to Pike, 30 lb, 40 gp)',
    'Anvil (30 lb, 40 gp), carried by Pike',
    'In the vault:\n- Anvil (30 lb, 40 gp, given to Pike)',
    'Pike:\n- Chest (worthless)\n  - Anvil (5 lb, 40 gp)',
    '| Item | Weight | Price | Who |\n|-|-|-|-|\n| Anvil | 30 lb | 40 gp | Pike |',
  ])('%j', (haul) => {
    const block = haulOf(members, haul);
    expect(problemsOf(block)).toEqual([]);
    expect(each('value', block.results[0].party)).toEqual([0, 40, 0]);
    expect(each('total', block.results[0].party)).toEqual([4, 34, 0]);
  });

  test('a label ends at the next, and a detail is for one item', () => {
    const plan = planOf(members, 'Ada: 10 gp; Pike: 20 gp\nTent, lute (to Ada), ruby (50 gp, on the mule)');
    expect(plan.members.map(({ takes }) => namesOf(takes))).toEqual([['gp', 'lute'], ['gp'], ['ruby', 'tent']]);
  });

  test('a name inside the name of an item assigns nothing', () => {
    expect(namesOf(planOf(members, 'Statue of Ada (50 lb, 9 gp)\nPike').members[2].takes)).toHaveLength(2);
  });

  test.each([
    'Each: 50 gp',
    '100 gp each',
    '4 torches (2 to Ada, 2 to Dot)',
    'Ada and Dot: tent',
    'Adda: tent',
    'Tent (to Dott)',
  ])('%j gets a warning', (haul) => {
    expect(problemsOf(haulOf(members, haul))).toMatchObject([{ ruleId: 'unread-detail' }]);
  });

  test('a name above a list covers only that list', () => {
    const plan = planOf(
      [person('Ada'), person('Bo')],
      'split: equal\nAda:\n- Longbow\n\nRuby (30 gp)\nAda: 5 gp\n25 gp',
    );
    expect(each('value', plan)).toEqual([55, 55]);
  });

  test('an item after a label is not the member of that name', () => {
    expect(planOf(members, 'Weapons: Pike').taken).toBe(5);
  });

  test('the rest is planned around it', () => {
    const plan = planOf([person('Ada'), person('Bo')], 'Bo: anvil (40 lb, 1 gp)\n3,000 sp');
    expect(each('total', plan)).toEqual([54, 54]);
  });

  test('an overloaded member gets a warning and nothing more', () => {
    const block = haulOf([person('Ada'), person('Bo')], 'Bo: anvil (200 lb, 1 gp)\n10,000 sp');
    expect(problemsOf(block)).toMatchObject([{ ruleId: 'overloaded', line: 2 }]);
    expect(each('total', block.results[0].party)).toEqual([150, 204]);
  });

  test('an assigned bag of holding keeps its contents, and takes more', () => {
    const block = haulOf(
      [person('Ada'), person('Bo')],
      'Bo:\n- Bag of holding\n  - Anvil (400 lb, 1 gp)\n\nLoot: 10,000 sp',
    );
    expect(problemsOf(block)).toEqual([]);
    expect(each('total', block.results[0].party)).toEqual([61.5, 61.5]);
  });
});

describe('fair shares', () => {
  test('people end equally full', () => {
    const plan = planOf([person('Ada', 20, 'Tent'), person('Bo', 10, 'Tent')], '5,500 sp');
    expect(each('total', plan)).toEqual([100, 50]);
  });

  test('single things are swapped until the loads are even', () => {
    const haul = [30, 30, 20, 20, 20].map((pounds, index) => `Idol "${index}" (${pounds} lb, 9 gp)`).join('\n');
    expect(each('total', planOf([person('Ada'), person('Bo')], haul))).toEqual([64, 64]);
  });

  test('a beast takes the heaviest things that it can', () => {
    const plan = planOf([person('Ada'), MULE], 'Urn (50 lb, 900 gp), throne (400 lb, 5 gp), 3,000 cp');
    expect(namesOf(plan.members[1].takes)).toEqual(['cp', 'throne']);
  });

  test('an equal split gives the weak the dearer coins', () => {
    const members = [person('Ada', 20), person('Bo', 2)];
    const plan = planOf(members, 'split: equal\n1,000 gp, 10,000 sp');
    expect([each('value', plan), plan.left]).toEqual([[1000, 1000], 0]);
  });

  test('an equal split counts what is assigned or bagged, and leaves out the mule', () => {
    const members = [person('Ada', 10, 'Bag of holding'), person('Bo'), MULE];
    const plan = planOf(members, 'split: equal\nBo: ruby (100 gp)\nThrone (300 lb, 200 gp)\n900 gp');
    expect(each('value', plan)).toEqual([500, 500, 200]);
  });

  test('an equal split takes as much as any other', () => {
    const [members, haul] = [[person('Ada'), person('Bo', 5)], 'Idol (140 lb, 9,000 gp)\n9,000 sp'];
    expect(planOf(members, `split: equal\n${haul}`).taken).toBe(planOf(members, haul).taken);
  });

  test('a cart is no person', () => {
    expect(planOf([person('Ada'), 'name: The cart\nsystem: 5e\ncapacity: 400'], '100 gp').each).toBe(100);
    const [{ reason }] = problemsOf(haulOf([person('Ada'), 'name: Wagon\nsystem: 5e\nTent'], '100 gp'));
    expect(reason).toContain('beast that pulls it');
  });
});

describe('what gets room', () => {
  test('the lighter of two kept things, whatever they are worth', () => {
    const plan = planOf([person('Ada')], 'Idol (100 lb, 9,000 gp, priceless)\nBell (90 lb, 1 gp, plot item)');
    expect(namesOf(plan.leaves)).toEqual(['idol']);
  });

  test.each([
    ['Dagger', 2],
    ['Rusty dagger', 2],
    ["Thieves' tools", 25],
    ['Jewelled dagger (90 gp)', 90],
    ['Jewelled dagger', 0],
    ['Dagger (jewelled)', 0],
    ['Gold-inlaid shield', 0],
    ["The duke's longsword", 0],
    ['Bell of St Cuthbert', 0],
  ])('%s is worth %d gp', (line, worth) => {
    expect(planOf([person('Ada')], line).taken).toBe(worth);
  });

  test('each fix for a status that the system lacks clears the warning', () => {
    const text = 'party: Ada\nallow: encumbered\n50 gp';
    const { fixes } = problemsOf(blocksOf(person('Ada'), text)[1])[0];
    expect(fixes.map(({ title }) => title)).toEqual(['Add “rules: variant”', 'Change to “over”']);
  });
});

describe('a record', () => {
  const record =
    'name: Old\nsystem: 5e\nparty: Ada, Pike\napplied: yes\nAda: 90 gp\nPike: longsword\nLeft behind: 30 gp';

  test('depends on no other block', () => {
    const [alone, beside] = [blocksOf(record)[0], blocksOf(record, person('Ada'), person('Pike'))[0]];
    expect([alone.messages, alone.results[0].worth, alone.results[0].party.left]).toEqual([[], 105, 30]);
    expect(toMarkdown(present(beside))).toBe(toMarkdown(present(alone)));
  });

  test("takes no assignment from an item's notes", () => {
    expect(each('value', blocksOf(record.replace('longsword', 'longsword (to Ada)'))[0].results[0].party)).toEqual([
      90, 15,
    ]);
  });

  test('stands for its members, and is not one', () => {
    for (const party of ['Old', 'all']) {
      const block = blocksOf(record, person('Ada'), person('Pike'), `party: ${party}`).at(-1);
      expect([each('total', block.results[0].party), block.results[0].omissions]).toEqual([[4, 4], []]);
    }
  });

  test.each(['Applied: poison', 'Applied: yes', 'Split: 50/50'])('a sheet may have the field %j', (field) => {
    const { party, capacity } = calculate(`${person('Ada')}\n${field}`).results[0];
    expect([party, capacity]).toEqual([undefined, 150]);
  });
});

describe('advice', () => {
  const adviceFor = (capacity, gear, system = '5e') =>
    calculate(`system: ${system}\n${capacity}\nadvice: yes\n${gear}`).results[0].advice;

  test('leaves a bow and its arrows together, or neither', () => {
    expect(namesOf(adviceFor('capacity: 5', 'Longsword (keep), shortbow, 20 arrows').leave)).toEqual([
      'arrows',
      'shortbow',
    ]);
    expect(namesOf(adviceFor('capacity: 5', 'Longsword, longbow, 20 arrows').leave)).toEqual(['longsword']);
  });

  test('leaves a second bow without the arrows', () => {
    expect(namesOf(adviceFor('capacity: 3', 'Longbow, shortbow, 20 arrows').leave)).toEqual(['shortbow']);
  });

  test('gives up the water before the weapon in hand', () => {
    expect(adviceFor('capacity: 7', 'Greatsword (in hand), waterskin').essentials).toEqual(['the water']);
  });

  test('says first what to stow', () => {
    const block = calculate('system: 5e\ncapacity: 30\nadvice: yes\nMace, tent, bedroll\nHandy haversack');
    expect(toMarkdown(present(block))).toContain(
      'Stow Tent in the Handy haversack to be unencumbered, and lose nothing. Or leave',
    );
  });
});
