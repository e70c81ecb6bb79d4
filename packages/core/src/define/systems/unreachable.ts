import { itemKinds } from '../../catalogue/item.js';
import { quote } from '../../systems/kit/index.js';
import type { Budget } from './limits.js';
import { ITEM_WORDS, isSubject, type MatchFacts, matches, type Name, partsOf, wordsOfItem } from './match.js';

/** A line of `costs` or of `counts`. */
interface Matching {
  label: string;
  names: readonly Name[];
  cost?: { isSurcharge: boolean };
}

/** The lines with a name that can never match, and why. Each name is tried on one thing of every sort. */
export function unreachable(lines: readonly Matching[], budget: Budget): Map<Matching, string> {
  const reasons = new Map<Matching, string>();
  const above: Array<{ name: Name; line: Matching }> = [];
  for (const line of lines) {
    for (const name of line.names) {
      const rivals = line.cost?.isSurcharge ? [] : above;
      let taker: Matching | undefined;
      let isPaid = false;
      for (const facts of samplesFor(
        name,
        rivals.flatMap((rival) => partsOf(rival.name)),
      )) {
        budget.trials -= rivals.length + 1;
        if (budget.trials < 0) return reasons;
        if (!matches(name, facts)) continue;
        const rival = rivals.find((earlier) => matches(earlier.name, facts));
        taker ??= rival?.line;
        isPaid = !rival;
        if (isPaid) break;
      }
      if (isPaid || reasons.has(line)) continue;
      const why = taker
        ? `${quote(taker.label)} comes first. Move it above that line${line.cost ? ', or give its cost a sign to make it a surcharge' : ''}.`
        : 'nothing is all of that. Change it, or remove it.';
      reasons.set(line, `${quote(name.text)} can never match, since ${why}`);
    }
    if (!line.cost?.isSurcharge) above.push(...line.names.map((name) => ({ name, line })));
  }
  return reasons;
}

/** One thing of each sort that these names can tell apart. */
function* samplesFor(name: Name, rivals: readonly Name[]): Generator<MatchFacts> {
  const all = [...partsOf(name), ...rivals];
  const exceptions = all.flatMap(({ except }) => except);
  const bounds = all.flatMap(({ over, under }) => [over ?? [], under ?? []].flat());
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

function itemsLike(name: Name, exceptions: readonly Name[]): Array<{ item: MatchFacts['item']; words: string[] }> {
  const named = [name, ...exceptions].flatMap(({ item }) => (item ? [{ item, words: wordsOfItem(item) }] : []));
  const weapons = ['', 'light', 'heavy'].flatMap((weight) =>
    ['', 'thrown', 'two-handed', 'thrown two-handed'].map((use) => `${weight} ${use}`),
  );
  const sorts: Partial<Record<string, string[]>> = { weapon: weapons, armour: ['light', 'medium', 'heavy'] };
  const { item: own, family } = name;
  // A relative that no line names: another rope, or any sort of sword.
  const id = own && family ? `other-${own.id}` : '';
  const unnamed =
    own && !own.vague
      ? [{ item: { id, baseId: id, kind: own.kind }, words: wordsOfItem(own) }]
      : itemKinds.flatMap((kind) =>
          (sorts[kind] ?? ['']).map((words) => ({ item: { id, baseId: id, kind }, words: words.split(' ') })),
        );
  return [...named, ...unnamed].filter(({ item }) => isSubject(name, item));
}
