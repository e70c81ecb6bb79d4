import { type Context, exact, idOf, quote, type Status } from '../../systems/kit/index.js';
import { attempt, Fault } from '../fault.js';
import { type Bound, readBounds, type StatusScope } from './bounds.js';
import { type Effect, readEffects, workOut } from './effects.js';
import type { Formula, Values } from './formula.js';
import { MOST_STATUSES } from './limits.js';
import { changed, type Line, shouldRead, split, wrongLine } from './outline.js';

/** A status, with the limits up to which it holds. Only the last has none. */
export interface StatusLine {
  id: string;
  label: string;
  limits: readonly Bound[];
  effects: readonly Effect[];
}

/** A status as its own line gives it, before its neighbours fill in where it ends. */
interface Written extends StatusLine {
  line: Line;
  starts: readonly Bound[];
}

export function readStatuses(lines: readonly Line[], scope: StatusScope, doubts: Fault[]): StatusLine[] {
  const written: Written[] = [];
  for (const line of lines) {
    if (written.length === MOST_STATUSES) throw wrongLine(line, `is over the limit of ${MOST_STATUSES} statuses.`);
    const status = readStatus(line, scope, doubts);
    if (written.some(({ id }) => id === status.id))
      throw wrongLine(line, 'has the label of an earlier status. Change one.');
    written.push(status);
  }
  const isFree = (id: string): boolean => written.every((status) => status.id !== id);
  const [first] = written;
  if (first?.starts.some((start) => !isBottom(start, first))) {
    const label = isFree('unencumbered') ? 'Unencumbered' : 'Unburdened';
    written.unshift({ id: idOf(label), label, limits: [], starts: [], effects: [], line: first.line });
  }
  const statuses = written.map((status, index) => endedBy(status, written[index + 1], doubts));
  for (const [index, status] of statuses.entries()) checkOrder(statuses[index - 1], status);

  const last = statuses.at(-1);
  if (last && statuses.length === 1 && !last.limits[0])
    doubts.push(
      wrongLine(
        last.line,
        `has no limit, so it applies at every load. Give it one, as in “${last.label}: over capacity; half speed”.`,
      ),
    );
  if (!last?.limits[0]) return statuses;
  // Past the last limit a character is at least as slow as before it.
  const effects = last.effects.filter(({ speed }) => speed);
  return [...statuses, { id: isFree('over') ? 'over' : 'over-capacity', label: 'Over capacity', limits: [], effects }];
}

function readStatus(line: Line, scope: StatusScope, doubts: Fault[]): Written {
  const [label, value] = split(line);
  const id = idOf(label);
  if (!id) throw wrongLine(line, 'needs a label before its colon, such as “Burdened”.');
  if (/^(?:\d[\d,]*(?: ?[–-] ?\d[\d,]*|\+)|(?:up to|over|more than) (?:\d+|capacity [+*-].*))$/i.test(label))
    throw shouldRead(
      line,
      'needs its label first.',
      /^[a-z]+$/i.test(value) ? `${value}: ${label}` : `Burdened: ${label}${value && `; ${value}`}`,
    );
  const [first = '', ...rest] = value.split(';').map((part) => part.trim());
  const [bounds, loose] = boundsAndRest(first, line, scope);
  if (loose)
    doubts.push(
      shouldRead(
        line,
        'needs a semicolon after its limit.',
        changed(line, first, `${first.slice(0, loose.at)}; ${loose.text}`),
      ),
    );
  if (!bounds && /^u[pt] ?\w{0,3} .*(?:capacity|\d)|capacity ?[+*/-]/i.test(first)) throw noLimit(line);

  const all = [...(bounds ?? [])];
  const effects = bounds ? (loose ? [loose.text] : []) : [first];
  for (const part of rest) {
    // A limit is not lost for standing after an effect, or after another limit.
    const more = /^(?:\d+ ?(?:ft|feet|m)?|)$/.test(part) ? undefined : attempt(() => readBounds(part, line, scope));
    const isNew = (bound: Bound): boolean =>
      !all.some(({ count, side }) => count === bound.count && side === bound.side);
    if (more && !(more instanceof Fault) && more.every(isNew)) all.push(...more);
    else effects.push(part);
  }
  const on = (side: Bound['side']): Bound[] => all.filter((bound) => bound.side === side);
  return { id, label, line, starts: on('from'), limits: on('to'), effects: readEffects(effects, line, doubts) };
}

