import { expect, test } from 'vitest';
import { completionsAt } from '../src/index.js';

test.each([
  ['2 greatsw', 'greatsw', 'Greatsword'],
  ['- Mace, plate armo', 'plate armo', 'Plate armour'],
  ['studded leather armor', undefined, undefined],
  ['Zorble (counts as a warha', 'warha', 'Warhammer'],
  ['stren', 'stren', 'strength: '],
  ['**System:** sl', 'sl', 'slots'],
  ['layout: it', 'it', 'itemised'],
  ['system: 5e ', undefined, undefined],
  ['Torches', undefined, undefined],
  ['// greatsw', undefined, undefined],
  ['name: Gre', undefined, undefined],
])('after %j', (before, typed, first) => {
  const completions = completionsAt(before);
  expect([completions?.typed, completions?.options[0].label]).toEqual([typed, first]);
});

test("offers the document's own systems", () => {
  expect(completionsAt('system: m', { systems: ['units', 'mine'] }).options).toEqual([{ label: 'mine' }]);
});
