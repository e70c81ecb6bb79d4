import { once } from 'node:events';
import * as fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { folder, GOOD, IN_PLACE, WRONG } from './folder.js';

const TREE = { 'brews/a.md': GOOD, 'brews/deep/b.MD': GOOD, 'brews/c.txt': GOOD, 'brews/node_modules/d.md': GOOD };
const filesIn = ({ stdout }) => JSON.parse(stdout).blocks.map(({ file }) => file.replaceAll('\\', '/'));
const isWindows = process.platform === 'win32';

describe.concurrent('inputs', () => {
  test.for([
    ['brews', ['brews/a.md', 'brews/c.txt', 'brews/deep/b.MD']],
    ['brews/*.{md,txt}', ['brews/a.md', 'brews/c.txt']],
    ['./**/b.MD', ['brews/deep/b.MD']],
    ['brews/a.md brews/*.md', ['brews/a.md']],
    ['[old].md', ['[old].md']],
  ])('%s', async ([inputs, files]) => {
    expect(filesIn(await folder({ ...TREE, '[old].md': GOOD }).run(`render ${inputs} --to json`))).toEqual(files);
  });

  test('a folder gives only the .txt files that hold a block', async () => {
    const { run } = folder({
      'a.txt': GOOD,
      'b.txt': '```encumbrance\n',
      'c.txt': Buffer.from([0xff]),
      'd.txt': 'Notes',
    });
    expect((await run('check .')).stderr).toMatch(/unclosed-block.*\n2 files, 1 block, 1 error, 0 warnings\n$/);
  });

  test.for([
    ['Camp[2]/*.md', ['Camp[2]/a.md']],
    ['Camp[2]*/a.md', ['Camp[2]/a.md']],
    ['*/*(old).md', ['Camp2/b(old).md']],
    ['Camp[23]/a.md', ['Camp2/a.md']],
  ])('brackets in %s are part of a name that has them', async ([inputs, files]) => {
    const { run } = folder({
      'Camp[2]/a.md': GOOD,
      'Camp2/a.md': GOOD,
      'Camp2/b(old).md': GOOD,
      'Camp2/bold.md': GOOD,
    });
    expect(filesIn(await run(`render ${inputs} --to json`))).toEqual(files);
  });

  test.for(['latin1', 'utf16le'])(
    'a %s file is refused by name, untouched, and spares the others',
    async (encoding) => {
      const bytes = Buffer.from(`\ufeffÉpée\n\n${GOOD}`, encoding);
      const { run, path, read } = folder({ 'a.md': bytes, 'b.md': GOOD });
      expect(await run(`render . ${IN_PLACE}`)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/a\.md is not UTF-8/),
      });
      expect([fs.readFileSync(path('a.md')), read('b.md')]).toEqual([
        bytes,
        expect.stringContaining('5&nbsp;/&nbsp;150'),
      ]);
    },
  );

  test('over 10 MB is refused by name, from a file or a pipe', async () => {
    const { run, path } = folder({ 'big.md': '' });
    const size = 10 * 2 ** 20 + 1;
    fs.truncateSync(path('big.md'), size);
    expect(await run('check big.md')).toMatchObject({ code: 2, stderr: expect.stringMatching(/big\.md: .*10 MB/) });
    expect(await run('check -', Buffer.alloc(size))).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/<stdin>: .*10 MB/),
    });
  });
});

