// Scores generated definitions with this build and another, and lists the lines on which the two differ.
//   node bench/compare-definitions.mjs <the other build's packages/core/dist/index.js>
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as ours from '../packages/core/dist/index.js';

const theirs = await import(pathToFileURL(resolve(process.argv[2])).href);

/** Every way to fill a pattern's brackets: `{up to|under} {5|10}`. */
function expand(...patterns) {
  return patterns.flatMap((pattern) => {
    const [whole, choices] = /\{([^{}]*)\}/.exec(pattern) ?? [];
    return whole ? choices.split('|').flatMap((choice) => expand(pattern.replace(whole, () => choice))) : pattern;
  });
}

const FORMULAS = expand(
  '{10|1,200|7.5|str|Strength score|con mod|Con modifier|str_mod|dex bonus|level|wounds}{| + 2|+2| - 1| * 2| x 2|x2| × 1.5| / 2| ÷ 3| * 1/2}{| slots|.}',
  '{min|max}({str|str * 15|str*15}{,|, }{10|300|con})',
  '{floor|ceil}({str / 2|(str + con) / 3}){| + 1}',
  '{-5 + 2 * str|2(str)|half str|twice Strength|10 plus con mod|(10)|10 - -1|1 1/2 * str|str - wounds * 2|strmod + 9}',
);
const NAMES = expand(
  '{|light |heavy |worn |magic |mithral |two-handed |two handed |stowed |thrown |all }{armour|weapons|gear|items|coins|shields}',
  '{torches|rope|swords|bulky|petty|heavy}{,| and| or|;|, and| &} {rations|heavy armour|two-handed weapons|over 20 lb}',
  '{light|medium}{ and | or |, }{medium|heavy} {armour|weapons|crossbows}',
  '{|gear |weapons }{over|above|more than|under|below|less than} {1|0.5|1/2|20}{ lb|lb| kg| pounds| lbs.}',
  '{armour|weapons|anything else|clothing}{ except|, except| except for} {light|thrown|daggers and maces|worn}{|, shields}',
  "{block and tackle|explorer's pack|over 1 lb and under 5 lb|attunement|easy access|in hand|ammo|the rest|10 foot pole|armour (except light)}",
);
const COSTS = expand(
  '{|+|-}{2|1/2|½|0.5|1 1/2}{| each| slots| lb| slots each|, rounded up| in all| total|, first 2 free| (round down)|.}',
  '{1|2} {per|for every|for each} {5|10 lb|5 kg|100 gp|50 sp|item|lb|3 torches|1}{| of a kind|, rounded down|, first 10 free|; the first one is free}',
  '{1|3|20}{| lb| coins| items| of a kind} {per|to a|/|in a|fit in one|a} {slot|item|lb}{| of a kind|, rounded down}',
  '{|+|-}{half|a third|two thirds|75%|1/3|double|2|x2|0.5 x|twice its|half of its}{ weight|}',
  'weight{| / 2|/5| x 2| * 0.5| is halved|, rounded up|, first 10 lb free}',
  '{free|nothing|none|negligible|weightless|first 100 free, 1 per 100|counts as half weight}',
);
const LIMITS = expand(
  '{|when carrying |if you are }{up to|upto|at most|no more than|<=|≤|under|less than|<|over|more than|>|at least|>=|from|exactly|exceeds} {8|8 slots|capacity|capacity + 5|str|2 * str|half|half capacity}',
  '{8|capacity|str|5 + str|20 - wounds}{|+| +|+ slots| or more| or less| and up| and under}',
  '{0|1|6}{-|–| - | to }{10|capacity|10 slots|str}',
  '{between 6 and 10|over 5 up to 10|over 5, up to 10|more than 5 but under 10|otherwise|any more|over encumbered|half full}',
  '{readied|total|load} {up to 4|over 4|4}{| and stowed up to 8| or stowed over 8|, stowed up to str| and 8 stowed}',
  'up to 8{, | | - | (|: | and }{speed -10|half speed|no dashing|cannot move}',
);
const EFFECTS = expand(
  "{speed|Speed:|movement|move|your speed is|walking speed|MV} {-10|- 10|−10 ft|reduced by 10 feet|reduced to 10|20|20 ft.|6 m|4 squares|120' (40')|+5|halved|x 1/2|× 0.5|/ 2|-25%|reduced by half|0|zero|normal|at most 15|penalty of 10}",
  '{-10|-10 ft|half|one third|3/4|0.5|full|no|+10|20 ft|-1/2} {speed|to speed|movement}',
  "{cannot move|can't move|unable to move|can't move or act|immobile|10 ft slower|lose 10 ft|slowed by 10|halve speed|can move at half speed|can only crawl|moves at half speed}",
  '{dex -2|0 HP|disadvantage on Str, Dex and Con checks|at least 1 level of exhaustion|under strain|half damage|-2|"speed -10"|clumsy 1, speed -10}',
);
const BEARERS = expand(
  '{dwarf|hill dwarves|small|large or larger|halfling|goliath|powerful build|quadruped|small, dwarf}: {12|+2|x2}',
);

