// Times a defined system against a built-in one, and a long list of defined items against a short one.
import { calculate, calculateBlocks, readInventory, scoreInventory } from '@encumbrance/core';
import { inTurn, milliseconds, report } from '../measure.mjs';

const SYSTEM = `define system: ours
  unit: slot
  values:
    stack: 5
    bonus by str:
      3-7: -2
      8-12: 0
      13+: 2
  capacity:
    small: 5 + bonus
    anyone else: 10 + bonus
    dwarf: +2
  costs:
    coins: 100 per slot
    ammunition: 20 per slot
    worn clothing, backpack: 0
    heavy armour: 3
    2 lb or less: 1 per stack, called Small things
    anything else: floor(weight / 10) + 1
  statuses:
    Fine: up to capacity
    Laden: up to capacity + 5; speed -10
    Stuck: cannot move
  at least:
    worn heavy armour: Laden`;

const listOf = (index) => `strength: ${8 + (index % 10)}
Chain mail, longsword, shield, longbow, ${20 + index} arrows
Explorer's pack, cloak, 2 potions of healing, crowbar, ${index + 1} gp`;

const documentUnder = (system, count) => [
  { text: system === 'ours' ? SYSTEM : '' },
  ...Array.from({ length: count }, (_, index) => ({ text: `system: ${system}\n${listOf(index)}` })),
];
const documents = ['ours', 'slots'].map((system) => documentUnder(system, 300));
const calculating = documents.map((blocks) => () => calculateBlocks(blocks));
report('300 blocks under a defined system', 'Under `slots`', inTurn(milliseconds, 9, ...calculating));

const reading = readInventory(`${SYSTEM}\n${listOf(0)}`);
const scoring = (system) => () => {
  for (let count = 0; count < 500; count++) scoreInventory(reading, { system });
};
const scorings = ['ours', 'slots'].map(scoring);
report('Scoring one 500 times, without reading it', 'Under `slots`', inTurn(milliseconds, 9, ...scorings));

const nameOf = (index) =>
  `Zor${[...index.toString(26)].map((digit) => 'bcdfghjklmnpqrtvwxyzaeiouy'[Number.parseInt(digit, 26)]).join('')}o`;
const FORMS = {
  lines: (names) => names.map((name) => `  ${name} blade (2 slots, 10 gp)`),
  'a table': (names) => ['  | Item | Slots | Price |', ...names.map((name) => `  | ${name} blade | 2 | 10 gp |`)],
};
for (const [form, linesOf] of Object.entries(FORMS)) {
  const tasks = [2000, 500].map((count) => {
    const names = Array.from({ length: count }, (_, index) => nameOf(index));
    const blocks = [
      { text: ['define items:', ...linesOf(names)].join('\n') },
      { text: `system: slots\n${names[7]} blade` },
    ];
    if (calculateBlocks(blocks)[1].results[0].total !== 2) throw new Error('The items were not defined');
    return () => calculateBlocks(blocks);
  });
  report(`2,000 items defined as ${form}`, '500', inTurn(milliseconds, 5, ...tasks));
}

const items = Array.from({ length: 200 }, (_, index) => ({ name: `${nameOf(index)} blade`, weight: 2 }));
const calling = (options) => () => {
  for (let index = 0; index < 20; index++) calculate(listOf(index), options);
};
const calls = inTurn(milliseconds, 9, calling({ items }), calling({}));
report('20 calls of `calculate` with 200 items in the options', 'With no options', calls);
