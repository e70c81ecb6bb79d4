// Reads one line: finds its labels and items, then gives an owner to every token that is left.

import type { Item } from '../catalogue/item.js';
import { keyOf } from '../catalogue/words.js';
import type { Doubt } from '../model/doubt.js';
import { type Sign, signsIn, signsInCells } from './audit/signs.js';
import { GROUP_NOUNS } from './english/labels.js';
import { readDetail } from './grammar/index.js';
import { purseIn } from './grammar/money.js';
import { type LinePosition, type Placement, roleOf, type Stock } from './layout/role.js';
import { phrasesOfLine, type Segment, segmentsOf } from './layout/segments.js';
import { listsGoods, sheetFieldIn } from './layout/sheet.js';
import { type RowReading, readRow } from './layout/table-row.js';
import { cellsOf, isDivider, type Table } from './layout/tables.js';
import { account } from './leftovers/account.js';
import { doubtPriceOfPlace } from './leftovers/labels.js';
import { offerNotGear } from './leftovers/not-gear.js';
import type { Line } from './lines/line.js';
import { isAdjective, wordsIn } from './names/look-up.js';
import { endsInOr, isLettered } from './resolve/choice.js';
import { deedIn } from './resolve/deeds.js';
import { isDescription, isPictured } from './resolve/description.js';
import { readOptions } from './resolve/list.js';
import { blankPhrase, isStated, type Phrase } from './resolve/phrase.js';
import { readPhrase } from './resolve/read-phrase.js';
import { nothingIn } from './resolve/remarks.js';
import { piecesOf } from './resolve/separators.js';
import type { Claim } from './tokens/claims.js';
import type { Lexicon } from './tokens/lexicon.js';
import { nest } from './tokens/nest.js';
import { isKey, isWord, type Offsets, type Tokens, textOf } from './tokens/token.js';

/** The facts about the surrounding lines that affect how a line is read. */
export interface LineContext extends LinePosition {
  /**
   * The item that the line is indented under, which it may only describe. `notes` means that it is under a heading such
   * as `Notes:`.
   */
  about?: Item | 'notes';
  noun?: Item;
}

/** The result of reading one line. It has no line number, so equal lines in equal contexts can share one. */
export interface LineReading {
  segments: readonly Segment[];
  /** What is struck through. */
  struck: readonly Phrase[];
  claims: readonly Claim[];
  /** Doubts that are not about an item. */
  doubts: ReadonlyArray<Doubt<Offsets>>;
  /** The sums, weights and item names in the line, which the audit expects to find in the inventory. */
  signs: readonly Sign[];
  /** A total that the sheet states. */
  pounds?: number;
  /** How many pieces it was cut into, which counts toward the limit of items. */
  pieces: number;
}

export function readLine(line: Line, context: LineContext, table: Table | undefined, lexicon: Lexicon): LineReading {
  const { content, struck: gone } = line.marked();
  const struck = gone
    .filter((tokens) => tokens.some(isWord))
    .map((tokens) => blankPhrase(tokens, { name: textOf(tokens), quantity: 0 }));
  const cells = table && cellsOf(line, content, table, lexicon);
  const tokens = cells?.flat() ?? nest(content, lexicon.catalogue);
  const passedOver = isDivider(line) || line === table?.header ? 'label' : undefined;
  const owner = isAboutStruck(struck, tokens, cells !== undefined, lexicon) ? 'note' : passedOver;
  const read = (): RowReading =>
    cells ? readRow(cells, table.headings, lexicon) : readSegments(unbracketed(tokens, lexicon), context, lexicon);
  const { segments, claims, pounds }: RowReading = owner
    ? { segments: [], claims: [{ owner, tokens: content }] }
    : read();

  const { about, stock } = context;
  const isDescriptive = about !== undefined || table !== undefined || claims.some((claim) => claim.owner === 'sheet');
  const accounted = account({ content, parts: cells ?? [tokens], segments, claims, isDescriptive, stock }, lexicon);
  const phrases = phrasesOfLine(segments);
  offerNotGear(line.raw, segments, phrases);
  const all =
    cells && table.delimiter === ',' ? signsInCells(cells, lexicon, phrases) : signsIn(content, lexicon, phrases);
  const unlabelled = all.filter((sign) => !segments.some((segment) => isInLabel(sign, segment, stock)));
  const signs = about && segments.length === 0 ? withPictures(unlabelled, tokens) : unlabelled;
  const pieces = line.isLong ? piecesOf(tokens).length : 0;
  return { segments, pounds, claims: accounted.claims, doubts: accounted.doubts, signs, struck, pieces };
}

/** In the description `Shows a knight with a lance and shield.`, the arms are only mentioned, and are not a list. */
function withPictures(signs: readonly Sign[], description: Tokens): readonly Sign[] {
  const isAllPictured = signs.every((sign) => !sign.amount && isPictured(sign, description));
  return isAllPictured ? signs.map((sign) => ({ ...sign, isListed: false })) : signs;
}

