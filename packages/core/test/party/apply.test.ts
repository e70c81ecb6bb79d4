import { describe, expect, test } from 'vitest';
import { calculateBlocks, createCampaign } from '../../src/index.js';
import { diceOf, seeds } from './hoards.js';

const blocksOf = (texts) => texts.map((text) => ({ text }));

/** Applies the last block. Returns each member's new list, with the totals that were planned and that they now have. */
function apply(system, lists, haul) {
  const members = lists.map((list, index) => `name: ${['Ada', 'Bo'][index]}\nstrength: 16\n${list}`);
  const texts = [...members, `party: all\n${haul}`];
  const document = { file: 'a.md', blocks: blocksOf(texts) };
  const { edits, refusal } = createCampaign(() => [document], { system }).applyHaul(document, members.length);
  expect(refusal, texts.join('\n---\n')).toBeUndefined();
  const after = members.map((text, index) => edits.find((edit) => edit.index === index)?.text ?? text);
  const blocks = calculateBlocks(blocksOf(after), { system });
  const { party } = calculateBlocks(blocksOf(texts), { system }).at(-1).results[0];
  return {
    lists: after.map((text) => text.split('\n').slice(2).join('\n')),
    planned: party.members.map(({ total }) => total),
    totals: blocks.map(({ results }) => results[0].total),
    warnings: blocks.flatMap(({ messages }) => messages.filter(({ severity }) => severity !== 'info')),
  };
}

describe('what the author wrote around an item goes with it', () => {
  const story = Array(6).fill('it was carved long ago by somebody whom nobody remembers and it shows').join(' as ');

  test.each([
    ['[[Jade idol]] (6 lb, 150 gp)'],
    ['[[Items/Sunblade|Sun blade]] (3 lb) // cursed'],
    ['[Rope](https://example.com/rope)'],
    ['Shield (gift of [[Lord Bram]])'],
    ['Shield ![[shield.png]]'],
    ['Longsword %% from the ogre %% #loot'],
    ['Lantern <!-- cracked -->'],
    ['200 gp // from the altar'],
    ["[[Explorer's pack]] // damp"],
    ['Jade idol (6 lb)\n  A grinning toad with ruby eyes.\n  It is warm to the [[Touch|touch]].'],
    ['Longsword\n  - Its hilt is wrapped in red silk\n    // ask the smith'],
    ['Spellbook\n  Level 1:\n    - sleep, shield'],
    ['2 [[Dagger]]s', '[[Dagger]]s x2'],
    ['Silver pieces: 17', '17 sp'],
    ['Gold (gp): 15', '15 gp'],
    ['200 gp (counterfeit)', '200 gp // counterfeit'],
    ['[[Dagger]], [[Mace]] // bent', '[[Dagger]]\n[[Mace]] // bent'],
    ['Quiver of 20 [[arrows]] // elven', 'Quiver // elven\n[[arrows]] x20'],
    ['Chest (25 lb) // oak\n  - [[Mace]]\n    // bent', 'Chest (25 lb) // oak\n[[Mace]]\n  // bent'],
    ['Sack: // torn\n- Mace', 'Sack // torn\nMace'],
    ['Dagger // bent\nDagger\nDagger // bent', 'Dagger x2 // bent\nDagger'],
    ['| Item | Qty |\n|---|---|\n| [[Dagger]] | 2 |', '[[Dagger]] x2'],
    ['Mace <!-- bent\nand rusty -->', 'Mace // bent'],
    ['// From the crypt\nMace\n// Nothing else', 'Mace'],
    [`Jade idol (6 lb) - ${story}`, `Jade idol (${story}, 6 lb)`],
  ])('%s', (haul, share = haul) => {
    const { lists, totals, planned, warnings } = apply('5e', ['Club'], haul);
    expect(lists).toEqual([`Club\n${share}`]);
    expect([totals, warnings]).toEqual([planned, []]);
  });

  test('into a bulleted list, and into a bag of holding', () => {
    const haul = '[[Jade idol]] (400 lb)\n  A grinning toad with ruby eyes.';
    expect(apply('5e', ['- Bag of holding'], haul).lists).toEqual([
      '- Bag of holding\n  - [[Jade idol]] (400 lb)\n    A grinning toad with ruby eyes.',
    ]);
  });

  test('and to the right member, where like things are shared out', () => {
    expect(apply('5e', ['Club', 'Club'], 'Bo: dagger // bent\nAda: dagger // sharp').lists).toEqual([
      'Club\ndagger // sharp',
      'Club\ndagger // bent',
    ]);
    expect(apply('5e', ['Club', 'Club'], 'Mace // bent\n3 [[Mace]]s\nMace\nMace').lists.join('\n')).toBe(
      'Club\nMace // bent\n[[Mace]]s x2\nClub\n[[Mace]]s\nMace x2',
    );
  });
});

test('two members can each take the same armour', () => {
  expect(apply('5e', ['Club', 'Club'], '2 plate armours').totals).toEqual([67, 67]);
});

describe('a container that only a label names', () => {
  test.each(['5e', 'adnd', 'slots', 'units'])('is not mistaken for one in the share, under %s', (system) => {
    for (const [list, haul] of [
      ['Backpack:\n- Rope', 'Backpack'],
      ['Backpack:\n- Rope', 'Backpack (empty)'],
      ['Backpack: rope, lantern', "Explorer's pack"],
      ['Rope (in backpack)', '2 backpacks'],
      ['Pouch: 10 gp', 'Pouch'],
      ['Sack:\n- Rope', 'Sack, mace'],
      ['Bag of holding:\n- Rope', 'Bag of holding'],
    ]) {
      const { totals, planned } = apply(system, [list], haul);
      expect(totals, `${list} + ${haul}`).toEqual(planned);
    }
  });
});

test.each(['5e', 'adnd', 'slots', 'units'])('every member ends with the planned total, under %s', (system) => {
  const lists = ['Mace\nBackpack:\n- Rope', 'Chain mail\nPouch: 5 gp', 'Backpack\n  Torch\nAt home: tent', '- Shield'];
  const loot = [
    'Backpack',
    'Sack',
    "Priest's pack",
    '3 daggers',
    'Plate armour',
    '900 gp',
    'Idol (30 lb, 90 gp)',
    'Pouch',
  ];
  const extras = ['', '', ' // odd', ' #loot', '\n  // It hums'];
  for (const seed of seeds(12)) {
    const { pick } = diceOf(seed);
    const haul = Array.from({ length: 5 }, () => pick(loot) + pick(extras)).join('\n');
    const members = [pick(lists), pick(lists)];
    const { totals, planned } = apply(system, members, haul);
    expect(totals, [...members, haul].join('\n---\n')).toEqual(planned);
  }
});
