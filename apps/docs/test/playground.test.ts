import { EditorState } from '@codemirror/state';
import { calculate, catalogueItems } from '@encumbrance/core';
import { restore } from '@encumbrance/document';
import { fromHtml } from 'hast-util-from-html';
import { selectAll } from 'hast-util-select';
import { toString as textOf } from 'hast-util-to-string';
import { describe, expect, test } from 'vitest';
import { listings } from '../src/catalogue/listing.ts';
import { spanOf } from '../src/editor/places.ts';
import { equipmentSheet } from '../src/pictures/equipment-sheet.ts';
import { comparisonBars, loadBar } from '../src/pictures/load-bars.ts';
import { unclearCapacities } from '../src/playground/capacity-units.ts';
import { formats } from '../src/playground/formats.ts';
import { withoutFence } from '../src/playground/pasting.ts';
import { starters } from '../src/playground/starters.ts';
import { chosenSystems, systemChanges } from '../src/playground/system-switch.ts';
import { workOut } from '../src/playground/workings.ts';
import { problemsIn } from '../src/problems.ts';

const resultOf = (text) => calculate(text).results[0];
const all = (selector, html) => selectAll(selector, fromHtml(html, { fragment: true }));

test.each([...starters])('the starter “%s” has no problems', (_name, text) => {
  expect(problemsIn(workOut(text).messages)).toEqual([]);
});

test.each([
  ['Mace', 'system: slots\nMace'],
  ['name: Ada\nSystem: units, adnd\nMace', 'name: Ada\nSystem: slots\nMace'],
  ['name: Ada | system: 5e | str: 12\nMace', 'name: Ada | system: slots | str: 12\nMace'],
  ['  name: Ada\n  Mace\nShield', 'system: slots\n  name: Ada\n  Mace\nShield'],
  ['system: units\ncapacity: +2 // a yoke', 'system: slots\ncapacity: +2 units // a yoke'],
  ['capacity: 30\nMace', 'system: slots\ncapacity: 30 units\nMace'],
  ['system: 5e\nmeasures: metric\ncapacity: 30', 'system: slots\nmeasures: metric\ncapacity: 30 kg'],
  ['system: 5e\ncapacity: 9 slots, 90 lb', 'system: slots\ncapacity: 9 slots, 90 lb'],
  ['```encumbrance capacity=30\nMace\n```', '```encumbrance capacity=30\nsystem: slots\ncapacity: 30 units\nMace\n```'],
  [
    '---\nencumbrance: { capacity: 30 }\n---\nsystem: 5e',
    '---\nencumbrance: { capacity: 30 }\n---\ncapacity: 30 lb\nsystem: slots',
  ],
  ['capacity: x2, +10', 'system: slots\ncapacity: x2, +10 units'],
  ['capacity: ×2', 'system: slots\ncapacity: ×2'],
  ['system: 5e\ncapacity: 1,200, -5, 2×', 'system: slots\ncapacity: 1,200 lb, -5 lb, 2×'],
  ['system: 5e\nmeasures: gp\ncapacity: 900', 'system: slots\nmeasures: gp\ncapacity: 900 gp wt'],
  ['Mace\n**Capacity:** 210', 'system: slots\nMace\n**Capacity:** 210'],
  ['Pulley system: 2', 'system: slots\nPulley system: 2'],
  ['system: slost\nMace', 'system: slots\nMace'],
  ['---\ntitle: Ada\n---\nMace', '---\ntitle: Ada\n---\nsystem: slots\nMace'],
  ['> ```encumbrance 5e\n> Mace\n> ```', '> ```encumbrance 5e\n> system: slots\n> Mace\n> ```'],
  ['> ```encumbrance\n> system: 5e\n> ```', '> ```encumbrance\n> system: slots\n> ```'],
])('the system switch edits %j', (before, after) => {
  const state = EditorState.create({ doc: before });
  const { newDoc } = state.update({ changes: systemChanges(state.doc, workOut(before), 'slots') });
  expect(newDoc.toString()).toBe(after);
  expect(workOut(after).blocks[0].results[0].system).toBe('slots');
});

test.each([
  [['system: 5e\nCapacity: 225'], []],
  [['system: slots\nCapacity: 225'], ['225 lb', '225 slots']],
  [
    ['system: 5e\nCapacity: 225', 'system: 5e\nmeasures: metric\nCapacity: 225'],
    ['225 lb', '225 kg'],
  ],
  [['system: slots\ncapacity: 12', 'system: slots\nMace\ncapacity: 12'], []],
  [
    ['system: slots\ncapacity: 12', 'system: 5\ncapacity: 12', 'system: 5e\ncapacity: 12'],
    ['12 slots', '12 lb'],
  ],
  [
    ['system: 5e\ncapacity: x2, +5', 'system: 5e\ncapacity: x2, +5\nmeasures: gp'],
    ['x2, +5 lb', 'x2, +5 gp wt'],
  ],
  [['system: slots\ncapacity: 12', 'system: 5e\ncapacity: 12', 'system: 5e\ncapacity: 120'], []],
  [['system: 5e\nCapacity: 225 lb', 'system: 5e\nmeasures: metric\nCapacity: 225 lb'], []],
  [['system: slots\nCapacity: x2'], []],
])('after the edits %j, the capacity is offered as %j', (texts, offers) => {
  let last = { history: undefined, warnings: [] };
  for (const doc of texts) last = unclearCapacities(EditorState.create({ doc }).doc, workOut(doc), last.history);
  expect(last.warnings.flatMap(({ fixes }) => fixes.map(({ text }) => text))).toEqual(offers);
});

