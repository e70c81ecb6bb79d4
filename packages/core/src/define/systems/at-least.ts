// The lines of `at least`, which give a status to anyone who has a matching item, whatever the load.
import { firstFew, oneOf } from '../../basics/text.js';
import { plainStatuses } from '../../systems/kit/defaults.js';
import {
  blankContext,
  type Context,
  houseRulesOf,
  idOf,
  roomNotes,
  type Standing,
  type Status,
  type System,
} from '../../systems/kit/index.js';
import { wordingOf } from '../../words/wording.js';
import { askedBy, type CostItem, costItemOf, costItemsOf } from './cost-items.js';
import { matchesAny } from './match.js';
import { readNames, type Vocabulary } from './names.js';
import { shouldRead, split, type TextLine, wrongLine, wrongWord } from './outline.js';
import type { DataRule, LeastStatus } from './rule.js';

type Named = Pick<Status, 'id' | 'label'>;

/** The statuses that a system has for an ordinary character, under all its house rules. */
export function statusesOf(system: System | undefined): readonly Named[] {
  const context = blankContext({
    rules: new Set(Object.keys(houseRulesOf(system ?? {}))),
    edition: '2014',
    wording: wordingOf({}),
  });
  const scores = { dex: 10, con: 10, int: 10, wis: 10, cha: 10, level: 1 };
  return (
    system?.statuses?.(150, { ...context, character: { ...context.character, strength: 10, scores } }) ??
    plainStatuses(0)
  );
}

export function readLeastStatus(line: TextLine, statuses: readonly Named[], vocabulary: Vocabulary): LeastStatus {
  const [things, typed] = split(line);
  const find = (text: string): Named | undefined =>
    statuses.find(({ id, label }) => [id, idOf(label)].includes(idOf(text)));
  const labels = statuses.map(({ label }) => label);
  if (!typed)
    throw wrongLine(line, `needs a status after a colon, as in “worn heavy armour: ${labels[1] ?? labels[0]}”.`);
  const status = find(typed);
  if (!status && find(things)) throw shouldRead(line, 'needs its items first.', `${typed}: ${things}`);
  if (!status)
    throw wrongWord(
      line,
      typed,
      'is not a status of this system.',
      labels.map((label) => label.toLowerCase()),
      `Use ${oneOf(labels)}.`,
    );
  return { id: status.id, label: status.label, names: readNames(things, line, vocabulary) };
}

/**
 * Returns a verdict function that raises the status to the worst that any carried item requires, and then calls
 * `verdict`, the base system's own.
 */
export function leastVerdict({ least, base, unit }: DataRule, verdict: System['verdict']): System['verdict'] {
  const asked = askedBy(least);
  const named = least.flatMap(({ names }) => names.flatMap(({ kinds, item }) => (item ? 'any' : (kinds ?? 'any'))));
  const kinds = named.includes('any') || asked.packs.size > 0 ? undefined : new Set(named);
  return (standing, context) => {
    // Which armour is worn depends only on the other armour, so the other kinds can be left out.
    const entries = context.entries.filter(({ item }) => kinds?.has(item.kind) ?? true);
    const things = costItemsOf(entries, asked, (entry, isWorn, whole = entry) =>
      costItemOf(entry, isWorn, whole, base?.kinds),
    );
    const raised = standing.status && worstBrought(least, things, standing, context);
    if (!raised) return verdict?.(standing, context) ?? {};
    const worse = { ...standing, status: raised.status };
    const found = { status: raised.status, ...verdict?.(worse, context) };
    if (context.quiet || found.status?.id !== raised.status.id) return found;
    const cause = `This is because of ${firstFew(
      raised.causes.map(({ entry }) => entry.name),
      3,
    )}`;
    return { ...found, notes: [cause, ...(found.notes ?? roomNotes(worse, unit, context.wording))] };
  };
}

/** Returns the worst status that `at least` gives for these items, if it is worse than the status for the load. */
function worstBrought(
  least: readonly LeastStatus[],
  things: readonly CostItem[],
  { statuses, status }: Standing,
  { warn }: Context,
): { status: Status; causes: CostItem[] } | undefined {
  let worst = { index: statuses.indexOf(status as Status), causes: [] as CostItem[] };
  for (const { id, label, names } of least) {
    const causes = things.filter((thing) => matchesAny(names, thing));
    if (causes.length === 0) continue;
    const index = statuses.findIndex((each) => each.id === id);
    const advice = "Add the house rule that brings it to the system's “rules”.";
    if (index < 0)
      warn(
        { setting: 'system' },
        'unclear-definition',
        `“at least” gives the status “${label}”, which this character cannot have. ${advice}`,
      );
    if (index > worst.index) worst = { index, causes };
  }
  return worst.causes[0] && { status: statuses[worst.index] as Status, causes: worst.causes };
}
