/** Every `ruleId` that a message can carry. */
export const ruleIds = [
  'unknown-item',
  'guessed-item',
  'guessed-quantity',
  'guessed-weight',
  'guessed-place',
  'unclear-loss',
  'unread-detail',
  'uncounted-line',
  'overfull',
  'easy-access-full',
  'extra-armour',
  'unknown-setting',
  'duplicate-setting',
  'unknown-trait',
  'strength-range',
  'invalid-setting',
  'unknown-system',
  'unknown-rule',
  'invalid-rider',
  'invalid-item',
  'invalid-definition',
  'system-failed',
  'limit-exceeded',
  'search-limit',
  'invalid-front-matter',
  'unclosed-block',
  'damaged-marker',
  'stale-table',
  'missing-table',
  'missed-block',
  'large-item',
  'unused-cost',
  'unclear-definition',
  'missing-score',
  'invalid-party',
  'left-behind',
  'overloaded',
  'advice',
  'invalid-figure',
  'character-file',
  'not-tidied',
  'needs-use',
  'unknown-note',
  'unchecked-table',
] as const;

export type RuleId = (typeof ruleIds)[number];

/**
 * `info` only marks a place in an editor. A block with a warning still gets a table, and one with an error does not.
 */
export type Severity = 'info' | 'warning' | 'error';

/** A place in the document, counted from 1. */
export interface Position {
  line: number;
  column: number;
}

/** A range in the document. Its end is exclusive. */
export interface Range extends Position {
  endLine: number;
  endColumn: number;
}

/** A range, or just a position if the end is not known. */
export type Where = Position & Partial<Range>;

/** An edit that fixes the problem in its message, by replacing the range with `text`. */
export interface Fix extends Range {
  title: string;
  text: string;
}

/** Core's messages always have an end position and `fixes`. Those are optional so that other programs can omit them. */
export interface Message extends Where {
  severity: Severity;
  ruleId: RuleId;
  /** What was found, and what to do about it. */
  reason: string;
  fixes?: readonly Fix[];
  /** Set if the document names something that is missing or ambiguous. Its stored tables and figures are then kept. */
  unresolved?: true;
}

export function rangeOf({ line, column, endLine = line, endColumn = column }: Where): Range {
  return { line, column, endLine, endColumn };
}

function maker(severity: Severity) {
  return (ruleId: RuleId, at: Where, reason: string, fixes: readonly Fix[] = []): Message => ({
    severity,
    ruleId,
    ...rangeOf(at),
    reason,
    fixes,
  });
}

export const info = maker('info');
export const warning = maker('warning');
export const error = maker('error');

/** Marks a problem that depends on which other files are read, such as a rider who is not found. */
export function unresolved(message: Message): Message {
  return { ...message, unresolved: true };
}

/** A copy of a message whose fixes are worked out when they are first read, because checking them takes time. */
export function withLazyFixes(message: Message, workOut: () => readonly Fix[]): Message {
  let fixes: readonly Fix[] | undefined;
  const get = (): readonly Fix[] => {
    fixes ??= workOut();
    return fixes;
  };
  const set = (value: readonly Fix[]): void => {
    fixes = value;
  };
  // Spreading the message would trigger its `fixes` getter, if it already has one.
  const fields = Object.getOwnPropertyDescriptors(message);
  return Object.defineProperties({} as Message, {
    ...fields,
    fixes: { get, set, enumerable: true, configurable: true },
  });
}

export function hasError(messages: readonly Message[]): boolean {
  return messages.some((message) => message.severity === 'error');
}

/** Whether a message may be shown on the page. `needs-use` is not, so a stored table does not depend on other files. */
export function isDrawn({ ruleId }: Message): boolean {
  return ruleId !== 'needs-use';
}

/** Sorts messages by position and removes duplicates. */
export function inOrder(messages: readonly Message[]): Message[] {
  const distinct = new Map<string, Message>();
  for (const message of messages) {
    // When systems are compared, each reports an unknown item in its own words. Keep one, and prefer a warning to
    // `info`.
    const key = `${message.line}:${message.column} ${message.ruleId === 'unknown-item' && message.endColumn !== message.column ? message.ruleId : message.reason}`;
    if (message.severity !== 'info' || !distinct.has(key)) distinct.set(key, message);
  }
  return [...distinct.values()].sort(byPlace);
}

export function byPlace(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column;
}

export function overlaps(one: Range, other: Range): boolean {
  const startsBeforeEnd = ({ line, column }: Range, { endLine, endColumn }: Range): boolean =>
    line < endLine || (line === endLine && column < endColumn);
  return startsBeforeEnd(one, other) && startsBeforeEnd(other, one);
}