const LIST = `Chain mail, shield, longsword, 2 daggers, heavy crossbow, mithral breastplate, leather armour, +1 mace
7 torches, 3 rations, rope, chest, ladder (bulky), tooth (petty, 1 lb), cloak, block and tackle, 45 arrows, 250 gp, 90 sp`;
const ANYONE = ['race: human'];
const PEOPLE = [
  'race: human',
  'race: hill dwarf',
  'race: halfling',
  'race: goliath',
  'race: horse',
  'size: small\ntraits: powerful build',
];
const system = ({ unit = 'slot', capacity = ['10 + wounds'], costs = [], more = [] }) => [
  `unit: ${unit}`,
  'tags: petty',
  'settings: wounds',
  'capacity:',
  ...capacity.map((line) => `  ${line}`),
  'costs:',
  ...[...costs, 'coins: 1 per 100', 'anything else: 1'].map((line) => `  ${line}`),
  ...more,
];
const withStatuses = (...lines) =>
  system({
    more: ['counts:', '  readied: worn', '  stowed: anything else', 'statuses:', ...lines.map((line) => `  ${line}`)],
  });

const definitions = [
  ...FORMULAS.map((formula) => [formula, system({ capacity: [formula] })]),
  ...NAMES.map((names) => [names, system({ costs: [`${names}: 7`] })]),
  ...COSTS.flatMap((cost) =>
    ['slot', 'item', 'lb'].map((unit) => [
      `${cost} (${unit})`,
      system({ unit, costs: [`torches, coins, armour: ${cost}`] }),
    ]),
  ),
  ...LIMITS.flatMap((limit) => [
    [`Laden: ${limit}; speed -10`, withStatuses(`Laden: ${limit}; speed -10`)],
    [`Laden: speed -10; ${limit}`, withStatuses(`Laden: speed -10; ${limit}`)],
  ]),
  ...EFFECTS.flatMap((effect) => [
    [`Slow: over 0; ${effect}`, withStatuses(`Slow: over 0; ${effect}`)],
    [`Slow: ${effect}`, withStatuses('Fine: up to 1', `Slow: ${effect}`)],
  ]),
  ...BEARERS.flatMap((first) =>
    BEARERS.map((second) => [
      `${first} / ${second}`,
      system({ capacity: [first, second, 'anyone else: 10 + wounds'] }),
      PEOPLE,
    ]),
  ),
];

function outcome({ calculate }, fields, people) {
  const outcomes = people.map((who) => {
    const head = ['define system: ours', ...fields.map((line) => `  ${line}`), 'system: ours'];
    const { results } = calculate(
      [...head, 'strength: 13\ncon: 14\ndex: 8\nlevel: 3\nwounds: 1\nspeed: 30', who, LIST].join('\n'),
    );
    if (!results) return 'error';
    const [{ total, capacity, speed, thresholds }] = results;
    const limits = thresholds.map(({ id, limit = '', exclusive, countLimits = [] }) =>
      [id, exclusive ? '<' : '', limit, ...countLimits.map((each) => ` ${each.count} ${each.limit}`)].join(''),
    );
    return people[1] ? capacity : `${total}/${capacity} speed ${speed} ${limits.join(' ')}`;
  });
  return outcomes.join(' ');
}

const tally = { same: 0, 'newly read': 0, 'newly refused': 0, changed: 0 };
for (const [title, fields, people = ANYONE] of definitions) {
  const [before, after] = [outcome(theirs, fields, people), outcome(ours, fields, people)];
  const kind =
    before === after
      ? 'same'
      : /^error/.test(before)
        ? 'newly read'
        : /^error/.test(after)
          ? 'newly refused'
          : 'changed';
  tally[kind]++;
  if (kind !== 'same') console.log(`${kind}\t${title}\t${before}\t→ ${after}`);
}
console.log(`${definitions.length} definitions:`, tally);
