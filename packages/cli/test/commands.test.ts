import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { block, folder, GOOD, totals, WARNED, WRONG } from './folder.js';

const { run, start } = folder({ 'good.md': GOOD, 'warned.md': WARNED, 'wrong.md': WRONG });

describe.concurrent('targets', () => {
  test('markdown replaces the block and keeps every other byte', async () => {
    const { code, stdout, stderr } = await run('render -', `\ufeff${GOOD.replaceAll('\n', '\r\n').trimEnd()}`);
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^\ufeff# Party\r\n\r\n##### Ada.*\*\*5 \/ 150\*\*.*\r\n\r\n\[gold\]: 50 gp$/s);
    expect(stdout).not.toMatch(/```|(?<!\r)\n/);
  });

  test('homebrewery keeps the list, in the frame asked for', async () => {
    const { stdout } = await run('render good.md --to homebrewery --frame Wide,descriptive --renderer v3');
    expect(stdout).toMatch(/<!-- encumbrance v1.*Torch x5.*-->\n\n\{\{wide,descriptive\n.*5 \/ 150/s);
  });

  test("html is a whole page, without a brew's header or commands", async () => {
    const header = '```metadata\nrenderer: V3\n```\n\n```css\n.page {}\n```\n\n';
    const body = `{{wide\n${block('name: <b>\nTorch')}}}\n{color:red}\n:\n\\column\n\\page\n{{note Mind the gap}}\n\n`;
    const { stdout } = await run('render - --to html', `${header}${body}${GOOD}`.replaceAll('\n', '\r\n'));
    expect(stdout).toMatch(/^<!doctype html>.*<title>Party<\/title>.*<\/html>\n$/s);
    const main = stdout.split('<main>')[1];
    expect(main.match(/<table|page-break|Mind the gap/g)).toEqual(['<table', 'page-break', 'Mind the gap', '<table']);
    expect(main).not.toMatch(/renderer|[{}\\]|<b>|>:/);
  });

  test("html leaves a brew's commands alone where they are quoted as code", async () => {
    const { stdout } = await run('render - --to html', '```\n{{wide\n\\page\n}}\n```\n\n`{{a b}}`\n');
    expect(stdout).toContain('<code>{{wide\n\\page\n}}\n</code>');
    expect(stdout).toContain('<code>{{a b}}</code>');
  });

  test('json has the promised fields, even on exit 1', async () => {
    const { code, stdout } = await run('render good.md wrong.md - --to json', '\n```encumbrance\nTorch\n');
    const [good, wrong, unclosed] = JSON.parse(stdout).blocks;
    expect(code).toBe(1);
    expect(good).toMatchObject({ file: 'good.md', line: 3, name: 'Ada', messages: [] });
    expect(good.results).toMatchObject([
      {
        system: '5e',
        total: 5,
        capacity: 150,
        status: 'unencumbered',
        rows: [{ amount: 5 }],
        notes: expect.any(Array),
      },
    ]);
    expect(wrong).not.toHaveProperty('results');
    expect(wrong.messages).toMatchObject([{ severity: 'error', ruleId: 'invalid-setting', line: 3 }]);
    expect(unclosed).toMatchObject({ file: '<stdin>', line: 2, messages: [{ ruleId: 'unclosed-block' }] });
  });

  test("a block's settings beat the flags", async () => {
    expect(totals(await run('render - good.md --to json --system slots', block('Longsword')))).toEqual([1, 5]);
  });
});

describe.concurrent('problems', () => {
  test.for([
    ['check good.md --strict', 0, /^1 file, 1 block, 0 errors, 0 warnings\n$/],
    ['check warned.md', 0, /^warned\.md:3:3: warning: .*Zorblax.* \[unknown-item\]\n1 file/],
    ['check warned.md --strict', 1, /1 warning\n$/],
    ['check wrong.md good.md', 1, /^wrong\.md:3:\d+: error: .*\n2 files, 2 blocks, 1 error, 0 warnings\n$/],
    ['check lost.md wrong.md', 2, /Cannot read lost\.md: no such file.*1 error.*; 1 failed/s],
  ])('%s exits with %i', async ([line, code, stderr]) => {
    expect(await run(line)).toEqual({ code, stdout: '', stderr: expect.stringMatching(stderr) });
  });

  test('a block with an error keeps its source, with the reason beside it', async () => {
    const { code, stdout } = await run('render wrong.md');
    expect([code, stdout]).toEqual([1, expect.stringContaining(`${WRONG}\n**Error:**`)]);
  });

  test("an inventory's control characters do not reach the terminal", async () => {
    const { stderr } = await run('check -', block('system: 5e\nZorb\u001b[2Jlax'));
    expect([stderr.includes('unknown-item'), stderr.includes('\u001b')]).toEqual([true, false]);
  });

  test.for([
    ['', 'Give a command'],
    ['good.md', 'render, check, restore'],
    ['render', 'Name a file'],
    ['render good.md --fast', '--fast'],
    ['render good.md --to', '--to'],
    ['render good.md --to pdf', 'markdown, homebrewery, html, json'],
    ['render good.md --out=', '--out needs'],
    ['render good.md --system gurps', 'on the command line'],
    ['render good.md --frame wide', '--to homebrewery'],
    ['render good.md --to homebrewery --frame gilt', 'wide, descriptive, classTable'],
    ['render - --to homebrewery --write', 'standard input'],
    ['restore good.md --write --out a.md', 'not both'],
    ['check good.md --write', 'writes nothing'],
    ['check *.txt', 'No file matches'],
  ])('“%s” is a wrong call', async ([line, advice]) => {
    expect(await run(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice) });
  });

  test('a reader that stops early is no fault', async () => {
    const { child, output } = start('render -');
    child.stdout.once('data', () => child.stdout.destroy());
    child.stdin.end('Text\n'.repeat(200_000));
    expect([(await once(child, 'close'))[0], output.stderr]).toEqual([0, '']);
  });
});

test('--help and --version go to standard output', async () => {
  expect(await run('render --help')).toEqual({
    code: 0,
    stdout: expect.stringMatching(/Usage.*Exit codes/s),
    stderr: '',
  });
  expect(await run('--version')).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
});
