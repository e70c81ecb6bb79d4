// The law that a label is known by its shape: in `Words: things`, the things are counted and the words are not.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculate, catalogueItems, readInventory } from '../src/index.js';
import { STUFFS } from '../src/read/english/descriptions.js';
import * as labelWords from '../src/read/english/labels.js';
import * as placeWords from '../src/read/english/places.js';
import { offsetIn, problemsOf } from './helpers.js';

const RUNS = { seed: 6, numRuns: 200 };
const items = catalogueItems().filter(({ vague, kind }) => !vague && !/coin|mount|vehicle|pack/.test(kind));
const names = (wanted) => fc.constantFrom(...items.filter(wanted).map(({ name }) => name));
const holdsThings = ({ kind }) => /container|quiver/.test(kind);
const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** A material such as `Jade` is left out, since after a colon it describes an item. */
const thing = names(({ name, pounds, estimated }) => (!estimated || pounds < 20) && !STUFFS.has(name.toLowerCase()));
/** Words that are in no word list and name no item. */
const ownWord = fc.constantFrom(
  ...`Grimwald Oddments Curios Plunder Windfall Bargains Upstairs Miscreants Tribute Salvage Owned Leftovers`.split(
    ' ',
  ),
  ...['Room 12', 'Day 3', 'Third floor', 'Today only', "Oswin's share"],
);
const preposition = fc.constantFrom('On the', 'Under the', 'Behind a', 'Beside the', 'Near the');
const place = fc
  .tuple(
    preposition,
    names((item) => !holdsThings(item) && !/[,(\d]| and /.test(item.name)),
  )
  .map(([words, name]) => `${words} ${name.toLowerCase()}`);

/** What is counted, by name, weight and price, and the warnings. */
function readingOf(text) {
  const { inventory, messages } = readInventory(text);
  return {
    entries: inventory.entries.map(({ name, pounds, price }) => [name, pounds, price]),
    warnings: problemsOf({ messages }).map(({ ruleId }) => ruleId),
  };
}

test('words in no list, or that open with a preposition, change nothing about the things after them', () => {
  fc.assert(
    fc.property(fc.oneof(ownWord, place), thing, fc.constantFrom('', ' x3', ' (25 gp)'), (label, name, detail) => {
      expect(readingOf(`${label}: ${name}${detail}`)).toEqual(readingOf(name + detail));
    }),
    RUNS,
  );
});

test('a sum alone is a price after a known name, and coins after anything else', () => {
  fc.assert(
    fc.property(
      fc.oneof(ownWord, place),
      names((item) => !holdsThings(item) && !item.bundle && !labelWords.SHEET_WORDS.has(item.id)),
      (label, name) => {
        expect(readingOf(`${label}: 250 gp`)).toEqual(readingOf('250 gp'));
        expect(readingOf(`${name}: 250 gp`).entries).toEqual(readingOf(`${name} (250 gp)`).entries);
      },
    ),
    RUNS,
  );
});

test('a weapon or armour before another thing is counted, or gets a warning whose fix counts it', () => {
  const arms = names(({ kind, magic }) => /weapon|armour/.test(kind) && !magic);
  const gear = names(({ kind, estimated, pounds }) => kind === 'gear' && !estimated && pounds > 1);
  fc.assert(
    fc.property(arms, gear, (label, name) => {
      const text = `${label}: ${name} x2`;
      const [warning] = problemsOf(calculate(text, { system: '5e' }));
      expect(warning.ruleId).toBe('uncounted-line');
      const { line, column, endLine, endColumn, text: words } = warning.fixes[0];
      const fixed =
        text.slice(0, offsetIn(text, line, column)) + words + text.slice(offsetIn(text, endLine, endColumn));
      expect(readingOf(fixed)).toEqual(readingOf(`${label}\n${name} x2`));
    }),
    RUNS,
  );
});

test('in a shop or a treasure, no label from the word lists takes anything out or warns', () => {
  const { KNOWLEDGE, ATTACKS, DEEDS, GROUP_NOUNS } = labelWords;
  const { BODY_SLOTS, ELSEWHERE, MAYBE_GONE, OTHER_PEOPLE } = placeWords;
  const lists = [KNOWLEDGE, ATTACKS, GROUP_NOUNS, BODY_SLOTS, ELSEWHERE, MAYBE_GONE, OTHER_PEOPLE];
  // A container adds itself, a shield warns, and `Scrolls:` or `Potions:` says what its things are.
  const isPlain = (word) => !/^(?:foot)?locker|^(?:container|shield|scroll|potion|pet|mount|component)$/.test(word);
  const word = fc.constantFrom(...lists.flatMap((list) => [...list.keys()]).filter(isPlain));
  const label = fc.oneof(
    word.map(capitalised),
    fc
      .tuple(fc.constantFrom(...DEEDS.keys()), fc.constantFrom('temple', 'relics', 'by the ogre'))
      .map((words) => words.join(' ')),
    ownWord,
    place,
  );
  const shape = fc.constantFrom(
    (words, line) => `${words}: ${line}`,
    (words, line) => `${words}:\n- ${line}`,
    (words, line) => `## ${words}\n${line}`,
  );
  fc.assert(
    fc.property(fc.constantFrom('shop', 'treasure'), label, shape, thing, (layout, words, shape, name) => {
      const line = `${name} (3 lb, 25 gp)`;
      expect(readingOf(`layout: ${layout}\n${shape(words, line)}`)).toEqual(readingOf(`layout: ${layout}\n${line}`));
    }),
    RUNS,
  );
});

test.each([
  ['1,000 gp\nMace\nLost: all my gold', 4],
  ['10 torches\nMace\nUsed: all of the torches', 4],
  ['Light sources: lantern, 3 torches', 5],
  ['Bo: mace, Ada: shovel', 9],
  ['Dagger: poison', 1],
  ['Waterskin: wine', 5],
  ['Under the chest: mace', 4],
  ['2: Shovel', 10],
  ['Food and drink: 3 rations', 6],
  ['Room 3, north wall: mace', 4],
  ['Mace, shovel. Hidden: dagger', 10],
  ['3 goblins: 3 scimitars', 9],
  ['Staff: quarterstaff', 4],
  ['layout: shop\nLeather: boots', 2],
  ['Pouch\n  500 gp (17 lb)', 18],
  ['layout: shop\nMace\nSold: shovel\nNot carried: tent', 4],
  ['layout: treasure\nLevel 2: 500 gp\nTotal: 500 gp', 10],
])('%j weighs %d, with no warning', (text, total) => {
  const block = calculate(text, { system: '5e' });
  expect([block.results[0].total, problemsOf(block)]).toEqual([total, []]);
});
