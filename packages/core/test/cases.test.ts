// Each file in cases/ is a document of blocks with written answers. After a block, a line `> …` holds any of:
//   total=33 capacity=36 status=light rows=12,2,1   figures of its first result
//   has="text"                                      text anywhere in its results or messages
//   clean, warning or error                         the worst of its messages
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { calculateBlocks } from '../src/index.js';

const folder = new URL('cases/', import.meta.url);

describe.each(readdirSync(folder))('%s', (file) => {
  const text = readFileSync(new URL(file, folder), 'utf8');
  const cases = [...text.matchAll(/^```encumbrance\n(.*?)\n```\n\n> ([^\n]*)/gms)].map((match) => ({
    text: match[1],
    line: text.slice(0, match.index).split('\n').length,
    answer: match[2],
  }));
  const blocks = calculateBlocks(cases);

  test('every block has an answer', () => {
    expect(cases).toHaveLength(text.split('```encumbrance').length - 1);
  });

  test.each(cases.map(({ line, answer }, index) => [line, answer, blocks[index]]))(
    'line %d: %s',
    (_, answer, block) => {
      const { results, messages } = block;
      const result = results?.[0];
      const figures = { ...result, rows: result?.rows.map(({ amount }) => amount).join(',') };
      const worst = ['error', 'warning'].find((severity) => messages.some((message) => message.severity === severity));
      for (const [, key, quoted, bare] of answer.matchAll(/(\w+)(?:="([^"]*)"|=(\S+))?/g)) {
        if (key === 'has') expect(JSON.stringify({ results, messages }).toLowerCase()).toContain(quoted.toLowerCase());
        else if (bare === undefined) expect(worst ?? 'clean', JSON.stringify(messages)).toBe(key);
        else expect(String(figures[key]), key).toBe(bare);
      }
    },
  );
});
