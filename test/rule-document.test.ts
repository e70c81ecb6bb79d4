// The example rule document types each number of its rule once, in the definition.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, rewrite } from '../packages/document/dist/index.js';

const source = readFileSync(new URL('../examples/burdens.md', import.meta.url), 'utf8');
const start = source.indexOf('define system:');
const definition = source.slice(start);
const pageOf = (text) => rewrite(text, { to: 'markdown' }).text;

/** The definition with one number raised. The rows of the Strength table must still meet, so their ends move together. */
function changed(index, number) {
  const isRowEnd =
    /^(?: or less|[-+]\d*):/.test(definition.slice(index + number.length)) || /\d-$/.test(definition.slice(0, index));
  if (!isRowEnd) return definition.slice(0, index) + (Number(number) * 2 + 1) + definition.slice(index + number.length);
  const neighbour =
    Number(number) +
    (/ $/.test(definition.slice(0, index)) && !/^ or/.test(definition.slice(index + number.length)) ? -1 : 1);
  const ends = new RegExp(`\\b(?:${number}|${neighbour})\\b(?=[^:\\n]*:)`, 'g');
  return definition.replace(ends, (end) => Number(end) + 1);
}

test('it has no problem, and every figure is given', () => {
  expect(check(source).messages).toEqual([]);
  expect(pageOf(source)).toContain('That is 14 burdens, or 1 too many. She is strained');
  expect(pageOf(source)).not.toContain('`encumbrance:');
});

test('its own text has no number but the quantities in the ladder', () => {
  const prose = source.replace(/```.*?```|`.*?`/gs, '').replace(/^\| \d+ \|/gm, '');
  expect(prose).not.toMatch(/\d|\b(?:one|two|three|four|five|six|ten|half|twice)\b/i);
});

test.each([...definition.matchAll(/\d+/g)].map((match) => [match[0], match.index]))(
  'changing the %s at %d leaves no stale figure',
  (number, index) => {
    const edited = changed(index, number);
    const fresh = source.replace(definition, edited);
    expect(check(fresh).messages).toEqual([]);
    expect(pageOf(fresh)).not.toBe(pageOf(source));

    const stale = rewrite(source).text.replace(definition.replace(/```\n$/, ''), edited.replace(/```\n$/, ''));
    expect(check(stale).messages.map(({ ruleId }) => ruleId)).toContain('stale-table');
    expect(rewrite(stale).text).toBe(rewrite(fresh).text);
  },
);
