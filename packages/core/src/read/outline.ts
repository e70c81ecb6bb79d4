import { holdsThings } from '../catalogue/item.js';
import { type Doubt, located } from '../model/doubt.js';
import { limits, overLimit } from '../model/limits.js';
import type { Message } from '../model/messages.js';
import type { LineSigns } from './audit/index.js';
import { WEAPON_FIELDS } from './english/labels.js';
import { forBearer } from './gather/bearer.js';
import { listItems, sectionOf } from './gather/line-items.js';
import type { Listing, Locate } from './gather/listing.js';
import { asLoot } from './gather/loot.js';
import { Sections } from './gather/sections.js';
import type { Placement, Stock } from './layout/role.js';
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

export interface Layout {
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
  { lines, tables }: Layout,
  { name, stock }: { name: string | undefined; stock?: Stock },
  lexicon: Lexicon,
  ledger?: Ledger,
): Outline {
  const outline: Outline = { listings: [], doubts: [], totals: [], readings: [], signed: [] };
  const sections = new Sections(outline.doubts);
  let pieces = 0;
  /** The last item of the lines so far, whose contents `Contains:` lists. */
  let above: Listing | undefined;

  for (let index = 0; index < lines.length; index++) {
    const typed = lines[index] as Line;
    const table = tables.get(typed);
    const line = table ? { ...typed, indent: table.delimiter === '\t' ? table.header.indent : typed.indent } : typed;
    const next = tables.has(lines[index + 1] as Line) ? undefined : lines[index + 1];
    const { about, noun } = sections.around(line);
    const context: LineContext = { placement: placementOf(line, lines[index + 1], index, tables), about, noun, stock };
    const reading = table || ledger ? readLine(typed, context, table, lexicon) : recallReading(line, context, lexicon);
    const locate: Locate = (span) => rangeIn(line, span);
    ledger?.enter(line, reading.claims);
    ledger?.list(
      line,
      reading.segments.flatMap(({ phrases = [] }) => phrases),
    );
    outline.readings.push(reading);
    if (reading.pounds !== undefined) outline.totals.push(reading.pounds);
    for (const phrase of reading.struck) outline.listings.push({ phrase, locate });

    const first = reading.segments[0];
    const isLabel = first !== undefined && !first.phrases;
    const heading = line.heading ?? (isLabel && !line.bulleted ? line.underline : undefined);
    const isLabelled = first?.label !== undefined && !table && first.label.lists !== 'contents';
    const outer = sections.arriveAt(
      line,
      heading,
      isLabel ? 'label' : isLabelled ? 'labelled' : first?.phrases?.length ? 'items' : 'nothing',
    );
    if (outer.place !== 'dropped') outline.doubts.push(...reading.doubts.map((each) => located(each, locate)));
    // Where nothing is carried, nothing that is missed is worth a warning, but it is still named.
    const signs =
      outer.place === 'dropped'
        ? reading.signs.map((sign) => ({ ...sign, isListed: false, isLarge: false }))
        : reading.signs;
    if (signs.length > 0) outline.signed.push({ raw: line.raw, signs, locate });

    if (
      isLabel &&
      !heading &&
      first.label &&
      !first.label.known &&
      isWeaponField(next) &&
      reading.doubts.length === 0
    ) {
      const { tokens } = first.label;
      outline.doubts.push({ code: 'label-item', at: locate(spanOf(tokens)), text: textOf(tokens) });
    }

    let section = outer;
    let last: Listing | undefined;
    for (const segment of stock ? asLoot(reading.segments) : forBearer(reading.segments, name)) {
      section = sectionOf(segment, outer, above, locate, outline.listings);
      last = listItems(segment.phrases ?? [], section, locate, outline.listings, table);
      above = last ?? above;
    }
    if (reading.segments.at(-1)?.phrases === undefined && first) sections.openLabel(line, next, heading, section);
    else {
      const leadsList =
        context.placement.endsWith('-list') &&
        !first?.label &&
        holdsThings(last?.phrase.item) &&
        first?.phrases?.length === 1 &&
        (!next?.afterBlank || leavesOf(line.lead)[0]?.bold === true);
      if (line.heading || leadsList || (next && next.indent > line.indent))
        sections.openItems(
          line,
          leadsList,
          section,
          !holdsThings(last?.phrase.item) && first?.phrases?.length !== 1 ? undefined : last,
        );
    }

    pieces += reading.pieces;
    const isTooDeep = line.indent > limits.nesting && sections.depthOf(line) > limits.nesting;
    if (isTooDeep || Math.max(pieces, outline.listings.length) > limits.items) {
      return {
        listings: [],
        doubts: [],
        totals: [],
        readings: [],
        signed: [],
        refusal: overLimit(isTooDeep ? 'nesting' : 'items', locate(spanOf(line.lead))),
      };
    }
  }
  return outline;
}

/** `Damage: 1d6` shows that the label above it names a weapon, known or not. */
function isWeaponField(line: Line | undefined): boolean {
  return line !== undefined && WEAPON_FIELDS.has(line.lead[0]) && line.lead[1]?.key === ':' && line.lead.length > 2;
}

function placementOf(line: Line, next: Line | undefined, index: number, tables: Layout['tables']): Placement {
  if (line.heading) return 'heading';
  if (next && next.indent > line.indent && !tables.has(next)) return 'above-indent';
  // Straight after an item, a name above a list is as likely one more item as a heading.
  const above = index === 0 || line.afterBlank ? 'above-list' : 'before-list';
  if (next && tables.get(next)?.header === next && (!line.bulleted || index === 0)) return above;
  if (line.bulleted) return 'bullet';
  if (line.underline) return 'underlined';
  if (!next) return 'last';
  if (next.bulleted) return above;
  return index === 0 || line.afterBlank ? 'title' : 'plain';
}
