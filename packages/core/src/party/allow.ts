import { oneOf, quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';
import { type Message, warning } from '../model/messages.js';
import type { Status, System } from '../model/system.js';
import type { Resolved } from '../settings/resolve.js';
import { type Allowance, rankOf } from './bins.js';
import type { Member } from './members.js';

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
  const known = [...new Set(members.flatMap(({ before }) => before.statuses.map(({ id }) => id)))];
  if (wanted && wanted !== 'none' && known.length > 0 && allowed.every((rank) => rank < 0)) {
    const meant = nearest(wanted, known);
    const advice = meant ? `Did you mean “${meant}”?` : `Write ${oneOf(known)}.`;
    const reason = `${quote(`allow: ${settings.allow}`)} is not a status under ${quote(system.id)} with these rules, so nobody's status may get worse. ${advice}`;
    messages.push(warning('invalid-setting', settings.positionOf('allow'), reason));
  }
  return Array.from({ length: Math.max(0, ...allowed) + 1 }, (_, step) =>
    members.map(({ before }, place) => {
      const most = Math.min(step, allowed[place] ?? -1);
      const rank = Math.max(rankOf(before), most);
      const { limit, countLimits } = before.statuses[rank] ?? {};
      if ((limit ?? countLimits) !== undefined && rank < before.statuses.length - 1) return { rank };
      // No load can worsen the last status, so cap the load itself, or a member already in it would take everything.
      return {
        rank,
        most: Math.max(before.total, limit ?? (rank >= 0 && most === rank ? Number.POSITIVE_INFINITY : 0)),
      };
    }),
  );
}
