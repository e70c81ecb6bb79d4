// Each file in cases/ holds blocks with written answers, and each `## heading` in it starts a document of its own.
// A line `~ text` outside a block puts that text in the document, as prose or front matter.
// After a block, a line `> …` holds any of:
//   total=33 rows=12,2,1 party.taken=90 total<5   figures of its first result
//   has="text"                                    text anywhere in its results or messages, in any letter case
//   shows="text" hides="text"                     text in, or not in, the document as Markdown, with `footnotes: all`
//   prints="text" omits="text"                    the same with no options
//   clean, warning or error                       the worst of its messages
//   … or warning                                  either all of that holds, or the block has a warning
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { inspect, rewrite } from '../../document/src/index.js';

// The document package would otherwise use core's last build.
vi.mock('@encumbrance/core', () => import('../src/index.js'));

const folder = new URL('cases/', import.meta.url);
const EXPECTATION = /([\w.]+)(?:([=<>])(?:"([^"]*)"|(\S+)))?/g;
const WORKING = { footnotes: 'all' };
const AMONG = { file: '0.md' };

/** Each answer, with its line in the file, its document's lines, and the line of its block in that document. */
function casesIn(text) {
  const cases = [];
  let lines = [];
  let block = { fileLine: 0, line: 0 };
  let inBlock = false;
  for (const [index, line] of text.split('\n').entries()) {
    if (line.startsWith('```')) {
      inBlock = !inBlock;
      if (inBlock) block = { fileLine: index + 1, line: lines.length + 1 };
      lines.push(line, ...(inBlock ? [] : ['']));
    } else if (inBlock) lines.push(line);
    else if (line.startsWith('## ')) lines = [];
    else if (line.startsWith('~')) lines.push(line.slice(2));
    else if (line.startsWith('> ')) cases.push([block.fileLine, line.slice(2), lines, block.line]);
  }
  return cases;
}

function drawn(source, options = {}) {
  return rewrite(source, { ...options, to: 'markdown' }, AMONG)
    .text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))
    .replace(/&nbsp;|\u00a0/g, ' ');
}

const TEXT_CHECKS = {
  has: (want, _, { results, messages }) =>
    expect(JSON.stringify({ results, messages }).toLowerCase()).toContain(want.toLowerCase()),
  shows: (want, source) => expect(drawn(source, WORKING)).toContain(want),
  hides: (want, source) => expect(drawn(source, WORKING)).not.toContain(want),
  prints: (want, source) => expect(drawn(source)).toContain(want),
  omits: (want, source) => expect(drawn(source)).not.toContain(want),
};

function checkFigure(result, key, sign, want) {
  const figures = { ...result, rows: result?.rows.map(({ amount }) => amount).join(',') };
  const figure = key.split('.').reduce((value, field) => value?.[field], figures);
  if (sign === '<') expect(figure, key).toBeLessThan(Number(want));
  else if (sign === '>') expect(figure, key).toBeGreaterThan(Number(want));
  else expect(String(figure), key).toBe(want);
}

describe.each(readdirSync(folder))('%s', (file) => {
  test.each(casesIn(readFileSync(new URL(file, folder), 'utf8')))('line %d: %s', (_, answer, lines, line) => {
    const source = lines.join('\n');
    const block = inspect(source, {}, AMONG).blocks.find((each) => each.line === line);
    const { results, messages } = block;
    const worst = ['error', 'warning'].find((severity) => messages.some((message) => message.severity === severity));
    const [wanted, orWarning] = answer.split(/( or warning)$/);
    if (orWarning && worst === 'warning') return;
    for (const [, key, sign, quoted, bare] of wanted.matchAll(EXPECTATION)) {
      const want = quoted ?? bare;
      if (want === undefined) expect(worst ?? 'clean', JSON.stringify(messages)).toBe(key);
      else if (key in TEXT_CHECKS) TEXT_CHECKS[key](want, source, block);
      else checkFigure(results?.[0], key, sign, want);
    }
  });
});
