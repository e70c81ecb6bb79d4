import { expect, test } from 'vitest';
import { sectionsOf } from '../src/search/sections.ts';
import { stem } from '../src/spelling.ts';

test.each([
  ['armour', 'Armors'],
  ['jewellery', 'jewelry'],
  ['itemised', 'itemized'],
  ['metres', 'meter'],
  ['catalogue', 'catalog'],
  ["traveller's", 'traveler'],
  ['dwarves', 'dwarf'],
  ['knives', 'knife'],
  ['gloves', 'glove'],
  ['ponies', 'pony'],
  ['torches', 'torch'],
])('“%s” and “%s” are one word', (british, other) => {
  expect(stem(british)).toBe(stem(other));
});

test('a page is split at its headings, without its examples', () => {
  const html =
    '<p>Lead</p><h2 id="a">A <code>b</code></h2><ul><li>One</li><li>T<em>wo</em></li></ul><div class="example">Mace</div>';
  expect(sectionsOf('rules/', 'Rules', html)).toEqual([
    { id: 'rules/', page: 'Rules', heading: '', text: 'Lead' },
    { id: 'rules/#a', page: 'Rules', heading: 'A b', text: 'One Two' },
  ]);
});
