import { holdsThings, type Item } from '../catalogue/item.js';
import { isPlural, keyOf } from '../catalogue/words.js';
import { limits, overLimit } from '../limits.js';
import { type Message, type Position, warning } from '../messages.js';
import { quote } from '../text.js';
import { classify, type Role } from './line-roles.js';
import { type Line, positionIn } from './lines.js';
import { blankReading, readPhrase } from './phrase.js';
import type { Lexicon, Listing, Reading, Scope, Tags } from './reading.js';
import { type Budget, type Phrase, readRunOn } from './run-on.js';
import { readRow } from './tables.js';
import { SHEET_FIELDS } from './vocabulary.js';

/** What a heading, a label or an item with lines under it gives to those lines. */
interface Section extends Scope {
  /** Under `Scrolls:` or `Potions:`, a name alone says which. */
  noun?: Item;
}

interface Opened {
  section: Section;
  indent: number;
  kind: 'label' | 'item' | 'list';
  /** Whether the lines under it were indented. */
  indented?: boolean;
  text: string;
}

/** Follows headings, labels and indentation through a block, and lists each item with the place they give it. */
export function readOutline(lines: readonly Line[], lexicon: Lexicon, messages: Message[]): Listing[] {
  const listings: Listing[] = [];
  const headings: Array<{ level: number; section: Section }> = [];
  const opened: Opened[] = [];
  const budget: Budget = { pieces: limits.items };

  for (const [index, line] of lines.entries()) {
    const role = classify(line, lines[index + 1], lexicon);
    const at = positionIn(line);
    if (role.heading) {
      opened.length = 0;
      while ((headings.at(-1)?.level ?? 0) >= role.heading) headings.pop();
    } else close(opened, line, role, at, messages);
    if (opened.length > limits.nesting && opened.filter(({ indent }) => indent < line.indent).length > limits.nesting) {
      messages.push(overLimit('nesting', at));
      return [];
    }

    const outer = opened.at(-1)?.section ?? headings.at(-1)?.section ?? {};
    const section = role.label ? enter(outer, role.label.tags, at, role.label.item) : outer;
    const isBare = role.itemsFrom === undefined;
    if (isBare && role.label?.item && !role.label.known && role.label.item.pounds > 0 && !isPlural(role.labelText)) {
      messages.push(
        warning(
          'uncounted-line',
          at,
          `${quote(role.labelText)} is read as a label, which adds no item. If it is carried, list it without the colon or “#”.`,
        ),
      );
    }
    for (const name of line.struck) {
      listings.push({ reading: { ...blankReading(), name, quantity: 0 }, position: at });
    }

    let last: Listing | undefined;
    for (const { reading, offset } of phrasesOf(line, role, lexicon, budget)) {
      const scope = last && isStillInside(last, reading) ? { holder: last } : section;
      const listing = list(
        named(reading, section, role, lexicon),
        scope,
        offset === 0 ? at : positionIn(line, offset),
        listings,
      );
      if (scope === section) last = listing;
    }
    if (budget.pieces < 0 || listings.length > limits.items) {
      messages.push(overLimit('items', at));
      return [];
    }

    const { indent, text } = line;
    if (role.heading) headings.push({ level: role.heading, section });
    else if (isBare) opened.push({ section, indent, kind: line.bulleted ? 'item' : 'label', text });
    else {
      const holder = last && holdsThings(last.reading.item) ? last : undefined;
      const inner =
        holder && !role.label
          ? { holder }
          : last?.reading.tags.place === 'dropped'
            ? { place: 'dropped' as const }
            : section;
      opened.push({ section: inner, indent, kind: holder && role.leadsList ? 'list' : 'item', text });
    }
    // A bulleted label with nothing indented under it works like any other.
    const label = opened.at(-1);
    if (label && isBare && !role.heading && (lines[index + 1]?.indent ?? 0) <= indent) label.kind = 'label';
  }
  return listings;
}

/** Ends the labels and nestings that a line is no longer under. */
function close(opened: Opened[], line: Line, role: Role, at: Position, messages: Message[]): void {
  for (let top = opened.at(-1); top; top = opened.at(-1)) {
    if (line.indent > top.indent) {
      top.indented = true;
      return;
    }
    if (line.indent === top.indent && top.kind === 'list' && line.bulleted) return;
    if (line.indent === top.indent && top.kind === 'label') {
      const isNextLabel = role.label && !(line.bulleted && role.itemsFrom !== undefined);
      if (!isNextLabel && (!top.indented || line.bulleted)) return;
      if (!isNextLabel && (top.section.place === 'dropped' || top.section.holder?.reading.item?.holds)) {
        messages.push(
          warning(
            'guessed-place',
            at,
            `${quote(line.text)} is not indented like the lines above it, so it is taken to be outside ${quote(top.text)}. Indent it, or put a label such as “Carried:” above it.`,
          ),
        );
      }
    }
    opened.pop();
  }
}

/** The section that a label, or an item's own tags, make within another. */
function enter(outer: Section, { place, within }: Tags, position: Position, item?: Item): Section {
  const noun = item?.generic ? item : undefined;
  if (outer.place === 'dropped') return outer;
  if (within) {
    const holder: Listing = {
      reading: within,
      position,
      label: true,
      holder: outer.holder,
      place: within.tags.place ?? outer.place,
    };
    return { holder };
  }
  return { noun, place: place ?? outer.place, holder: outer.holder };
}

function phrasesOf(line: Line, role: Role, lexicon: Lexicon, budget: Budget): Phrase[] {
  const from = role.itemsFrom;
  if (from === undefined) return [];
  if (line.cells)
    return readRow(line, line.cells, lexicon).filter(
      ({ reading }) => reading.item || !SHEET_FIELDS.has(keyOf(reading.name)),
    );
  const bold = from === 0 ? line.bold : line.bold.map(([start, end]) => [start - from, end - from] as const);
  const phrases = readRunOn(line.text.slice(from), bold, lexicon, budget);
  for (const phrase of phrases) phrase.offset += from;
  return phrases;
}

/** Under `Scrolls:`, `Fireball` is a scroll; on that line itself, so is `Shield`. */
function named(reading: Reading, { noun }: Section, role: Role, lexicon: Lexicon): Reading {
  if (!noun || (reading.item && (reading.item.kind === noun.kind || !role.label)) || reading.tags.weight)
    return reading;
  return readPhrase(`${noun.name} of ${reading.name}`, lexicon, { tags: reading.tags });
}

/** In `Pouch with 10 gp and 5 sp` and `Bag of holding containing a tent, rope`, the contents run on. */
function isStillInside({ reading: { item, extras } }: Listing, next: Reading): boolean {
  const last = extras.at(-1);
  return (
    last?.runsOn === true &&
    item?.kind === 'container' &&
    (item.base === 'Pouch' ? next.item?.kind === 'coin' : !holdsThings(next.item))
  );
}

/** Adds a reading to the list, with whatever was named in it. */
export function list(reading: Reading, outer: Scope, position: Position, listings: Listing[]): Listing {
  const { place, holder } = enter(outer, reading.tags, position);
  const listing: Listing = { reading, position, place, holder };
  listings.push(listing);
  for (const extra of reading.extras) {
    const quantity = extra.inEach || reading.quantity === 0 ? extra.quantity * reading.quantity : extra.quantity;
    list(
      { ...extra, quantity },
      holdsThings(reading.item) ? { holder: listing } : { place, holder },
      position,
      listings,
    );
  }
  return listing;
}
