// The manual's code is run as it stands on the page.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { afterAll, describe, expect, test } from 'vitest';
import remarkEncumbrance from '../packages/remark-encumbrance/dist/index.js';
import { filesInGuide } from './support/guides.js';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'encumbrance-manual-'));
mkdirSync(join(folder, 'node_modules/@encumbrance'), { recursive: true });
symlinkSync(inRepository('packages/core'), join(folder, 'node_modules/@encumbrance/core'), 'junction');
afterAll(() => rmSync(folder, { recursive: true }));

const files = { ...filesInGuide('guides/own-system'), ...filesInGuide('reference/api') };
for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code);

const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
const cli = (...args) => node(inRepository('packages/cli/dist/bin.cjs'), ...args);

describe("the tutorial's system", () => {
  test('is under 60 lines', () => {
    expect(files['stone.mjs'].split('\n').length).toBeLessThan(60);
  });

  test('prints what the page says, through the config file', () => {
    expect(cli('render', 'hero.md')).toBe(files.output);
  });

  test('has its house rule, both layouts, JSON and Homebrewery output', () => {
    expect(
      JSON.parse(cli('render', 'hero.md', '--to', 'json', '--rules', 'free-coins')).blocks[0].results[0].total,
    ).toBe(8);
    expect(cli('render', 'hero.md', '--layout', 'itemised')).toContain(
      '| Everything else | 15 lb ÷ 14, rounded up | 2 |',
    );
    const brew = cli('render', 'hero.md', '--to', 'homebrewery').replaceAll('&nbsp;', ' ');
    expect(brew.replace('</div>\n\n', '')).toContain(files.output.replace('\n\n|', '\n|'));
  });

  test('is compared with the others through the plugin', async () => {
    const { default: options } = await import(pathToFileURL(join(folder, 'encumbrance.config.mjs')).href);
    const processor = unified().use(remarkParse).use(remarkEncumbrance, options).use(remarkRehype).use(rehypeStringify);
    const html = String(processor.processSync(files['hero.md'].replace('system: stone', 'system: all')));
    expect(html).toMatch(/encumbrance-system-5e.*encumbrance-system-stone.*>9 \/ 14 stone</s);
  });
});

test('the API example prints the total in its comment', () => {
  const [, total] = /total\); \/\/ (\d+)/.exec(files['calculate.mjs']);
  expect(node('calculate.mjs').split('\n')[0]).toBe(total);
});

test("the README's table is the one that its block gives", () => {
  const readme = readFileSync(inRepository('README.md'), 'utf8');
  writeFileSync(join(folder, 'readme.md'), /^```encumbrance\n.*?^```$/ms.exec(readme)[0]);
  expect(readme).toContain(cli('render', 'readme.md'));
});

test('the example one-shot has no problem, and every figure in it is given', () => {
  const example = inRepository('examples/one-shot.md');
  expect(() => cli('check', example, '--strict')).not.toThrow();
  const text = cli('render', example);
  expect(text).toContain('She starts with 18 of her\n31 slots free.');
  expect(text).not.toContain('`encumbrance:');
});
