import type { Block } from '@encumbrance/core';

const TERM = /([^\s=]+)(?:="([^"]*)"|=(\S+))?/g;

/** Returns the terms of an `<!-- expect: … -->` comment, or undefined for any other HTML. */
export function expectationIn(html: string): string | undefined {
  return /^<!--\s*expect:\s*(\S.*?)\s*-->$/s.exec(html.trim())?.[1];
}

/**
 * Lists the ways in which a block differs from its `expect` comment. `total=33`, `capacity=36`, `status=light` and
 * `rows=12,2,1` are figures of its first result. `has="text"` must appear somewhere in the answer. `clean`, `warning`
 * or `error` is the severity of its worst message.
 */
export function mismatches(block: Block, expectation: string): string[] {
  return [...expectation.matchAll(TERM)].flatMap(
    ([, key = '', quoted, bare]) => mismatch(block, key, quoted ?? bare) ?? [],
  );
}

/** Follows a path such as `party.taken`. */
function fieldOf(result: unknown, path: string): unknown {
  return path.split('.').reduce((value, field) => Object(value)[field], result);
}

function mismatch(block: Block, key: string, wanted: string | undefined): string | undefined {
  if (wanted === undefined) {
    const severities = block.messages.map(({ severity }) => severity);
    const worst = (['error', 'warning'] as const).find((severity) => severities.includes(severity)) ?? 'clean';
    const reasons = block.messages.map(({ reason }) => ` (${reason})`).join('');
    return worst === key ? undefined : `expected ${key}, got ${worst}${reasons}`;
  }
  if (key === 'has') {
    // Leave out the source, or `has="…"` would match any word that the example itself contains.
    const answer = JSON.stringify({ ...block, source: undefined }).toLowerCase();
    return answer.includes(wanted.toLowerCase()) ? undefined : `“${wanted}” is missing`;
  }
  const result = block.results?.[0];
  const found = key === 'rows' ? result?.rows.map(({ amount }) => amount).join(',') : fieldOf(result, key);
  return String(found) === wanted ? undefined : `${key}: expected ${wanted}, got ${found}`;
}