/** The limits in a status's first part, and any effect that follows them after some other mark than a semicolon. */
function boundsAndRest(
  text: string,
  line: Line,
  scope: StatusScope,
): [Bound[] | undefined, { at: number; text: string }?] {
  const whole = attempt(() => readBounds(text, line, scope));
  if (whole && !(whole instanceof Fault)) return [whole];
  // A fault that has a fix has understood the line.
  const marks = whole?.fixes?.[0]
    ? []
    : [...text.matchAll(/, (?:and )?|: |\. | [-–—=] (?=[a-z])| \(| and | (?=speed|half|move|can)/gi)].slice(0, 20);
  for (const { index, 0: mark } of marks.reverse()) {
    const rest = text.slice(index + mark.length).replace(mark === ' (' ? /\)$/ : /^$/, '');
    const bounds = attempt(() => readBounds(text.slice(0, index), line, scope));
    const isEffect =
      attempt(() => readBounds(rest, line, scope)) === undefined && (/\w \w|\w -/.test(rest) || !/-/.test(mark));
    if (bounds && !(bounds instanceof Fault) && isEffect) return [bounds, { at: index, text: rest }];
  }
  if (whole) throw whole;
  return [undefined];
}

function noLimit(line: Line): Fault {
  const [label, value] = split(line);
  const example = `${label}: up to capacity${/^u[pt]|capacity/i.test(value) ? ' + 5' : value && `; ${value}`}`;
  return wrongLine(line, `must start with its limit, as in “${example}”. Only the last status has none.`);
}

/** The `0` of `0-5`, or the `1` of `1-5`, leaves no lighter status. */
function isBottom({ formula: { term }, exclusive }: Bound, { limits }: Written): boolean {
  return !exclusive && (term === 0 || (term === 1 && limits.length > 0));
}

/** A status ends where it says, or else where the next starts. If both are said, they must agree. */
function endedBy(status: Written, next: Written | undefined, doubts: Fault[]): Written {
  const limits = [...status.limits];
  for (const start of next?.starts ?? []) {
    const { line, label } = next as Written;
    const end = limits.find(({ count }) => count === start.count);
    if (!end) {
      limits.push({ ...start, side: 'to', exclusive: !start.exclusive });
      continue;
    }
    // Whole numbers meet where they are one apart, as in `0-5` and `6-10`.
    const meets = (gap: number): boolean => gap === 0 || (gap === 1 && !start.exclusive && !end.exclusive);
    const gaps = gapsBetween(end.formula, start.formula);
    if (!gaps.every(meets))
      throw wrongLine(
        line,
        `must start where ${quote(status.label)} ends. Change one of the two figures, or leave this one out.`,
      );
    if (gaps[0] === 0 && !start.exclusive && !end.exclusive)
      doubts.push(
        wrongLine(
          line,
          `starts at the very load where ${quote(status.label)} ends, and that load is taken as ${quote(status.label)}. Start ${quote(label)} one higher, or end ${quote(status.label)} one lower.`,
        ),
      );
  }
  if (next && limits.length === 0) throw noLimit(status.line);
  return { ...status, limits };
}

function checkOrder(before: Written | undefined, { line, starts, limits }: Written): void {
  const isBelow = (lower: Bound, upper: Bound, orEqual: boolean): boolean => {
    const gaps = gapsBetween(lower.formula, upper.formula);
    return gaps.length > 0 && gaps.every((gap) => gap < 0 || (gap === 0 && orEqual));
  };
  const limitOn = ({ count }: Bound): Bound | undefined => limits.find((limit) => limit.count === count);
  const isCovered = (earlier: Bound): boolean => {
    const own = limitOn(earlier);
    return own !== undefined && isBelow(earlier, own, !earlier.exclusive || own.exclusive);
  };
  if (
    before?.limits.every(isCovered) ||
    starts.some((start) => limitOn(start) && isBelow(start, limitOn(start) as Bound, false))
  )
    throw wrongLine(
      line,
      `can never be reached${before && before.line !== line ? `, since ${quote(before.label)} goes as high` : ''}. List the lightest first.`,
    );
}

/** How far one limit lies above another, for characters from the weakest to the strongest. */
function gapsBetween(lower: Formula, upper: Formula): number[] {
  const variables = [...new Set([...lower.uses, ...upper.uses])];
  return [1, 11, 17, 3000].flatMap((usual) =>
    [undefined, ...variables].flatMap((strongest) => {
      const values: Values = (variable) => (variable === strongest ? 3001 : usual);
      try {
        return exact(upper.value(values) - lower.value(values));
      } catch {
        return [];
      }
    }),
  );
}

/** A status for one character. */
export function statusFor({ id, label, limits, effects }: StatusLine, values: Values, context: Context): Status {
  const figureOf = ({ formula, exclusive }: Bound) => ({
    limit: formula.value(values),
    ...(exclusive && { exclusive }),
  });
  const total = limits.find(({ count }) => count === undefined);
  const countLimits = limits.flatMap((bound) =>
    bound.count === undefined ? [] : { count: bound.count, ...figureOf(bound) },
  );
  return {
    id,
    label,
    ...(total && figureOf(total)),
    ...(countLimits[0] && { countLimits }),
    ...(effects.length === 0 && limits[0] && { slows: false }),
    ...workOut(effects, context),
  };
}
