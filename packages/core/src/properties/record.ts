// Reads a record such as `{ name: Ingot, quantity: 10, weight: 8 oz }`. Only its name is guessed at: each field is
// read by itself, and one that might matter but is not understood gets a warning.
import { quote } from '../basics/text.js';
import type { PropertyPath } from '../model/note.js';
import { signsIn } from '../read/audit/signs.js';
import { type ItemFacts, merged } from '../read/english/facts.js';
import { BODY_SLOTS } from '../read/english/places.js';
import { readDetail } from '../read/grammar/index.js';
import { account } from '../read/leftovers/account.js';
import type { Line } from '../read/lines/line.js';
import type { LineReading } from '../read/reading.js';
import { contentOf, NUMBER, parseNumberOrFraction } from '../read/resolve/fragments.js';
import { worthOfSums } from '../read/resolve/money.js';
import type { Phrase } from '../read/resolve/phrase.js';
import { readPhrase } from '../read/resolve/read-phrase.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { nest } from '../read/tokens/nest.js';
import { spanOf, textOf } from '../read/tokens/token.js';
import { nameKey } from '../settings/block-names.js';
import { oneLine, type RecordField } from './gear.js';
import { type FieldKind, fieldKindOf, isBookkeeping, isOwnerField, plainKey } from './names.js';

export type WarnAt = (path: PropertyPath, reason: string) => void;

/** What one field says about its item. */
interface FieldMeaning {
  facts?: ItemFacts;
  quantity?: number;
  price?: { value: number; each: boolean };
}

/** Returns undefined if the value is not understood. */
type FieldReader = (text: string, lexicon: Lexicon) => FieldMeaning | undefined;

const WHOLLY_A_NUMBER = new RegExp(`^${NUMBER}$`);
const ADVICE: Readonly<Record<string, string>> = {
  quantity: 'Write a number.',
  weight: 'Write the weight of one, such as “3” or “8 oz”.',
  place: 'Name a container, or write “worn”, “stored” or “not carried”.',
};
const NOTE_ADVICE = 'If it is meant to count, use “weight” or “carried: false”.';
const GENERAL_ADVICE = 'Use “quantity”, “weight”, “price”, “contents” or “carried”, or move it to “notes”.';

export function readRecord(line: Line, fields: readonly RecordField[], lexicon: Lexicon, warn: WarnAt): LineReading {
  const { content } = line.marked();
  const tokens = nest(content, lexicon.catalogue);
  const meanings = fields.map((field) => meaningOf(field, lexicon));
  const unread = fields.filter((_, index) => !meanings[index]);
  const facts = { ...meanings.map((meaning) => meaning?.facts ?? {}).reduce(combined, {}) };
  const { quantity, price }: FieldMeaning = Object.assign({}, ...meanings);
  if (facts.within) facts.within = { ...facts.within, at: spanOf(content) };
  // With no quantity field, `{ name: Arrows, weight: 1 }` may weigh the whole bundle, so the reader decides.
  if (facts.weight && quantity !== undefined && quantity !== 1)
    facts.weight = { ...facts.weight, each: facts.weight.each ?? true };

  const named = readPhrase(tokens, lexicon, { stated: facts });
  const phrase =
    quantity === undefined
      ? named
      : readPhrase(tokens, lexicon, { stated: facts, quantity: piecesIn(quantity, named) });
  const counted = fields.find(({ key }) => fieldKindOf(key) === 'quantity');
  if (
    counted &&
    named.counted &&
    !named.item?.bagged &&
    ![1, phrase.quantity].includes(named.quantity) &&
    phrase.quantity > 0
  )
    warn(
      counted.path,
      `${quote(textOf(content))} has a number in its name and a quantity, so only the quantity counts. Write just one.`,
    );
  if (price) phrase.price = (price.value * (price.each ? (quantity ?? 1) : 1)) / (phrase.quantity || 1);
  for (const { key, value, path } of unread) {
    const advice = isBookkeeping(key) ? NOTE_ADVICE : (ADVICE[fieldKindOf(key) ?? ''] ?? GENERAL_ADVICE);
    const typed = quote(`${key}: ${oneLine(value) ?? '…'}`);
    warn(path, `${typed} on ${quote(phrase.name)} is not understood, and changes nothing. ${advice}`);
  }
  const segments = [{ phrases: [phrase] }];
  const { claims, doubts } = account({ content, parts: [tokens], segments, claims: [], isDescriptive: false }, lexicon);
  return { segments, claims, doubts, signs: signsIn(content, lexicon), struck: [], pieces: 0 };
}

/**
 * Converts a record's quantity to pieces. One of `Arrows (20)` is twenty arrows, and a small number of caltrops means
 * bags, as in a list.
 */
function piecesIn(quantity: number, { item, counted, facts, quantity: inName }: Phrase): number {
  if (item?.bagged) return facts.packSize || quantity > 5 ? quantity : quantity * (item.bundle ?? 1);
  return quantity === 1 && counted ? inName : quantity;
}

/** Whether a field only says that the item is the note's own character's, as `owner: Rowan` may. */
export function namesOwner({ key, value }: RecordField, character: string): boolean {
  return isOwnerField(key) && [nameKey(character), 'me', 'self'].includes(nameKey(String(value).replace(/[[\]]/g, '')));
}

/**
 * Merges two fields' facts. In either order, a dropped item stays dropped, and a total weight overrides a unit weight.
 */
function combined(facts: ItemFacts, more: ItemFacts): ItemFacts {
  const all = merged(facts, more);
  if (facts.place === 'dropped') all.place = 'dropped';
  if (facts.weight?.each === false) all.weight = facts.weight;
  return all;
}

