import { expect, test } from 'vitest';
import { catalogueItems } from '../src/index.js';
import { editorOf, totalsOf, withFix } from './edits.js';

test.each([
  ['counts', '2 daggers, a dozen pitons and 10 days of rations', 'daggers x2\npitons x12\nrations x10'],
  ['lengths and prices', '50 ft of silk rope, 100 gp pearl', 'silk rope (50 ft)\npearl (100 gp)'],
  ['notes', '- Rapier - from my father\n- Oil, 2 flasks', '- Rapier (from my father)\n- Oil x2 (flasks)'],
  ['money', 'GP: 1200\n75 cp 55 sp', '1,200 gp\n75 cp\n55 sp'],
  ['guesses', 'Sword, Cloak, Arrows, Torches', 'Sword (longsword)\nCloak (2 lb)\nArrows x20\nTorches x1'],
  ['no guess that would change a total', 'system: adnd\nBasket, Sword', 'system: adnd\nBasket\nSword (longsword)'],
  [
    'contents',
    '- Backpack (rope, 10 torches)\n- Pouch (50 gp)',
    '- Backpack\n  - rope\n  - torches x10\n- Pouch\n  - 50 gp',
  ],
  ['a load that runs on', 'Mule carrying a tent, rope', 'Mule\n  tent\n  rope'],
  ['labels', 'Weapons: spear, mace\nHead: helmet', 'Weapons:\n  spear\n  mace\nHead: helmet'],
  ['a label that must end', 'At home: tent, rope\nMace', '- At home:\n  - tent\n  - rope\nMace'],
  [
    'links',
    '[Mace](http://a.b/c), [[Rope|my rope]], **2 nets**',
    '[Mace](http://a.b/c)\n[[Rope|my rope]]\n**nets** x2',
  ],
  [
    'figures within a link',
    '[[Rations (1 day)]] x5, [10 torches](#a), my rope',
    '[[Rations (1 day)]] x5\n[10 torches](#a)\nmy rope',
  ],
  ['numbers that tell things apart', 'Potion 1\nPotion 2\nPotion 3', 'Potion 1\nPotion 2\nPotion 3'],
  [
    'symbols, linked coins and days',
    '✯ 2 nets, ✯ Mace\n[[GP]]: 3\n2 days of food',
    'nets x2 (✯)\n✯ Mace\n[[GP]]: 3\n2 days of food',
  ],
  [
    'a table with prices and notes',
    'Item | Qty | Cost (gp) | Notes\n-|-|-|-\nChain mail | 1 | 80 | AC 16, Stealth (D)',
    '- Chain mail (worth 80 gp, AC 16, Stealth (D))',
  ],
  ['a plural within a name', 'Bolas of Dawn', 'Bolas of Dawn x1 (javelin)'],
  ['a footnote', '- Waterskin[^1], 2 nets[^b]', '- Waterskin[^1]\n- nets[^b] x2'],
  ['leader dots', 'Longsword ..... 15 gp', 'Longsword (15 gp)'],
  ['what was bought', 'Bought 5 torches', 'Bought: torches x5'],
  [
    'a table of places',
    'Item\tQty\tLocation\nDagger\t2\tbelt\nRations\t5\tbackpack\nTent\t1\tmule\nBackpack\t1\t',
    '- Dagger x2 (easy access, Location: belt)\n- Rations x5 (in backpack)\n- Tent (on the mule)\n- Backpack',
  ],
  [
    "a bag's subtotal",
    'Backpack | Qty | Weight\n-|-|-\nBackpack | 1 | 22\nRope | 1 | 10\nBedroll | 1 | 7',
    expect.stringMatching(/^- Backpack .*22/m),
  ],
  ['a footnote mark', 'chain mail*, shield', 'chain mail*\nshield'],
  ['comments', 'Mace, ~~rope~~, %%hush%% net // mine', 'Mace\n~~rope~~, %%hush%%\nnet // mine'],
  ['a wrapped line', 'Mace, 50 feet of\nsilk rope', 'Mace\nsilk rope (50 feet)'],
  ['what is left', 'Arrows (17/20)', 'Arrows x17 // Arrows (17/20)'],
  ['what was used', '10 torches\nUsed: 3 torches', 'torches x7\n// Used: 3 torches'],
  ['what was sold', 'Longbow, mace\nSold the longbow', '// Longbow\nmace\n// Sold the longbow'],
  ['a used list', '10 torches\nUsed:\n- 3 torches', 'torches x7\n// Used:\n// - 3 torches'],
  ['a lost container', 'Sack\n  Rope\nMace\nLost: sack', '// Sack\n  // Rope\nMace\n// Lost: sack'],
  ['other things that were left', 'Mace\nLeft behind: tent', 'Mace\nLeft behind: tent'],
  [
    'a pack that was used',
    "Explorer's pack\nUsed: 3 torches",
    "Explorer's pack\n  Backpack\n  Bedroll\n  Mess kit\n  Tinderbox\n  Torch x7\n  Rations x10\n  Waterskin\n  Hempen rope\n// Used: 3 torches",
  ],
  [
    'a table',
    '| Qty | Item | Total weight | Notes |\n|-|-|-|-|\n| 3 | Odd rocks | 6 | shiny |\n| 2 | Dagger | | |',
    '- Odd rocks x3 (2 lb each, shiny)\n- Dagger x2',
  ],
  ['dice and choices', 'rope, 2d4 torches\nMace or 2 clubs', 'rope\n2d4 torches\nMace or 2 clubs'],
  ['rolled sums', 'Pouch (2d6 x 10 gp), 70 (2d6 x 10) sp', 'Pouch\n  2d6 x 10 gp\n70 (2d6 x 10) sp'],
  ['coins that were spent', 'Mace, 300 gp\nSpent: 20 gp', 'Mace\n280 gp\n// Spent: 20 gp'],
  ['a line with a warning', 'Zorble, 2 nets\n2 maces', 'Zorble, 2 nets\nmaces x2'],
  ['a line that looks like a header', '* No armor\n* 1 signet ring', '* No armor\n* 1 signet ring'],
  ['settings and definitions', 'str: 12\ndefine: Idol (9 lb)\n2 idols', 'str: 12\ndefine: Idol (9 lb)\nidols x2'],
])('tidies %s', (_, typed, tidy) => {
  const { text, edit, refusal } = editorOf(typed).tidy();
  expect([text, refusal]).toEqual([tidy, undefined]);
  expect(edit ? withFix(typed, edit) : typed).toBe(text);
  expect(totalsOf(text)).toEqual(totalsOf(typed));
  expect(editorOf(text).tidy()).toEqual({ text });
});

