import { capitalise, clip, quote } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { exactly } from '../../catalogue/lookup.js';
import { nearest, nearestName } from '../../catalogue/suggest.js';
import { wordsOf } from '../../catalogue/words.js';
import { NUMBER, parseNumber } from '../../read/resolve/fragments.js';
import { type Item, type ItemKind, idOf, keyOf } from '../../systems/kit/index.js';
import { attempt, Fault } from '../fault.js';
import { poundsIn } from './fields.js';
import { ENTRY_WORDS, ITEM_WORDS, type Name } from './match.js';
import { type Line, wrongWord } from './outline.js';

const KINDS: Readonly<Record<string, readonly ItemKind[]>> = {
  armour: ['armour'],
  shields: ['shield'],
  weapons: ['weapon'],
  ammunition: ['ammunition'],
  ammo: ['ammunition'],
  quivers: ['quiver'],
  coins: ['coin'],
  money: ['coin'],
  gems: ['gem'],
  ingots: ['ingot'],
  clothing: ['clothing'],
  jewellery: ['jewellery'],
  potions: ['potion'],
  scrolls: ['scroll'],
  containers: ['container'],
  gear: ['gear', 'focus'],
};
const WORDS: readonly string[] = [...ITEM_WORDS, ...ENTRY_WORDS];
const OTHER_SPELLINGS: Readonly<Record<string, string>> = {
  attuned: 'attunement',
  magical: 'magic',
  equipped: 'worn',
  readied: 'easy access',
  held: 'easy access',
  'in hand': 'easy access',
  stowed: 'stored',
  packed: 'stored',
  throwing: 'thrown',
  "giant's bone": 'giantsbone',
};
/** The keys of `anything else`, `other items` and the like, which narrow nothing. */
const ANYTHING = /^(?:(?:any|every)thing(?:else)?|(?:all|any)?(?:other)?(?:item|thing)?|(?:the)?rest)$/;

/** What a system's lines may name: the items, and its own tags and its base's kinds. */
export interface Vocabulary {
  catalogue: Catalogue;
  own: readonly string[];
}

/** What a line matches: `torches, heavy armour, weapons except thrown`. */
export function readNames(text: string, line: Line, vocabulary: Vocabulary): Name[] {
  const { catalogue } = vocabulary;
  /** `block and tackle` is one name, and `torches and rations` two. */
  const several = (part: string): Name[] => {
    const whole = attempt(() => readName(part, line, vocabulary));
    if (!(whole instanceof Fault)) return [whole];
    const pieces = part.split(/ (?:and|or|&) /i);
    if (pieces.length === 1) throw whole;
    return pieces.map((piece) => readName(piece, line, vocabulary));
  };
  if (text.includes(',') && catalogue.isOwn(keyOf(text))) return several(text);
  return text.split(/[,;](?!\d{3})(?! ?except )/i).flatMap((listed) => {
    const typed = listed.trim().replace(/^(?:and|or) /i, '');
    const [subject = '', ...exceptions] = typed.split(/,? \(?except (?:for )?/i);
    const names = typed ? several(subject) : [];
    const except = exceptions.flatMap(several);
    return names.map((name) => (name === names.at(-1) && except[0] ? { ...name, text: typed, except } : name));
  });
}

function readName(text: string, line: Line, vocabulary: Vocabulary): Name {
  const { catalogue, own } = vocabulary;
  const name: Name = { text, words: [], except: [] };
  const bound = new RegExp(
    String.raw`(?:\band )?\b(over|above|more than|under|below|less than) (${NUMBER}) ?([a-z]*)\.?`,
    'gi',
  );
  const rest = text.replace(bound, (_, side: string, figure: string, unit: string) => {
    const pounds = parseNumber(figure) * (poundsIn(unit.toLowerCase()) ?? Number.NaN);
    if (Number.isNaN(pounds))
      throw wrongWord(line, unit || figure, 'is not a weight.', [], 'Write it as in “over 20 lb”.');
    name[/^[oam]/i.test(side) ? 'over' : 'under'] = pounds;
    return '';
  });

  // Each reading takes one more word from the front, as one that narrows the rest.
  const readings = [{ words: [] as string[], subject: wordsOf(rest.replace(/^(?:all|any|other) (?=\S)/i, '')) }];
  for (const { words, subject } of readings) {
    const length = [3, 2, 1].find((count) => subject.length >= count && wordOf(subject.slice(0, count).join(''), own));
    const word = length && wordOf(subject.slice(0, length).join(''), own);
    if (word) readings.push({ words: [...words, word], subject: subject.slice(length) });
  }
  // `heavy armour` is a kind, though the catalogue has that name too, and `heavy crossbow` is an item.
  const { words, subject } = readings.at(-1) as (typeof readings)[number];
  const kinds = Object.entries(KINDS).find(([kind]) => keyOf(kind) === subject.join(''))?.[1];
  const isOwn = readings.length > 1 && catalogue.isOwn(keyOf(rest));
  if (!isOwn && (kinds || (ANYTHING.test(subject.join('')) && keyOf(text)))) return { ...name, words, kinds };
  for (const reading of readings) {
    const item = exactly(reading.subject, catalogue);
    if (item) return { ...name, words: reading.words, item, family: familyOf(item, reading.subject) };
  }
  throw unknown(rest.trim(), line, vocabulary);
}

function wordOf(key: string, own: readonly string[]): string | undefined {
  return (
    [...own, ...WORDS].find((word) => keyOf(word) === key) ??
    Object.entries(OTHER_SPELLINGS).find(([word]) => keyOf(word) === key)?.[1]
  );
}

/** A name of one word covers the things of its kind that end in it: `hooded lantern`, and for `sword` a longsword. */
function familyOf({ vague }: Item, [word, other]: readonly string[]): RegExp | undefined {
  if (!word || other) return undefined;
  return new RegExp(`${vague ? '(?<!cross)' : '-'}${idOf(word)}$`);
}

function unknown(text: string, line: Line, { catalogue, own }: Vocabulary): Fault {
  const problem = 'is no kind of thing or known item.';
  const kinds = ['weapons', 'heavy armour', 'coins', ...own.slice(0, 3)].map(quote).join(', ');
  const advice = `Use a kind (${kinds}), an item, “over 20 lb” or “anything else”. For a word of your own, add “tags: ${clip(text, 30).toLowerCase()}” to the system and put it in items' brackets, or add “define: ${capitalise(clip(text, 30))}” to make it an item.`;
  const words = [
    ...Object.keys(KINDS),
    ...WORDS,
    ...own,
    'weapon',
    'armor',
    'anything',
    'everything',
    'else',
    'except',
    'over',
    'under',
  ];
  const slips = text.split(/\s+/).filter((word) => !words.includes(word.toLowerCase()) && !catalogue.get(keyOf(word)));
  // A short word is one letter from too many others for a guess to help.
  const meant = keyOf(text).length > 4 ? nearestName(keyOf(text), text, catalogue)?.name.toLowerCase() : undefined;
  const faults = slips.map((word) => ({ word, meant: nearest(word.toLowerCase(), words) }));
  const slip = faults.find((fault) => fault.meant);
  return slip ? wrongWord(line, slip.word, problem, slip.meant, advice) : wrongWord(line, text, problem, meant, advice);
}
