import { expect, test } from 'vitest';
import { calculate, catalogueItems, present, toMarkdown } from '../src/index.js';

const read = (text, edition = '1e') => calculate(`system: 5e\nedition: ${edition}\n${text}`);

test.each([
  ['Sword, two-handed', 25, 30],
  ['Halberd', 18, 9],
  ['Bolt, heavy crossbow, dozen', 4, 4],
  ['24 light crossbow bolts', 4, 4],
  ['Hammer, war, light', 5, 1],
  ['Composite bow, short', 9, 75],
  ['Mail hauberk or byrnie', 30, 75],
  ['Rope, hemp, 50 ft', 10, 1],
  ['100 ft of silk rope', 10, 20],
  ['3 trail rations', 3, 18],
  ['Ale, pint', 1, 0.1],
  ['Shield, small sack', 8.5, 12.09],
  ['Katana', 7, 15],
  ['Flame Tongue', 7, 0],
  ['Rapier', 2, 25],
  ['10 pp', 1, 50],
])('%s weighs %d lb and costs %d gp', (text, total, worth) => {
  expect(read(text)).toMatchObject({ results: [{ total, worth }], messages: [] });
});

test('each name with a comma or a bracket is read as its own item, and as nothing else', () => {
  for (const { name, aliases } of catalogueItems('1e'))
    for (const alias of aliases.filter((each) => /[,(]/.test(each))) {
      const { results, messages } = read(alias);
      const [{ rows, free, uncounted }] = results;
      const items = [...rows.flatMap((row) => row.items), ...free, ...uncounted].map(({ item }) => item);
      expect([alias, items, messages]).toEqual([alias, [name], []]);
    }
});

test('no two items have one id', () => {
  const ids = catalogueItems('1e').map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test.each(['1E', 'first edition', 'AD&D 1e', 'OSRIC'])('the edition may be typed as %s', (edition) => {
  expect(read('Halberd', edition)).toMatchObject({ results: [{ total: 18 }], messages: [] });
});

test('one piece of a dozen has a short weight', () => {
  expect(toMarkdown(present(read('layout: itemised\n12 arrows')))).toContain('| 0.3333 lb each |');
});
