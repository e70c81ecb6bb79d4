import { EVERYDAY_NOUNS, materials, OUTSIZE } from '../catalogue/data/vocabulary.js';
import { type Item, isArms } from '../catalogue/item.js';
import { exactly, lookUp, type Match } from '../catalogue/lookup.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { quote } from '../text.js';
import type { Lexicon, Reading } from './reading.js';
import { PACKAGING, STATISTICS } from './vocabulary.js';

/** Finds the item that a reading's name stands for, and takes what the words around it say. */
export function identify(reading: Reading, bold: readonly string[], lexicon: Lexicon): void {
  const words = wordsOf(reading.name);
  const boldWords = new Set(bold.flatMap(wordsOf));
  const unmarked = boldWords.size > 0 ? words.filter((word) => !boldWords.has(word)) : words;
  const partlyBold = unmarked.length > 0 && unmarked.length < words.length;
  const rest = partlyBold ? find(unmarked, '', lexicon) : undefined;
  const match = find(words, reading.name, lexicon) ?? rest;

  // In `**Chain** mail` and `**Potion** of healing` the bold is on the item itself, so it is only emphasis.
  const headIsBold = boldWords.has(words[words.includes('of') ? words.indexOf('of') - 1 : words.length - 1] ?? '');
  const isOrdinary = match && !match.item.magic && match.modifiers.length + match.tail.length === 0 && match !== rest;
  if (partlyBold && !isOrdinary && (match ? rest?.item.kind === match.item.kind : !headIsBold)) {
    Object.assign(reading.tags, { magic: true, attunement: true });
  }
  if (!match) return;

  reading.item = match.item;
  reading.plain = match.modifiers.length + match.tail.length === 0;
  readDescription(reading, match, words);
  if (!reading.plain) doubtDescription(reading, match, lexicon);
}

function find(words: readonly string[], name: string, { catalogue }: Lexicon): Match | undefined {
  // `Oil flask` and `ink bottle` are what they hold.
  const held = words.length > 1 && PACKAGING.has(words.at(-1) ?? '') && !exactly(words, catalogue);
  const content = held ? exactly(words.slice(0, -1), catalogue) : undefined;
  if (content && /gear|potion/.test(content.kind)) return { item: content, modifiers: [], tail: [] };
  // `Longsword "Oathkeeper"`.
  const nicknamed = name.includes('"') ? lookUp(wordsOf(name.replace(/"[^"]*"/g, '')), catalogue) : undefined;
  return nicknamed ?? lookUp(words, catalogue);
}

function readDescription({ tags, name }: Reading, { item, modifiers, tail }: Match, words: readonly string[]): void {
  if (isArms(item)) {
    const described = (
      tail[0] === 'of' || tail[0] === 'made' ? words : words.slice(0, words.length - tail.length)
    ).join('');
    tags.material ??= materials.find((material) => described.includes(material));
  }
  for (const word of modifiers) {
    if (word === 'empty' || word === 'full') tags.fill = word;
    else if (word === 'bulky')
      tags.bulk = modifiers.includes('very') ? 'very bulky' : modifiers.includes('fairly') ? 'fairly bulky' : word;
    else if (word === 'attuned') tags.magic = tags.attunement = true;
    else if (/^(?:magic|magical|enchanted)$/.test(word)) tags.magic = tags.soundsMagic = true;
  }
  if (
    tail[0] === 'of' &&
    !item.magic &&
    !tags.material &&
    /weapon|armour|shield|jewellery|clothing|focus/.test(item.kind)
  ) {
    tags.soundsMagic ||= / of (?:the )?[A-Z]/.test(name);
  }
}

function doubtDescription({ name, doubts, tags }: Reading, { item, modifiers, tail }: Match, lexicon: Lexicon): void {
  const readAs = `${quote(name)} is read as one ${item.name.toLowerCase()}`;
  const isNumber = (word: string, index: number): boolean =>
    /^\d+$/.test(word) && !STATISTICS.has(modifiers[index + 1] ?? '');
  const isHeavy = (word: string): boolean =>
    !EVERYDAY_NOUNS.has(word) && (lexicon.catalogue.get(word)?.pounds ?? 0) >= 1;
  const before = modifiers.at(-1) ?? '';
  const neighbour = EVERYDAY_NOUNS.has(before) ? undefined : lexicon.catalogue.get(before);

  if (
    modifiers.some(isNumber) ||
    (tail.length > 1 && tail[0] === 'of' && /^\d+$/.test(tail[1] ?? '') && item.pounds > 0)
  ) {
    doubts.push({
      ruleId: 'unread-detail',
      reason: `${readAs}, and the number in it is not read. Put commas between items, and quantities first.`,
    });
  } else if (
    before === 'or' ||
    modifiers.filter(isHeavy).length > 1 ||
    (neighbour && isArms(neighbour) && neighbour.base !== item.base && !neighbour.vague && isArms(item))
  ) {
    doubts.push({ ruleId: 'guessed-item', reason: `${readAs}. If it is two items, put a comma between them.` });
  } else if (modifiers.some((word) => OUTSIZE.has(word)) && !tags.weight && !tags.material && item.kind !== 'mount') {
    doubts.push({
      ruleId: 'guessed-item',
      ofWeight: true,
      reason: `${readAs} of ordinary size. Give its weight, as in “(20 lb)”.`,
    });
  }
}

/** `Rope (silk)`, `Crossbow, heavy`: the item that a name and a qualifier name together. */
export function variantOf(
  name: string,
  item: Item | undefined,
  qualifier: string,
  { catalogue }: Lexicon,
): Item | undefined {
  const words = wordsOf(qualifier);
  const own = wordsOf(name);
  if (words.length === 0 || words.length > 4) return undefined;
  const variant =
    catalogue.get(`${own.join('')},${words.join('')}`) ??
    exactly([...words, ...own], catalogue) ??
    (item ? catalogue.get(`${own.join('')}of${keyOf(qualifier)}`) : undefined) ??
    (item && own.length > 1 ? exactly([...words, ...own.slice(-1)], catalogue) : undefined);
  return variant && (!item?.magic || variant.magic) ? variant : undefined;
}
