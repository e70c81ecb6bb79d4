import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { layoutNames } from '@encumbrance/core';
import { format } from 'prettier';
import { beforeAll, describe, expect, test } from 'vitest';
import { check, findBlocks, restore, rewrite } from '../src/index.js';
import { block, ids, PLACES } from './brews.js';

const { resolve } = createRequire(import.meta.url);

const GEAR = 'Chain mail, longsword\nBackpack\n  Rope\n  Pouch\n    12 gp\nTorch x5\nZorblax';
const listOf = (settings, gear = GEAR) => `name: Ada\nstrength: 10\ncon: 10\nspeed: 30\n${settings}\n\n${gear}`;
const NAMES = ['a<b>c', 'R&D &amp; co', '*star* _low_', 'a|b', '{{x}}', '$5 @me', 'www.example.com', 'me@example.com'];
const ODD_GEAR = [...NAMES, 'https://example.com/a', 'back\\slash', '~~x~~ `y`', '# 1', 'a==b', 'x[1]']
  .map((name) => `"${name}" (2 lb)`)
  .concat('Torch x5')
  .join('\n');
const OWN_SYSTEM =
  'define system: x\n  based on: 5e\n  statuses:\n    1 < *b* is fine: up to capacity\n    Stuck: cannot move';
const IN_COMMONMARK = ['between paragraphs', 'with no blank lines', 'in a list', 'in a nested list', 'in a quote'];

const SOURCES = {
  ...Object.fromEntries(
    ['units', 'slots', 'adnd', '5e'].flatMap((system) =>
      layoutNames.map((layout) => [
        `${system} ${layout}`,
        `${block(listOf(`system: ${system}\nlayout: ${layout}`))}\n`,
      ]),
    ),
  ),
  ...Object.fromEntries(IN_COMMONMARK.map((place) => [place, PLACES[place](block(listOf('layout: itemised')))])),
  'all systems': `${block(listOf('system: all'))}\n`,
  'a party': `${block(listOf(''))}\n\n${block('party: Ada\n9000 gp\nTent')}\n`,
  'an error': `${block('strength: high\nTorch x5')}\n`,
  'odd names': `${block(listOf('system: 5e', ODD_GEAR))}\n`,
  'odd names itemised': `${block(listOf('system: 5e\nlayout: itemised', ODD_GEAR))}\n`,
  figures: `> Ada is \`encumbrance: Ada status\` with \`encumbrance: Ada total\`.\n\n${block(OWN_SYSTEM)}\n\n${block(listOf('system: x'))}\n`,
  'front matter': `---\nencumbrance:\n  system: slots\n---\n\n${block(listOf(''))}\n`,
};
const CASES = Object.entries(SOURCES).flatMap(([name, source]) =>
  ['in-place', 'homebrewery'].map((to) => ({ name, to, source, written: rewrite(source, { to }).text })),
);

const prettier = (options) => (texts) =>
  Promise.all(texts.map((text) => format(text, { parser: 'markdown', ...options })));

const remark =
  (...flags) =>
  (texts) => {
    const cwd = mkdtempSync(join(tmpdir(), 'encumbrance-remark-'));
    const paths = texts.map((_, index) => join(cwd, `${index}.md`));
    for (const [index, text] of texts.entries()) writeFileSync(paths[index], text);
    const cli = fileURLToPath(new URL('../node_modules/remark-cli/cli.js', import.meta.url));
    execFileSync(
      process.execPath,
      [cli, '.', '--output', '--quiet', '--use', resolve('remark-frontmatter'), ...flags],
      { cwd },
    );
    const formatted = paths.map((path) => readFileSync(path, 'utf8'));
    rmSync(cwd, { recursive: true });
    return formatted;
  };
const GFM = ['--use', resolve('remark-gfm')];

describe.each([
  ['Prettier', prettier({})],
  ['Prettier, wrapping prose', prettier({ proseWrap: 'always', printWidth: 30, tabWidth: 4, endOfLine: 'crlf' })],
  ['remark-cli', remark()],
  ['remark-cli with GFM', remark(...GFM)],
  ['remark-cli in another style', remark(...GFM, '--setting', 'bullet:"+",strong:"_",closeAtx:true')],
  ['remark-cli and then Prettier', (texts) => prettier({})(remark(...GFM)(texts))],
])('after %s', (formatter, formatAll) => {
  // Without remark-gfm, remark turns a `|` in a name into the edge of a cell, and the table is no longer true.
  const cases = CASES.filter(({ name }) => formatter !== 'remark-cli' || !name.startsWith('odd names'));
  let formatted = [];
  beforeAll(async () => {
    formatted = await formatAll(cases.map(({ written }) => written));
  }, 120_000);
  const listsIn = (text) => findBlocks(text).blocks.map((found) => found.text);

  test.each(cases.map((each, index) => ({ ...each, index })))('$name, $to', ({ source, to, written, index }) => {
    const text = formatted[index];
    expect(ids(check(text))).toEqual(ids(check(written)));
    expect(rewrite(text, { to }).text).toBe(text);
    const restored = restore(text);
    expect([restored.messages, listsIn(restored.text)]).toEqual([[], listsIn(source)]);
    expect(restored.text).not.toMatch(/<!--|<span/);

    // An edit to the list still reaches the table.
    const edit = (before) => before.replace('Torch x5', 'Torch x500');
    const changes = rewrite(edit(written), { to }).text !== edit(written);
    expect(ids(check(edit(text))).includes('stale-table')).toBe(changes);
    expect(ids(check(rewrite(edit(text), { to }).text))).not.toContain('stale-table');
  });

  test('words typed in a table are still noticed', () => {
    expect(ids(check(formatted[0].replace('Total', 'My total')))).toEqual(['damaged-marker']);
  });
});

test.each([
  ['a sign', '| 5 |', '| -5 |'],
  ['a space', '5 / 150', '5 / 1 50'],
])('a table that differs by %s is written again', (_what, right, wrong) => {
  const { text } = rewrite(block('system: 5e\nstrength: 10\nTorch x5'), { to: 'in-place' });
  expect(text).toContain(right);
  expect(rewrite(text.replace(right, wrong), { to: 'in-place' }).text).toBe(text);
});
