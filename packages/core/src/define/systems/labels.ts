// What a line of `costs` is called where a reader sees it.
import { capitalise, type Wording } from '../../systems/kit/index.js';
import { allOf } from '../../words/names.js';
import { asksWeight, type Name } from './match.js';

const ADJECTIVES: Readonly<Record<string, string>> = { attunement: 'attuned', 'easy access': 'easy-access' };
const PLURALS: Readonly<Record<string, string>> = {
  armour: 'armour',
  ammunition: 'ammunition',
  clothing: 'clothing',
  jewellery: 'jewellery',
  gear: 'gear',
};

/** Whether a name is an item's and no more. */
export function isItem(name: Name): boolean {
  return name.item !== undefined && name.words.length === 0 && !asksWeight(name);
}

/** `heavy armour`, `bulky items`, `gear over 20 lb`. With `isOne`, `shield` and `bulky`. It leaves out exceptions. */
export function nameInWords(
  { text, kinds, item, words, over, under }: Name,
  { spell, weight }: Wording,
  isOne = false,
): string {
  const [kind] = kinds ?? [];
  // A base's kind, such as `small items`, is a noun already.
  const own = words.find((word) => word.endsWith(' items'));
  const adjectives = words.map((word) => ADJECTIVES[word] ?? word.replace(/ items$/, ''));
  const bounds = [over !== undefined && `over ${weight(over)}`, under !== undefined && `under ${weight(under)}`].filter(
    Boolean,
  );
  if (item && words.length + bounds.length === 0) return text.replace(/,? \(?except .*/i, '');
  const noun = item
    ? item.name.toLowerCase()
    : kind
      ? spell(isOne ? kind : (PLURALS[kind] ?? `${kind}s`))
      : isOne
        ? own
          ? 'item'
          : ''
        : 'items';
  return [...adjectives, noun, bounds.join(' and ')].filter(Boolean).join(' ');
}

/** A row's label, from the names that something in it matched. Undefined where its items' own names say it all. */
export function labelOf(matched: readonly Name[], wording: Wording): string | undefined {
  const kinds = [...new Set(matched.filter((name) => !isItem(name)).map((name) => nameInWords(name, wording)))];
  if (kinds.length === 0) return undefined;
  return capitalise(allOf(matched.some(isItem) ? [...kinds, 'other gear'] : kinds));
}
