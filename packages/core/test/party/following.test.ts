// Plans and advice, typed into the blocks that they are for.
import { describe, expect, test } from 'vitest';
import { calculate, calculateBlocks } from '../../src/index.js';
import { withFix } from '../edits.js';
import { problemsOf } from '../helpers.js';
import { diceOf, seeds } from './hoards.js';

const SYSTEMS = ['system: 5e', 'system: 5e\nrules: variant', 'system: units', 'system: slots', 'system: adnd'];

const LINES = [
  () => "Explorer's pack",
  () => "Dungeoneer's pack",
  () => 'Leather armour',
  () => 'Chain shirt (stored)',
  () => 'Leather armour (spare)',
  () => 'Longbow, 40 arrows, quiver',
  () => 'Mace, shield',
  () => 'Rope, hempen (50 feet)',
  () => '100 ft of silk rope',
  () => '10-foot pole',
  () => '2 bags of ball bearings',
  () => 'Torches (keep) x2',
  () => 'Boulder (30 lb, 6 units)',
  () => 'Bag of rocks (15 lb, worthless)',
  (n) => `${n} torches`,
  (n) => `${n} daggers`,
  (n) => `Iron pot x${n}`,
  (n) => `${n * 170} gp`,
  (n) => `${n * 300} cp, ${n * 90} sp`,
  (n) => `Idol x2 (${n} lb each, ${n * 7} gp each)`,
  (n) => `- Backpack\n  - ${n} books\n  - ${n * 50} gp\n  - 3 torches`,
  (n) => `- Large sack\n  - ${n * 100} gp`,
  (n) => `- Handy haversack\n  - ${n} torches\n  - 100 gp`,
];
const ENDINGS = [
  '',
  '',
  '\nAt home:\n- Tent\n- 4 torches',
  '\n## At the inn\nBedroll',
  '\n\nItem,Qty\nCrowbar,2\nShovel,1',
  '\nLeft behind: 1 torch',
];

describe.each(SYSTEMS)('%j', (system) => {
  test("advice's fix gives the status that it promises", () => {
    let followed = 0;
    for (const seed of seeds(10)) {
      const { below, pick } = diceOf(seed * 7 + SYSTEMS.indexOf(system));
      const lines = Array.from({ length: 4 + below(5) }, () => pick(LINES)(2 + below(8)))
        // No line can say which of two containers of one name it means.
        .filter((line, index, all) => all.findIndex((other) => other.split('\n')[0] === line.split('\n')[0]) === index);
      const text = [system, `strength: ${5 + below(6)}`, 'advice: yes', ...lines].join('\n') + pick(ENDINGS);
      const block = calculate(text);
      const { advice, status, rows } = block.results[0];
      const packed = rows.flatMap(({ items }) => items.flatMap(({ pack, label }) => (pack ? label : [])));
      const stow = advice.stow?.things.some(({ name }) => packed.includes(name)) ? undefined : advice.stow;
      const ways = [stow, advice, advice.otherwise].filter((way) => (way?.things ?? way?.leave)?.length > 0);
      const fixes = block.messages.find(({ ruleId }) => ruleId === 'advice')?.fixes ?? [];
      expect(fixes, `${text}\n${JSON.stringify(advice)}`).toHaveLength(ways.length);
      for (const [index, way] of ways.entries()) {
        const after = calculate(withFix(text, fixes[index]));
        expect(after.results[0].status, text).toBe(way.status);
        expect(way.status).not.toBe(status);
        expect(problemsOf(after).length, text).toBeLessThanOrEqual(problemsOf(block).length);
        followed++;
      }
    }
    expect(followed).toBeGreaterThan(3);
  });
});

test.each(['system: adnd', 'system: adnd\nrules: itemised'])('a share overfills no pack under %j', (system) => {
  for (const seed of seeds(10)) {
    const { below, pick } = diceOf(seed);
    const kits = ['Mace, backpack, rope', "Explorer's pack", 'Spear, tent, 10 rations'];
    const members = [0, 1].map((index) => `${system}\nname: M${index}\nstrength: ${16 + below(3)}\n${pick(kits)}`);
    const weights = Array.from({ length: 5 }, () => 2 + below(25));
    const haul = weights.map((pounds, index) => `"T${index}" x${1 + below(3)} (${pounds} lb each, 90 gp each)`);
    const texts = [...members, [system, 'party: all', 'allow: heavy', ...haul, pick(['Backpack', '50 gp'])].join('\n')];
    const { party } = calculateBlocks(texts.map((text) => ({ text }))).at(-1).results[0];
    expect(party.taken).toBeGreaterThan(200);
    for (const [index, { takes, total }] of party.members.entries()) {
      const lines = takes.map(({ name, quantity, label }) => {
        const details = [weights[name[1]] && `${weights[name[1]]} lb each`, label.includes('in hand') && 'in hand'];
        return details[0] ? `"${name}" x${quantity} (${details.filter(Boolean).join(', ')})` : `${quantity} ${name}`;
      });
      const block = calculate([members[index], ...lines].join('\n'));
      expect(problemsOf(block)).toEqual(problemsOf(calculate(members[index])));
      expect(block.results[0].total).toBe(total);
    }
  }
});

test.each([0, 1, 2])('fix %d for a thing with no price clears its warning', (index) => {
  const carrier = { text: 'name: Ada\nsystem: 5e\nstrength: 10' };
  const text = 'party: Ada\nBoulder (90 lb), 5,000 gp';
  const [{ fixes }] = calculateBlocks([carrier, { text }])[1].messages;
  const { messages, results } = calculateBlocks([carrier, { text: withFix(text, fixes[index]) }])[1];
  expect(messages).toEqual([]);
  expect(results[0].party.taken).toBe([5000, 3000, 5000][index]);
});
