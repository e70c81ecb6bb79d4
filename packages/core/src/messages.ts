/** Every `ruleId` that a message can carry. */
export const ruleIds = [
  'unknown-item',
  'guessed-item',
  'guessed-quantity',
  'guessed-place',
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
  'invalid-front-matter',
  'unclosed-block',
  'damaged-marker',
  'stale-table',
] as const;

export type RuleId = (typeof ruleIds)[number];

/** A warning still gives a table; an error gives none. */
export type Severity = 'info' | 'warning' | 'error';

/** A place in the document, counted from 1. */
export interface Position {
  line: number;
  column: number;
}

export interface Message extends Position {
  severity: Severity;
  ruleId: RuleId;
  /** What was found, and what to do about it. */
  reason: string;
}

export function warning(ruleId: RuleId, at: Position, reason: string): Message {
  return { severity: 'warning', ruleId, line: at.line, column: at.column, reason };
}

export function error(ruleId: RuleId, at: Position, reason: string): Message {
  return { severity: 'error', ruleId, line: at.line, column: at.column, reason };
}

export function hasError(messages: readonly Message[]): boolean {
  return messages.some((message) => message.severity === 'error');
}
