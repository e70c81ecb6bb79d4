import { holdsThings } from '../catalogue/item.js';
import { type Doubt, located } from '../model/doubt.js';
import { limits, overLimit } from '../model/limits.js';
import type { Message } from '../model/messages.js';
import type { LineSigns } from './audit/index.js';
import { WEAPON_FIELDS } from './english/labels.js';
import { forBearer } from './gather/bearer.js';
import { listPhrases, sectionOf } from './gather/line-items.js';
import type { Listing, Locate } from './gather/listing.js';
import { asLoot } from './gather/loot.js';
import { type LineRole, type Section, Sections } from './gather/sections.js';
import type { Placement, Stock } from './layout/role.js';
import type { Segment } from './layout/segments.js';
import { doubtShopName, isShopName } from './layout/shop-name.js';
import type { Table } from './layout/tables.js';
import type { Ledger } from './lines/ledger.js';
import { type Line, rangeIn } from './lines/line.js';
import { type LineContext, type LineReading, readLine } from './reading.js';
import { recallReading } from './recall.js';
import type { Lexicon } from './tokens/lexicon.js';
import { leavesOf, spanOf, textOf } from './tokens/token.js';

/** What was found in a block, before its listings become an inventory. */
export interface Outline {
  listings: Listing[];
  doubts: Doubt[];
  /** The totals that the sheet states. */
  totals: number[];
  readings: LineReading[];
  signed: LineSigns[];
  /** The error to report if the block is over a size limit. */
  refusal?: Message;
}

export interface BlockLayout {
  lines: readonly Line[];
  tables: ReadonlyMap<Line, Table>;
}

export function joinOutlines(first: Outline, second: Outline): Outline {
  return {
    listings: [...first.listings, ...second.listings],
    doubts: [...first.doubts, ...second.doubts],
    totals: [...first.totals, ...second.totals],
    readings: [...first.readings, ...second.readings],
    signed: [...first.signed, ...second.signed],
    refusal: first.refusal ?? second.refusal,
  };
}

/** Follows headings, labels and indentation through a block, and lists each item with the place they give it. */
export function readOutline(
  { lines, tables }: BlockLayout,
  { name, stock }: { name: string | undefined; stock?: Stock },
  lexicon: Lexicon,
  ledger?: Ledger,
): Outline {
  const outline = emptyOutline();
  const sections = new Sections(outline.doubts);
  const walk: Walk = { outline, sections, above: undefined };
  let pieces = 0;
  for (const [index, typed] of lines.entries()) {
    const table = tables.get(typed);
    // A spreadsheet's empty first cells are not an indent.
    const line = table?.delimiter === '\t' ? { ...typed, indent: table.header.indent } : typed;
    const { about, noun } = sections.around(line);
    const opensShop = index === 0 && stock === 'shop' && !table && lines.length > 1;
    const placement =
      opensShop && isShopName(line, lexicon) ? 'shop-name' : placementOf(line, lines[index + 1], index, tables);
    const context: LineContext = { placement, about, noun, stock };
    const reading = table || ledger ? readLine(typed, context, table, lexicon) : recallReading(line, context, lexicon);
    ledger?.enter(line, reading.claims);
    ledger?.list(
      line,
      reading.segments.flatMap(({ phrases = [] }) => phrases),
    );
    const next = tables.has(lines[index + 1] as Line) ? undefined : lines[index + 1];
    const segments = stock ? asLoot(reading.segments) : forBearer(reading.segments, name);
    addLine(walk, { line, next, table, placement, reading, segments });
    if (opensShop && outline.listings.length > 0) outline.doubts.push(...doubtShopName(line, lexicon));
    pieces += reading.pieces;
    const refusal = refusalAt(line, sections, Math.max(pieces, outline.listings.length));
    if (refusal) return { ...emptyOutline(), refusal };
  }
  return outline;
}

function emptyOutline(): Outline {
  return { listings: [], doubts: [], totals: [], readings: [], signed: [] };
}

function refusalAt(line: Line, sections: Sections, items: number): Message | undefined {
  const isTooDeep = line.indent > limits.nesting && sections.depthOf(line) > limits.nesting;
  if (!isTooDeep && items <= limits.items) return undefined;
  return overLimit(isTooDeep ? 'nesting' : 'items', rangeIn(line, spanOf(line.lead)));
}

/** The state of the walk through a block. */
interface Walk {
  outline: Outline;
  sections: Sections;
  /** The last item so far. A `Contains:` label lists its contents. */
  above: Listing | undefined;
}