describe.concurrent('--out', () => {
  test('mirrors a folder, and does not read its own output again', async () => {
    const { run, read } = folder(TREE);
    expect((await run('render brews --out brews/out')).stderr).toBe(
      '3 files, 3 blocks, 0 errors, 0 warnings; 3 written\n',
    );
    expect((await run('render brews --out brews/out')).stderr).toMatch(/^3 files.*; 0 written/);
    expect(read('brews/out/deep/b.MD')).toContain('5 / 150');
  });

  test('gives html a page for each input in a folder, or one for all', async () => {
    const { run, read } = folder(TREE);
    await run('render brews --to html --out site');
    await run('render brews --to html --out new/all.html');
    expect(['site/deep/b.html', 'new/all.html'].map((name) => read(name).match(/<table/g).length)).toEqual([1, 3]);
  });

  test.for([
    ['a.md --out ./a.md', 'would overwrite a.md'],
    ['a.md --out .', 'would overwrite a.md'],
    ['a.md --to html --out a.md', 'would overwrite a.md'],
    ['old/a.md --out a.md', 'would overwrite a.md'],
    ['. --to json --out a.md', 'would overwrite a.md'],
    ['. --to homebrewery --out a.md', 'Give --out a folder'],
    ['a.md old/a.md --out new', 'would both be written'],
    ['a.md old/a.md --out both.md', 'Give --out a folder'],
    ['old/a.md --out a.md/b.md', 'Cannot write'],
    ['a.md --to markdown --write', 'Leave --to out'],
    ['a.md --to html --write', 'Leave --to out'],
    ['a.md --to json --write', 'Leave --to out'],
  ])('render %s is refused', async ([line, reason]) => {
    const { run, read } = folder({ 'a.md': GOOD, 'old/a.md': WRONG });
    expect(await run(`render ${line}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
    expect(read('a.md')).toBe(GOOD);
  });

  test('replaces earlier output that shows a block with an error', async () => {
    const { run, read } = folder();
    const codes = [(await run('render - --out b.md', WRONG)).code, (await run('render - --out b.md', GOOD)).code];
    expect([codes, read('b.md')]).toEqual([[1, 0], expect.stringContaining('5 / 150')]);
  });

  test.skipIf(isWindows)('knows an input through a link, and as standard input', async () => {
    const { run, read, path } = folder({ 'a.md': GOOD });
    fs.symlinkSync('a.md', path('link.md'));
    const codes = [(await run('render a.md --out link.md')).code, (await run('render - --out a.md', GOOD)).code];
    expect([codes, read('a.md')]).toEqual([[2, 2], GOOD]);
  });
});

describe.concurrent('--write', () => {
  test('rewrite, edit, check, rewrite and restore', async () => {
    const { run, read, write, path } = folder({ 'a.md': GOOD });
    const identity = () => [fs.statSync(path('a.md')).ino, fs.statSync(path('a.md')).mtimeMs];
    const [original] = identity();
    expect(await run(`render a.md ${IN_PLACE}`)).toMatchObject({
      code: 0,
      stdout: '',
      stderr: expect.stringMatching(/1 written/),
    });
    // A new file took the old one's place, whole.
    const written = identity();
    expect([written[0] === original, fs.readdirSync(path('.'))]).toEqual([false, ['a.md']]);
    expect([(await run(`render a.md ${IN_PLACE}`)).stderr, identity()]).toEqual([
      expect.stringContaining('0 written'),
      written,
    ]);

    write('a.md', read('a.md').replace('x5', 'x50'));
    expect(await run('check .')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^a\.md:4:1: error: .*stale-table/),
    });
    await run(`render a.md ${IN_PLACE}`);
    expect([(await run('check .')).code, read('a.md').match(/\d+(?=&nbsp;\/)/g)]).toEqual([0, ['50']]);
    expect([(await run('restore a.md --write')).code, read('a.md')]).toEqual([0, GOOD.replace('x5', 'x50')]);
  });

  test.for([`render a.md ${IN_PLACE}`, 'restore a.md --write'])('%s leaves a damaged file alone', async (line) => {
    const damaged = `${GOOD}\n<!-- encumbrance v1\n${WRONG}-->\n\nThe rest of the story.\n`;
    const { run, read } = folder({ 'a.md': damaged });
    expect(await run(line)).toMatchObject({ code: 1, stderr: expect.stringMatching(/damaged-marker.*0 written/s) });
    expect(read('a.md')).toBe(damaged);
  });

  test.skipIf(isWindows)("keeps a link, and a file's permissions", async () => {
    const { run, read, path } = folder({ 'a.md': GOOD });
    fs.chmodSync(path('a.md'), 0o640);
    fs.symlinkSync('a.md', path('link.md'));
    await run(`render link.md ${IN_PLACE}`);
    expect(read('a.md')).toContain('5&nbsp;/&nbsp;150');
    expect([fs.readlinkSync(path('link.md')), fs.statSync(path('a.md')).mode & 0o777]).toEqual(['a.md', 0o640]);
  });

  test.skipIf(process.getuid?.() === 0)('respects a read-only file', async () => {
    const { run, read, path } = folder({ 'a.md': GOOD });
    fs.chmodSync(path('a.md'), 0o444);
    expect(await run(`render a.md ${IN_PLACE}`)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/Cannot write a\.md/),
    });
    expect(read('a.md')).toBe(GOOD);
  });
});

test.for([
  [`a.md ${IN_PLACE}`, 'a.md'],
  ['. --out out', 'out/a.md'],
])('render %s --watch follows edits, and outlives a bad one', async ([line, result]) => {
  const { start, read, write } = folder({ 'a.md': GOOD });
  const { child, output } = start(`render ${line} --watch`);
  const until = (pattern) => vi.waitFor(() => expect(output.stderr).toMatch(pattern), { timeout: 30_000 });
  try {
    await until(/1 written/);
    write('a.md', Buffer.from([0xff]));
    await until(/not UTF-8/);
    write('a.md', GOOD.replace('x5', 'x50'));
    await until(/not UTF-8.*1 written/s);
    expect(read(result).replaceAll('&nbsp;', ' ')).toContain('50 / 150');
  } finally {
    child.kill();
    await once(child, 'close');
  }
});