/** A number of 0 or more, whether YAML gave it as a number or as text such as `1,200`. */
export function numberIn(value: unknown): number | undefined {
  const text = typeof value === 'string' ? value.trim() : '';
  const number = WHOLLY_A_NUMBER.test(text) ? parseNumberOrFraction(text) : value;
  return typeof number === 'number' && number >= 0 ? number : undefined;
}

function detailIn(text: string, lexicon: Lexicon): ItemFacts | undefined {
  return readDetail(nest(contentOf(text), lexicon.catalogue), lexicon);
}

function meaningOf({ key, value }: RecordField, lexicon: Lexicon): FieldMeaning | undefined {
  const text = oneLine(value);
  const kind = fieldKindOf(key);
  if (text === '' || /^(?:[-–—]|n\/a|none)$/i.test(text ?? '')) return {};
  if (isBookkeeping(key)) return [value].flat().some((part) => changesLoad(part, lexicon)) ? undefined : {};
  if (text === undefined || /^-\s*\d/.test(text)) return undefined;
  return kind ? READERS[kind](text, lexicon) : otherField(plainKey(key), text, lexicon);
}

/** Whether a note or a tag is nothing but a weight, or says that the item is gone. */
function changesLoad(value: unknown, lexicon: Lexicon): boolean {
  const facts = typeof value === 'string' ? detailIn(value, lexicon) : undefined;
  return facts?.place === 'dropped' || facts?.weight !== undefined;
}

const READERS: Readonly<Record<FieldKind, FieldReader>> = {
  quantity(text, lexicon) {
    const [count, other] = detailIn(text, lexicon)?.counts ?? [];
    const isPlain = count && !other && !count.vague && !count.dice && /piece|day/.test(count.unit);
    const quantity = numberIn(text) ?? (isPlain ? count.value : undefined);
    return quantity === undefined ? undefined : { quantity };
  },
  weight: (text, lexicon) => weightIn(text, undefined, lexicon),
  'total weight': (text, lexicon) => weightIn(text, false, lexicon),
  price: (text, lexicon) => priceIn(text, true, lexicon),
  'total price': (text, lexicon) => priceIn(text, false, lexicon),
  place(text, lexicon) {
    const readings = [text, `in ${text}`, `on ${text}`].map((words) => detailIn(words, lexicon));
    const facts = readings.find((each) => each?.place ?? each?.within ?? each?.carried);
    if (facts) return { facts };
    return contentOf(text).every((word) => BODY_SLOTS.has(word) || /^(?:belt|inventory|self)$/.test(word.key))
      ? {}
      : undefined;
  },
  state(text, lexicon) {
    const facts = detailIn(text, lexicon);
    if (facts) return facts.counts || facts.sums ? undefined : { facts };
    return /\d|^(?:missing|stolen|lent|loaned|spent|used|eaten|given|left)\b/i.test(text) ? undefined : {};
  },
};

function weightIn(text: string, each: boolean | undefined, lexicon: Lexicon): FieldMeaning | undefined {
  const bare = numberIn(text);
  const weight = bare === undefined ? detailIn(text, lexicon)?.weight : { value: bare * lexicon.barePounds };
  return weight && { facts: { weight: { value: weight.value, each: weight.each ?? each } } };
}

function priceIn(text: string, each: boolean, lexicon: Lexicon): FieldMeaning | undefined {
  const bare = numberIn(text);
  if (bare !== undefined) return { price: { value: bare, each } };
  const { sums, costs, worthless, keep } = detailIn(text, lexicon) ?? {};
  if (sums) return { price: { value: worthOfSums(sums), each: sums[0]?.each ?? each } };
  if (costs) return { facts: { costs } };
  // A word such as `cheap` is only a description, so it gets no warning.
  return /\d/.test(text) ? undefined : { facts: { ...(worthless && { worthless }), ...(keep && { keep }) } };
}

/** A tag (`dropped: true`), a figure named after its unit (`slots: 2`, `kg: 3`), or a field that only describes. */
function otherField(key: string, text: string, lexicon: Lexicon): FieldMeaning | undefined {
  if (/^(?:true|false|yes|no)$/i.test(text)) return flagField(key.replace(/^is /, ''), /^[ty]/i.test(text), lexicon);
  if (numberIn(text) !== undefined) {
    const { weight, costs } = detailIn(`${text} ${key}`, lexicon) ?? {};
    if (weight) return { facts: { weight } };
    const eachCosts = Object.entries(costs ?? {}).map(([id, { value }]) => [id, { value, each: true }]);
    return costs && { facts: { costs: Object.fromEntries(eachCosts) } };
  }
  const mayMatter =
    isOwnerField(key) ||
    /^\d/.test(text) ||
    signsIn(contentOf(text), lexicon).length > 0 ||
    [text, key, `${key} ${text}`].some((words) => changesLoad(words, lexicon));
  return mayMatter ? undefined : {};
}

function flagField(tag: string, isSet: boolean, lexicon: Lexicon): FieldMeaning | undefined {
  const [facts, opposite] = [detailIn(tag, lexicon), detailIn(`not ${tag}`, lexicon)];
  if (!facts && !opposite) return undefined;
  if (isSet) return { facts };
  // Most false flags, such as `magic: false`, are only a form's defaults.
  if (opposite?.place === 'dropped') return { facts: { place: 'dropped' } };
  if (opposite?.unattuned) return { facts: { unattuned: true } };
  return opposite?.proficient === false ? { facts: opposite } : {};
}
