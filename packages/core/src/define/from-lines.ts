// Takes the definitions out of a block's lines. Nothing here needs the document's own units or coins.

import { quote } from '../basics/text.js';
import { error, type Message, type Range, warning } from '../model/messages.js';
import type { Ledger } from '../read/lines/ledger.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { piecesOf } from '../read/resolve/separators.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { nest } from '../read/tokens/nest.js';
import { spanOf, type Tokens, textOf } from '../read/tokens/token.js';
import { plainOf } from '../read/tokens/tokenise.js';
import type { BlockDefinitions, Draft, OutlineLine } from './drafts.js';
import { headerOf, rowDraft, type TableHeader } from './item-table.js';
import { withPlainName } from './listed-names.js';
import { figuresAt, type Opener, openerOf } from './openers.js';
import { fieldNamed } from './systems/fields.js';

const MOST_DETAILS = 20;

/** Takes each line that opens with `define`, with what is indented under it, out of a block. Returns the rest. */
export function takeDefinitions(
  lines: readonly Line[],
  block: BlockDefinitions,
  lexicon: Lexicon,
  ledger?: Ledger,
): Line[] {
  const rest: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const hasFields = (lines[index + 1]?.indent ?? -1) > line.indent;
    const opener = line.lead[0]?.key === 'define' && openerOf(line.marked().content, hasFields, lexicon);
    if (!opener) {
      rest.push(line);
      continue;
    }
    const under = hasFields ? indentedUnder(lines, index) : unindented(opener, lines, index, block.messages);
    index += under.length;
    if (opener.isMiss) block.messages.push(nearMiss(line, opener));
    addDefinition(opener, line, under, block, lexicon);
    for (const taken of [line, ...under]) ledger?.whole(taken, 'definition');
  }
  return rest;
}

function addDefinition(
  opener: Opener,
  line: Line,
  under: readonly Line[],
  block: BlockDefinitions,
  lexicon: Lexicon,
): void {
  const { sort, rest } = opener;
  if (sort === 'system') {
    block.systems.push({ ...outlineOf(line, under), ...(opener.isMiss && { text: properLine(opener) }) });
  } else if (sort === 'money') {
    const head = outlineOf(line, under);
    const inline = textOf(rest)
      .split(';')
      .filter(Boolean)
      .map((text) => ({ text: text.trim(), at: head.at, children: [] }));
    block.money = [...(block.money ?? []), { ...head, children: [...inline, ...head.children] }];
  } else if (sort === 'item') block.items.push(draftOf(line, rest, under, lexicon));
  else
    for (const draft of [...draftsOnLine(line, rest, [], lexicon), ...listedDrafts(under, lexicon, block.messages)])
      block.items.push(withPlainName(draft, lexicon));
}

function linesWhile(lines: readonly Line[], index: number, test: (line: Line) => boolean): Line[] {
  let end = index + 1;
  while (end < lines.length && test(lines[end] as Line)) end++;
  return lines.slice(index + 1, end);
}

function indentedUnder(lines: readonly Line[], index: number): Line[] {
  return linesWhile(lines, index, ({ indent }) => indent > (lines[index] as Line).indent);
}

/** Finds the lines that belong under a definition but are not indented. That is an error, unless they are a table. */
function unindented({ sort, rest }: Opener, lines: readonly Line[], index: number, messages: Message[]): Line[] {
  const [top, next] = [lines[index] as Line, lines[index + 1]];
  const header = sort === 'items' && next && headerOf(next);
  if (header) return linesWhile(lines, index, ({ raw }) => header.separator.test(raw.trim()));
  const isMeant =
    sort === 'system' ? fieldNamed(textOf(next?.lead ?? []).replace(/:.*/, '')) : sort !== 'item' && rest.length === 0;
  if (!next || !isMeant) return [];
  const under = linesWhile(
    lines,
    index,
    (line) => (line === next || !line.afterBlank) && !/^\s*(?:define|system)\b/i.test(line.raw),
  );
  const first = rangeIn(next, spanOf(next.lead));
  const text = under.map(({ raw }) => `  ${raw}`).join('\n');
  const last = under.at(-1) ?? next;
  const { endLine, endColumn } = rangeIn(last, { start: 0, end: last.raw.length });
  const fix = { title: 'Indent these lines', ...rangeIn(next, { start: 0, end: 0 }), endLine, endColumn, text };
  const reason = `The lines of a definition must be indented under ${quote(textOf(top.lead))}. Put two spaces before ${quote(textOf(next.lead))}, and before each of its other lines.`;
  if (under[0]) messages.push(error('invalid-definition', first, reason, next.margin === 0 ? [fix] : []));
  return under;
}

function properLine({ sort, rest }: Opener): string {
  return `define${sort === 'item' ? '' : ` ${sort}`}: ${textOf(rest).replace(/:$/, '')}`.trim();
}

function nearMiss(line: Line, opener: Opener): Message {
  const [at, text] = [wholeOf(line), properLine(opener)];
  const reason = `${quote(textOf(line.marked().content))} is taken as a definition. Write ${quote(text)}.`;
  return warning('unclear-definition', at, reason, [{ title: `Change to ${quote(text)}`, ...at, text }]);
}

function wholeOf(line: Line): Range {
  return rangeIn(line, spanOf(line.marked().content));
}

