import { exact } from '../../basics/numbers.js';
import type { Wording } from '../../model/display.js';
import type { Standing, Status, System } from '../../model/system.js';
import { allOf } from '../../words/names.js';

/** The indices of the present status and of the next that slows. `next` is -1 at the last. */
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
    // What is picked up goes in the last count.
    const last = countLimits.findIndex(({ count }) => count === Object.keys(standing.counts ?? {}).at(-1));
    return exact(next < 0 || last < 0 ? Math.min(...rooms) : Math.min(rooms[last] as number, rooms.at(-1) as number));
  }
  // Something other than the load may have brought the last status.
  return limit === undefined || (next < 0 && total < limit) ? undefined : exact(limit - total);
}

/** `3 units free`, `10 lb free before slowing`, `2 slots over, with 8 more before slowing further`. */
export function roomNotes(standing: Standing, unit: System['unit'], { amount, figure }: Wording): string[] {
  const { total, capacity, statuses } = standing;
  const room = roomIn(standing);
  if (capacity === undefined || statuses.length === 0) return [];
  const { now, next } = ahead(standing);
  const last = statuses[(next < 0 ? now : next) - 1];
  if (last?.countLimits) return [roomByCount(standing, last, next < 0, (load) => figure(load, unit))];
  const over = total > capacity && `${amount(exact(total - capacity), unit)} over`;
  if (room === undefined || next < 0 || room < 0) return over ? [over] : [];

  const { limit, exclusive } = statuses[next - 1] as Status;
  const further = statuses.slice(0, now + 1).some(({ slows }) => slows) ? ' further' : '';
  const until = statuses[next]?.slows ? `slowing${further}` : 'the next status';
  const isShort = exclusive && room > 0;
  if (over) return [`${over}, with room for ${isShort ? 'under ' : ''}${figure(room, unit)} more before ${until}`];
  return [`${isShort ? 'Under ' : ''}${amount(room, unit)} free${limit === capacity ? '' : ` before ${until}`}`];
}

/** `Room for 1 readied and 5 stowed before the next status` or, past the last limits, `Over by 2 stowed`. */
function roomByCount(
  { total, counts }: Standing,
  status: Status,
  isOver: boolean,
  figure: (load: number) => string,
): string {
  const { limit, exclusive, countLimits = [] } = status;
  const rooms = [
    ...countLimits.map((each) => ({ ...each, room: each.limit - (counts?.[each.count] ?? 0) })),
    ...(limit === undefined ? [] : [{ count: 'in all', exclusive, room: limit - total }]),
  ].filter(({ room }) => !isOver || room < 0);
  const told = rooms.map(
    ({ count, room, exclusive }) =>
      `${exclusive && room > 0 ? 'under ' : ''}${figure(exact(isOver ? -room : Math.max(0, room)))} ${count.replaceAll('-', ' ')}`,
  );
  return isOver ? (told[0] ? `Over by ${allOf(told)}` : '') : `Room for ${allOf(told)} before the next status`;
}
