import { formatNumber, sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import { catalogueItems, type Edition, type Item } from '../index.js';
import { CAUTIONS } from '../write/plain-form.js';
import { type ItemLine, itemLine, type LineStyle } from './item-line.js';
import { isFilled } from './nest.js';
import { isSameWeight, type ReadBack, readBack } from './read-back.js';
import { settingLines } from './setting-lines.js';
import { type Belonging, COIN_NAMES, FileFault, type ImportedCharacter, ownPounds, poundsHeld } from './sheet.js';

type Holder = Pick<Belonging, 'contents' | 'coins'>;
type Lines = Map<Belonging, ItemLine>;

interface Row {
  text: string;
  thing?: Belonging;
  /** It is not carried, or is in a container whose contents weigh nothing. */
  isHidden?: boolean;
}

const MOST_READINGS = 8;

/**
 * Writes a character's block, and checks that it gives the file's weight under `5e`. The only warning allowed is for an
 * overfull bag.
 */
export function writeBlock(sheet: ImportedCharacter, notes: string[]): string {
  const pounds = poundsHeld(sheet, true);
  const loose = new Set([...sheet.contents, ...sheet.notCarried]);
  const race = sheet.isBeast ? sheet.race : undefined;
  const lineFor = (thing: Belonging, style: LineStyle): ItemLine =>
    itemLine(thing, loose.has(thing), { ...style, race });
  const { edition, written } = inBestEdition(sheet, lineFor);
  const head = [...settingLines(sheet, notes), ...(edition === '2024' ? ['edition: 2024'] : []), ''];
  const comments = commentRows(sheet.comments ?? []);
  const misreadings = new Map<Belonging, number>();

  // Lines that are each read correctly may be misread together. Rewrite any such lines more cautiously, and try again.
  for (let readings = 1; ; readings++) {
    const rows: Row[] = [
      ...head.map((text) => ({ text })),
      ...rowsOf(sheet, written, '', false),
      ...notCarriedRows(sheet, written),
      ...comments,
    ];
    const lines = rows.map(({ text }) => text);
    const reading = readBack(lines);
    if (!reading.problem && isSameWeight(reading.total, pounds)) {
      notes.push(...reading.overfull);
      return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trimEnd();
    }
    if (reading.total === undefined || readings === MOST_READINGS) throw unwritable(reading, pounds);
    for (const thing of suspects(rows, reading, written)) {
      const count = (misreadings.get(thing) ?? 0) + 1;
      misreadings.set(thing, count);
      written.set(thing, lineFor(thing, { edition, caution: CAUTIONS[count] ?? 'stand-in' }));
    }
  }
}

function unwritable({ total = 0, problem }: ReadBack, pounds: number): FileFault {
  const weights = `It would weigh ${formatNumber(total)} lb, where the file has ${formatNumber(pounds)} lb.`;
  return new FileFault(`Its block would not be read correctly. ${problem ?? weights}`);
}

function notCarriedRows({ notCarried }: ImportedCharacter, written: Lines): Row[] {
  if (notCarried.length === 0) return [];
  return [{ text: '' }, { text: 'Not carried:' }, ...rowsOf({ contents: notCarried }, written, '', true)];
}

/** Free text, without the marks that would start another kind of comment. */
function commentRows(comments: readonly string[]): Row[] {
  const texts = comments.map((text) => text.replace(/<!--|-->|%%|[\s\p{Cc}]+/gu, ' ').trim()).filter(Boolean);
  return texts.length > 0
    ? ['', '// Other possessions', ...texts.map((text) => `// ${text}`)].map((text) => ({ text }))
    : [];
}

/** Returns the things that were misread, or all of them if no single line is at fault. */
function suspects(rows: readonly Row[], { inventory, problemLines }: ReadBack, written: Lines): Belonging[] {
  const byLine = groupBy(inventory.entries, ({ line }) => line);
  const misread = rows.flatMap(({ thing, isHidden }, index) => {
    if (!thing) return [];
    const read = sum(byLine.get(index + 1) ?? [], ({ pounds }) => pounds);
    return isSameWeight(read, isHidden ? 0 : ownPounds(thing)) && !problemLines.includes(index + 1) ? [] : [thing];
  });
  return misread.length > 0 ? misread : [...written.keys()];
}

/** Writes each thing's line, using whichever edition needs the fewest weights to be stated. */
function inBestEdition(
  sheet: ImportedCharacter,
  lineFor: (thing: Belonging, style: LineStyle) => ItemLine,
): { edition: Edition; written: Lines } {
  const revised = revisedIds();
  const earlier: Lines = new Map();
  const later: Lines = new Map();
  for (const thing of everythingIn({ contents: [...sheet.contents, ...sheet.notCarried] })) {
    const line = lineFor(thing, { edition: '2014', caution: 'natural' });
    earlier.set(thing, line);
    later.set(
      thing,
      revised.has(line.entry.item.baseId) ? lineFor(thing, { edition: '2024', caution: 'natural' }) : line,
    );
  }
  const stated = (lines: Lines): number => sum(lines.values(), ({ entry }) => Number(entry.weightStated));
  return stated(later) < stated(earlier) ? { edition: '2024', written: later } : { edition: '2014', written: earlier };
}

function everythingIn({ contents }: Holder): Belonging[] {
  return contents.flatMap((thing) => [thing, ...everythingIn(thing)]);
}

/** The plain items whose weight may differ between the editions. */
function revisedIds(): Set<string> {
  const pounds = new Map(catalogueItems('2014').map((item) => [item.id, item.pounds]));
  const differs = (item: Item): boolean => item.contents !== undefined || item.pounds !== pounds.get(item.id);
  return new Set(catalogueItems('2024').flatMap((item) => (differs(item) ? [item.baseId] : [])));
}

/** What is worn comes first, then loose things, then containers with their contents, then coins. */
function rowsOf({ contents, coins }: Holder, written: Lines, indent: string, isHidden: boolean): Row[] {
  const rank = (thing: Belonging): number => (isFilled(thing) ? 2 : written.get(thing)?.entry.place === 'worn' ? 0 : 1);
  const money = COIN_NAMES.flatMap((coin) => (coins?.[coin] ? [`${coins[coin]} ${coin}`] : [])).join(', ');
  return [
    ...contents
      .toSorted((a, b) => rank(a) - rank(b))
      .flatMap((thing) => [
        { text: `${indent}${written.get(thing)?.text}`, thing, isHidden },
        ...rowsOf(thing, written, `${indent}  `, isHidden || thing.weightless === true),
      ]),
    ...(money ? [{ text: `${indent}- ${money}` }] : []),
  ];
}