function outlineOf(top: Line, under: readonly Line[]): OutlineLine {
  const nodeOf = (line: Line): OutlineLine => {
    const span = spanOf(line.marked().content);
    // Use the raw text, since `*` in a formula is multiplication and not Markdown emphasis.
    return { text: plainOf(line.raw).slice(span.start, span.end), at: rangeIn(line, span), children: [] };
  };
  const root = nodeOf(top);
  const open: Array<{ indent: number; node: OutlineLine }> = [];
  for (const line of under) {
    while ((open.at(-1)?.indent ?? -1) >= line.indent) open.pop();
    const node = nodeOf(line);
    (open.at(-1)?.node ?? root).children.push(node);
    open.push({ indent: line.indent, node });
  }
  return root;
}

/** The items under `define items`: rows of a table, or lines that may have fields indented under them. */
function listedDrafts(lines: readonly Line[], lexicon: Lexicon, messages: Message[]): Draft[] {
  const drafts: Draft[] = [];
  let header: TableHeader | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const { content } = line.marked();
    const isRow = header?.separator.test(line.raw.trim()) === true;
    // Inside a table, a new header may follow a blank line, sit above a `---` row, or repeat the first.
    const mayBeHeader =
      !isRow ||
      line.afterBlank ||
      lines[index + 1]?.lead.every(({ kind }) => kind === 'mark') ||
      line.raw === header?.line.raw;
    const found = mayBeHeader ? headerOf(line) : undefined;
    if (found) header = found;
    else if (header && isRow) drafts.push(...[rowDraft(header, line, messages) ?? []].flat());
    else if (!isGroupTitle(line, lines[index + 1])) {
      const under = indentedUnder(lines, index);
      drafts.push(...draftsOnLine(line, content, under, lexicon));
      index += under.length;
    }
  }
  return drafts;
}

/** Whether a line only divides the items into groups: a heading, a `---`, or a label such as `Weapons:`. */
function isGroupTitle(line: Line, next: Line | undefined): boolean {
  const { content } = line.marked();
  const hasFields =
    next !== undefined &&
    next.indent > line.indent &&
    /^(?:weight|price|cost|counts ?as|kind|alias|propert|contents|holds|magic|attune|tags)\w*:/i.test(
      textOf(next.lead),
    );
  return (
    line.heading !== undefined ||
    content.every(({ kind }) => kind === 'mark') ||
    (content.at(-1)?.key === ':' && !hasFields)
  );
}

/** Returns the definitions on one line. There may be several, as in `Sword (1 slot), Axe (2 slots)`. */
function draftsOnLine(line: Line, tokens: Tokens, under: readonly Line[], lexicon: Lexicon): Draft[] {
  const starts = [0];
  let depth = 0;
  const lastOpening = tokens.findLastIndex(({ key }) => key === '(');
  for (const [at, { key }] of tokens.entries()) {
    depth += Number(key === '(') - Number(key === ')');
    if (depth === 0 && /^[,;]$/.test(key) && tokens[at - 1]?.key === ')' && at < lastOpening) starts.push(at + 1);
  }
  const parts = starts.map((start, index) =>
    tokens.slice(start, starts[index + 1] && (starts[index + 1] as number) - 1),
  );
  return parts
    .filter((part) => part[0])
    .map((part) => draftOf(line, part, part === parts.at(-1) ? under : [], lexicon));
}

function draftOf(top: Line, head: Tokens, under: readonly Line[], lexicon: Lexicon): Draft {
  const { name, details } = splitShorthand(head, lexicon);
  const fields = new Map<string, unknown>([['name', name]]);
  const fieldsAt = new Map<string, Range>();
  let list: string[] | undefined;
  for (const line of under) {
    const text = textOf(line.marked().content);
    const [, field = text, value = ''] = /^([^:]*):\s*(.*)$/.exec(text) ?? [];
    if (list && line.bulleted) list.push(text);
    else {
      list = value === '' ? [] : undefined;
      fields.set(field, list ?? value);
      fieldsAt.set(field, wholeOf(line));
    }
  }
  return { fields, details, at: wholeOf(top), fieldsAt };
}

/** Splits `Moonblade (longsword, 2 lb, attuned)` or `Canoe, 40 lb` into a name and details. */
function splitShorthand(head: Tokens, lexicon: Lexicon): { name: string; details: string[] } {
  const end = figuresAt(head, lexicon);
  const tokens = nest(head.slice(0, end), lexicon.catalogue);
  const group = tokens.findIndex(({ kind }) => kind === 'group');
  // In `Shot (20) (1 slot)` the first bracket is an amount.
  const amount = tokens[group + 1]?.kind === 'group' ? /^\((\d+)\)$/.exec(tokens[group]?.text ?? '')?.[1] : undefined;
  const inBrackets =
    group < 0
      ? []
      : tokens.slice(group).flatMap((token) => piecesOf(token.kind === 'group' ? (token.inner ?? []) : [token]));
  return {
    name: textOf(group < 0 ? tokens : tokens.slice(0, group)).replace(/ ?[,;:=–—-]$/, ''),
    details: [...inBrackets, ...piecesOf(head.slice(end))]
      .slice(0, MOST_DETAILS)
      .map(({ tokens: detail }, index) => (amount && index === 0 ? `x${amount}` : textOf(detail))),
  };
}
