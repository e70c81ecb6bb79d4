import { oneOf, quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';
import { houseRulesOf } from '../model/house-rules.js';
import { type Fix, type Message, type Range, rangeOf, warning } from '../model/messages.js';
import type { Status, System } from '../model/system.js';
import { type Figures, measure } from '../score/measure.js';
import type { Sheet } from '../sheets/carrier.js';
import { allOf } from '../words/names.js';
import { type Allowance, rankOf } from './bins.js';
import type { Member } from './members.js';
import { greatest } from './solver/fitter.js';

/** Loads are searched in thousandths of a unit, up to a maximum. */
const [GRAINS, MOST_GRAINS] = [1000, 1e12];

const idOf = (text: string): string =>
  text
    .toLowerCase()
    .match(/[^\s"'._-]+/g)
    ?.join('-') ?? '';

/**
 * Returns how far each member may be loaded, as steps from strictest to loosest. The first step worsens nobody's
 * status, and each later one allows one status more, up to `allow`. No plan may exceed the last step.
 */
export function allowancesOf(
  members: readonly Member[],
  party: Sheet,
  system: System,
  messages: Message[],
): Allowance[][] {
  const { settings } = party;
  const wanted = idOf(settings.allow ?? '');
  const isWanted = ({ id, label }: Status): boolean => id === wanted || idOf(label) === wanted;
  const allowed = members.map(({ before }) => before.statuses.findIndex(isWanted));
  const hasStatuses = members.some(({ before }) => before.statuses.length > 0);
  if (wanted && wanted !== 'none' && hasStatuses && allowed.every((rank) => rank < 0))
    messages.push(unknownStatus(wanted, party, members, system));
  const last = Math.max(0, ...allowed);
  const moving = members.map((member, place) =>
    (allowed[place] ?? 0) > 0 ? heaviestMoving(member, system) : undefined,
  );
  return Array.from({ length: last + 1 }, (_, step) =>
    // Members with rules of their own may have fewer statuses, so the steps are counted back from `allow`.
    members.map(({ before }, place) => allowanceFor(before, (allowed[place] ?? -1) - (last - step), moving[place])),
  );
}

/**
 * Returns one member's allowance. `reach` is the rank of the worst status allowed, and `heaviest` is the member's
 * figures under the greatest load that they can still move.
 */
function allowanceFor(before: Figures, reach: number, heaviest: Figures | undefined): Allowance {
  const rank = Math.max(rankOf(before), heaviest ? Math.min(reach, rankOf(heaviest)) : reach);
  const { limit, countLimits } = before.statuses[rank] ?? {};
  if (heaviest && !countLimits && reach >= rank && heaviest.total < (limit ?? Number.POSITIVE_INFINITY))
    return { rank, most: heaviest.total };
  if ((limit ?? countLimits) !== undefined && rank < before.statuses.length - 1) return { rank };
  // No load can worsen the last status, so cap the load itself, or a member already in it would take everything.
  const isUnlimited = rank > 0 && reach === rank;
  return { rank, most: Math.max(before.total, limit ?? (isUnlimited ? Number.POSITIVE_INFINITY : 0)) };
}

/** A member's figures under the greatest load that they can still move. Undefined if no load stops them. */
function heaviestMoving({ subject, ridersLoad }: Member, system: System): Figures | undefined {
  const under = (grains: number): Figures => measure(subject, system, ridersLoad + grains / GRAINS);
  if (under(MOST_GRAINS).speed !== 0) return undefined;
  return under(greatest(GRAINS, MOST_GRAINS, (grains) => under(grains).speed !== 0));
}

/** The warning for an `allow` that this system lacks, with fixes that name one of its statuses or add a house rule. */
function unknownStatus(
  wanted: string,
  { settings, given }: Sheet,
  members: readonly Member[],
  system: System,
): Message {
  const heavier = (...more: string[]): string[] => {
    const statuses = members.flatMap(({ subject: { inventory, settings: own } }) => {
      const rules = new Set([...own.rules, ...more]);
      return measure({ inventory, settings: { ...own, rules } }, system).statuses.slice(1);
    });
    return [...new Set(statuses.map(({ id }) => id))];
  };
  const known = heavier();
  const meant = nearest(wanted, known);
  const byRule = Object.keys(houseRulesOf(system))
    .map((rule) => ({ rule, added: heavier(rule).filter((id) => !known.includes(id)) }))
    .filter(({ added }) => added.length > 0);
  const sentences = [
    `${quote(`allow: ${settings.allow}`)} is not a status under ${quote(system.id)} with these rules, so nobody's status may get worse.`,
    meant && `Did you mean “${meant}”?`,
    known[0] && `Write ${oneOf(known)}.`,
    ...byRule.map(({ rule, added }) => `“rules: ${rule}” would add ${allOf(added)}.`),
  ];
  const { valueAt } = given.get('allow') ?? {};
  const fixesAt = (value: Range): Fix[] => [
    ...byRule
      .filter(({ added }) => added.includes(wanted))
      .map(({ rule }) => ({
        title: `Add “rules: ${rule}”`,
        ...rangeOf({ line: value.endLine, column: value.endColumn }),
        text: `\nrules: ${rule}`,
      })),
    ...(meant ? [meant] : known).map((id) => ({ title: `Change to “${id}”`, ...value, text: id })),
  ];
  const reason = sentences.filter(Boolean).join(' ');
  return warning('invalid-setting', settings.positionOf('allow'), reason, valueAt && fixesAt(valueAt));
}
