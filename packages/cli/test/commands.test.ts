import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { block, folder, GOOD, totals, WARNED, WRONG } from './folder.js';

const { run, start } = folder({ 'good.md': GOOD, 'warned.md': WARNED, 'wrong.md': WRONG });

const aliases = Array.from({ length: 24 }, (_, level) => `&a${level + 1} [*a${level}, *a${level}]`).join(', ');

test('tidy prints the tidied document, and with --write saves it', async () => {
  const { run, read } = folder({ 'a.md': block('Mace, 2 nets') });
  expect(await run('tidy a.md')).toMatchObject({ code: 0, stdout: block('Mace\nnets x2') });
  expect(read('a.md')).toBe(block('Mace, 2 nets'));
  expect((await run('tidy . --write')).stderr).toContain('1 written');
  expect(read('a.md')).toBe(block('Mace\nnets x2'));
  expect((await run('tidy . --write')).stderr).toContain('0 written');
});

describe.concurrent('targets', () => {
  test('markdown replaces the block and keeps every other byte', async () => {
    const { code, stdout, stderr } = await run('render -', `\ufeff${GOOD.replaceAll('\n', '\r\n').trimEnd()}`);
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^\ufeff# Party\r\n\r\n##### Ada.*\*\*5 \/ 150\*\*.*\r\n\r\n\[gold\]: 50 gp$/s);
    expect(stdout).not.toMatch(/```|(?<!\r)\n/);
  });

  test('homebrewery keeps the list, in the frame asked for', async () => {
    const { stdout } = await run('render good.md --to homebrewery --frame Wide,descriptive --renderer v3');
    expect(stdout).toMatch(/<!-- encumbrance v1.*Torch x5.*-->\n\n\{\{wide,descriptive\n.*5&nbsp;\/&nbsp;150/s);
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

  test.for([
    ['--edition 2024', /\*\*68\.5\*\*/],
    ['--measures metric', /kg.*\*\*24\*\*/s],
    ['--spelling american', /Armor/],
  ])('%s gives blocks that setting', async ([flags, shown]) => {
    const source = block("system: 5e\nPadded, entertainer's pack, longbow");
    const [plain, flagged] = await Promise.all([run('render -', source), run(`render - ${flags}`, source)]);
    expect([plain.stdout, flagged.stdout]).toEqual([expect.not.stringMatching(shown), expect.stringMatching(shown)]);
  });

  test('--footnotes none keeps a warning off the page, and not off the terminal', async () => {
    expect(await run('render warned.md --footnotes none --strict')).toEqual({
      code: 1,
      stdout: expect.not.stringContaining('Warning'),
      stderr: expect.stringContaining('unknown-item'),
    });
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

  test.skipIf(process.platform === 'win32').for([
    ["a file's name", { 'a\u001b[2J\n\u009b.md': WARNED }, 'check .'],
    ["a file's name in JSON", { 'a\u001b[2J\u009b.md': WARNED }, 'render . --to json'],
    ['a missing file', {}, 'check a\u001b[2J.md'],
    ['a config key', { '.encumbrancerc': '"a\\e[2J": 1' }, 'check -'],
    ['a flag', {}, 'check - --a\u001b[2J'],
  ])('nor do those of %s', async ([, files, line]) => {
    const { stdout, stderr } = await folder(files).run(line);
    expect(stderr).toContain('a [2J');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test.for([
    ['aliases that multiply', `items: { Idol: { magic: [&a0 [x, x], ${aliases}] } }`],
    ["an object's own names", 'items: { Idol: { magic: { toString: 1 } } }'],
  ])('front matter with %s is an error, and spares the other files', async ([, yaml]) => {
    const { run } = folder({ 'a.md': `---\nencumbrance:\n  ${yaml}\n---\n${GOOD}`, 'b.md': GOOD });
    expect(await run('check .')).toMatchObject({ code: 1, stderr: expect.stringMatching(/^a\.md.*error.*2 files/s) });
  });

  test('a document that marked cannot read spares the others', async () => {
    const { run } = folder({ 'a.md': `${'> '.repeat(20_000)}Deep`, 'b.md': GOOD });
    expect(await run('render . --to html')).toEqual({
      code: 2,
      stdout: expect.stringContaining('5 / 150'),
      stderr: expect.stringContaining('a.md'),
    });
  });

  test('a block that is passed over is a warning, in JSON too', async () => {
    const { code, stdout } = await run('render - --to json --strict', GOOD.replace('encumbrance', 'encumberance'));
    const range = { line: 3, column: 4, endLine: 3, endColumn: 16 };
    expect([code, JSON.parse(stdout).blocks]).toMatchObject([
      1,
      [{ messages: [{ ruleId: 'missed-block', ...range, fixes: [{ ...range, text: 'encumbrance' }] }] }],
    ]);
  });

  test.for([
    ['', 'Give a command'],
    ['draw good.md', 'render, check, restore'],
    ['good.md', 'encumbrance render good.md'],
    ['render', 'Name a file'],
    ['render good.md --fast', '--fast'],
    ['render good.md --to', '--to'],
    ['render good.md --to pdf', 'markdown, homebrewery, html, json'],
    ['render good.md --out=', '--out needs'],
    ['render good.md --system gurps', 'On the command line'],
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
