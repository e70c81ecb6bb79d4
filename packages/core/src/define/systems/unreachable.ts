import { itemKinds } from '../../catalogue/item.js';
import { quote } from '../../systems/kit/index.js';
import type { WorkLeft } from './limits.js';
import {
  ITEM_WORDS,
  isRest,
  isSubject,
  type MatchFacts,
  matches,
  matchesAny,
  type Name,
  partsOf,
  wordsOfItem,
} from './match.js';

/** A line of `costs` or of `counts`. */
interface Matching {
  label: string;
  names: readonly Name[];
  cost?: { isSurcharge: boolean };
}

type Rival = { name: Name; line: Matching };

/** The lines with a name that can never match, and why. */
export function unreachable(lines: readonly Matching[], budget: WorkLeft): Map<Matching, string> {
  const reasons = new Map<Matching, string>();
  const above: Rival[] = [];
  for (const line of lines) {
    const rivals = line.cost?.isSurcharge ? [] : above;
    const [reason] = line.names.flatMap((name) => whyUnreachable(name, rivals, line, budget) ?? []);
    if (reason) reasons.set(line, reason);
    rivals.push(...line.names.map((name) => ({ name, line })));
  }
  return reasons;
}

/**
 * Says why a name can never match, by trying it on a sample of every sort of item. Returns undefined if some sample
 * reaches it, or if the budget runs out.
 */
function whyUnreachable(name: Name, rivals: readonly Rival[], line: Matching, budget: WorkLeft): string | undefined {
  if (budget.trials < 0) return undefined;
  let taker: Matching | undefined;
  for (const facts of samplesFor(
    name,
    rivals.flatMap((rival) => partsOf(rival.name)),
  )) {
    budget.trials -= rivals.length + 1;
    if (budget.trials < 0) return undefined;
    if (!matches(name, facts)) continue;
    const rival = rivals.find((earlier) => matches(earlier.name, facts));
    if (!rival) return undefined;
    taker ??= rival.line;
  }
  const advice = `Move it above that line${line.cost ? ', or give its cost a sign to make it a surcharge' : ''}.`;
  const why = taker
    ? `${quote(taker.label)} comes first. ${advice}`
    : 'no item fits all of those words. Change it, or remove it.';
  return `${quote(name.text)} can never match, since ${why}`;
}

/** Whether one item can match two of these lines, apart from `anything else`. Returns true if the budget runs out. */
export function overlap(lines: readonly Matching[], budget: WorkLeft): boolean {
  return lines.some((line) => {
    const rivals = lines.flatMap((other) => (other === line ? [] : other.names.filter((name) => !isRest(name))));
    return line.names.some((name) => {
      for (const facts of isRest(name) ? [] : samplesFor(name, rivals.flatMap(partsOf))) {
        budget.trials -= rivals.length + 1;
        if (budget.trials < 0 || (matches(name, facts) && matchesAny(rivals, facts))) return true;
      }
      return false;
    });
  });
}

/** Yields one sample for each sort of thing that these names can distinguish. */
function* samplesFor(name: Name, rivals: readonly Name[]): Generator<MatchFacts> {
  const all = [...partsOf(name), ...rivals];
  const exceptions = all.flatMap(({ except }) => except);
  const bounds = all.flatMap(({ weights }) => weights.map(({ figure }) => figure));
  const weights = new Set([0, ...bounds.flatMap((bound) => [bound, bound + 1e-6])]);
  const isEntryWord = (word: string): boolean => !ITEM_WORDS.some((known) => known === word);
  const needed = name.words.filter(isEntryWord);
  // An extra word such as “magic” can stop an earlier line from matching only if that line has it as an exception.
  const helpful = [...new Set(exceptions.flatMap(({ words }) => words))].filter(isEntryWord);

  for (const { item, words: own } of itemsLike(name, exceptions)) {
    for (let chosen = 0; chosen < 2 ** helpful.length; chosen++) {
      const words = new Set([...own, ...needed, ...helpful.filter((_, index) => chosen & (1 << index))]);
      if (words.has('attunement')) words.add('magic');
      for (const pounds of weights) yield { item, pounds, words };
    }
  }
}

/** Every sort of weapon that words can tell apart. */
const WEAPONS = [
  ['', 'light', 'heavy'],
  ['', 'thrown'],
  ['one-handed weapon', 'two-handed'],
  ['melee weapon', 'ranged weapon'],
].reduce<string[][]>((sorts, words) => sorts.flatMap((sort) => words.map((word) => [...sort, word])), [[]]);

function itemsLike(name: Name, exceptions: readonly Name[]): Array<{ item: MatchFacts['item']; words: string[] }> {
  const named = [name, ...exceptions].flatMap(({ item }) => (item ? [{ item, words: wordsOfItem(item) }] : []));
  const sorts: Partial<Record<string, string[][]>> = { weapon: WEAPONS, armour: [['light'], ['medium'], ['heavy']] };
  const { item: own, family } = name;
  // Add a similar item that no line names, such as another rope or any sort of sword.
  const id = own && family ? `other-${own.id}` : '';
  const unnamed =
    own && !own.vague
      ? [{ item: { id, baseId: id, kind: own.kind }, words: wordsOfItem(own) }]
      : itemKinds.flatMap((kind) => (sorts[kind] ?? [[]]).map((words) => ({ item: { id, baseId: id, kind }, words })));
  return [...named, ...unnamed].filter(({ item }) => isSubject(name, item));
}
