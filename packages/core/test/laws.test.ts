// The reader's laws on lines, sums, numbers and sentences, over generated text.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculate, catalogueItems, present, presentWorking, toMarkdown } from '../src/index.js';
import { NUMBER_WORDS } from '../src/read/english/figures.js';
import { DEEDS, MAY_REPEAT, PARTING_LABELS } from '../src/read/english/labels.js';
import { ACTIONS, DETERMINERS } from '../src/read/english/sentences.js';
import { TAGS } from '../src/read/english/tags.js';
import { isWarnedAt, problemsOf } from './helpers.js';

const read = (text) => calculate(text, { system: '5e', strength: 10 });
const totalOf = (text) => read(text).results[0].total;

const srd = catalogueItems().filter(
  ({ estimated, vague, magic, barding, kind }) =>
    !estimated && !vague && !magic && !barding && !/coin|mount|vehicle/.test(kind),
);
const name = fc.constantFrom(...srd.map((item) => item.name));
const count = fc.integer({ min: 2, max: 12 });
const FORMS = [
  (a) => a,
  (a) => a.toLowerCase(),
  (a, n) => `${n} ${a.toLowerCase()}`,
  (a, n) => `${a} x${n}`,
  (a, n) => `${n}x ${a}`,
  (a, n) => `${a} (${n})`,
  (a, n) => `${a}: ${n}`,
  (a, n) => `${a} ${n}`,
  (a, n) => `${a}, ${n}`,
  (a, n) => `${a} (${n} lb)`,
  (a, n) => `${a}: ${n} lb`,
  (a, n) => `${a} - ${n} lb`,
  (a, n) => `${a} x${n}, 2 lb each`,
  (a, n) => `${a} x${n} (2 lb each)`,
  (a, n) => `${a} (${n} gp)`,
  (a, n) => `${a}, ${n} gp`,
  (a, n) => `${a} worth ${n} gp`,
  (a, n) => `${a} x${n} worth 100 gp each`,
  (a) => `${a} (worn)`,
  (a) => `${a} (dropped)`,
  (a) => `${a} +1`,
  (a) => `Heirloom (${a.toLowerCase()})`,
  (a) => `[[${a}]]`,
  (a, n) => `"${a}" x${n} (3 lb each)`,
  (a, _, b) => `${a}, ${b.toLowerCase()}`,
  (a, _, b) => `${a} and ${b.toLowerCase()}`,
  (a, _, b) => `${a}; ${b}`,
  (a, _, b) => `Weapons: ${a}, ${b}`,
  (a) => `Backpack (${a.toLowerCase()}, 10 torches)`,
];
const EXAMPLES = `456 gp|15gp|GP: 15|1,200 gold pieces|75 cp 55 sp|100 gp pearl|Pouch (50 gp)|two daggers|a dozen pitons
  |a pair of boots|2 flasks of oil|Oil, 2 flasks|2 bags of caltrops|Quiver of 20 arrows|10 days of rations|Rations (1 week)
  |50 ft of silk rope|100' rope|Rope, 50 ft|Rope (30 ft)|2 gallons of wine|10 torches (7 left)|Arrows (17/20)
  |10 torches (used 3)|Light crossbow (20 bolts)|Crossbow, light|Bricks x4 (20 lb)|Crate: 30 lb|Shirt|Pole|Torches`;
const tidyLine = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.tuple(fc.constantFrom(...FORMS), name, count, name).map(([form, ...parts]) => form(...parts)),
  },
  fc.constantFrom(...EXAMPLES.split(/\s*\|/)),
);

test('two tidy lines weigh together what they weigh apart, unless the table says why not', () => {
  fc.assert(
    fc.property(tidyLine, tidyLine, fc.constantFrom('', '- '), (first, second, bullet) => {
      const [above, below] = [bullet + first, bullet + second];
      const together = read(`${above}\n${below}`).results[0];
      const apart = [above, below].map((line) => read(line).results[0]);
      const isSaid = together.assumptions.some(
        (text) => !text.startsWith('estimated') && !apart.some(({ assumptions }) => assumptions.includes(text)),
      );
      if (!isSaid) expect(together.total, `${above}\n${below}`).toBeCloseTo(apart[0].total + apart[1].total);
    }),
    { seed: 21, numRuns: 700 },
  );
});

const folder = new URL('cases/', import.meta.url);
/** Named, so that a new file of cases does not deal the seeded test below another hand. */
const FILES = `5e sheet-text adnd choices-dice-and-losses reader-laws beasts cells-and-sizes system-tables editions
  misleading-text own-rules party system-edge-cases slots item-lines units sheet-text-variations
  whole-inventories`;
