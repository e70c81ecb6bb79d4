import { lineAfter, type SourceLine } from './source-lines.js';

/** What stands before a line's content: quote marks, indentation and list markers. */
export interface Margin {
  text: string;
  quotes: number;
  /** The column of the content, after any quote marks. */
  indent: number;
  /** The column at which the content of the enclosing list item starts. */
  listIndent: number;
}

export interface Fence {
  open: SourceLine;
  /** Its closing line, or its last if it has none. */
  last: SourceLine;
  closed: boolean;
  language: string;
  meta: string;
  lines: string[];
  margins: number[];
}

const MARGIN = /^(?:[ \t]{0,200}(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]))){0,40}[ \t]*/;
const OPENING = /^(`{3,}(?=[^`]*$)|~{3,})[ \t]*(\S*)(.*)/s;

function width(spaces: string): number {
  return spaces.includes('\t') ? spaces.slice(0, 1000).replaceAll('\t', '    ').length : spaces.length;
}

/** Follows list items down a document, to tell a fence that is indented in one from indented code. */
export class Lists {
  readonly #indents: number[] = [];

  marginOf({ text: line }: SourceLine): Margin {
    const text = MARGIN.exec(line)?.[0] ?? '';
    const inner = text.slice(text.lastIndexOf('>') + 1).replace(text.includes('>') ? /^ / : /^/, '');
    const indent = width(inner);
    const lead = indent - width(inner.trimStart());
    while ((this.#indents.at(-1) ?? 0) > lead) this.#indents.pop();
    if (lead < indent && lead - (this.#indents.at(-1) ?? 0) < 4) this.#indents.push(indent);
    return { text, quotes: text.split('>').length - 1, indent, listIndent: this.#indents.at(-1) ?? 0 };
  }
}

export function isIndentedCode({ indent, listIndent }: Margin): boolean {
  return indent - listIndent >= 4;
}

/** Reads the fence that a line opens, if it opens one. */
export function readFence(source: string, open: SourceLine, margin: Margin): Fence | undefined {
  const [, marks, language = '', meta = ''] = OPENING.exec(open.text.slice(margin.text.length)) ?? [];
  if (!marks) return undefined;
  const fence: Fence = {
    open,
    last: open,
    closed: false,
    language: language.toLowerCase(),
    meta: meta.trim(),
    lines: [],
    margins: [],
  };
  const quoteMarks = margin.quotes > 0 ? new RegExp(`^(?:[ \\t]*>){${margin.quotes}} ?`) : undefined;

  for (let line = lineAfter(source, open); line; line = lineAfter(source, line)) {
    const quoted = quoteMarks ? quoteMarks.exec(line.text)?.[0].length : 0;
    if (quoted === undefined) break;
    const text = line.text.slice(quoted);
    const content = text.trimStart();
    const lead = text.slice(0, text.length - content.length);
    if (content !== '' && width(lead) < margin.listIndent) break;
    fence.last = line;
    if (content.startsWith(marks) && width(lead) - margin.listIndent < 4 && /^(?:`+|~+)\s*$/.test(content)) {
      fence.closed = true;
      break;
    }
    // Only our own blocks' text is wanted.
    if (fence.language !== 'encumbrance') continue;
    let cut = 0;
    for (let columns = 0; cut < lead.length && columns < margin.indent; cut++) columns += width(lead[cut] ?? '');
    fence.lines.push(text.slice(cut));
    fence.margins.push(quoted + cut);
  }
  return fence;
}
