// Warns about lines of a haul that seem meant to give things to members, and do not.

import { quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';
import { type Message, warning } from '../model/messages.js';
import { NUMBER_WORDS } from '../read/english/figures.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { type MemberNames, memberIn } from '../read/lines/members.js';
import type { LineReading } from '../read/reading.js';
import { isCapitalised, isKey, isWord, spanOf, type Token, type Tokens, textOf } from '../read/tokens/token.js';
import type { Carrier } from '../sheets/carrier.js';
import { namesOfMembers } from './member-names.js';

export function warnOfUnclearShares({ parsed, members = [] }: Carrier): Message[] {
  const names = namesOfMembers(members).byKey;
  return (parsed?.layout.lines ?? []).flatMap((line, index) => {
    const segments = parsed?.outline.readings[index]?.segments ?? [];
    const labels = segments.flatMap(({ label }) => (label && !memberIn(label.tokens) ? [label.tokens] : []));
    const { content } = line.marked();
    const afterTo = content.filter((_, at) => isKey(content[at - 1], 'to') && isKey(content[at - 2], '(', ','));
    const forSeveral = [...labels.filter((label) => namesSeveral(label, names)), ...coinsForEach(content, segments)];
    const maybeNames = [...labels.filter((label) => label.length === 1).flat(), ...afterTo];
    return [
      ...forSeveral.slice(0, 1).map((tokens) => {
        const reason = `${quote(textOf(tokens))} does not give each member a share, and what it lists is counted only once. Write the whole amount with “split: equal”, or a line for each member.`;
        return warning('unread-detail', rangeIn(line, spanOf(tokens)), reason);
      }),
      ...dividedStack(content, line, names),
      ...maybeNames.flatMap((word) => misspeltName(word, line, names)),
    ];
  });
}

/** Whether a label addresses several members at once, as in `Each:`, `For everyone:` or `Ada and Bo:`. */
function namesSeveral(label: Tokens, names: MemberNames['byKey']): boolean {
  const words = label.filter((word) => isWord(word) && !isKey(word, 'for', 'to', 'and', 'get', 'member', 'player'));
  const isForAll = words.length === 1 && isKey(words[0], 'each', 'everyone', 'everybody');
  return isForAll || (words.length > 1 && words.every(({ key }) => names.has(key)));
}

/** Warns about a line that tries to divide its items among members, as in `4 potions (2 to Ada, 2 to Bo)`. */
function dividedStack(content: Tokens, line: Line, names: MemberNames['byKey']): Message[] {
  const at = content.findIndex(
    (word, index) =>
      isKey(word, 'to', 'for') && names.has(content[index + 1]?.key ?? '') && isAmount(content, index - 1),
  );
  if (at < 0) return [];
  const words = content.slice(at - 1, at + 2);
  const reason = `${quote(textOf(words))} assigns nothing. Give each member's part a line of its own, starting with their name and a colon.`;
  return [warning('unread-detail', rangeIn(line, spanOf(words)), reason)];
}

function isAmount(content: Tokens, at: number): boolean {
  const word = content[at];
  return (
    word?.kind === 'number' ||
    NUMBER_WORDS.has(word) ||
    isKey(word, 'half', 'rest') ||
    content[at - 1]?.kind === 'number'
  );
}

/** Returns the line's tokens if it gives coins to every member, as in `100 gp each`. */
function coinsForEach(content: Tokens, segments: LineReading['segments']): Tokens[] {
  const phrases = segments.flatMap((segment) => segment.phrases ?? []);
  const isMoney = phrases.length > 0 && phrases.every(({ item }) => item?.kind === 'coin');
  return isMoney && content.some((word) => isKey(word, 'each', 'apiece')) ? [content] : [];
}

function misspeltName(word: Token, line: Line, names: MemberNames['byKey']): Message[] {
  if (!isCapitalised(word) || names.has(word.key)) return [];
  // `nearest` allows no typo in a very short word, so also accept a name that has one letter added or missing.
  const isOneLetterOff = (key: string): boolean => key === word.key.slice(0, -1) || key.slice(0, -1) === word.key;
  const meant = names.get(nearest(word.key, names.keys()) ?? [...names.keys()].find(isOneLetterOff) ?? '');
  if (!meant) return [];
  const at = rangeIn(line, word);
  const reason = `Nobody in the party is called ${quote(word.text)}, so this assigns nothing. Did you mean ${quote(meant)}?`;
  return [warning('unread-detail', at, reason, [{ title: `Change to “${meant}”`, ...at, text: meant }])];
}
