// `define money`: each line has a coin's names and, after a colon, its worth in other coins.
import { quote } from '../basics/text.js';
import { builtInCatalogue } from '../catalogue/catalogue.js';
import type { Coin } from '../catalogue/money.js';
import { keyOf, pluralOf } from '../catalogue/words.js';
import { limits } from '../model/limits.js';
import { error } from '../model/messages.js';
import { TokenCursor } from './cursor.js';
import { type DefinitionSource, START } from './drafts.js';
import { attempt, definedTwice, Fault } from './fault.js';
import { LONGEST_LINE, MOST_WORDS } from './systems/limits.js';
import { split, type TextLine, wholeText, wrongLine, wrongWord } from './systems/outline.js';

/** A coin whose worth has yet to be worked out. */
interface Listed {
  line: TextLine;
  names: readonly string[];
  /** Its worth, as counts of other coins. Empty for the base coin that the others are measured by. */
  parts: Array<{ count: number; coin: Listed }>;
}

const EXAMPLE = 'as in “shilling, s: 12 pence”';

/** The last definition of money, and its coins. A mistake in it is reported to its source, and leaves no coins. */
export function defineMoney(sources: readonly DefinitionSource[]): { money?: TextLine; coins?: Coin[] } {
  const defined = sources.flatMap((source) => (source.money ?? []).map((money) => ({ money, source })));
  const [last, earlier] = defined.toReversed();
  if (!last) return {};
  const { money, source } = last;
  if (earlier?.source.origin === '' && wholeText(earlier.money) !== wholeText(money))
    source.messages.push(definedTwice('Money', money.at ?? START));
  const coins = attempt(() => readCoins(money));
  if (!(coins instanceof Fault)) return { money, coins };
  const reason = `In the definition of money${source.origin}, ${coins.problem}`;
  source.messages.push(error('invalid-definition', coins.at ?? money.at ?? START, reason, coins.fixes));
  return { money };
}

function readCoins({ children: lines }: TextLine): Coin[] {
  if (!lines[0]) throw new Fault('there are no coins. Indent a line for each under it, such as “penny, pence, d”.');
  if (lines[MOST_WORDS]) throw wrongLine(lines[MOST_WORDS], `is over the limit of ${MOST_WORDS} coins.`);
  const byName = new Map<string, Listed>();
  const listed = lines.map((line): Listed => {
    const coin = { line, names: coinNamesIn(line), parts: [] };
    for (const name of coin.names) {
      if ((byName.get(keyOf(name) || name) ?? coin) !== coin)
        throw wrongWord(line, name, 'is the name of another coin.', [], 'Remove one.');
      byName.set(keyOf(name) || name, coin);
    }
    return coin;
  });
  for (const coin of listed) coin.parts = partsOf(coin, byName);
  const [, second] = listed.filter(({ parts }) => parts.length === 0);
  if (second)
    throw wrongLine(
      second.line,
      `needs its worth after a colon, ${EXAMPLE}. Only one coin may be left without a worth.`,
    );

  const worths = new Map<Listed, number>();
  const worthOfCoin = (coin: Listed, depth = 0): number => {
    if (depth > listed.length)
      throw wrongLine(coin.line, 'has a worth that depends on itself, in a circle. Leave one coin with no worth.');
    const worth =
      worths.get(coin) ??
      coin.parts.reduce((all, part) => all + part.count * worthOfCoin(part.coin, depth + 1), coin.parts[0] ? 0 : 1);
    worths.set(coin, worth);
    return worth;
  };
  return listed.map((coin) => coinOf(coin, worthOfCoin(coin) / worthOfCoin(listed[0] as Listed)));
}

function coinNamesIn(line: TextLine): string[] {
  const [text, worth] = split(line);
  if (line.children[0]) throw wrongLine(line.children[0], 'is indented under a coin. Indent it less.');
  const names = text
    .split(/[,;/()]| or /)
    .map((name) => name.trim().replace(/\.$/, ''))
    .filter(Boolean);
  if (!names[0] || line.text.length > LONGEST_LINE || names.some((name) => /\d|=/.test(name) || name.length > 40))
    throw wrongLine(
      line,
      `must have ${worth ? "only the coin's names before its colon" : "a coin's names, a colon and its worth"}, ${EXAMPLE}.`,
    );
  return names;
}

/** Reads a coin's worth, such as `12 pence`, `1 crown 6 pence`, `1/12 shilling` or `20 to the pound`. */
function partsOf(own: Listed, byName: ReadonlyMap<string, Listed>): Listed['parts'] {
  const cursor = new TokenCursor(split(own.line)[1]);
  const names = [...byName.values()].flatMap((coin) => coin.names);
  const coinAt = (): Listed | undefined => {
    const sign =
      cursor.next?.kind === 'mark' && byName.has(cursor.next.text) ? cursor.tokens[cursor.at++]?.text : undefined;
    return byName.get(sign ?? keyOf(cursor.name(names) ?? ''));
  };
  const parts: Listed['parts'] = [];
  cursor.take('worth|=?');
  if (cursor.text === '1') return parts;
  while (!cursor.isDone) {
    const [before, count = 0] = [coinAt(), cursor.number()];
    const isShare = cursor.take('per|to_the|to_a|in_a');
    const coin = before ?? coinAt();
    if (!coin && cursor.next?.kind === 'word')
      throw wrongWord(
        own.line,
        cursor.next.text,
        'is not one of these coins.',
        names,
        `Give ${quote(cursor.next.text)} a line of its own.`,
      );
    if (!coin || !(count > 0))
      throw wrongLine(own.line, `needs a number above 0 and another coin after its colon, ${EXAMPLE}.`);
    parts.push({ count: isShare ? 1 / count : count, coin });
    cursor.take('.? ,|and|+?');
  }
  return parts;
}

function coinOf({ line, names }: Listed, worth: number): Coin {
  if (worth > limits.quantity || worth < 1e-4)
    throw wrongLine(
      line,
      'differs too much in worth from the first coin. Start the list with a coin that is closer to it in worth.',
    );
  // A single letter, such as `s`, is not enough to make it a standard coin.
  const usual = names.map((name) => (name.length > 1 ? builtInCatalogue().get(keyOf(name)) : undefined));
  const standard = usual.find((item) => item?.kind === 'coin' && item.id !== 'coin')?.id;
  const [first = '', ...others] = names.toSorted((a, b) => Number(!keyOf(a)) - Number(!keyOf(b)));
  if (standard && usual[0]?.id === standard) return { one: standard, many: standard, names, worth, standard };
  const isShort = first.length < 3 || !/[aeiouy]/i.test(first);
  const { one, many } = isShort ? { one: first, many: first } : pluralOf(first.toLowerCase());
  // Look for an irregular plural, such as `pence`, among the coin's other names.
  const given = others.find(
    (name) =>
      !isShort && !name.includes(' ') && name.toLowerCase().startsWith(one.slice(0, 3)) && name.length >= one.length,
  );
  return { one, many: (one.includes(' ') ? undefined : given?.toLowerCase()) ?? many, names, worth, standard };
}
