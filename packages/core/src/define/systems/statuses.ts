import { type Context, exact, idOf, quote, type Status } from '../../systems/kit/index.js';
import { attempt, Fault } from '../fault.js';
import { type Effect, readEffects, workOut } from './effects.js';
import { type Formula, readFormula, type Scope, type Values } from './formula.js';
import { MOST_STATUSES } from './limits.js';
import { type Line, split, wrongLine } from './outline.js';

/** A line of `statuses`. */
export interface StatusLine {
  id: string;
  label: string;
  limit?: Formula;
  exclusive?: boolean;
  effects: readonly Effect[];
}

const LIMIT = /^(?:(up ?to(?: and including)?|at most|<=|≤)|(under|below|less than|<)|(over|above|more than|>)) ?\b/i;

export function readStatuses(lines: readonly Line[], scope: Scope): StatusLine[] {
  const statuses: StatusLine[] = [];
  for (const line of lines) {
    if (statuses.length === MOST_STATUSES) throw wrongLine(line, `is over the limit of ${MOST_STATUSES} statuses.`);
    const status = readStatus(line, line === lines.at(-1), statuses.at(-1), scope);
    if (statuses.some(({ id }) => id === status.id))
      throw wrongLine(line, 'has the label of an earlier status. Change one.');
    statuses.push(status);
  }
  const last = statuses.at(-1);
  if (!last?.limit) return statuses;
  // Past the last limit a character is at least as slow as before it.
  const effects = last.effects.filter(({ speed }) => speed);
  return [
    ...statuses,
    { id: statuses.some(({ id }) => id === 'over') ? 'over-capacity' : 'over', label: 'Over capacity', effects },
  ];
}

function readStatus(line: Line, isLast: boolean, before: StatusLine | undefined, scope: Scope): StatusLine {
  const [label, value] = split(line);
  const id = idOf(label);
  if (!id) throw wrongLine(line, 'needs a label before its colon, such as “Burdened”.');
  const [first = '', ...rest] = value.split(';').map((part) => part.trim());
  const [lead = '', , under, over] = LIMIT.exec(first) ?? [];
  const read = (): Formula => readFormula(first.slice(lead.length), line, scope);
  // The last status needs no limit, so its first part is an effect unless it looks like one.
  const isLimit = lead ? !over || /\d|capacity/i.test(first) : !(attempt(read) instanceof Fault);
  if ((!isLimit || over) && (!isLast || (!over && /^u[pt] ?\w{0,3} .*(?:capacity|\d)|capacity ?[+*/-]/i.test(first))))
    throw wrongLine(line, 'must start with its limit, such as “up to capacity + 5”. Only the last status has none.');

  const limit = isLimit ? read() : undefined;
  if (limit && before?.limit) {
    const gaps = gapsBetween(before.limit, limit);
    if (over && gaps.some((gap) => gap !== 0))
      throw wrongLine(line, `must start where ${quote(before.label)} ends. Leave its limit out.`);
    if (!over && gaps.length > 0 && gaps.every((gap) => gap < 0 || (gap === 0 && !before.exclusive)))
      throw wrongLine(
        line,
        `can never be reached, since ${quote(before.label)} goes as high. List the lightest first.`,
      );
  }
  const effects = readEffects(isLimit ? rest : [first, ...rest], line);
  return { id, label, limit: over ? undefined : limit, exclusive: under !== undefined, effects };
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
export function statusFor(
  { id, label, limit, exclusive, effects }: StatusLine,
  values: Values,
  context: Context,
): Status {
  return {
    id,
    label,
    limit: limit?.value(values),
    ...(exclusive && { exclusive }),
    ...(effects.length === 0 && limit && { slows: false }),
    ...workOut(effects, context),
  };
}