test.each([
  'Rations: [x][x][ ][ ][ ]',
  'Rations x5 [x][x][ ][ ][ ]',
  '- [x] 2 daggers [x]',
  'Wand of magic missiles [x][x][x][ ][ ]',
  'Rations [ ][ ][ ]',
  'Inn -5 gp',
  'Tavern: -20gp',
  '+35 gp (goblin cave)',
  'Gold 50 -> 35',
  'Tent -> Bram',
  'potion of healing x3 (drank one, tastes of mint)',
  '2 pouches (50 gp each)',
  '2 quivers (20 arrows each)',
  'Bessie the mule carries the tent and 10 rations',
  '- ~~10~~ 7 torches',
  '7 torches ~~10~~',
  'Shield\nSession 3: sold the shield, bought a lantern',
  '| Item | Carried by |\n|---|---|\n| Tent | Bram |',
  'layout: shop\nItem\tPrice\tStock\nRope (50 ft)\t1 gp\tlots',
  'layout: shop\nItem\tPrice\tStock\nHoly water\t25 gp\t1d4',
])('leaves %j as typed, and tidies the rest', (typed) => {
  expect(editorOf(`${typed}\n\n2 maces`).tidy().text).toBe(`${typed}\n\nmaces x2`);
});

test.each([
  ['2 daggers (a gift, sort of)', '(a gift, sort of)'],
  ['2 ladders (good for carrying)', '(good for carrying)'],
  ['Item,Qty,Weight,Notes\nRope,1,10,"frayed :) cut by Odo"', 'Rope (10 lb) // frayed :) cut by Odo'],
])('keeps the whole note of %j', (typed, note) => {
  expect(editorOf(typed).tidy().text).toContain(note);
});

test('leaves a block with an error alone, and says so', () => {
  const text = 'strength: lots\n2 daggers';
  expect(editorOf(text).tidy()).toEqual({ text, refusal: expect.stringContaining('error') });
});

test('tidies every item of the catalogue, and never writes a guess twice', () => {
  const lines = catalogueItems().map(({ name }) => `- 2 ${name}`);
  const { text, refusal } = editorOf(lines.join('\n')).tidy();
  expect(refusal).toBeUndefined();
  expect(text).not.toMatch(/\((.+), \1\)/);
});
