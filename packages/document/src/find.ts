import type { BlockSource, Message, RuleId } from '@encumbrance/core';
import { Containers, type Fence, isIndentedCode, type Margin, readFence } from './fences.js';
import { frontMatterEnd } from './front-matter.js';
import {
  FORMAT_VERSION,
  fingerprint,
  looksLikeClosing,
  type Marker,
  openingVersion,
  readClosing,
  readOpening,
  reveal,
} from './markers.js';
import { firstLine, isBlank, lineAfter, type SourceLine } from './source-lines.js';

/** A block in a document. Its range runs from its first mark to the end of its last line. */
export interface FoundBlock extends BlockSource {
  line: number;
  start: number;
  end: number;
  firstLine: number;
  lastLine: number;
  /** The fence as the author typed it, from its first mark to its last. */
  fence: string;
  /** The quote marks and indentation that each further line needs. */
  margin: string;
  lineEnd: string;
  inList: boolean;
  /** Whether text stands directly above it, and below it. */
  crowded: { before: boolean; after: boolean };
  /** Present where the block has been rewritten in place. */
  kept?: { opening: Marker; closing: Marker; table: string };
}

export interface Findings {
  blocks: FoundBlock[];
  /** Unclosed blocks and damaged markers. While there are any, nothing may be rewritten in place. */
  problems: Message[];
}

/** A fence that never closes is text to the Homebrewery. Reading only so much twice keeps the search linear. */
const MOST_READ_AGAIN = 8_000_000;
const MOST_PROBLEMS = 100;

/**
 * Finds the `encumbrance` blocks of a Markdown document or brew, plain or rewritten. It reads by lines and not
 * as CommonMark does, because a fence directly under `<div>` or `\page` is everyday brew text.
 */
export function findBlocks(source: string): Findings {
  const findings: Findings = { blocks: [], problems: [] };
  const containers = new Containers();
  const bodyStart = frontMatterEnd(source);
  const lastCommentEnd = source.lastIndexOf('-->');
  let commentEnd = 0;
  let readAgain = 0;
  let above: SourceLine | undefined;
  const report = (ruleId: RuleId, at: SourceLine, margin: Margin, reason: string): void => {
    if (findings.problems.length >= MOST_PROBLEMS) return;
    findings.problems.push({ severity: 'error', ruleId, line: at.number, column: margin.text.length + 1, reason });
  };

  for (let line: SourceLine | undefined = firstLine(source); line; line = lineAfter(source, line)) {
    const previous = above;
    above = line;
    if (line.start < bodyStart || line.start === line.end || isBlank(line)) continue;
    const margin = containers.marginOf(line);
    const content = line.text.slice(margin.text.length);
    const first = content.charAt(0);
    if ((first !== '`' && first !== '~' && first !== '<') || isIndentedCode(margin)) continue;

    const version = first === '<' ? openingVersion(content) : undefined;
    if (version !== undefined) {
      // Even in a comment: one that the author left open must not swallow a block once that has a `-->`.
      const kept = readKept(source, line, margin, version);
      if (kept.fault) report('damaged-marker', line, margin, kept.fault);
      else if (kept.block) findings.blocks.push(placed(source, kept.block, line, kept.last, margin, previous));
      line = kept.last;
    } else if (line.start < commentEnd) continue;
    else if (first !== '<') {
      const fence = readFence(source, line, margin);
      if (fence?.language === 'encumbrance') {
        if (fence.closed)
          findings.blocks.push(placed(source, blockOf(source, fence, margin), line, fence.last, margin, previous));
        else
          report(
            'unclosed-block',
            line,
            margin,
            'This block has no closing fence. End it with a line of the same backticks or tildes, indented as this one is.',
          );
        line = fence.last;
      } else if (fence && (fence.closed || fence.last.next < source.length || readAgain > MOST_READ_AGAIN))
        line = fence.last;
      else if (fence) readAgain += source.length - line.start;
    } else if (looksLikeClosing(content)) {
      report(
        'damaged-marker',
        line,
        margin,
        'This closing marker has no “<!-- encumbrance v1” line above it. Put that line back, or delete this marker and the old table.',
      );
    } else if (line.start < lastCommentEnd && content.startsWith('<!--')) {
      commentEnd = source.indexOf('-->', line.start + margin.text.length + 2);
    }
    above = line;
  }
  return findings;
}

