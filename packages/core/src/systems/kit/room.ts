import { exact } from '../../basics/numbers.js';
import { capitalise } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { Standing, Status, System } from '../../model/system.js';
import { roundLoad } from '../../words/loads.js';

/** The indices of the present status and of the next one that slows a character. `next` is -1 if there is none. */
function ahead({ statuses, status }: Standing): { now: number; next: number } {
  const now = statuses.findIndex(({ id }) => id === status?.id);
  const slows = ({ slows = true }: Status, index: number): boolean =>
    index > now && (slows || index === statuses.length - 1);
  return { now, next: now < 0 ? -1 : statuses.findIndex(slows) };
}

/** How much more can be carried before the next status that slows. Past the last limit it is negative. */
export function roomIn(standing: Standing): number | undefined {
  const { total, statuses } = standing;
  const { now, next } = ahead(standing);
  const { limit, countLimits } = statuses[(next < 0 ? now : next) - 1] ?? {};
  if (countLimits) {
    const rooms = [
      ...countLimits.map((each) => each.limit - (standing.counts?.[each.count] ?? 0)),
      (limit ?? Infinity) - total,
    ];
    // Whatever a character picks up goes in the last count, so that count's room matters most.
    const last = countLimits.findIndex(({ count }) => count === Object.keys(standing.counts ?? {}).at(-1));
    return exact(next < 0 || last < 0 ? Math.min(...rooms) : Math.min(rooms[last] as number, rooms.at(-1) as number));
  }
  // If the last status was caused by something other than the load, there is no room to report.
  return limit === undefined || (next < 0 && total < limit) ? undefined : exact(limit - total);
}

/** Describes the room left, as in `3 units free` or `10 lb free before slowing`. */
export function roomNotes(
  standing: Standing,
  unit: System['unit'],
  wording: Wording,
  countLabels: System['counts'] = {},
): string[] {
  const { total, capacity, statuses } = standing;
  if (capacity === undefined || statuses.length === 0) return [];
  const amount = (load: number): string => wording.amount(roundLoad(load, unit, wording), unit);
  const { now, next } = ahead(standing);
  const last = statuses[(next < 0 ? now : next) - 1];
  if (last?.countLimits) return roomByCount(standing, last, amount, countLabels);
  const over = total > capacity ? [`${amount(total - capacity)} over`] : [];
  const room = roomIn(standing) ?? -1;
  if (!last || next < 0 || room < 0) return over;

  const until = nextChange(statuses, now, next);
  const under = last.exclusive && room > 0 ? 'under ' : '';
  const more = wording.figure(roundLoad(room, unit, wording), unit);
  if (over[0]) return [`${over[0]}, with room for ${under}${more} more before ${until}`];
  return [capitalise(`${under}${amount(room)} free${last.limit === capacity ? '' : ` before ${until}`}`)];
}

function nextChange(statuses: readonly Status[], now: number, next: number): string {
  if (!statuses[next]?.slows) return 'the next status';
  return statuses.slice(0, now + 1).some(({ slows }) => slows) ? 'slowing further' : 'slowing';
}

/** A sentence for each count, such as `Readied: 1 slot free`. If any count is over its limit, only those are named. */
function roomByCount(
  { total, counts }: Standing,
  { limit, exclusive, countLimits = [] }: Status,
  amount: (load: number) => string,
  labels: Readonly<Record<string, string>>,
): string[] {
  const rooms = [
    ...countLimits.map((each) => ({ ...each, room: exact(each.limit - (counts?.[each.count] ?? 0)) })),
    ...(limit === undefined ? [] : [{ count: 'in all', exclusive, room: exact(limit - total) }]),
  ];
  const overfull = rooms.filter(({ room }) => room < 0);
  return (overfull.length > 0 ? overfull : rooms).map(({ count, room, exclusive }) => {
    const said = room < 0 ? `${amount(-room)} over` : `${exclusive && room > 0 ? 'under ' : ''}${amount(room)} free`;
    return `${capitalise(labels[count] ?? count)}: ${room === 0 ? 'full' : said}`;
  });
}
