// Small documents that once took a long time.
import { expect, test } from 'vitest';
import { calculateBlocks } from '../src/index.js';
import { problemsOf } from './helpers.js';

const letters = (number) =>
  [...number.toString(26).padStart(3, '0')].map((c) => String.fromCharCode(97 + Number.parseInt(c, 26))).join('');

test('a document stops searching at its bound, says so, and still gives plans that fit', () => {
  const goods = Array.from(
    { length: 70 },
    (_, n) => `${1 + (n % 4)} curio${letters(n)} (${1 + ((n * 7) % 20)} lb, ${1 + ((n * 131) % 300)} gp)`,
  );
  const text = `system: 5e\nstrength: 12\nadvice: yes\n${goods.join('\n')}`;
  const blocks = calculateBlocks(Array.from({ length: 30 }, () => ({ text })));
  const [first, last] = [blocks[0], blocks.at(-1)];
  expect([problemsOf(first), problemsOf(last)]).toMatchObject([
    [],
    [{ ruleId: 'search-limit', severity: 'warning', line: 3 }],
  ]);
  expect(last.results[0].advice.status).toBe(first.results[0].advice.status);
});

test('a slip is found among thousands of names that are much alike', () => {
  const defined = Array.from({ length: 3000 }, (_, n) => `define: Widget${letters(n)}thing (2 lb)`).join('\n');
  const [, { messages }] = calculateBlocks([{ text: defined }, { text: 'Widgetcdethign\nWigdetcdething\nLongswrod' }]);
  expect(messages.map(({ fixes }) => fixes[0].text)).toEqual(['Widgetcdething', 'Widgetcdething', 'Longsword']);
});
