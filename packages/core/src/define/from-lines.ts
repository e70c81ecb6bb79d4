import { quote } from '../basics/text.js';
import { type Message, warning } from '../model/messages.js';
import { asCoinWeight } from '../read/grammar/cost.js';
import { readDetail } from '../read/grammar/index.js';
import type { Ledger } from '../read/lines/ledger.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { piecesOf } from '../read/resolve/separators.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { nest } from '../read/tokens/nest.js';
import { spanOf, type Tokens, textOf } from '../read/tokens/token.js';
import { plainOf } from '../read/tokens/tokenise.js';
import type { BlockDefinitions, Draft, OutlineLine } from './drafts.js';
import { figuresAt, type Opener, openerOf } from './openers.js';

/** Takes each `define:` and `define system:` line, with what is indented under it, out of a block. Returns the rest. */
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
    const under: Line[] = [];
    while ((lines[index + 1]?.indent ?? -1) > line.indent) under.push(lines[++index] as Line);
    if (opener.isMiss) block.messages.push(nearMiss(line, opener));
    if (!opener.isSystem) block.items.push(draftOf(line, opener.rest, under, lexicon));
    else {
      const head = outlineOf(line, under);
      block.systems.push(opener.isMiss ? { ...head, text: properLine(opener) } : head);
    }
    for (const taken of [line, ...under]) ledger?.whole(taken, 'definition');
  }
  return rest;
}

function properLine({ isSystem, rest }: Opener): string {
  return `define${isSystem ? ' system' : ''}: ${textOf(rest).replace(/:$/, '')}`;
}

function nearMiss(line: Line, opener: Opener): Message {
  const { content } = line.marked();
  const [at, text] = [rangeIn(line, spanOf(content)), properLine(opener)];
  const reason = `${quote(textOf(content))} is taken as a definition. Write ${quote(text)}.`;
  return warning('unclear-definition', at, reason, [{ title: `Change to ${quote(text)}`, ...at, text }]);
}

function outlineOf(top: Line, under: readonly Line[]): OutlineLine {
  const nodeOf = (line: Line): OutlineLine => {
    const span = spanOf(line.marked().content);
    // The text is taken as typed, since a formula's `*` is no emphasis.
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

function draftOf(top: Line, head: Tokens, under: readonly Line[], lexicon: Lexicon): Draft {
  const whole = (line: Line) => rangeIn(line, spanOf(line.marked().content));
  const fields = readShorthand(head, lexicon);
  const fieldsAt = new Map<string, ReturnType<typeof whole>>();
  let list: string[] | undefined;
  for (const line of under) {
    const text = textOf(line.marked().content);
    const [, field = text, value = ''] = /^([^:]*):\s*(.*)$/.exec(text) ?? [];
    if (list && line.bulleted) list.push(text);
    else {
      list = value === '' ? [] : undefined;
      fields.set(field, list ?? value);
      fieldsAt.set(field, whole(line));
    }
  }
  return { fields, at: whole(top), fieldsAt };
}

/** `Moonblade (longsword, 2 lb, attuned)`, or `Canoe, 40 lb`. */
function readShorthand(head: Tokens, lexicon: Lexicon): Map<string, unknown> {
  const end = figuresAt(head, lexicon);
  const tokens = nest(head.slice(0, end), lexicon.catalogue);
  const group = tokens.findIndex(({ kind }) => kind === 'group');
  const fields = new Map<string, unknown>([
    ['name', textOf(group < 0 ? tokens : tokens.slice(0, group)).replace(/ ?[,;:=–—-]$/, '')],
  ]);
  const append = (field: string, value: string): unknown =>
    fields.set(field, [fields.get(field), value].filter(Boolean).join(', '));
  const details =
    group < 0
      ? []
      : tokens.slice(group).flatMap((token) => piecesOf(token.kind === 'group' ? (token.inner ?? []) : [token]));
  for (const { tokens: detail } of [...details, ...piecesOf(head.slice(end))].slice(0, 20)) {
    const text = textOf(detail);
    const facts = asCoinWeight(detail, lexicon) ?? readDetail(detail, lexicon);
    if (facts?.weight && facts.costs) fields.set('cost', text).set('weight', text);
    else if (facts?.weight) fields.set('weight', text);
    else if (facts?.costs) append('cost', text);
    else if (facts?.sums) fields.set('price', text);
    else if (facts?.attunement || facts?.exempt) fields.set('attunement', !facts.exempt);
    else if (facts?.magic) fields.set('magic', true);
    else if (facts?.weapon || facts?.properties) {
      if (facts.weapon) fields.set('kind', 'weapon');
      for (const property of facts.properties ?? []) append('properties', property);
    }
    // A second unknown word is reported as a field that does not exist.
    else fields.set(fields.has('countsAs') ? text : 'countsAs', text);
  }
  return fields;
}
