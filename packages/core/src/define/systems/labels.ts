// Makes the labels that readers see for the lines of `costs`.
import { formatNumber, type Wording } from '../../systems/kit/index.js';
import type { Cost } from './cost.js';
import type { Name } from './match.js';

const ADJECTIVES: Readonly<Record<string, string>> = { attunement: 'attuned', 'easy access': 'easy-access' };
const PLURALS: Readonly<Record<string, string>> = {
  armour: 'armour',
  ammunition: 'ammunition',
  clothing: 'clothing',
  jewellery: 'jewellery',
  gear: 'gear',
};

/** Formats a number with its measure, such as `5`, `10 lb`, `50 ft` or `100 gp`. */
export function measureInWords(
  figure: number,
  { measure, coin }: Pick<Cost, 'measure' | 'coin'>,
  wording: Wording,
): string {
  if (measure === 'pounds') return wording.weight(figure);
  if (measure === 'feet') return wording.length(figure);
  return coin ? `${formatNumber(figure / coin.worth)} ${coin.name}` : formatNumber(figure);
}

/** Whether a name is just an item, with no describing word or weight. */
export function isItem(name: Name): boolean {
  return name.item !== undefined && name.words.length === 0 && name.weights.length === 0;
}

/**
 * Puts a name in words, without its exceptions: `heavy armour`, `bulky items`, `gear over 20 lb`. With `isOne` it
 * describes one item: `shield`, `bulky`.
 */
export function nameInWords(
  { text, kinds, item, words, weights }: Name,
  { spell, weight }: Wording,
  isOne = false,
): string {
  const [kind = words.some((word) => word.endsWith(' weapon')) ? 'weapon' : undefined] = kinds ?? [];
  // A base's kind, such as `small items`, is a noun already.
  const own = words.find((word) => word.endsWith(' items'));
  const adjectives = words.map((word) => ADJECTIVES[word] ?? word.replace(/ (?:items|weapon)$/, ''));
  const bounds = weights.map(({ side, figure, exclusive }) =>
    exclusive
      ? `${side === 'to' ? 'under' : 'over'} ${weight(figure)}`
      : `of ${weight(figure)} or ${side === 'to' ? 'less' : 'more'}`,
  );
  if (item && words.length + bounds.length === 0)
    return text.replace(/\)$/, (bracket) => (text.includes('(') ? bracket : ''));
  const general = isOne && !own && (adjectives[0] || !/^of/.test(bounds[0] ?? '')) ? '' : isOne ? 'item' : 'items';
  const noun = item?.name.toLowerCase() ?? (kind ? spell(isOne ? kind : (PLURALS[kind] ?? `${kind}s`)) : general);
  return [...adjectives, noun, bounds.join(' and ')].filter(Boolean).join(' ');
}
