import type { Message } from '@encumbrance/core';
import { Containers, type Margin } from './containers.js';
import { hasBorrowedClosing, isOurLanguage, type Opening, openingOf, readFence } from './fences.js';
import { type BlockSurroundings, blockOf, type Findings, type FoundBlock, placed } from './found.js';
import { frontMatterEnd, HIDDEN_OPENING } from './front-matter.js';
import { readKept } from './kept.js';
import { unknownAttributes } from './marker-settings.js';
import { looksLikeClosing, openingVersion } from './markers.js';
import { CODE_INDENT, isBrewCommand } from './marks.js';
import { error, inOrder, rangeIn } from './messages.js';
import { isAttempt, misplaced, misspelt, swallowed } from './missed.js';
import { hasPageBreak, isDownloadedBrew, pageEndsOf, Wrappers } from './pages.js';
import { firstLine, lineAfter, MOST_READ_AGAIN, type SourceLine } from './source-lines.js';
import { findStranded, without } from './stranded.js';
import { readVerbatim, swallowedBy, type Verbatim } from './verbatim.js';

const MOST_MESSAGES = 100;

const STRAY_FRONT_MATTER =
  'These hidden settings are not read. They must be the first thing in the brew, and end with a line of “-->”. Move any text that is above them below that line.';

type Here = BlockSurroundings & { margin: Margin };

/**
 * Finds the `encumbrance` blocks of a Markdown document or brew, plain or rewritten. It follows CommonMark, with two
 * exceptions that are common in brews: a fence counts directly under an HTML tag, and an unclosed fence or comment does
 * not hide the blocks after it.
 */
export function findBlocks(source: string): Required<Findings> {
  const found = search(source);
  const reported = new Set(found.problems.map(({ line }) => line));
  const stranded = findStranded(source, found.blocks).filter(({ problem }) => !problem || !reported.has(problem.line));
  if (stranded.length === 0) return found;
  const rest = search(without(source, stranded));
  const blocks = [...rest.blocks, ...stranded.flatMap(({ block }) => block ?? [])].sort((a, b) => a.start - b.start);
  const first = (messages: Message[]): Message[] => inOrder(messages).slice(0, MOST_MESSAGES);
  return {
    // Drop a fence that surrounds a rewritten block, since the release that wrote the block ignored that fence.
    blocks: blocks.filter(({ end }, index) => end <= (blocks[index + 1]?.start ?? end)),
    problems: first([...rest.problems, ...stranded.flatMap(({ problem }) => problem ?? [])]),
    warnings: first([...rest.warnings, ...stranded.flatMap(({ warnings }) => warnings)]),
  };
}

function search(source: string): Required<Findings> {
  const isBrew = isDownloadedBrew(source);
  const first = new Search(source, isBrew).run();
  // Other documents may quote `\page` in a fence, so page breaks count only if a fence or comment was left open.
  const { blocks, problems, warnings } =
    !isBrew && first.metStray && hasPageBreak(source) ? new Search(source, true).run() : first;
  return { blocks, problems, warnings };
}

class Search {
  readonly blocks: FoundBlock[] = [];
  readonly problems: Message[] = [];
  readonly warnings: Message[] = [];
  metStray = false;
  readonly #source: string;
  readonly #endsPage: ((line: string) => boolean) | undefined;
  readonly #containers = new Containers();
  readonly #wrappers = new Wrappers();
  #isKnownBrew: boolean | undefined;
  #readAgain = 0;
  /** Set after a damaged block has been reported, until its closing marker is reached. */
  #awaitsClosing = false;

  constructor(source: string, byPages: boolean) {
    this.#source = source;
    this.#endsPage = byPages ? pageEndsOf(source) : undefined;
    this.#isKnownBrew = byPages || undefined;
  }

  run(): this {
    const source = this.#source;
    const bodyStart = frontMatterEnd(source);
    let above: SourceLine | undefined;
    for (let line: SourceLine | undefined = firstLine(source); line; line = lineAfter(source, line)) {
      if (line.start >= bodyStart && (line.text !== '' || above?.text !== '')) {
        line = this.#read({ first: line, margin: this.#containers.enter(line.text), above, divs: this.#wrappers.divs });
      }
      above = line;
    }
    return this;
  }

