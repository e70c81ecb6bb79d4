// Each file in cases/ holds blocks with written answers, and each `## heading` in it starts a document of its own.
// After a block, a line `> …` holds any of:
//   total=33 rows=12,2,1 party.taken=90 total<5   figures of its first result
//   has="text"                                    text anywhere in its results or messages, in any letter case
//   shows="text" hides="text"                     text in, or not in, the document's tables as Markdown
//   clean, warning or error                       the worst of its messages
//   … or warning                                  either all of that holds, or the block has a warning
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { calculateBlocks, present, toMarkdown } from '../src/index.js';

const folder = new URL('cases/', import.meta.url);
const BLOCK = /^```encumbrance\n(.*?)\n```\n(?:\n> ([^\n]*))?/gms;

function casesIn(text) {
  let start = 0;
  return text.split(/(?<=^|\n\n)(?=## .*\n\n(?:[^`\n].*\n+)*```encumbrance)/).flatMap((section) => {
    const sources = [...section.matchAll(BLOCK)].map((match) => ({
      text: match[1],
      line: text.slice(0, start + match.index).split('\n').length,
      answer: match[2],
    }));
    start += section.length;
    return sources.flatMap(({ line, answer }, index) => (answer ? [[line, answer, sources, index]] : []));
  });
}

function drawn(blocks) {
  return blocks
    .map((block) => toMarkdown(present(block)))
    .join('\n')
    .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))
    .replace(/&nbsp;|\u00a0/g, ' ');
}

describe.each(readdirSync(folder))('%s', (file) => {
  const text = readFileSync(new URL(file, folder), 'utf8');
  const cases = casesIn(text);

  test('every answer has a block', () => {
    expect(cases).toHaveLength(text.split('```\n\n> ').length - 1);
  });

  test.each(cases)('line %d: %s', (_, answer, sources, index) => {
    const blocks = calculateBlocks(sources);
    const { results, messages } = blocks[index];
    const result = results?.[0];
    const figures = { ...result, rows: result?.rows.map(({ amount }) => amount).join(',') };
    const worst = ['error', 'warning'].find((severity) => messages.some((message) => message.severity === severity));
    const [wanted, orWarning] = answer.split(/( or warning)$/);
    if (orWarning && worst === 'warning') return;
    for (const [, key, sign, quoted, bare] of wanted.matchAll(/([\w.]+)(?:([=<>])(?:"([^"]*)"|(\S+)))?/g)) {
      const want = quoted ?? bare;
      const figure = key.split('.').reduce((value, field) => value?.[field], figures);
      if (want === undefined) expect(worst ?? 'clean', JSON.stringify(messages)).toBe(key);
      else if (key === 'has') expect(JSON.stringify({ results, messages }).toLowerCase()).toContain(want.toLowerCase());
      else if (key === 'shows') expect(drawn(blocks)).toContain(want);
      else if (key === 'hides') expect(drawn(blocks)).not.toContain(want);
      else if (sign === '<') expect(figure, key).toBeLessThan(Number(want));
      else if (sign === '>') expect(figure, key).toBeGreaterThan(Number(want));
      else expect(String(figure), key).toBe(want);
    }
  });
});
