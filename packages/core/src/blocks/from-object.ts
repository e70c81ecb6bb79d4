import { type Doubt, located } from '../model/doubt.js';
import { limits, overLimit } from '../model/limits.js';
import { error, type Message, type Range, rangeOf } from '../model/messages.js';
import type { LineSigns } from '../read/audit/index.js';
import { signsIn } from '../read/audit/signs.js';
import type { ItemFacts } from '../read/english/facts.js';
import { addListing, type Listing, type ListingScope, type Locate } from '../read/gather/listing.js';
import { account } from '../read/leftovers/account.js';
import { contentOf } from '../read/resolve/fragments.js';
import { readList } from '../read/resolve/list.js';
import type { Phrase } from '../read/resolve/phrase.js';
import { readPhrase } from '../read/resolve/read-phrase.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { nest } from '../read/tokens/nest.js';
import type { Settings } from '../settings/settings.js';
import { faultInItem, fieldsOfItem, type ItemInput } from './item-fields.js';

/** An inventory as an object, for programs that hold one already. */
export interface InventoryInput extends Settings {
  /** A string is read as a line of items. A message's `line` is the item's place in the list, counted from 1. */
  items: ReadonlyArray<string | ItemInput>;
}

export function listInputs(
  items: unknown,
  lexicon: Lexicon,
  messages: Message[],
): { listings: Listing[]; doubts: Doubt[]; signed: LineSigns[] } {
  const [listings, doubts, signed]: [Listing[], Doubt[], LineSigns[]] = [[], [], []];
  const fields = fieldsOfItem();
  let line = 0;
  let characters = 0;
  /** Reads one valid item without its contents, and returns the listing that holds those. */
  const list = (input: string | ItemInput, scope: ListingScope, at: Range): ListingScope['holder'] => {
    const own = typeof input === 'string' ? undefined : input;
    const content = contentOf(textOfInput(input));
    const tokens = nest(content, lexicon.catalogue);
    const { phrases, claims } = own
      ? { phrases: [phraseOf(own, tokens, lexicon)], claims: [] }
      : readList(tokens, lexicon);
    const locate: Locate = ({ start, end }) => ({ ...at, column: start + 1, endColumn: end + 1 });
    doubts.push(
      ...account(
        { content, parts: [tokens], segments: [{ phrases }], claims, isDescriptive: false },
        lexicon,
      ).doubts.map((doubt) => located(doubt, locate)),
    );
    if (!own) signed.push({ raw: String(input), signs: signsIn(content, lexicon), locate });
    return phrases.map((phrase) => addListing(phrase, scope, locate, listings))[0];
  };
  /** Checks and lists an item and its contents. Returns false once a limit is exceeded, which stops the reading. */
  const visit = (input: unknown, scope: ListingScope, depth: number): boolean => {
    const at = rangeOf({ line: ++line, column: 1 });
    const fault = typeof input === 'string' ? undefined : faultInItem(input, fields);
    const lineLength = fault ? 0 : textOfInput(input as string | ItemInput).length;
    characters += lineLength;
    const counts = { nesting: depth, items: Math.max(line, listings.length), lineLength, characters };
    const limit = (Object.keys(counts) as Array<keyof typeof counts>).find((name) => counts[name] > limits[name]);
    if (limit) messages.push(overLimit(limit, at));
    else if (fault) messages.push(error('invalid-item', at, fault));
    if (limit || fault) return !limit;

    const item = input as string | ItemInput;
    const holder = list(item, scope, at);
    return typeof item === 'string' || (item.contents ?? []).every((part) => visit(part, { holder }, depth + 1));
  };
  if (Array.isArray(items)) [...items].every((input) => visit(input, {}, 0));
  else messages.push(error('invalid-item', { line: 1, column: 1 }, '“items” must be a list of items.'));
  return { listings, doubts, signed };
}

function textOfInput(input: string | ItemInput): string {
  return typeof input === 'string' ? input : input.name;
}

function phraseOf(input: ItemInput, tokens: Parameters<typeof readPhrase>[0], lexicon: Lexicon): Phrase {
  const { quantity, pounds, price, costs, attunement, place, material, magic, proficient, tiny, bulk, fill, keep } =
    input;
  const facts: ItemFacts = Object.fromEntries(
    Object.entries({ place, material, magic, proficient, tiny, bulk, fill, keep }).filter(
      ([, value]) => value !== undefined && value !== null,
    ),
  );
  if (pounds !== undefined) facts.weight = { value: pounds, each: true };
  if (costs)
    facts.costs = Object.fromEntries(
      Object.entries(costs).flatMap(([id, value]) => (value === undefined ? [] : [[id, { value, each: true }]])),
    );
  if (typeof attunement === 'boolean')
    Object.assign(facts, attunement ? { magic: true, attunement } : { exempt: true });
  const phrase = readPhrase(tokens, lexicon, { stated: facts, quantity });
  return { ...phrase, price: price ?? phrase.price };
}
