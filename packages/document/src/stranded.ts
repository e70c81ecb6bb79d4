// Release 0.1 rewrote blocks in some places where CommonMark sees none, such as five spaces after a bullet.
// Brews still hold those, so this file searches a document the way that release did.
import { limits, type Message } from '@encumbrance/core';
import { isOurLanguage, type Opening, openingOf } from './fences.js';
import { type FoundBlock, placed } from './found.js';
import { frontMatterEnd } from './front-matter.js';
import { readKept } from './kept.js';
import { LooseContainers, type LooseMargin, readLooseFence } from './loose-margins.js';
import { unknownAttributes } from './marker-settings.js';
import { openingVersion } from './markers.js';
import { CODE_INDENT } from './marks.js';
import { error, rangeIn } from './messages.js';
import { firstLine, isBlank, lineAfter, MOST_READ_AGAIN, type SourceLine } from './source-lines.js';
import { type OffsetEdit, splice } from './splice.js';

/** A rewritten block, from its opening marker to as far as it could be read. */
export interface Stranded {
  start: number;
  end: number;
  block?: FoundBlock;
  problem?: Message;
  warnings: Message[];
}

const MARKER = '<!-- encumbrance v';

/** The rewritten blocks that release 0.1 reads, other than those that are `found` already. */
export function findStranded(source: string, found: readonly FoundBlock[]): Stranded[] {
  const known = new Map(found.filter(({ kept }) => kept).map((block) => [block.start, block]));
  let other = source.indexOf(MARKER);
  while (known.has(other)) other = source.indexOf(MARKER, other + 1);
  return other < 0 ? [] : new StrandedSearch(source, known).run();
}

class StrandedSearch {
  readonly #source: string;
  /** The blocks that were found already, by their offsets. */
  readonly #known: ReadonlyMap<number, FoundBlock>;
  readonly #stranded: Stranded[] = [];
  readonly #containers = new LooseContainers();
  readonly #lastCommentEnd: number;
  #commentEnd = 0;
  #readAgain = 0;

  constructor(source: string, known: ReadonlyMap<number, FoundBlock>) {
    this.#source = source;
    this.#known = known;
    this.#lastCommentEnd = source.lastIndexOf('-->');
  }

  run(): Stranded[] {
    const source = this.#source;
    const bodyStart = frontMatterEnd(source);
    let above: SourceLine | undefined;
    for (let line: SourceLine | undefined = firstLine(source); line; line = lineAfter(source, line)) {
      if (line.start >= bodyStart && !isBlank(line)) line = this.#read(line, above);
      above = line;
    }
    return this.#stranded;
  }

  /** Reads whatever starts on a line, and returns its last line. */
  #read(line: SourceLine, above: SourceLine | undefined): SourceLine {
    const margin = this.#containers.enter(line.text);
    if (margin.indent - margin.listIndent >= CODE_INDENT) return line;
    const content = line.text.slice(margin.text.length);
    const version = openingVersion(content);
    if (version !== undefined) return this.#readBlock(line, margin, version, above);
    if (line.start < this.#commentEnd) return line;
    const opening = openingOf(content);
    if (opening) return this.#skipFence(line, margin, opening);
    if (line.start < this.#lastCommentEnd && content.startsWith('<!--'))
      this.#commentEnd = this.#source.indexOf('-->', line.start + margin.text.length + 2);
    return line;
  }

  #readBlock(first: SourceLine, margin: LooseMargin, version: number, above: SourceLine | undefined): SourceLine {
    const known = this.#known.get(first.start + margin.text.length);
    const stranded = known ? undefined : readStranded(this.#source, first, margin, version, above);
    if (stranded) this.#stranded.push(stranded);
    const end = (known ?? stranded)?.end ?? 0;
    let line = first;
    while (line.end < end) line = lineAfter(this.#source, line) as SourceLine;
    return line;
  }

  /** A fence in another language that is never closed is plain text. */
  #skipFence(line: SourceLine, margin: LooseMargin, { marks, language }: Opening): SourceLine {
    const { closed, last } = readLooseFence(this.#source, line, marks, margin, 0);
    const isText = !closed && !isOurLanguage(language) && last.next === this.#source.length;
    if (!isText || this.#readAgain > MOST_READ_AGAIN) return last;
    this.#readAgain += this.#source.length - line.start;
    return line;
  }
}

function readStranded(
  source: string,
  first: SourceLine,
  margin: LooseMargin,
  version: number,
  above: SourceLine | undefined,
): Stranded {
  const { text, inList } = margin;
  const kept = readKept(source, first, first.text.slice(text.length), version, (open, marks) =>
    readLooseFence(source, open, marks, margin, limits.lines + 1),
  );
  const range = { start: first.start + text.length, end: kept.last.end };
  if ('fault' in kept)
    return { ...range, problem: error('damaged-marker', rangeIn(first, text.length), kept.fault), warnings: [] };
  const block = placed(source, kept.block, kept.last, {
    first,
    margin: { text, inList, opensItem: false },
    above,
    divs: 0,
  });
  return { ...range, block, warnings: [...unknownAttributes(first)] };
}

/** Returns the document with these blocks masked by plain text of the same length, so that offsets do not change. */
export function without(source: string, stranded: readonly Stranded[]): string {
  const filled = ({ start, end }: Stranded): OffsetEdit => ({
    start,
    end,
    text: source.slice(start, end).replace(/[^\s>][^\r\n]*/g, (content) => 'x'.repeat(content.length)),
  });
  return splice(source, stranded.map(filled));
}
