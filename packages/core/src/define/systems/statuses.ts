import { type Context, exact, idOf, quote, type Status } from '../../systems/kit/index.js';
import { attempt, Fault } from '../fault.js';
import { type Bound, readLimits, type StatusScope } from './bounds.js';
import { type Effect, effectsOn, isIll, readEffects } from './effects.js';
import { type Formula, isOperation, isScore, type Lookup } from './formula.js';
import { MOST_STATUSES } from './limits.js';
import { changed, shouldRead, split, type TextLine, wrongLine } from './outline.js';

/** A status and its upper limits. Only the last status has no limit. */
export interface StatusLine {
  id: string;
  label: string;
  limits: readonly Bound[];
  effects: readonly Effect[];
}

/** A status as it was written, before any missing limit is filled in from the next status. */
interface Written extends StatusLine {
  line: TextLine;
  starts: readonly Bound[];
}

export function readStatuses(lines: readonly TextLine[], scope: StatusScope, doubts: Fault[]): StatusLine[] {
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
  if (first) doubtBareLimit(first, doubts);
  checkStarts(written);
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
  // The added "Over capacity" status keeps the last status's effects on speed.
  const effects = last.effects.filter(({ speed }) => speed);
  return [...statuses, { id: isFree('over') ? 'over' : 'over-capacity', label: 'Over capacity', limits: [], effects }];
}

function readStatus(line: TextLine, scope: StatusScope, doubts: Fault[]): Written {
  const [label, value] = split(line);
  const id = idOf(label);
  if (!id) throw wrongLine(line, 'needs a label before its colon, such as “Burdened”.');
  if (/^(?:\d[\d,]*(?: ?[–-] ?\d[\d,]*|\+)|(?:up to|over|more than) (?:\d+|capacity [+*-].*))$/i.test(label))
    throw shouldRead(
      line,
      'needs its label first.',
      /^[a-z]+$/i.test(value) ? `${value}: ${label}` : `Burdened: ${label}${value && `; ${value}`}`,
    );
  const [bounds, effects]: [Bound[], string[]] = [[], []];
  for (const [index, part] of partsOfStatus(line, scope).entries()) {
    const { bounds: found, loose } = readLimits(part, line, scope, bounds.length > 0) ?? {};
    if (!found || (index > 0 && isEffectAfterAll(found, bounds, loose !== undefined))) {
      effects.push(part);
      continue;
    }
    bounds.push(...found);
    if (!loose) continue;
    effects.push(loose.effect);
    doubts.push(
      shouldRead(line, 'needs a semicolon after its limit.', changed(line, part, `${loose.limits}; ${loose.effect}`)),
    );
  }
  if (new Set(bounds.map(({ count, side }) => `${count} ${side}`)).size < bounds.length)
    throw wrongLine(line, 'gives one limit twice. For the lower of two, write it like “up to min(str, 10)”.');
  const on = (side: Bound['side']): Bound[] => bounds.filter((bound) => bound.side === side);
  return { id, label, line, starts: on('from'), limits: on('to'), effects: readEffects(effects, line, scope, doubts) };
}

/**
 * Splits a status's value at its semicolons. Quotes around the whole value are usually YAML's, as in `"up to 5"`, and
 * are dropped. They are kept if they mark an effect that could not be read without them, such as `"under strain"`.
 */
