// The law that a large guess asks: it gets a warning, and the fix writes the guess down without changing the total.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculate, catalogueItems } from '../src/index.js';
import { OTHER_PEOPLE, STORES } from '../src/read/english/places.js';
import { offsetIn, problemsOf } from './helpers.js';

const RUNS = { seed: 8, numRuns: 120 };
const read = (text, options) => calculate(text, { system: '5e', ...options });
const totalOf = (block) => block.results[0].total;
const names = (wanted) =>
  fc.constantFrom(
    ...catalogueItems()
      .filter((item) => !item.vague && !/coin|mount|vehicle|pack/.test(item.kind) && wanted(item))
      .map(({ name }) => name),
  );

function fixed(text, { line, column, endLine, endColumn, text: words }) {
  return text.slice(0, offsetIn(text, line, column)) + words + text.slice(offsetIn(text, endLine, endColumn));
}

/** Checks that the text gets one warning, whose first fix clears it and keeps the total. Returns that warning. */
function expectOneStep(text, options) {
  const block = read(text, options);
  const warnings = problemsOf(block);
  expect(warnings, text).toHaveLength(1);
  const after = read(fixed(text, warnings[0].fixes[0]), options);
  expect([totalOf(after), problemsOf(after)], text).toEqual([totalOf(block), []]);
  return warnings[0];
}

const LINES = [
  (name) => name,
  (name) => `- ${name} x3`,
  (name) => `Mace, ${name.toLowerCase()} (50 gp)`,
  (name) => `[[${name}]]`,
  (name) => `Loot: 2 x ${name}`,
  (name) => `| Item | Qty |\n|---|---|\n| ${name} | 2 |`,
];

test('an estimate of 20 lb or more asks', () => {
  const heavy = names(({ estimated, pounds, kind }) => estimated && pounds >= 20 && kind !== 'container');
  const measures = fc.constantFrom('imperial', 'metric', 'gp');
  fc.assert(
    fc.property(heavy, fc.constantFrom(...LINES), measures, (name, line, measures) => {
      expect(expectOneStep(line(name), { measures }).ruleId).toBe('guessed-weight');
    }),
    RUNS,
  );
});

test('a smaller estimate does not ask, and nor does one that the total does not use', () => {
  const asks = (text, options) => problemsOf(read(text, options)).some(({ ruleId }) => ruleId === 'guessed-weight');
  fc.assert(
    fc.property(
      names(({ estimated, pounds }) => estimated && pounds < 20),
      (name) => !asks(`${name} x30`),
    ),
    RUNS,
  );
  for (const text of ['Anvil (dropped)', 'Bag of holding\n  Anvil', 'Anvil (90 lb)']) expect(asks(text)).toBe(false);
  expect(asks('Anvil (4 slots)', { system: 'slots' })).toBe(false);
  expect(asks('Anvil', { system: 'units' })).toBe(false);
});

test('20 lb or 100 gp that is only mentioned asks', () => {
  const heavy = names(({ estimated, pounds, kind }) => !estimated && pounds >= 20 && kind !== 'container');
  const sum = fc.integer({ min: 100, max: 9000 }).map((gold) => `${gold} gp`);
  const note = fc.constantFrom(
    (thing) => `Mace\nNote: the baron promised us ${thing} next week`,
    (thing) => `Mace (its maker once boasted about ${thing} all day)`,
  );
  fc.assert(
    fc.property(fc.oneof(heavy, sum), note, (thing, note) => {
      expectOneStep(note(thing.toLowerCase()));
    }),
    RUNS,
  );
});

test.each([
  'Debt: 500 gp',
  'Sold the club for 250 gp',
  'Proficiencies: plate armour',
  'Note: Bram wants 99 gp from us',
])('%s is no large guess', (line) => expect(problemsOf(read(`Mace, club\n${line}`))).toEqual([]));

test('a label that leaves nothing carried asks, and both answers are one step', () => {
  const word = fc.constantFrom(...STORES.keys(), ...OTHER_PEOPLE.keys());
  const shape = fc.constantFrom(
    (label, thing) => `${label}:\n- ${thing}`,
    (label, thing) => `## ${label}\n${thing}`,
    (label, thing) => `Treasure in the ${label}: ${thing}`,
  );
  const thing = names(({ estimated, pounds }) => !estimated && pounds > 0);
  fc.assert(
    fc.property(word, shape, thing, (label, shape, thing) => {
      const text = shape(label, thing);
      const block = read(text);
      // A boat or a footlocker is an item that holds things, which is not a guess about a place.
      if (totalOf(block) > 0 || /boat|ship|mount/.test(label)) return;
      const { fixes } = expectOneStep(text);
      expect(totalOf(read(fixed(text, fixes[1]))), text).toBe(totalOf(read(thing)));
    }),
    RUNS,
  );
});