test.each([
  ['system: all\nstrength: high', 'all'],
  ['System: Slots\nstrength: high', 'slots'],
  ['system: units, adnd, slots, 5e\nMace', 'all'],
])('for %j the switch shows %s', (doc, choice) => {
  expect(chosenSystems(EditorState.create({ doc }).doc, workOut(doc), 0)).toEqual([choice]);
});

test.each([
  ['Shield', 1],
  ['\n- 2 torches\n- Zorb', 1],
  ['Idol (25 lb)\n\nThe end.', 1],
  ['Her greatsword is lost.', 0],
  ['## The shield', 0],
  ['The end', 0],
  ['\\page', 0],
])('%j under a closing fence gives %i warning, which its fix clears', (below, count) => {
  const text = `\`\`\`encumbrance\nMace\n\`\`\`\n${below}`;
  const strays = (doc) => workOut(doc).messages.filter(({ ruleId }) => ruleId === 'uncounted-line');
  expect(strays(text)).toHaveLength(count);
  for (const { fixes } of strays(text)) {
    const state = EditorState.create({ doc: text });
    const mended = state
      .update({ changes: { ...spanOf(state.doc, fixes[0]), insert: fixes[0].text } })
      .newDoc.toString();
    expect(strays(mended)).toEqual([]);
    expect(workOut(mended).sources[0].text).toBe(`Mace\n${below.trim().split('\n\n')[0]}`);
  }
});

test('a pasted block loses its fence inside another, unless that would lose a setting or join two blocks', () => {
  const block = '```encumbrance\nSack\n  Mace\n```\n';
  const at = (doc, anchor) => EditorState.create({ doc, selection: { anchor } });
  expect(withoutFence(block, at('', 0))).toBe('Sack\n  Mace');
  expect(withoutFence(block, at(block, block.indexOf('Sack')))).toBe('Sack\n  Mace');
  expect(withoutFence(block, at(block, block.length))).toBe(block);
  for (const kept of ['```encumbrance slots\nMace\n```', block + block])
    expect(withoutFence(kept, at('', 0))).toBe(kept);
});

test('the Homebrewery copy keeps its inventory, even one with a fence in it', () => {
  const text = 'strength: 10\nMace\n```\nShield';
  expect(formats.homebrewery(text)).toContain('| **Total** | **3&nbsp;/&nbsp;20** |');
  expect(restore(formats.homebrewery(text)).text).toContain(text);
});

describe('load bars', () => {
  test('the key has every threshold, and marks the status', () => {
    const html = loadBar(resultOf('system: adnd\nstrength: 16\nBackpack, longsword, shield'));
    expect(all('.load-limit', html).map(textOf)).toEqual([
      'to 43',
      'under 70',
      'under 105',
      'to 140',
      'to 185',
      'beyond',
    ]);
    expect(all('[aria-current]', html).map(textOf)).toEqual(['Lightly encumbered under 70']);
    expect(html).not.toContain('not by weight');
  });

  test('a status that comes from bulk is said to', () => {
    expect(loadBar(resultOf('system: adnd\nstrength: 18\nPlate armour'))).toContain('not by weight');
  });

  test('compared capacities line up, and each load is drawn as its share', () => {
    const html = comparisonBars(calculate('system: units, 5e\nstrength: 10\nLoot (75 lb) (20 units)').results);
    const percents = (selector) => all(selector, html).map(({ properties }) => Number(/[\d.]+/.exec(properties.style)));
    const [capacity] = percents('.load-capacity');
    expect(percents('.load-capacity')).toEqual([capacity, capacity]);
    expect(percents('.load-fill')).toEqual([capacity, expect.closeTo(capacity / 2, 1)]);
  });

  test('with no Strength there is no bar', () => {
    expect(loadBar(resultOf('Mace'))).toBe('');
  });
});

describe('the equipment sheet', () => {
  test('has a filled box for each slot, ten to a depth', () => {
    const block = calculate('system: slots\nPlate armour\nGreatsword\n9 books\nChest\nSignet ring');
    const html = equipmentSheet(block);
    const filled = all('ol', html).map((list) => selectAll('li[title]', list).length);
    expect(filled).toEqual([4, 2, 10, 2]);
    expect(block.results[0].total).toBe(18);
    expect(html).toContain('Also: Signet ring.');
  });

  test('stops drawing a huge load, and says how much is left', () => {
    expect(equipmentSheet(calculate('system: slots\n1,000,000 books'))).toContain('999,920 more slots, not drawn');
  });
});

describe('the catalogue', () => {
  const items = listings();
  const costs = new Map(items.map(({ name, costs }) => [name, costs.map(({ figure, why }) => figure || why)]));

  test.each([
    ['Torch', 3, { figure: '1 slot', why: '5 to a slot' }],
    ['Arrow', 0, { figure: '1 gp', why: 'for 20' }],
    ['Hempen rope', 4, { figure: '10 lb', why: '', in2024: '5 lb' }],
  ])('says more of %s', (name, column, expected) => {
    expect(items.find((item) => item.name === name).costs[column]).toEqual(expected);
  });

  test('lists every item', () => {
    expect(costs.size).toBe(catalogueItems().length);
  });

  test.each([
    ['Plate armour', ['1,500 gp', '12 units', '45 lb', '4 slots', '65 lb']],
    ['Torch', ['1 cp', 'a small item', '1 lb', '1 slot', '1 lb']],
    ["Explorer's pack", ['10 gp', '4 units', '35 lb', '10 slots', '59 lb']],
    ['Mule', ['8 gp', ...Array(4).fill('not carried')]],
  ])('gives the costs of %s', (name, expected) => {
    expect(costs.get(name)).toEqual(expected);
  });
});