/** Whether the rest of a line describes a struck-through item, as details after it or the other cells of its row do. */
function isAboutStruck([first]: readonly Phrase[], rest: Tokens, isRow: boolean, lexicon: Lexicon): boolean {
  if (!first || (wordsIn(rest).find(isWord)?.start ?? first.end) <= first.start) return false;
  if (wordsIn(rest).length === 1 && wordsIn(rest).every(isAdjective)) return !readPhrase(rest, lexicon).item;
  return isRow || rest[0]?.kind === 'group' || isKey(rest[0], '-', ':', '—', 'x') || Boolean(readDetail(rest, lexicon));
}

/**
 * Whether a sign is a label's own noun, like the tent in `Under the tent:`. `doubtLabel` checks those, not the audit.
 */
function isInLabel({ start, item, text }: Sign, { label, phrases }: Segment, stock: Stock | undefined): boolean {
  if (!label || !item || item.kind === 'coin' || !label.phrase.words.some((word) => word.start === start)) return false;
  if (stock || label.isPlace) return true;
  return phrases !== undefined && (label.phrase.item?.baseId === item.baseId || GROUP_NOUNS.has(keyOf(text)));
}

function readSegments(line: Tokens, context: LineContext, lexicon: Lexicon): RowReading {
  const { placement, stock, about } = context;
  const start = prefixOf(line, placement, lexicon);
  const reading: RowReading = { segments: [], claims: [{ owner: 'label', tokens: line.slice(0, start) }] };
  if (start > 0 && start === line.length) return reading;
  for (const tokens of segmentsOf(line.slice(start), lexicon)) {
    const sheet = stock && !about && listsGoods(tokens, lexicon) ? undefined : sheetFieldIn(tokens, lexicon);
    if (sheet) reading.claims.push({ owner: 'sheet', tokens: tokens.slice(0, sheet.end) });
    else addSegment(reading, tokens, context, lexicon);
    if (!about) reading.pounds ??= sheet?.pounds;
  }
  return reading;
}

/** How many tokens are only syntax: the `name:` of YAML's `- name: Torch`, or all of Pandoc's caption `Table: …`. */
function prefixOf(line: Tokens, placement: Placement, lexicon: Lexicon): number {
  const [word, colon] = line;
  if (colon?.key !== ':') return 0;
  if (word?.text === 'Table' && placement.endsWith('-list') && !readDetail(line.slice(2), lexicon)) return line.length;
  return placement !== 'plain' && /^(?:name|item)$/i.test(word?.text ?? '') && line.length > 2 ? 2 : 0;
}

function addSegment({ segments, claims }: RowReading, tokens: Tokens, context: LineContext, lexicon: Lexicon): void {
  const { label, items, whole, listsHolder } = roleOf(tokens, context, lexicon);
  // In `items: [Mace, Shovel]` the list is what the brackets contain.
  const listed = label && items?.length === 1 && items[0]?.text.startsWith('[') ? items[0].inner : items;
  const given = { noun: label ? label.noun : context.noun };
  const list = listed && readOptions(listed, label?.lists === 'options', lexicon, given, whole);
  const phrases = list?.phrases.filter((phrase) => phrase.item ?? phrase.words.length > 0);
  if (!label && context.stock !== 'shop') doubtPriceOfPlace(phrases?.[0], tokens);
  // A link with a label, such as `Compendium: https://…`, is not an item.
  const isLink = tokens.at(-1)?.kind === 'address' && tokens.at(-2)?.key === ':';
  if (isLink && !phrases?.some((phrase) => phrase.item ?? isStated(phrase))) return;
  // `Sold the silver dagger` changes the list even under `Notes:`.
  const isDeed =
    context.about === 'notes' && deedIn(tokens, lexicon) && phrases?.some((each) => each.item ?? each.takesAway);
  if (context.about && !isDeed && !label?.known && isDescription(tokens, phrases ?? [], context.about, lexicon)) return;
  segments.push({ label, phrases, listsHolder, endsInOr: endsInOr(tokens), isLettered: isLettered(tokens) });
  claims.push({ owner: 'label', tokens: label?.tokens ?? [] }, ...(list?.claims ?? []));
}

/** Takes the brackets off a line such as `(loot:: Mace)` or `(3 gp, 5 sp)`, so that it is read like any other. */
function unbracketed(tokens: Tokens, lexicon: Lexicon): Tokens {
  const inner = tokens.length === 1 && tokens[0]?.kind === 'group' ? tokens[0].inner : undefined;
  return inner && (inner.some(({ key }) => key === ':') || nothingIn(inner, lexicon) > 0 || purseIn(inner, lexicon))
    ? inner
    : tokens;
}
