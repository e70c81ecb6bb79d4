// A system as data, as `layout: rules` states it.
import { expect, test } from 'vitest';
import { calculate, present, toMarkdown } from '../../src/index.js';
import { block, capacity, costs, definition, statuses } from './blocks.js';

const stated = (fields, more = '') =>
  toMarkdown(present(calculate(block(fields, `layout: rules\n${more}`)))).replace(/&nbsp;|\u00a0/g, ' ');

test.each([
  ['max(10, str)', 'your Strength, or 10 if that is more'],
  ['10 + con mod', '10 plus your Constitution modifier'],
  ['floor(str / 2)', 'half your Strength, rounded down'],
  ['str + ceil(level / 3)', 'your Strength plus a third of your level (rounded up)'],
  ['(str + 2) * 15', '15 times (your Strength plus 2)'],
  ['str - (dex - 1)', 'your Strength plus 1 minus your Dexterity'],
])('a capacity of “%s” is “%s”', (formula, words) => {
  expect(stated(capacity(formula))).toContain(`is ${words}.`);
});

test.each([
  ['3 per slot', '1 slot for every 3, rounded up'],
  ['1/3', '1/3 slot each'],
  ['8 in all', '8 slots in all'],
  ['1 per 10 lb, first 5 lb free', '1 slot for every 10 lb, rounded up; the first 5 lb is free'],
])('a cost of “%s” is “%s”', (cost, words) => {
  expect(stated(costs(`gear: ${cost}`))).toContain(`| Gear | ${words} |`);
});

test('statuses are stated by where they end, however they were written', () => {
  expect(stated(statuses('Laden: 6-10; movement halved', 'Stuck: 11+'))).toMatch(
    /Unencumbered.*Under 6 slots.*Laden.*Up to 10 slots.*Half speed.*Stuck.*More than that/s,
  );
});

test("a house rule is marked, and the figure that it replaces is gone from its base's costs", () => {
  const text = stated(
    ['based on: first', 'costs: coins: 1 per 275'],
    definition(costs('coins, gems: 1 per 333', 'coins: 1 per 444'), 'first'),
  );
  expect(text).toMatch(/House rule.*coins.*275.*\| Gems \| 1 slot for every 333/s);
  expect(text).not.toContain('every 444');
});

test('a sum that gives pounds says so in a metric block', () => {
  const note = 'a pound is 0.5 kg';
  expect(stated(['based on: 5e', 'capacity: +2 * str'], 'measures: metric')).toContain(note);
  expect(stated(['based on: 5e', 'capacity: x2'], 'measures: metric')).not.toContain(note);
});
