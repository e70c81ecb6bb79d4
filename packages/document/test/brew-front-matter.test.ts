import { describe, expect, test } from 'vitest';
import { check, inspect, restore, rewrite } from '../src/index.js';
import { block, ids, metadata } from './brews.js';
import { view } from './homebrewery.js';

const OURS = '---\nencumbrance:\n  system: slots\n---\n';
const BODY = `\n# The Salt Road\n\n${block('strength: 10\nTorch x5')}\n`;
const CSS = '```css\n.page { color: red }\n```\n\n';
const systemOf = (source) => inspect(source).blocks[0].results?.[0].system;

describe.each([
  ['at the top', ''],
  ['under the metadata', metadata('V3')],
  ['directly under the metadata', metadata('V3').replace(/\n$/, '')],
  ['under the metadata and a style', metadata('legacy') + CSS],
  ['under a style', CSS],
])('front matter %s', (_where, header) => {
  const plain = header + OURS + BODY;

  test.each([
    ['as typed', plain],
    ['saved on Windows', `\ufeff${plain.replaceAll('\n', '\r\n')}`],
    ['with spaces after its rules', plain.replaceAll('---\n', '--- \n')],
    ['with a blank line and a comment', plain.replace('slots\n', 'slots\n\n# --> \\page <div &#60;\n')],
  ])('%s is read, hidden and given back', (_how, source) => {
    const { text, messages } = rewrite(source);
    expect([systemOf(source), systemOf(text), messages, check(text).messages]).toEqual(['slots', 'slots', [], []]);
    for (const renderer of ['V3', 'legacy']) {
      const shown = view(text, renderer);
      expect([shown.pages, shown.text]).toEqual([1, expect.not.stringMatching(/encumbrance|system:|-->/)]);
    }
    expect(rewrite(text, { to: 'in-place' }).text).toBe(text);
    expect(restore(text).text).toBe(source);
  });

  test('has its problems on the right line', () => {
    const source = `${header}---\ngear: [Zorblax]\n---\n${block('from: properties\nsystem: 5e')}`;
    expect(source.split('\n')[inspect(source).messages[0].line - 1]).toBe('gear: [Zorblax]');
  });
});

test('a converted brew keeps its system when it is downloaded', () => {
  expect(systemOf(metadata('V3') + CSS + rewrite(OURS + BODY).text)).toBe('slots');
});

test('portable Markdown keeps its front matter as it is', () => {
  expect(rewrite(OURS + BODY, { to: 'in-place' }).text.startsWith(OURS)).toBe(true);
});

test.each(['---\ntitle: Salt\n---\n', OURS.replace('\n', '\ntitle: Salt\n')])('%j is left, with a warning', (head) => {
  const { text, messages } = rewrite(metadata('V3') + head + BODY);
  expect(text).toContain(head);
  expect(messages).toMatchObject([{ severity: 'warning', ruleId: 'invalid-front-matter', line: 6 }]);
  expect(rewrite(head + BODY, { to: 'in-place' }).messages).toEqual([]);
});

test.each([
  ['text above it', (text) => `# Cover\n\n${text}`],
  ['no end', (text) => text.replace('-->\n', '')],
])('hidden front matter with %s stops the conversion', (_what, damage) => {
  const brew = damage(rewrite(OURS + BODY).text);
  expect([rewrite(brew).text, ids(rewrite(brew))]).toEqual([brew, ['damaged-marker']]);
});
