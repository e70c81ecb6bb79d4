import { EditorState } from '@codemirror/state';
import { calculate, catalogueItems } from '@encumbrance/core';
import { restore } from '@encumbrance/document';
import { fromHtml } from 'hast-util-from-html';
import { selectAll } from 'hast-util-select';
import { toString as textOf } from 'hast-util-to-string';
import { describe, expect, test } from 'vitest';
import { listings } from '../src/catalogue/listing.ts';
import { equipmentSheet } from '../src/pictures/equipment-sheet.ts';
import { comparisonBars, loadBar } from '../src/pictures/load-bars.ts';
import { hasFence, withoutFence } from '../src/playground/fence-lines.ts';
import { formats } from '../src/playground/formats.ts';
import { starters } from '../src/playground/starters.ts';
import { systemChanges } from '../src/playground/system-line.ts';

const resultOf = (text) => calculate(text).results[0];
const all = (selector, html) => selectAll(selector, fromHtml(html, { fragment: true }));

test.each([...starters])('the starter “%s” has no problems', (_name, text) => {
  expect(calculate(text).messages).toEqual([]);
});

test.each([
  ['Mace', 'system: slots\nMace'],
  ['name: Ada\nSystem: units, adnd\nMace', 'name: Ada\nsystem: slots\nMace'],
  ['name: Ada | system: 5e | str: 12\nMace', 'name: Ada | system: slots | str: 12\nMace'],
  ['Pulley system: 2', 'system: slots\nPulley system: 2'],
])('the system switch edits %j', (before, after) => {
  const { newDoc } = EditorState.create({ doc: before }).update({ changes: systemChanges(before, 'slots') });
  expect(newDoc.toString()).toBe(after);
  expect(resultOf(after).system).toBe('slots');
});

test('a pasted block loses its fence, unless that would lose a setting or join two blocks', () => {
  const block = '```encumbrance\nSack\n  Mace\n```\n';
  expect(withoutFence(block)).toBe('Sack\n  Mace');
  for (const kept of ['```encumbrance slots\nMace\n```', block + block])
    expect(hasFence(withoutFence(kept))).toBe(true);
});

test('the Homebrewery copy keeps its inventory, even one with a fence in it', () => {
  const text = 'strength: 10\nMace\n```\nShield';
  expect(formats.homebrewery(text)).toContain('| **Total** | **3 / 20** |');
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
    const result = resultOf('system: slots\nPlate armour\nGreatsword\n9 books\nChest\nSignet ring');
    const html = equipmentSheet(result);
    const filled = all('ol', html).map((list) => selectAll('li[title]', list).length);
    expect(filled).toEqual([4, 2, 10, 2]);
    expect(result.total).toBe(18);
    expect(html).toContain('In no slot of their own: Signet ring.');
  });

  test('stops drawing a huge load, and says how much is left', () => {
    expect(equipmentSheet(resultOf('system: slots\n1,000,000 books'))).toContain('Slots not drawn: 999,920.');
  });
});

describe('the catalogue', () => {
  const costs = new Map(listings().map(({ name, costs }) => [name, costs.map(({ figure, why }) => figure || why)]));

  test('lists every item', () => {
    expect(costs.size).toBe(catalogueItems().length);
  });

  test.each([
    ['Plate armour', ['12 units', '45 lb', '4 slots', '65 lb']],
    ['Torch', ['a small item', '1 lb', '1 slot', '1 lb']],
    ["Explorer's pack", ['4 units', '35 lb', '10 slots', '59 lb']],
    ['Mule', Array(4).fill('not carried')],
  ])('gives the costs of %s', (name, expected) => {
    expect(costs.get(name)).toEqual(expected);
  });
});
