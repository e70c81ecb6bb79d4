// Definitions that reach from one document of a campaign to another.
import { expect, test } from 'vitest';
import { createCampaign } from '../../src/index.js';
import { problemsOf } from '../helpers.js';
import { definition } from './blocks.js';

const documentOf = ([file, texts]) =>
  Array.isArray(texts) ? { file, blocks: texts.map((text) => ({ text })) } : { file, ...texts };

/** The blocks of `hero.md`. */
function hero(texts, others) {
  const documents = Object.entries({ 'hero.md': texts, ...others }).map(documentOf);
  return createCampaign(() => documents, { system: '5e', strength: 10 }).calculate(documents[0]);
}

const DEEP = definition(['based on: slots', 'costs: coins: 1 per 250'], 'deep');

test('a system comes with its settings, its base and the items that it names', () => {
  const house = definition(['based on: deep', 'settings: wounds', 'capacity: -wounds', 'costs: idols: 3'], 'house');
  const [block] = hero(['system: house\nwounds: 2\n2 idols, 500 gp'], {
    'a.md': [house, 'define: Idol (9 lb)'],
    'b.md': [DEEP],
  });
  expect(block).toMatchObject({ results: [{ total: 8, capacity: 18 }], messages: [] });
});

test('a system brings the rest of its file, and means what it does there', () => {
  const slots = definition(['based on: slots', 'capacity: 7'], 'slots');
  const [block] = hero(['system: deep, slots\nMace'], { 'rules.md': [slots, DEEP] });
  expect(block.results.map(({ capacity }) => capacity)).toEqual([7, 7]);
});

test("front matter lends its items, and a note's properties may use them", () => {
  const note = { blocks: [{ text: 'from: properties\nuse: [[items]]' }], properties: { inventory: ['Zorb'] } };
  const [block] = hero(note, { 'items.md': { blocks: [{ text: '' }], frontMatter: { items: { Zorb: 7 } } } });
  expect(block).toMatchObject({ results: [{ total: 7 }], messages: [] });
});

test.each([
  ['Mace (petty), book', 1, 10],
  ['wounds: 3\nMace', 1, 7],
  ['Mace (4 bundles)', 4, 10],
])("a party's member who names no system may use its words: %j", (gear, total, capacity) => {
  const fields = [
    'unit: bundle',
    'tags: petty',
    'settings: wounds',
    'capacity: 10 - wounds',
    'costs: petty: 0, anything else: 1',
  ];
  const [, party] = hero([definition(fields), 'system: ours\nparty: Ada'], { 'ada.md': [`name: Ada\n${gear}`] });
  expect(party.results[0].party.members).toMatchObject([{ total, capacity }]);
});

test("a document's own definition wins", () => {
  expect(
    hero(['use: a.md\ndefine: Zorb (2 lb)\nZorb, quux'], { 'a.md': ['define: Zorb (9 lb)\ndefine: Quux (4 lb)'] })[0]
      .results[0].total,
  ).toBe(6);
});

test('every block sees what a later one names', () => {
  const [all] = hero(['system: all\nMace', 'system: deep\nMace'], { 'a.md': [DEEP] });
  expect(all.results.map(({ system }) => system)).toContain('deep');
});

test('files that agree are no problem, and files that differ are named', () => {
  const text = 'system: deep\nZorb';
  const a = [DEEP, 'define: Zorb (9 lb)'];
  expect(hero([text], { 'a.md': a, 'b.md': ['Mace', ...a] })[0].messages).toEqual([]);
  const reasonsWith = (b) =>
    problemsOf(hero([text], { 'a.md': a, 'b.md': b })[0])
      .map(({ reason }) => reason)
      .join();
  expect(reasonsWith([DEEP.replace('250', '300')])).toContain('differently in a.md and b.md');
  expect(reasonsWith([DEEP, 'define: Zorb (1 lb)'])).toContain('differently in a.md and b.md');
});

test('a mistake in the definition is told with its file', () => {
  const [block] = hero(['system: deep\nMace'], { 'a.md': [DEEP.replace('coins', 'cions')] });
  expect(block).toMatchObject({ results: undefined, messages: [{ reason: expect.stringContaining('a.md') }] });
});

test('systems that are based on each other across files are an error', () => {
  const others = { 'a.md': [definition(['based on: b'], 'a')], 'b.md': [definition(['based on: a'], 'b')] };
  expect(hero(['system: a\nMace'], others)[0].results).toBeUndefined();
});
