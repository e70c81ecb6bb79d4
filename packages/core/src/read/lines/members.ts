// Finds where a haul names a member of its party: `Bo: longsword`, `Idol (to Bo)`, `Tent on the mule`. A member may be
// called Pike or Rose, so each mention is replaced by a neutral token before the line is read.

import { keyOf } from '../../catalogue/words.js';
import { terms } from '../english/terms.js';
import { isKey, type Offsets, spanOf, type Token, type Tokens, textOf, tokenOf } from '../tokens/token.js';
import type { Line } from './line.js';

export interface MemberNames {
  /** The member that some words name, by the words' `keyOf`. */
  byKey: ReadonlyMap<string, string>;
  /**
   * Whether a name can assign an item without a `to` before it. `Pike` cannot, since in `Weapons: Pike` it is an item.
   */
  standsAlone(key: string): boolean;
  /** Set for the record of a haul, where only labels name members, since an item's notes may mention anybody. */
  isRecord?: boolean;
}

/** A token that replaces a member's name. The reader sees it as the word `carried`, which has no effect. */
interface MemberToken extends Token {
  member: string;
}

interface Mention {
  from: number;
  to: number;
  member: string;
  /** The marks that must be added for it to be read as a label or a detail. */
  needs?: 'colon' | 'brackets';
}

export const LEFT_BEHIND = 'Left behind';

const LEADS = terms('to for on with carried_by given_to taken_by goes_to give_to assigned_to');
/** Words that always introduce a member. A plain `to` does not, since `Letter to Bo` is an item's name. */
const SURE_LEADS = terms('on_the carried_by given_to taken_by goes_to');
const TAKES = terms('takes gets carries keeps took');
const LONGEST_NAME = 10;

export function memberIn(tokens: Tokens): string | undefined {
  return tokens.find((token): token is MemberToken => 'member' in token)?.member;
}

/** The members that a line names in its items' details, and where. */
export function mentionsIn(line: Line): Array<Offsets & { member: string }> {
  const { content } = line.marked();
  return content.flatMap((token, at) => {
    const member = memberIn([token]);
    return member && at > 0 && !isKey(content[at + 1], ':') ? { start: token.start, end: token.end, member } : [];
  });
}

export function withMembersMarked(line: Line, names: MemberNames): Line {
  const marked = line.marked();
  const content: Token[] = [];
  let hasMention = false;
  for (let at = 0; at < marked.content.length; ) {
    const mention =
      labelAt(marked.content, at, line, names) ??
      (names.isRecord ? undefined : (afterMarkAt(marked.content, at, names) ?? detailAt(marked.content, at, names)));
    content.push(...(mention ? tokensFor(mention, marked.content) : marked.content.slice(at, at + 1)));
    hasMention ||= mention !== undefined;
    at = mention?.to ?? at + 1;
  }
  return hasMention ? { ...line, readings: [], lead: content, marked: () => ({ ...marked, content }) } : line;
}

function tokensFor({ from, to, member, needs }: Mention, tokens: Tokens): Token[] {
  const words = tokens.slice(from, to);
  const { start, end } = spanOf(words);
  const token: MemberToken = { ...tokenOf('word', textOf(words), 'carried', start, end, words[0]?.gap ?? 0), member };
  const mark = (text: string, at: number): Token => tokenOf('mark', text, text, at, at, 0);
  if (needs === 'brackets') return [mark('(', start), token, mark(')', end)];
  return needs === 'colon' ? [token, mark(':', end)] : [token];
}

/** The longest name that starts at a token, or after a `the`. It never ends in a mark, unless that closes a bracket. */
function nameAt(tokens: Tokens, at: number, names: MemberNames): { member: string; end: number } | undefined {
  return nameFrom(tokens, at, names) ?? (isKey(tokens[at], 'the') ? nameFrom(tokens, at + 1, names) : undefined);
}