/** The item lines of every case that stands by itself. Those with comments or definitions are left out, since those list nothing. */
const sheets = FILES.split(/\s+/)
  .flatMap((file) => [
    ...readFileSync(new URL(`${file}.md`, folder), 'utf8').matchAll(/^```encumbrance\n(.*?)\n```/gms),
  ])
  .map(([, text]) => text.replace(/^(?:system|strength): .*\n/gm, ''))
  .filter((text) => !/^---|\[\^|\/\/ |%%|<!--|^define/m.test(text))
  .filter((text) => read(text).results?.length === 1 && read(text).results[0].system === '5e');
const heavy = fc.constantFrom('Splint armour', 'Ring mail', '7,350 gp', '7350gp', 'Zorblax (147 lb)');
const PLACINGS = [
  (line, words) => `${words}\n${line}`,
  (line, words) => `${line}\n${words}`,
  (line, words) => `${line}\n- ${words}`,
  (line, words) => `${line}\n  - ${words}`,
  (line, words) => `${line}, ${words}`,
  (line, words) => `${line}, and ${words}`,
  (line, words) => `${line}; ${words}`,
];

test('armour, money or a weight that is put into a list is counted, named under the table, or warned about there', () => {
  const sheet = fc.oneof(
    fc.constantFrom(...sheets),
    fc.array(tidyLine, { minLength: 1, maxLength: 4 }).map((lines) => lines.join('\n')),
  );
  fc.assert(
    fc.property(sheet, fc.nat(), fc.constantFrom(...PLACINGS), heavy, (before, pick, place, words) => {
      const lines = before.split('\n');
      const at = pick % lines.length;
      const text = lines.with(at, place(lines[at], words)).join('\n');
      const start = text.indexOf(words, lines.slice(0, at).join('\n').length);
      const block = read(text);
      const key = words.replace(/7,?350 ?gp/, '7,?350').replace(/ \(.*/, '|147');
      const turnsUp =
        !block.results ||
        block.results[0].total >= totalOf(before) + 40 ||
        String(block.results[0].uncounted) !== String(read(before).results[0].uncounted) ||
        block.results[0].capacity !== read(before).results[0].capacity ||
        isWarnedAt(block, text, start, start + words.length) ||
        new RegExp(key, 'i').test(toMarkdown([...present(block), ...presentWorking(block)]));
      expect(turnsUp, text).toBe(true);
    }),
    { seed: 22, numRuns: 700 },
  );
});

/** Every name in the catalogue that is read by itself, as one thing with a weight and with no warning. */
const things = catalogueItems()
  .filter(({ pounds, kind, bagged, holds }) => pounds > 0 && !bagged && !holds && !/coin|vehicle/.test(kind))
  .flatMap(({ name, aliases, pounds }) => [name, ...aliases].map((each) => ({ name: each.toLowerCase(), pounds })))
  .filter(
    ({ name, pounds }) => /^[a-z][a-z' ]+$/.test(name) && totalOf(name) === pounds && !problemsOf(read(name)).length,
  );
const thing = fc.constantFrom(...things);
const plural = (name) =>
  name.replace(/^(.*?)(?<!s)( of .*|$)/, (_, noun, rest) => noun + (/(?:ch|sh|x)$/.test(noun) ? 'es' : 's') + rest);

const countable = thing.filter(({ name, pounds }) => totalOf(`12 ${plural(name)}`) === 12 * pounds);

const inDigits = fc.integer({ min: 6, max: 99 }).map((value) => ({ text: `${value}`, value }));
const inWords = fc
  .constantFrom(...[...NUMBER_WORDS.keys()].filter((word) => NUMBER_WORDS.get(word) > 5))
  .map((text) => ({ text, value: NUMBER_WORDS.get(text) }));
const ROLLS = [
  (dice, times) => `${dice} x ${times}`,
  (dice, times) => `${dice}×${times}`,
  (dice, times) => `${times} x ${dice}`,
  (dice, times) => `(${dice} x ${times})`,
  (dice, times) => `(${dice}) x ${times}`,
  (dice, times, mean) => `${mean} (${dice} x ${times})`,
  (dice, times, mean) => `${dice} x ${times} (${mean.toLocaleString('en')})`,
];
const inDice = fc
  .tuple(
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom(4, 6, 8, 10, 12, 20),
    fc.constantFrom(5, 10, 100),
    fc.constantFrom(...ROLLS),
  )
  .map(([dice, sides, times, form]) => {
    const value = Math.floor(((dice * (sides + 1)) / 2) * times);
    return { text: form(`${dice}d${sides}`, times, value), value };
  });

test('a roll counts as its average in every form, and never changes the item before it', () => {
  const counted = fc.oneof(
    countable,
    fc.constantFrom(...['cp', 'sp', 'gp', 'gold pieces'].map((name) => ({ name, pounds: 0.02 }))),
  );
  fc.assert(
    fc.property(thing, inDice, counted, (first, { text, value }, { name }) => {
      const noun = /^.p$/.test(name) ? name : plural(name);
      const line = `${first.name}; ${text} ${noun}`;
      expect(totalOf(line), line).toBe(totalOf(`${first.name}; ${value} ${noun}`));
    }),
    { seed: 23, numRuns: 600 },
  );
});

/** Each gives a line, and the least that it weighs if its count is read. */
const COUNTS = [
  (a, n) => [`${a.name} - I carry ${n.text} of them`, a.pounds * n.value],
  (a, n) => [`${a.name} (I usually bring ${n.text})`, a.pounds * n.value],
  (a, n) => [`2 ${plural(a.name)} (${n.text} more at the bottom)`, a.pounds * (n.value + 2)],
  (a, n, b) => [`${a.name} - spare, also ${n.text} ${plural(b.name)}`, b.pounds * n.value],
  (_, n, b) => [`Class: Monk, ${n.text} ${plural(b.name)}`, b.pounds * n.value],
  (_, n, b) => [`Alignment: good, and ${n.text} ${plural(b.name)}`, b.pounds * n.value],
  (_, n) => [`Class: Cleric, ${n.text} gp`, n.value / 50],
];

test('a count in digits, words or dice is counted, or gets a warning with a fix', () => {
  const heavy = countable.filter(({ name, pounds }) => pounds >= 0.25 && !name.includes(' and '));
  const number = fc.oneof(inDigits, inWords, inDice).filter(({ text, value }) => value >= 8 && !text.startsWith('('));
  fc.assert(
    fc.property(fc.constantFrom(...COUNTS), heavy, number, heavy, (form, ...parts) => {
      const [line, least] = form(...parts);
      const block = read(line);
      const isFixable = problemsOf(block).some(({ fixes }) => fixes.length > 0);
      expect(block.results[0].total >= least - 0.001 || isFixable, line).toBe(true);
    }),
    { seed: 24, numRuns: 600 },
  );
});

test('a sentence about what somebody did or has adds nothing, and gets a warning with a fix', () => {
  // The last five verbs are in none of the reader's lists. The manual's own verbs are understood, so they are left out.
  const verbs = [...ACTIONS.keys(), 'smashed', 'polished', 'juggled', 'misplaced', 'sharpened'].filter(
    (verb) => /(?:ed|nt|k|ke|le|ew|te)$/.test(verb) && !DEEDS.has(verb) && !TAGS.has(verb),
  );
  const determiner = fc.constantFrom(
    ...['the', 'a', 'my', 'our', 'his', 'another'].filter((word) => DETERMINERS.has(word)),
  );
  const opening = fc.oneof(
    fc.constantFrom(...verbs).map((verb) => verb[0].toUpperCase() + verb.slice(1)),
    fc.tuple(fc.constantFrom('Bram', 'We', 'The goblins'), fc.constantFrom(...verbs)).map((words) => words.join(' ')),
    fc.constantFrom('Oswin has', 'The innkeeper keeps'),
  );
  const ending = fc.constantFrom('', '.', ' yesterday', ' in Greywater');
  fc.assert(
    fc.property(opening, determiner, thing, ending, (subject, article, { name }, rest) => {
      const text = `Mace\n${subject} ${article} ${name}${rest}`;
      const block = read(text);
      expect([block.results[0].total, problemsOf(block).some(({ fixes }) => fixes.length > 0)], text).toEqual([
        4,
        true,
      ]);
    }),
    { seed: 25, numRuns: 600 },
  );
});

test('a name with a clause after it is still that item', () => {
  const clause = fc.constantFrom('my father gave me', 'I took from a bandit', 'that Bram lent me', 'Oswin found');
  fc.assert(
    fc.property(thing, clause, ({ name, pounds }, rest) => {
      expect(totalOf(`${name} ${rest}`), `${name} ${rest}`).toBe(pounds);
    }),
    { seed: 26, numRuns: 600 },
  );
});

test('a listed item that is said to be gone is subtracted, or gets a warning with a fix', () => {
  const verbs = [...PARTING_LABELS.keys(), ...MAY_REPEAT.keys()].filter((word) => word.endsWith('ed'));
  const label = fc.constantFrom(...verbs, 'stolen by goblins', 'lent to Bram', 'smashed', 'eroded', 'left at the inn');
  const sentence = fc.constantFrom('is at the inn', 'is on the mule', 'was left at home', 'is with Bram', 'sold');
  const line = fc.oneof(
    label.map((words) => (name) => `${words[0].toUpperCase()}${words.slice(1)}: ${name}`),
    sentence.map((words) => (name) => `${name} ${words}`),
  );
  fc.assert(
    fc.property(thing, line, ({ name }, lineAbout) => {
      const text = `${name}\n${lineAbout(name)}`;
      const block = read(text);
      expect(block.results[0].total === 0 || problemsOf(block).some(({ fixes }) => fixes.length > 0), text).toBe(true);
    }),
    { seed: 27, numRuns: 600 },
  );
});
