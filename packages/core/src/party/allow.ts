import { oneOf, quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';
import { houseRulesOf } from '../model/house-rules.js';
import { type Message, warning } from '../model/messages.js';
import type { Status, System } from '../model/system.js';
import { type Figures, measure } from '../score/measure.js';
import type { Resolved } from '../settings/resolve.js';
import { allOf } from '../words/names.js';
import { type Allowance, rankOf } from './bins.js';
import type { Member } from './members.js';
import { greatest } from './solver/fitter.js';

/** A load is found to within a thousandth of its unit, up to so many thousandths. */
const [GRAINS, MOST_GRAINS] = [1000, 1e12];

const idOf = (text: string): string =>
  text
    .toLowerCase()
    .match(/[^\s"'._-]+/g)
    ?.join('-') ?? '';

/**
 * How far each member may be loaded, as steps from strictest to loosest. The first step worsens nobody's status, and
 * each later one allows one status more, up to `allow`. The plan must keep to the last.
 */
export function allowancesOf(
  members: readonly Member[],
  settings: Resolved,
  system: System,
  messages: Message[],
): Allowance[][] {
  const wanted = idOf(settings.allow ?? '');
  const isWanted = ({ id, label }: Status): boolean => id === wanted || idOf(label) === wanted;
  const allowed = members.map(({ before }) => before.statuses.findIndex(isWanted));
  const hasStatuses = members.some(({ before }) => before.statuses.length > 0);
  if (wanted && wanted !== 'none' && hasStatuses && allowed.every((rank) => rank < 0)) {
    const reason = `${quote(`allow: ${settings.allow}`)} is not a status under ${quote(system.id)} with these rules, so nobody's status may get worse. ${choices(wanted, members, system)}`;
    messages.push(warning('invalid-setting', settings.positionOf('allow'), reason));
  }
  const last = Math.max(0, ...allowed);
  const moving = members.map((member, place) =>
    (allowed[place] ?? 0) > 0 ? heaviestMoving(member, system) : undefined,
  );
  return Array.from({ length: last + 1 }, (_, step) =>
    members.map(({ before }, place): Allowance => {
      // Members with rules of their own may have fewer statuses, so the steps are counted back from `allow`.
      const reach = (allowed[place] ?? -1) - (last - step);
      const heaviest = moving[place];
      const rank = Math.max(rankOf(before), heaviest ? Math.min(reach, rankOf(heaviest)) : reach);
      const { limit, countLimits } = before.statuses[rank] ?? {};
      if (heaviest && !countLimits && reach >= rank && heaviest.total < (limit ?? Number.POSITIVE_INFINITY))
        return { rank, most: heaviest.total };
      if ((limit ?? countLimits) !== undefined && rank < before.statuses.length - 1) return { rank };
      // No load can worsen the last status, so cap the load itself, or a member already in it would take everything.
      return {
        rank,
        most: Math.max(before.total, limit ?? (rank > 0 && reach === rank ? Number.POSITIVE_INFINITY : 0)),
      };
    }),
  );
}

/** A member's figures under the greatest load that they can still move. Undefined if no load stops them. */
function heaviestMoving({ subject, ridersLoad }: Member, system: System): Figures | undefined {
  const under = (grains: number): Figures => measure(subject, system, ridersLoad + grains / GRAINS);
  if (under(MOST_GRAINS).speed !== 0) return undefined;
  return under(greatest(GRAINS, MOST_GRAINS, (grains) => under(grains).speed !== 0));
}

/** The statuses that `allow` could name: all but the lightest, and those that a house rule would add. */
function choices(wanted: string, members: readonly Member[], system: System): string {
  const heavier = (...more: string[]): string[] => {
    const statuses = members.flatMap(({ subject: { inventory, settings } }) => {
      const rules = new Set([...settings.rules, ...more]);
      return measure({ inventory, settings: { ...settings, rules } }, system).statuses.slice(1);
    });
    return [...new Set(statuses.map(({ id }) => id))];
  };
  const known = heavier();
  const meant = nearest(wanted, known);
  const byRule = Object.keys(houseRulesOf(system)).flatMap((rule) => {
    const added = heavier(rule).filter((id) => !known.includes(id));
    return added.length > 0 ? `“rules: ${rule}” would add ${allOf(added)}.` : [];
  });
  return [meant && `Did you mean “${meant}”?`, known[0] && `Write ${oneOf(known)}.`, ...byRule]
    .filter(Boolean)
    .join(' ');
}