function nameFrom(tokens: Tokens, start: number, names: MemberNames): ReturnType<typeof nameAt> {
  const first = tokens[start];
  // Most words do not start a name. Comparing the first two letters rules them out quickly.
  const opening = first?.kind === 'mark' ? undefined : first?.key.slice(0, 2);
  if (!opening || ![...names.byKey.keys()].some((key) => key.startsWith(opening) || opening.startsWith(key)))
    return undefined;
  for (let end = Math.min(tokens.length, start + LONGEST_NAME); end > start; end--) {
    const words = tokens.slice(start, end);
    const closes = isKey(words.at(-1), ')') && words.some(({ key }) => key === '(');
    const member = words.at(-1)?.kind === 'mark' && !closes ? undefined : names.byKey.get(keyOf(textOf(words)));
    if (member) return { member, end };
  }
  return undefined;
}

/** Finds a member's name used as a label: `Bo:`, `For Bo:`, `Bo's share:`, `Bo takes`, or a heading. */
function labelAt(tokens: Tokens, at: number, line: Line, names: MemberNames): Mention | undefined {
  if (at > 0 && !isKey(tokens[at - 1], ';', '.', ',')) return undefined;
  const name = nameAt(tokens, at, names) ?? nameAt(tokens, LEADS.at(tokens, at)?.end ?? tokens.length, names);
  if (!name) return undefined;
  const hasVerb = TAKES.has(tokens[name.end]);
  const to = name.end + (hasVerb || isKey(tokens[name.end], 'share') ? 1 : 0);
  const mention = { from: at, to, member: name.member };
  if (isKey(tokens[to], ':')) return mention;
  const isHeading = to === tokens.length && (line.heading !== undefined || tokens[0]?.bold);
  return at === 0 && (hasVerb || isHeading) ? { ...mention, needs: 'colon' } : undefined;
}

/** Finds a member's name after a mark: `Shield - Bo`, `Shield: Bo`, `Shield -> Bo`. The mention includes the mark. */
function afterMarkAt(tokens: Tokens, at: number, names: MemberNames): Mention | undefined {
  let start = at;
  while (start < at + 3 && isKey(tokens[start], '-', '—', ':', '=', '>', '→')) start++;
  // The hyphen of `Half-Bo` joins two words.
  const isApart = at > 0 && start > at && (tokens[at]?.key !== '-' || (tokens[at]?.gap ?? 0) > 0);
  const name = isApart ? nameAt(tokens, start, names) : undefined;
  if (!name || !endsDetail(tokens, name.end) || !names.standsAlone(keyOf(textOf(tokens.slice(start, name.end)))))
    return undefined;
  return { from: at, to: name.end, member: name.member, needs: 'brackets' };
}

function endsDetail(tokens: Tokens, at: number): boolean {
  return at === tokens.length || isKey(tokens[at], ')', ']', ',', ';', '.', '|', '(');
}

/** Finds a member's name in an item's details: `(to Bo)`, `(3 lb, carried by Bo)`, `Tent on the mule`. */
function detailAt(tokens: Tokens, at: number, names: MemberNames): Mention | undefined {
  const isSetOff = isKey(tokens[at - 1], '(', '[', ',', ';', '-', '—', '|');
  if (at === 0 || !(isSetOff || SURE_LEADS.at(tokens, at))) return undefined;
  const lead = LEADS.at(tokens, at);
  // A name alone counts only in brackets or in a table's cell, since after a comma it may be one more item.
  const name = lead || isKey(tokens[at - 1], '(', '|') ? nameAt(tokens, lead?.end ?? at, names) : undefined;
  if (!name || !endsDetail(tokens, name.end)) return undefined;
  return { from: at, to: name.end, member: name.member, needs: isSetOff ? undefined : 'brackets' };
}

/** In the record of a haul, every label at the margin is a share, whether or not a block of that name still exists. */
export function sharesIn(lines: readonly Line[]): MemberNames {
  const margin = lines.reduce((least, { indent }) => Math.min(least, indent), Number.POSITIVE_INFINITY);
  const labels = lines.flatMap(({ indent, bulleted, lead }) => {
    const colon = lead.slice(0, LONGEST_NAME + 1).findIndex(({ key }) => key === ':');
    return indent === margin && colon > 0 && (!bulleted || lines[0]?.bulleted) ? textOf(lead.slice(0, colon)) : [];
  });
  const isLeft = (label: string): boolean => /^(?:left(?: behind)?|not carried)$/i.test(label);
  const byKey = new Map(labels.map((label) => [keyOf(label), isLeft(label) ? LEFT_BEHIND : label]));
  return { byKey, standsAlone: () => false, isRecord: true };
}