function partsOfStatus(line: TextLine, scope: StatusScope): string[] {
  const [, value] = split(line);
  const quoted = `"${value}"`;
  const keepsQuotes =
    line.text.trimEnd().endsWith(quoted) &&
    (value.includes(';') ? /^[^"]*"\s*;/.test(value) : !isClear(value, line, scope));
  return (keepsQuotes ? quoted : value).split(';').map((part) => part.trim());
}

/** Whether text can be read as a limit, or as an effect, with no error and no warning about the effect. */
function isClear(text: string, line: TextLine, scope: StatusScope): boolean {
  const doubts: Fault[] = [];
  const outcome = attempt(() => readLimits(text, line, scope, false) ?? readEffects([text], line, scope, doubts));
  return !(outcome instanceof Fault) && doubts.length === 0;
}

/**
 * Whether text after a semicolon that parses as a load limit is really an effect, as in `dex -2` or
 * `Str, Dex and Con checks are harder`.
 */
function isEffectAfterAll([bound]: readonly Bound[], earlier: readonly Bound[], hasMoreWords: boolean): boolean {
  if (!bound?.isBare) return false;
  const { term } = bound.figure;
  const [left = 0, right] = isOperation(term) && term.apply === '-' ? term.to : [];
  const isPenalty = typeof left === 'string' && isScore(left) && typeof right === 'number';
  return hasMoreWords || isPenalty || typeof term === 'number' || earlier.some(({ side }) => side === 'to');
}

/** Warns about `Encumbered: 11; speed -10`. The 11 is read as where the status ends, but may mean where it starts. */
function doubtBareLimit({ line, starts, limits: [limit], effects }: Written, doubts: Fault[]): void {
  if (!limit?.isBare || starts[0] || !effects.some(isIll)) return;
  const [label, value] = split(line);
  const led = (words: string): string => `${label}: ${words} ${value}`;
  doubts.push(
    shouldRead(
      line,
      'applies from an empty load up to that number.',
      [led('at least'), '(and the later statuses likewise) if the status starts there'],
      [led('up to'), 'if it ends there'],
    ),
  );
}

export function formulasOfStatus({ limits, effects }: StatusLine): Formula[] {
  const parts = effects.flatMap((effect) => effect.parts ?? []).filter((part) => typeof part !== 'string');
  return [...[...limits, ...parts].map(({ figure }) => figure), ...effects.flatMap(({ speed }) => speed?.size ?? [])];
}

/** Throws if the statuses give only their starting loads and are listed heaviest first. */
function checkStarts(written: readonly Written[]): void {
  for (const [index, { line, starts, limits }] of written.entries()) {
    const [earlier, own] = [written[index - 1]?.starts[0], starts[0] ?? limits[0]];
    const gaps = earlier && own && earlier.count === own.count ? gapsBetween(earlier.figure, own.figure) : [];
    if (gaps.length > 0 && gaps.every((gap) => gap < 0 || (gap === 0 && own?.side === 'to')))
      throw wrongLine(
        line,
        `is lighter than ${quote(written[index - 1]?.label ?? '')} above it. List the lightest first.`,
      );
  }
}

function noLimit(line: TextLine, side = 'up to'): Fault {
  const [label, value] = split(line);
  const example = `${label}: ${side} capacity${value && `; ${value}`}`;
  return wrongLine(
    line,
    `must start with its limit, as in “${example}”.${side === 'up to' ? ' Only the last status has none.' : ''}`,
  );
}

/** Whether a status starts at an empty load, as `0-5` and `1-5` do, so that no lighter one is needed. */
function isBottom({ figure: { term }, exclusive }: Bound, { limits }: Written): boolean {
  return !exclusive && (term === 0 || (term === 1 && limits.length > 0));
}

/**
 * Sets a status's upper limit from its own line, or else from where the next status starts. If both are given, they
 * must agree.
 */
function endedBy(status: Written, next: Written | undefined, doubts: Fault[]): Written {
  const limits = [...status.limits];
  for (const start of next?.starts ?? []) {
    const { line, label } = next as Written;
    const end = limits.find(({ count }) => count === start.count);
    if (!end) {
      limits.push({ ...start, side: 'to', exclusive: !start.exclusive });
      continue;
    }
    // Ranges of whole numbers leave no gap if their ends differ by one, as in `0-5` and `6-10`.
    const meets = (gap: number): boolean => gap === 0 || (gap === 1 && !start.exclusive && !end.exclusive);
    const gaps = gapsBetween(end.figure, start.figure);
    if (!gaps.every(meets))
      throw wrongLine(
        line,
        `must start where ${quote(status.label)} ends. Change one of the two figures, or leave this one out.`,
      );
    if (gaps[0] === 0 && !start.exclusive && !end.exclusive)
      doubts.push(
        wrongLine(
          line,
          `starts at exactly the load where ${quote(status.label)} ends, and that load is taken as ${quote(status.label)}. Start ${quote(label)} one higher, or end ${quote(status.label)} one lower.`,
        ),
      );
  }
  if (next && limits.length === 0)
    throw noLimit(status.starts[0] ? next.line : status.line, status.starts[0] && 'over');
  return { ...status, limits };
}

function checkOrder(before: Written | undefined, { line, starts, limits }: Written): void {
  const isBelow = (lower: Bound, upper: Bound, orEqual: boolean): boolean => {
    const gaps = gapsBetween(lower.figure, upper.figure);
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
      `can never be reached${before && before.line !== line ? `, since the limit of ${quote(before.label)} is at least as high` : ''}. List the lightest first.`,
    );
}

/** How far one limit lies above another, for characters from the weakest to the strongest. */
function gapsBetween(lower: Formula, upper: Formula): number[] {
  const variables = [...new Set([...lower.uses, ...upper.uses])];
  return [1, 11, 17, 3000].flatMap((usual) =>
    [undefined, ...variables].flatMap((strongest) => {
      const lookup: Lookup = (variable) => (variable === strongest ? 3001 : usual);
      try {
        return exact(upper.value(lookup) - lower.value(lookup));
      } catch {
        return [];
      }
    }),
  );
}

/** A status for one character. */
export function statusFor({ id, label, limits, effects }: StatusLine, lookup: Lookup, context: Context): Status {
  const status: Status = { id, label };
  for (const { count, figure, exclusive } of limits) {
    const end = { limit: exact(figure.value(lookup)), ...(exclusive && { exclusive }) };
    if (count === undefined) Object.assign(status, end);
    else status.countLimits = [...(status.countLimits ?? []), { count, ...end }];
  }
  if (effects.length === 0 && limits[0]) status.slows = false;
  return Object.assign(status, effectsOn(effects, lookup, context));
}
