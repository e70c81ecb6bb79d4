import { readDetail } from '../read/grammar/index.js';
import type { Ledger } from '../read/lines/ledger.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { piecesOf } from '../read/resolve/separators.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { nest } from '../read/tokens/nest.js';
import { spanOf, type Tokens, textOf } from '../read/tokens/token.js';
import { plainOf } from '../read/tokens/tokenise.js';
import type { BlockDefinitions, Draft, OutlineLine } from './drafts.js';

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
    const [first, second, third] = line.lead;
    const isSystem = second?.key === 'system' && third?.key === ':';
    if (first?.key !== 'define' || !(isSystem || second?.key === ':')) {
      rest.push(line);
      continue;
    }
    const under: Line[] = [];
    while ((lines[index + 1]?.indent ?? -1) > line.indent) under.push(lines[++index] as Line);
    if (isSystem) block.systems.push(outlineOf(line, under));
    else block.items.push(draftOf(line, under, lexicon));
    for (const taken of [line, ...under]) ledger?.whole(taken, 'definition');
  }
  return rest;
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

function draftOf(top: Line, under: readonly Line[], lexicon: Lexicon): Draft {
  const whole = (line: Line) => rangeIn(line, spanOf(line.marked().content));
  const fields = readShorthand(nest(top.marked().content.slice(2), lexicon.catalogue), lexicon);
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

/** `Moonblade (longsword, 2 lb, attuned)`. */
function readShorthand(tokens: Tokens, lexicon: Lexicon): Map<string, unknown> {
  const group = tokens.findIndex(({ kind }) => kind === 'group');
  const fields = new Map<string, unknown>([['name', textOf(group < 0 ? tokens : tokens.slice(0, group))]]);
  const append = (field: string, value: string): unknown =>
    fields.set(field, [fields.get(field), value].filter(Boolean).join(', '));
  const details =
    group < 0
      ? []
      : tokens.slice(group).flatMap((token) => piecesOf(token.kind === 'group' ? (token.inner ?? []) : [token]));
  for (const { tokens: detail } of details.slice(0, 20)) {
    const text = textOf(detail);
    const facts = readDetail(detail, lexicon);
    if (facts?.weight) fields.set('weight', text);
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