  /** Reads whatever starts on a line, and returns its last line. */
  #read(here: Here): SourceLine {
    const { first: line, margin } = here;
    const content = line.text.slice(margin.text.length);
    if (content === '') return line;
    const fence = margin.indent < CODE_INDENT ? openingOf(content) : undefined;
    if (fence && isOurLanguage(fence.language)) return this.#readBlock(here, fence);
    if (fence) this.#warn(() => misspelt(line, fence));
    else if (this.#isIndentedCode(margin)) {
      // Outside a brew, indented code is a sample.
      if (isAttempt(content) && this.#isBrew()) this.#warn(() => misplaced(this.#source, line, margin));
      return line;
    }

    const mayBeMarkup = fence || (margin.indent < CODE_INDENT && content.charAt(0) === '<');
    const last = mayBeMarkup && this.#readMarkup(here, content, fence);
    if (last) return last;
    this.#wrappers.see(content);
    if (isBrewCommand(content)) this.#isKnownBrew = true;
    if (isAttempt(content)) this.#warn(() => misplaced(this.#source, line, margin));
    return line;
  }

  /** Reads one of our markers, or a stretch in which Markdown is not read. Returns undefined for any other line. */
  #readMarkup(here: Here, content: string, fence: Opening | undefined): SourceLine | undefined {
    const version = openingVersion(content);
    if (version !== undefined) return this.#readKept(here, content, version);
    if (looksLikeClosing(content)) this.#strayClosing(here);
    if (content.trimEnd() === HIDDEN_OPENING) this.#fail('damaged-marker', here, STRAY_FRONT_MATTER);
    const verbatim = readVerbatim(this.#source, here.first, content, fence, this.#containers, this.#endsPage);
    return verbatim && this.#pass(verbatim);
  }

  #readBlock(here: Here, { marks, meta }: Opening): SourceLine {
    const { first, margin } = here;
    const source = this.#source;
    const fence = readFence(source, first, marks, margin, this.#containers, true);
    if (fence.closed && !hasBorrowedClosing(source, fence, marks)) {
      this.blocks.push(placed(source, blockOf(source, fence, margin.text.length, meta), fence.last, here));
      return fence.last;
    }
    const next = fence.closed ? fence.last : fence.rival;
    const reason = `This block has no closing fence${next ? `, and runs into the fence on line ${next.number}` : ''}. End it with a line of the same backticks or tildes, indented as this one is.`;
    this.#fail('unclosed-block', here, reason);
    return next ? first : fence.last;
  }

  #readKept(here: BlockSurroundings, marker: string, version: number): SourceLine {
    const kept = readKept(this.#source, here.first, marker, version, (open, marks) => {
      const cursor = this.#containers.inside(open.text);
      return cursor && readFence(this.#source, open, marks, cursor, this.#containers, false);
    });
    this.#awaitsClosing = !kept.isWhole;
    if ('fault' in kept) this.#fail('damaged-marker', here, kept.fault);
    else {
      this.blocks.push(placed(this.#source, kept.block, kept.last, here));
      for (const message of unknownAttributes(here.first)) this.#warn(() => message);
    }
    return kept.last;
  }

  #strayClosing(here: BlockSurroundings): void {
    const reason =
      'This closing marker has no “<!-- encumbrance v1” line above it. Put that line back, or delete this marker and the old table.';
    if (!this.#awaitsClosing) this.#fail('damaged-marker', here, reason);
    this.#awaitsClosing = false;
  }

  #pass(verbatim: Verbatim): SourceLine {
    const { open, last, end } = verbatim;
    this.metStray ||= end === 'nothing';
    const missed = [...swallowedBy(this.#source, verbatim)];
    // Read the skipped lines again, including any above a marker, since they may open the list that contains it.
    const hidesNothing = end === 'nothing' || (end === 'marker' && missed.length === 0);
    if (hidesNothing && this.#readAgain <= MOST_READ_AGAIN) {
      this.#readAgain += last.end - open.start;
      return open;
    }
    for (const { line, start } of missed) {
      this.metStray = true;
      this.#warn(() => swallowed(line, start, verbatim));
    }
    return last;
  }

  /** Indentation does not make code at the start of a list item, or inside an element or a `{{ }}` block. */
  #isIndentedCode({ isCode, opensItem }: Margin): boolean {
    return isCode && !opensItem && !this.#wrappers.isInside;
  }

  #isBrew(): boolean {
    this.#isKnownBrew ??= hasPageBreak(this.#source);
    return this.#isKnownBrew;
  }

  #fail(ruleId: 'unclosed-block' | 'damaged-marker', { first, margin }: BlockSurroundings, reason: string): void {
    if (this.problems.length < MOST_MESSAGES)
      this.problems.push(error(ruleId, rangeIn(first, margin.text.length), reason));
  }

  #warn(make: () => Message | undefined): void {
    const message = this.warnings.length < MOST_MESSAGES && make();
    if (message) this.warnings.push(message);
  }
}
