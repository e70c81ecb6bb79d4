import { flatMap } from '../../basics/lists.js';
import { remembering } from '../../basics/remembering.js';
import { type Entry, exact, groupBy, isWearable, type System, sum, wornArmour } from '../../systems/kit/index.js';
import { type MatchFacts, type Name, partsOf, wordsOfItem } from './match.js';

/** An entry, or a part of one, as the lines of `costs` see it. */
export interface CostItem extends MatchFacts {
  entry: Entry;
  /** The listed entry. It differs from `entry` where one of several garments is worn. */
  whole: Entry;
  /** What is in a pack that stays closed. */
  parts?: readonly Entry[];
}

/** Which extra facts the system's lines test. The others are not worked out. */
export interface Asked {
  worn: boolean;
  magic: boolean;
  /** The ids of the packs that have a cost of their own, and so stay closed. */
  packs: ReadonlySet<string>;
}

export type See = (entry: Entry, isWorn: boolean, whole?: Entry) => CostItem;

export function askedBy(lines: ReadonlyArray<{ names: readonly Name[] }>): Asked {
  const names = lines.flatMap((line) => line.names.flatMap(partsOf));
  const asks = (word: string): boolean => names.some(({ words }) => words.includes(word));
  return {
    worn: asks('worn'),
    magic: asks('magic') || asks('attunement'),
    packs: new Set(names.flatMap(({ item }) => (item?.contents && item.id) ?? [])),
  };
}

const recallWords = remembering(wordsOfItem);

/** Prepares an entry for matching. `kinds` are the base system's own kinds of item. Words are tested only on demand. */
export function costItemOf(entry: Entry, isWorn: boolean, whole: Entry, kinds: System['kinds'] = {}): CostItem {
  const { item, poundsEach } = entry;
  const has = (word: string): boolean =>
    isByLine(word, entry, isWorn) ||
    recallWords(item).includes(word) ||
    entry.tags?.includes(word) === true ||
    (Object.hasOwn(kinds, word) && kinds[word]?.(entry) === true);
  return { entry, whole, item, words: { has }, pounds: exact(poundsEach * (item.bagged ? (item.bundle ?? 1) : 1)) };
}

/** Whether a word in a cost rule, such as `worn` or `magic`, applies to an entry, judging by how it is listed. */
function isByLine(word: string, entry: Entry, isWorn: boolean): boolean {
  switch (word) {
    case 'worn':
      return isWorn;
    case 'stored':
      return !isWorn && (entry.place === 'stored' || entry.container !== undefined);
    case 'easy access':
      return entry.place === 'easy-access';
    case 'tiny':
      return entry.tiny;
    case 'bulky':
      return entry.bulk !== undefined;
    case 'magic':
      return entry.magic || entry.attunement === true;
    case 'attunement':
      return entry.attunement === true;
    default:
      return word === entry.material;
  }
}

export function costItemsOf(listed: readonly Entry[], asked: Asked, see: See): CostItem[] {
  if (asked.packs.size === 0) return markWorn(listed, asked.worn, see);
  const isClosed = ({ item }: Entry): boolean => asked.packs.has(item.id) || asked.packs.has(item.baseId);
  const groups = groupBy(listed, ({ pack }) => (pack && isClosed(pack) ? pack : undefined));
  return [...groups].flatMap(([pack, parts]) => {
    if (!pack) return markWorn(parts, asked.worn, see);
    const pounds = sum(parts, (part) => part.pounds);
    return { ...see({ ...pack, pounds, poundsEach: pounds / pack.quantity }, false, pack), parts };
  });
}

/** The first armour and the first of each garment are worn, as is all jewellery, unless they have another place. */
function markWorn(entries: readonly Entry[], isAsked: boolean, see: See): CostItem[] {
  if (!isAsked) return entries.map((entry) => see(entry, entry.place === 'worn'));
  const armour = wornArmour(entries);
  const taken = new Set(entries.filter(({ place }) => place === 'worn').map(bodyPartOf));
  return flatMap(entries, (entry) => {
    const { item, place, quantity } = entry;
    const part = bodyPartOf(entry);
    const isFirst = entry === armour || (part !== undefined && isWearable(entry) && !taken.has(part));
    if (!isFirst) {
      const isWorn = item.kind !== 'armour' && (place === 'worn' || (item.kind === 'jewellery' && isWearable(entry)));
      return [see(entry, isWorn)];
    }
    taken.add(part);
    // Of two cloaks on one line, one is worn.
    if (quantity <= 1) return [see(entry, true)];
    return [see(partOf(entry, 1), true, entry), see({ ...partOf(entry, quantity - 1), spare: true }, false, entry)];
  });
}

function bodyPartOf({ item }: Entry): string | undefined {
  if (item.kind !== 'clothing') return undefined;
  return item.wornOn === 'own' || !item.wornOn ? item.baseId : item.wornOn;
}

function partOf(entry: Entry, quantity: number): Entry {
  const share = (figure: number): number => exact((figure * quantity) / entry.quantity);
  const costs = entry.costs && Object.fromEntries(Object.entries(entry.costs).map(([id, cost]) => [id, share(cost)]));
  return { ...entry, quantity, pounds: share(entry.pounds), costs };
}
