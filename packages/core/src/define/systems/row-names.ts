// Chooses the label of a cost row. The label describes the items in the row, since the line of `costs` may name much
// else.
import { remembering } from '../../basics/remembering.js';
import { labelOf as itemLabelOf } from '../../score/items.js';
import { capitalise, type Entry, idOf, keyOf, type RowInput, type Wording } from '../../systems/kit/index.js';
import { addUp, allOf, type Named } from '../../words/names.js';
import { type CostLine, isDiscount } from './cost.js';
import type { CostItem } from './cost-items.js';
import { isItem, nameInWords } from './labels.js';
import { isRest, matches, matchesAll, type Name } from './match.js';

export const EVERYTHING_ELSE = 'Everything else';

/**
 * Three ways to write one name from a line of `costs`: as a row's label, as a key, and as the reason for an item's
 * cost.
 */
interface Words {
  plural: string;
  key: string;
  why: string;
}

const isOther = ({ names, cost }: CostLine): boolean => !cost.isSurcharge && names.some(isRest);

export const rowIdOf = remembering((line: CostLine) =>
  isOther(line) && line.names.some(matchesAll) ? 'other' : idOf(line.label),
);

/** A name's words differ only with a block's measures and spelling, so they are cached by those. */
const cachedWords = remembering((_: Name) => new Map<string, Words>());

function wordsFor(name: Name, wording: Wording): Words {
  const [cache, style] = [cachedWords(name), wording.weightUnit + wording.spell('armour')];
  let words = cache.get(style);
  if (words) return words;
  const plural = nameInWords(name, wording);
  words = { plural, key: keyOf(plural), why: isItem(name) ? '' : nameInWords(name, wording, true) };
  cache.set(style, words);
  return words;
}

function nameMatching({ names }: CostLine, thing: CostItem): Name {
  return (names[1] ? names.find((name) => matches(name, thing)) : names[0]) as Name;
}

/** Returns the reason why a line of `costs` applies to a thing, such as `heavy armour`. */
export function whyPaid(line: CostLine, thing: CostItem, wording: Wording): string {
  return wordsFor(nameMatching(line, thing), wording).why || (line.cost.isSurcharge ? 'extra' : '');
}

/** Returns a row's label. `named` is false if the label is just the names of its items. */
export function rowLabel(
  line: CostLine,
  things: readonly CostItem[],
  wording: Wording,
): Pick<RowInput, 'label' | 'named'> {
  const { cost } = line;
  if (cost.called || isOther(line)) return { label: cost.called ?? EVERYTHING_ELSE, named: true };
  const matched = [...new Set(things.map((thing) => nameMatching(line, thing)))];
  const kinds = matched.filter((name) => !isItem(name)).map((name) => wordsFor(name, wording).plural);
  const isPlain = ({ entry }: CostItem): boolean =>
    matched.some((name) => wordsFor(name, wording).key === keyOf(entry.name));
  if (kinds[0] && !things.every(isPlain))
    return {
      label: capitalise(allOf([...new Set(kinds), ...(matched.some(isItem) ? ['other gear'] : [])])),
      named: true,
    };
  const items = [...new Set(addUp(things.map(({ entry }) => namedOf(entry))))].join(', ');
  return { label: cost.isSurcharge ? `${isDiscount(cost) ? 'Less' : 'Extra'} for ${items}` : items, named: false };
}

function namedOf(entry: Entry): Named {
  const { name, quantity, item } = entry;
  return { name, label: itemLabelOf(entry), kind: item.kind, bag: item.bagged ? item.bundle : undefined, quantity };
}
