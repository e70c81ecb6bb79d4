// Reads a block that was rewritten in place. `markers.ts` has the format.
import { isOurLanguage, openingOf, type SourceFence } from './fences.js';
import { matchesSum } from './formatted.js';
import { blockOf, type Unplaced } from './found.js';
import { FORMAT_VERSION, looksLikeClosing, readClosing, readOpening, reveal, unpadClosing } from './markers.js';
import { isBlank, lineAfter, type SourceLine } from './source-lines.js';

/** `last` is the last line that was read, and `isWhole` says whether it is the closing marker. */
export type Kept = { last: SourceLine; isWhole: boolean } & ({ block: Unplaced } | { fault: string });

const FAULTS = {
  comment:
    'This marker must be followed by an “encumbrance” fence, and then a line with “-->”. Put back what is missing.',
  opening:
    "This marker's line was edited, and rewriting it would lose that. Move your text above it, and leave “<!-- encumbrance v1”.",
  closing:
    "This block's closing marker is damaged. Put it back, or delete both markers, “-->” and the table, and keep the fence.",
  table:
    "The text between this block's markers was edited, and rewriting it would lose that. Move your text below the closing marker, or empty the space between “-->” and that marker.",
  unclosed:
    'This block has no closing “<!-- /encumbrance” marker. Put it back, or delete this marker, “-->” and the table, and keep the fence.',
};

const contentOf = (line: SourceLine): string => line.text.replace(/^[\s>]+/, '');

function filledAfter(source: string, line: SourceLine): SourceLine | undefined {
  let next = lineAfter(source, line);
  while (next && isBlank(next)) next = lineAfter(source, next);
  return next;
}

/** Reads from an opening marker, whose text is `marker`, to its closing one. */
export function readKept(
  source: string,
  first: SourceLine,
  marker: string,
  version: number,
  readFence: (open: SourceLine, marks: string) => SourceFence | undefined,
): Kept {
  const open = filledAfter(source, first);
  const { marks = '', language, meta = '' } = (open && openingOf(contentOf(open))) ?? {};
  const fence = open && isOurLanguage(language) ? readFence(open, marks) : undefined;
  const commentEnd = fence?.closed ? filledAfter(source, fence.last) : undefined;
  if (version !== FORMAT_VERSION) {
    const fault = `This block is in format v${version}, and this release reads v${FORMAT_VERSION}. Update encumbrance.`;
    return { last: fence?.last ?? first, isWhole: false, fault };
  }
  if (!fence || !commentEnd || contentOf(commentEnd).trimEnd() !== '-->')
    return { last: fence?.last ?? first, isWhole: false, fault: FAULTS.comment };

  const { last, isWhole } = seekClosing(source, commentEnd);
  if (!isWhole) return { last, isWhole, fault: FAULTS.unclosed };
  const markers = readMarkers(marker, contentOf(last), source.slice(commentEnd.next, last.start));
  if (typeof markers === 'string') return { last, isWhole, fault: markers };
  const typed = blockOf(source, fence, fence.open.text.indexOf(marks), meta);
  const kept = { hidden: source.slice(fence.open.start, fence.last.end), ...markers };
  const unpadded = kept.closing.attributes.get('pad')?.includes('fence') ? unpadClosing(typed.fence) : typed.fence;
  return {
    last,
    isWhole,
    block: { kept, ...typed, text: reveal(typed.text), meta: reveal(meta), fence: reveal(unpadded) },
  };
}

/** Searches for the closing marker, and stops early at another block or a fence. */
function seekClosing(source: string, commentEnd: SourceLine): Pick<Kept, 'last' | 'isWhole'> {
  let last = commentEnd;
  for (let line = lineAfter(source, last); line; line = lineAfter(source, line)) {
    const content = contentOf(line);
    if (content.includes('<!-- encumbrance v') || content.startsWith('```') || content.startsWith('~~~')) break;
    last = line;
    if (looksLikeClosing(content)) return { last, isWhole: true };
  }
  return { last, isWhole: false };
}

/** Reads both markers, and checks the table between them. Returns a message if any of the three was edited. */
function readMarkers(first: string, last: string, table: string): NonNullable<Unplaced['kept']> | string {
  const [opening, closing] = [readOpening(first), readClosing(last)];
  if (!opening) return FAULTS.opening;
  if (closing?.version !== FORMAT_VERSION || !closing.attributes.has('sum')) return FAULTS.closing;
  const isEmptied = !/[^\s>]/.test(table.replace(/<div class="block"[^<>]*>|<\/div>/g, ''));
  return isEmptied || matchesSum(table, closing.attributes.get('sum')) ? { opening, closing, table } : FAULTS.table;
}
