// Seeded documents of varied blocks, each with three settings and sixteen items.
import { catalogueItems } from '@encumbrance/core';

const SYSTEMS = ['units', 'adnd', 'slots', '5e'];
const ADJECTIVES = ['Rusty', 'Old', 'Fine', 'Battered', 'Spare', 'Borrowed', 'Elven', 'Blackened'];
const POWERS = ['Smiting', 'Dawn', 'the Deep', 'Embers', 'Warding', 'the North'];
const PROSE = `The road from the ford climbs through birch and heather for most of a day, and the party has *time to argue*
about who carries the tent. By dusk the [watchtower](#tower) is in sight, and with it the first **sign of smoke**. `;

function randomness(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

function namesOf(test) {
  return catalogueItems()
    .filter((item) => test(item) && !item.vague && !item.barding && !item.bagged)
    .map(({ name }) => name);
}

const ARMOUR = namesOf(({ kind, magic }) => kind === 'armour' && !magic);
const WEAPONS = namesOf(({ kind, magic }) => kind === 'weapon' && !magic);
const GEAR = namesOf(({ kind, magic }) => kind === 'gear' && !magic);
const MAGIC = namesOf(({ kind, magic }) => magic && kind !== 'armour');

export function itemLines(count, seed) {
  const { below, pick } = randomness(seed);
  const gear = () => pick(GEAR);
  const shapes = [
    () => `${pick(['', 'Mithral ', 'Adamantine ', '+1 '])}${pick(ARMOUR)}`,
    () => pick(['Shield', 'Adamantine Shield', 'Backpack']),
    () => `${pick(WEAPONS)} **of ${pick(POWERS)}**`,
    () => `${pick(WEAPONS)} x${2 + below(4)}`,
    () => `${pick(ADJECTIVES)} ${pick(WEAPONS)}`,
    () => `Health Potion x${1 + below(6)}`,
    () => `${gear()} (${2 + below(3)})`,
    gear,
    gear,
    () => `${pick(['Silk rope', 'Rope'])}, ${10 * (2 + below(9))}ft`,
    gear,
    () => `${gear()} x${2 + below(9)}`,
    () => `${below(2000)} ${pick(['gp', 'sp'])}`,
    () => `Amulet **of ${pick(POWERS)}**`,
    () => pick(MAGIC),
    () => pick(MAGIC),
  ];
  return Array.from({ length: count }, (_, index) => `* ${shapes[index % shapes.length]()}`).join('\n');
}

export function block(index, lines = 16) {
  const settings = `name: Hero ${index}\nsystem: ${SYSTEMS[index % SYSTEMS.length]}\nstrength: ${8 + (index % 11)}`;
  return `\`\`\`encumbrance\n${settings}\n\n${itemLines(lines, index * 7919 + 1)}\n\`\`\`\n`;
}

/** About a kilobyte a block, with the prose around it. */
export function documentOf(blocks, first = 0) {
  return Array.from(
    { length: blocks },
    (_, index) => `## Chapter ${index}\n\n${PROSE.repeat(3)}\n\n${block(first + index)}`,
  ).join('\n');
}

const SYLLABLES = 'bar dor fen gim hal jor kel lom mir nor pel quin ras tor ul vin wen yar zed oth'.split(' ');
const REMARKS = [
  (name) => ` (from ${name})`,
  (name) => ` (a gift from ${name})`,
  (name) => ` (found in ${name})`,
  (name) => ` "${name}"`,
];
const linesSoFar = new Set();

/** A different made-up name for each number. */
function madeUpName(number) {
  const name = [...number.toString(20)].map((digit) => SYLLABLES[Number.parseInt(digit, 20)]).join('');
  return name[0].toUpperCase() + name.slice(1);
}

/** Adds a remark to a line that has been used before. */
function unusedLine(line) {
  const count = linesSoFar.size;
  const unused = linesSoFar.has(line) ? line + REMARKS[count % REMARKS.length](madeUpName(count)) : line;
  linesSoFar.add(unused);
  return unused;
}

/** As `documentOf`, but no item line comes twice in one process, so the reader's cache of lines never helps. */
export function documentWithoutRepeats(blocks, first = 0) {
  return documentOf(blocks, first).replace(/^\* .*/gm, unusedLine);
}

/** The two kinds of document. Most item lines of the first have come before, so it shows the cache at its best. */
export const DOCUMENTS = [
  ['many repeated lines', documentOf],
  ['no repeated lines', documentWithoutRepeats],
];
