import { copyFileSync, readdirSync } from 'node:fs';
import { rewrite } from '@encumbrance/document';
import { describe, expect, test } from 'vitest';
import { folder, GOOD, WRONG } from './folder.js';

const KEPT = rewrite(GOOD).text;
const OTHER = GOOD.replace('Torch x5', 'Mace');
const MISSPELT = OTHER.replace('encumbrance', 'encumberance');
const sheet = (name) =>
  JSON.stringify({ name, type: 'character', system: { abilities: { str: { value: 10 } } }, items: [] });
const REFUSED = { code: 2, stderr: expect.stringMatching(/would overwrite b\..*--force/) };

describe.concurrent('--out', () => {
  test.for([
    ['a misspelt fence', 'render a.md --out b.md', MISSPELT],
    ['an indented fence', 'render a.md --out b.md', OTHER.replace(/^/gm, '    ')],
    ['a source in UTF-16', 'render a.md --out b.md', Buffer.from(`\ufeff${OTHER}`, 'utf16le')],
    ['a block with an error typed under it', 'render a.md --out b.md', `${WRONG}\n**Error:** mine\n`],
    ['another rewritten brew', 'render a.md --to homebrewery --out b.md', rewrite(OTHER).text],
    ['newer prose', 'restore a.md --out b.md', `${GOOD}\nA new chapter.\n`],
    ['newer lists', 'restore a.md --out b.md', OTHER],
    ['a page that is a source', 'render a.md --to html --out b.html', OTHER],
    ['a note of figures', 'render a.md --out b.md', 'Ada has `encumbrance: Ada total`.'],
    ['a note of written figures', 'render a.md --out b.md', 'Ada has <span data-encumbrance="Ada total">5</span>.'],
    ['a note of settings', 'render a.md --out b.md', '---\nencumbrance:\n  items: { Idol: { weight: 3 } }\n---\n'],
    ['a character file', 'render a.md --to json --out b.json', sheet('Bram')],
    ['an edited import', 'import a.json --out b.md', OTHER],
  ])('replaces %s only with --force', async ([, line, text]) => {
    const name = line.split(' ').at(-1);
    const { run, read } = folder({ 'a.md': KEPT, 'a.json': sheet('Ada'), [name]: text });
    expect([await run(line), read(name)]).toMatchObject([REFUSED, text.toString()]);
    expect((await run(`${line} --force`)).code).toBe(0);
    expect(read(name)).toBe((await run(line.replace(/ --out.*/, ''))).stdout);
  });

  test.for([
    ['render', `${GOOD}\n${MISSPELT}`],
    ['render', `${GOOD}\n${WRONG}`],
    ['render --to homebrewery', GOOD],
    ['restore', KEPT],
    ['import', sheet('Ada')],
  ])('%s replaces its own output until that is edited (%#)', async ([command, source]) => {
    const { run, read, write } = folder();
    const runWith = (name) => {
      write('a', source.replace(/Party|Ada/, name));
      return run(`${command} a --out b.md`);
    };
    await runWith('Ada');
    await runWith('Bram');
    expect(read('b.md')).toContain('Bram');
    write('b.md', `${read('b.md')}\nMine.\n`);
    expect([await runWith('Cass'), read('b.md')]).toMatchObject([REFUSED, expect.stringMatching(/Bram.*Mine/s)]);
  });

  test.for([
    { HOME: '', XDG_STATE_HOME: '' },
    { HOME: 'home', XDG_STATE_HOME: 'state' },
  ])('keeps no record among the notes under %j', async (env) => {
    const { run, path } = folder({ 'a.md': KEPT }, env);
    expect(await run('restore a.md --out b.md')).toMatchObject({ code: 0, stderr: expect.stringContaining('--force') });
    expect(readdirSync(path('.'))).toEqual(['a.md', 'b.md']);
  });

  test('takes no copy of its output for its own', async () => {
    const { run, path } = folder({ 'a.md': KEPT, 'other.md': OTHER });
    await run('restore a.md --out first.md');
    copyFileSync(path('first.md'), path('b.md'));
    expect(await run('render other.md --out b.md')).toMatchObject(REFUSED);
  });

  test('knows a file for its own once it has found it up to date', async () => {
    const { run, write } = folder({ 'a.md': GOOD, 'b.md': KEPT });
    await run('render a.md --to homebrewery --out b.md');
    write('a.md', OTHER);
    expect((await run('render a.md --to homebrewery --out b.md')).stderr).toMatch(/1 written/);
  });

  test.for([
    ['render a.md --out a.md --force', 'which is an input'],
    ['render a.md --force', '--force goes with --out'],
  ])('%s is refused', async ([line, reason]) => {
    const { run, read } = folder({ 'a.md': GOOD });
    expect([await run(line), read('a.md')]).toMatchObject([{ code: 2, stderr: expect.stringContaining(reason) }, GOOD]);
  });
});
