// Times a defined system against a built-in one, and a long list of defined items against a short one.
import { calculateBlocks, readInventory, scoreInventory } from '../packages/core/dist/index.js';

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

/** The least CPU time of several turns, in milliseconds. The tasks take turns, so that a busy machine slows them alike. */
function race(tasks, turns = 15) {
  const least = tasks.map(() => Number.POSITIVE_INFINITY);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, task] of tasks.entries()) {
      const start = process.cpuUsage();
      task();
      const { user, system } = process.cpuUsage(start);
      least[index] = Math.min(least[index], (user + system) / 1000);
    }
  }
  return least;
}

function report(title, [base, ...others], names) {
  const ratios = others.map((time, index) => `${names[index]} ${(time / base).toFixed(2)}×`);
  console.log(`${title}: ${base.toFixed(1)} ms; ${ratios.join(', ')}`);
}

const documentUnder = (system, count) => [
  { text: system === 'ours' ? SYSTEM : '' },
  ...Array.from({ length: count }, (_, index) => ({ text: `system: ${system}\n${listOf(index)}` })),
];
const documents = ['slots', 'ours'].map((system) => documentUnder(system, 300));
report('300 blocks under slots', race(documents.map((blocks) => () => calculateBlocks(blocks))), ['a defined system']);

const reading = readInventory(`${SYSTEM}\n${listOf(0)}`);
const scoring = (system) => () => {
  for (let count = 0; count < 500; count++) scoreInventory(reading, { system });
};
report('Scoring alone, 500 times under slots', race(['slots', 'ours'].map(scoring)), ['a defined system']);

const nameOf = (index) =>
  `Zor${[...index.toString(26)].map((digit) => 'bcdfghjklmnpqrtvwxyzaeiouy'[Number.parseInt(digit, 26)]).join('')}o`;
const FORMS = {
  lines: (names) => names.map((name) => `  ${name} blade (2 slots, 10 gp)`),
  'a table': (names) => ['  | Item | Slots | Price |', ...names.map((name) => `  | ${name} blade | 2 | 10 gp |`)],
};
for (const [form, linesOf] of Object.entries(FORMS)) {
  const tasks = [500, 2000].map((count) => {
    const names = Array.from({ length: count }, (_, index) => nameOf(index));
    const blocks = [
      { text: ['define items:', ...linesOf(names)].join('\n') },
      { text: `system: slots\n${names[7]} blade` },
    ];
    if (calculateBlocks(blocks)[1].results[0].total !== 2) throw new Error('The items were not defined');
    return () => calculateBlocks(blocks);
  });
  report(`500 items as ${form}`, race(tasks, 5), ['2,000 items']);
}
