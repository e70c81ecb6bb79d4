import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { block, folder, GOOD, WARNED } from './folder.js';

describe.concurrent('render --write', () => {
  test('keeps a folder of notes up to date, and restores it', async () => {
    const files = {
      'Rowan.md': `---\nSTR: 10\ngear: [Maul]\n---\n${block('system: 5e\nfrom: properties')}`,
      'Party.md': `${block('system: 5e\nparty: [[Rowan]]')}\nRowan has \`encumbrance: Rowan total\` lb.\n`,
    };
    const { run, read, write } = folder(files);
    expect((await run('check .')).code).toBe(0);
    expect((await run('check . --rendered')).stderr.match(/missing-table/g)).toHaveLength(3);
    expect((await run('render . --write')).stderr).toContain('2 written');
    expect(read('Rowan.md')).toContain("##### Rowan's carried weight\n\n| Items");
    expect(read('Rowan.md')).not.toContain('<div');
    expect((await run('check . --rendered')).code).toBe(0);
    expect((await run('render . --write')).stderr).toContain('0 written');

    write('Rowan.md', read('Rowan.md').replace('[Maul]', '[Mace]'));
    expect((await run('check .')).stderr.match(/stale-table/g)).toHaveLength(3);
    await run('render . --write');
    expect(read('Party.md')).toContain('>4</span> lb');
    await run('restore . --write');
    expect([read('Party.md'), read('Rowan.md')]).toEqual([
      files['Party.md'],
      files['Rowan.md'].replace('Maul', 'Mace'),
    ]);
  });

  test.each([
    ['its metadata', `\`\`\`metadata\nrenderer: V3\n\`\`\`\n\n${GOOD}`],
    ['its markers', `${readFileSync(new URL('../../document/test/stored-v1.md', import.meta.url), 'utf8')}\n${GOOD}`],
  ])('leaves a brew one, by %s', async (_, brew) => {
    const { run, read } = folder({ 'brew.md': brew });
    const { stdout } = await run('render brew.md --to homebrewery');
    await run('render brew.md --write');
    expect(read('brew.md')).toBe(stdout);
    expect(stdout).not.toBe(brew);
  });

  test('spares MDX, which cannot hold a comment', async () => {
    const { run, read } = folder({ 'a.mdx': GOOD });
    expect([(await run('render a.mdx --write')).code, read('a.mdx')]).toEqual([2, GOOD]);
  });
});

test('under GitHub Actions, a problem is also an annotation with its path from the root', async () => {
  const { run } = folder({ 'notes/a,100%.md': WARNED }, { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: '..' });
  const { stdout, stderr } = await run('render . --to json', '', 'notes');
  expect(JSON.parse(stdout).blocks).toHaveLength(1);
  expect(stderr.split('\n').slice(0, 2)).toEqual([
    expect.stringMatching(/^a,100%.md:3:3: warning/),
    expect.stringContaining(
      '::warning file=notes/a%2C100%25.md,line=3,endLine=3,col=3,endColumn=10,title=unknown-item::“Zorblax”',
    ),
  ]);
});