interface Step {
  line: Line;
  /** The next line, unless it is in a table. */
  next: Line | undefined;
  table: Table | undefined;
  placement: Placement;
  reading: LineReading;
  segments: readonly Segment[];
}

function addLine(walk: Walk, step: Step): void {
  const { outline, sections } = walk;
  const { line, next, table, reading, segments } = step;
  const locate: Locate = (span) => rangeIn(line, span);
  const role = lineRoleOf(step);
  const heading = line.heading ?? (role === 'label' && !line.bulleted ? line.underline : undefined);
  const outer = sections.arriveAt(line, heading, role);
  record(outline, step, locate, outer.place === 'dropped');
  if (role === 'label' && !heading && reading.doubts.length === 0) outline.doubts.push(...doubtWeapon(step, locate));

  let section = outer;
  let last: Listing | undefined;
  for (const segment of segments) {
    section = sectionOf(segment, outer, walk.above, locate, outline.listings);
    last = listPhrases(segment.phrases ?? [], section, locate, outline.listings, table);
    if (last && line.heading && !holdsThings(last.phrase.item)) last.lists ??= 'heading';
    walk.above = last ?? walk.above;
  }
  if (segments.length > 0 && !segments.at(-1)?.phrases) sections.openLabel(line, next, heading, section);
  else openUnderItems(sections, step, section, last);
}

function lineRoleOf({ segments: [first], table }: Step): LineRole {
  if (first && !first.phrases) return 'label';
  if (first?.label && !table && first.label.lists !== 'contents') return 'labelled';
  return first?.phrases?.length ? 'items' : 'nothing';
}

/**
 * Adds a line's reading to the outline. In a section that is not carried (`isAway`), doubts are dropped, and missed
 * items are only named in the working.
 */
function record(outline: Outline, { line, reading }: Step, locate: Locate, isAway: boolean): void {
  outline.readings.push(reading);
  if (reading.pounds !== undefined) outline.totals.push(reading.pounds);
  for (const phrase of reading.struck) outline.listings.push({ phrase, locate });
  if (!isAway) outline.doubts.push(...reading.doubts.map((each) => located(each, locate)));
  const signs = isAway ? reading.signs.map((sign) => ({ ...sign, isListed: false, isLarge: false })) : reading.signs;
  if (signs.length > 0) outline.signed.push({ raw: line.raw, signs, locate });
}

/** Warns if a line such as `Damage: 1d6` follows an unknown label, since the label is then probably a weapon's name. */
function doubtWeapon({ segments, next }: Step, locate: Locate): Doubt[] {
  const label = segments[0]?.label;
  const [field, colon, value] = next?.lead ?? [];
  if (!label || label.known || !WEAPON_FIELDS.has(field) || colon?.key !== ':' || !value) return [];
  return [{ code: 'label-item', at: locate(spanOf(label.tokens)), text: textOf(label.tokens) }];
}

/**
 * Opens a section for the lines indented under an item. If a container is alone on its line, the section also covers a
 * list below it.
 */
function openUnderItems(sections: Sections, step: Step, section: Section, last: Listing | undefined): void {
  const {
    line,
    next,
    placement,
    segments: [first],
  } = step;
  const [isAlone, isHolder] = [first?.phrases?.length === 1, holdsThings(last?.phrase.item)];
  const isClose = !next?.afterBlank || leavesOf(line.lead)[0]?.bold === true;
  const leadsList = isAlone && isHolder && !first?.label && placement.endsWith('-list') && isClose;
  if (line.heading || leadsList || (next && next.indent > line.indent))
    sections.openItems(line, leadsList, section, isHolder || isAlone ? last : undefined);
}

function placementOf(line: Line, next: Line | undefined, index: number, tables: BlockLayout['tables']): Placement {
  if (line.heading) return 'heading';
  if (next && next.indent > line.indent && !tables.has(next)) return 'above-indent';
  // Directly after an item, a name above a list could be a label or just one more item, so mark it as less certain.
  const above = index === 0 || line.afterBlank ? 'above-list' : 'before-list';
  if (next && tables.get(next)?.header === next && (!line.bulleted || index === 0)) return above;
  if (line.bulleted) return 'bullet';
  if (line.underline) return 'underlined';
  if (!next) return 'last';
  if (next.bulleted) return above;
  return index === 0 || line.afterBlank ? 'title' : 'plain';
}
