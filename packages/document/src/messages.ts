import { byPlace, type Fix, type Message, type Range, type RuleId } from '@encumbrance/core';
import type { SourceLine } from './source-lines.js';

/** Part of a line, between two offsets in it. */
export function rangeIn({ number, text }: SourceLine, start: number, end = text.trimEnd().length): Range {
  return { line: number, column: start + 1, endLine: number, endColumn: end + 1 };
}

export function error(ruleId: RuleId, at: Range, reason: string, fixes: Fix[] = []): Message {
  return { severity: 'error', ruleId, ...at, reason, fixes };
}

export function warning(ruleId: RuleId, at: Range, reason: string, fixes: Fix[] = []): Message {
  return { severity: 'warning', ruleId, ...at, reason, fixes };
}

export function changeTo(text: string, at: Range): Fix {
  return { title: `Change to “${text.trim()}”`, ...at, text };
}

export function inOrder(messages: Message[]): Message[] {
  return messages.sort(byPlace);
}