type Unplaced = Pick<FoundBlock, 'text' | 'meta' | 'line' | 'margins' | 'fence' | 'kept'>;

function blockOf(source: string, { open, last, lines, meta, margins }: Fence, margin: Margin): Unplaced {
  return {
    text: lines.join('\n'),
    meta,
    line: open.number,
    margins,
    fence: source.slice(open.start + margin.text.length, last.end),
  };
}

function placed(
  source: string,
  block: Unplaced,
  first: SourceLine,
  last: SourceLine,
  margin: Margin,
  above: SourceLine | undefined,
): FoundBlock {
  const continuation = margin.text.replace(/[^\s>]/g, ' ');
  return {
    text: block.text,
    meta: block.meta,
    line: block.line,
    margins: block.margins,
    fence: block.fence,
    kept: block.kept,
    start: first.start + margin.text.length,
    end: last.end,
    firstLine: first.number,
    lastLine: last.number,
    margin: continuation,
    inList: margin.inList,
    lineEnd: source.slice(first.end, first.next),
    // On a bullet's own line it opens the item, so nothing is above it.
    crowded: { before: !isBlank(above) && continuation === margin.text, after: !isBlank(lineAfter(source, last)) },
  };
}

/** Reads from an opening marker to its closing one. Where that fails, `last` is as far as it got. */
function readKept(
  source: string,
  first: SourceLine,
  outer: Margin,
  version: number,
): { last: SourceLine; block?: Unplaced; fault?: string } {
  if (version !== FORMAT_VERSION) {
    return {
      last: first,
      fault: `This block is in format v${version}, and this release reads v${FORMAT_VERSION}. Update encumbrance.`,
    };
  }
  const opening = readOpening(first.text.slice(outer.text.length));
  const marginOf = (line: SourceLine): string => /^[\s>]*/.exec(line.text)?.[0] ?? '';
  const open = lineAfter(source, first);
  const margin = { ...outer, text: open ? marginOf(open) : '' };
  const fence = open && readFence(source, open, margin);
  const commentEnd = fence?.language === 'encumbrance' && fence.closed ? lineAfter(source, fence.last) : undefined;
  if (!fence || !commentEnd || commentEnd.text.slice(marginOf(commentEnd).length).trimEnd() !== '-->') {
    return {
      last: fence?.last ?? first,
      fault:
        'This marker must be followed by an “encumbrance” fence, and then a line with “-->”. Put back what is missing.',
    };
  }

  let last = commentEnd;
  for (let line = lineAfter(source, last); line; line = lineAfter(source, line)) {
    const content = line.text.slice(marginOf(line).length);
    if (content.includes('<!-- encumbrance v') || content.startsWith('```') || content.startsWith('~~~')) break;
    last = line;
    if (!looksLikeClosing(content)) continue;
    if (!opening)
      return {
        last,
        fault:
          "This marker's line was edited, and rewriting it would lose that. Move your text above it, and leave “<!-- encumbrance v1”.",
      };
    const closing = readClosing(content);
    if (closing?.version !== version || !closing.attributes.has('sum'))
      return {
        last,
        fault:
          "This block's closing marker is damaged. Put it back, or delete both markers, “-->” and the table, and keep the fence.",
      };
    const table = source.slice(commentEnd.next, line.start);
    if (/[^\s>]/.test(table) && fingerprint(table) !== closing.attributes.get('sum')) {
      return {
        last,
        fault:
          "The text between this block's markers was edited, and rewriting it would lose that. Move your text below the closing marker, or empty the space between “-->” and that marker.",
      };
    }
    const block = blockOf(source, fence, margin);
    return {
      last,
      block: {
        ...block,
        text: reveal(block.text),
        meta: reveal(fence.meta),
        fence: reveal(block.fence),
        kept: { opening, closing, table },
      },
    };
  }
  return {
    last,
    fault:
      'This block has no closing “<!-- /encumbrance” marker. Put it back, or delete this marker, “-->” and the table, and keep the fence.',
  };
}
