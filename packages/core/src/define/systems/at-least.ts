// The lines of `at least`, which give a status to anyone who has a matching item, whatever the load.
import { oneOf } from '../../basics/text.js';
import { plainStatuses } from '../../systems/kit/defaults.js';
import {
  blankContext,
  houseRulesOf,
  idOf,
  quoteNames,
  roomNotes,
  type Status,
  type System,
} from '../../systems/kit/index.js';
import { wordingOf } from '../../words/wording.js';
import { askedBy, costItemOf, costItemsOf } from './cost-items.js';
import { matchesAny, type Name } from './match.js';
import { readNames, type Vocabulary } from './names.js';
import { type Line, shouldRead, split, wrongLine, wrongWord } from './outline.js';
import type { Rule } from './rule.js';

export interface LeastStatus extends Pick<Status, 'id' | 'label'> {
  names: readonly Name[];
}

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

export function readLeastStatus(line: Line, statuses: readonly Named[], vocabulary: Vocabulary): LeastStatus {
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

/** Raises the status to the worst that any item brings, and then asks `verdict`, which is the base's. */
export function leastVerdict({ least, base, unit }: Rule, verdict: System['verdict']): System['verdict'] {
  const asked = askedBy(least);
  return (standing, context) => {
    const { statuses } = standing;
    const things = costItemsOf(context.entries, asked, (entry, isWorn, whole = entry) =>
      costItemOf(entry, isWorn, whole, base?.kinds),
    );
    let raised = { index: statuses.findIndex(({ id }) => id === standing.status?.id), causes: things.slice(0, 0) };
    for (const { id, label, names } of statuses[0] ? least : []) {
      const index = statuses.findIndex((status) => status.id === id);
      const causes = things.filter((thing) => thing.entry.quantity > 0 && matchesAny(names, thing));
      if (causes[0] && index > raised.index) raised = { index, causes };
      if (causes[0] && index < 0) {
        const reason = `“at least” gives the status “${label}”, which this character cannot have. Add the house rule that brings it to the system's “rules”.`;
        context.warn({ setting: 'system' }, 'unclear-definition', reason);
      }
    }
    if (!raised.causes[0]) return verdict?.(standing, context) ?? {};
    const worse = { ...standing, status: statuses[raised.index] };
    const found = { status: worse.status, ...verdict?.(worse, context) };
    if (context.quiet || found.status?.id !== worse.status?.id) return found;
    const cause = `This is because of ${quoteNames(raised.causes.map(({ entry }) => entry)).replace(/[“”]/g, '')}`;
    return { ...found, notes: [cause, ...(found.notes ?? roomNotes(worse, unit, context.wording))] };
  };
}
