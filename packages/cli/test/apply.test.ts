import { chmodSync, linkSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { block, folder } from './folder.js';

const ADA = 'name: Ada\nsystem: 5e\nstrength: 10';
const HAUL =
  'name: Hoard\nparty: Ada, Bo\n// From the crypt\nAda: tapestry (40 lb, 250 gp), 20 arrows, 1 gp\nBo: 500 sp\nThrone (900 lb, 5 gp)';
const FILES = {
  'a.md': block(`${ADA}\nMace`),
  'b.md': block('name: Bo\nsystem: 5e\nstrength: 8'),
  'h.md': block(HAUL),
};
const textsIn = (notes) =>
  Object.fromEntries(
    readdirSync(notes.path('.')).flatMap((name) => (name.endsWith('.cjs') ? [] : [[name, notes.read(name)]])),
  );
const resultsIn = async (notes) =>
  JSON.parse((await notes.run('render . --to json')).stdout).blocks.map(({ results }) => results[0]);

describe.concurrent('apply', () => {
  test('prints the changes, writes them, and never does so twice', async () => {
    const notes = folder(FILES);
    expect((await notes.run('apply hoard .')).stdout).toMatch(/^a\.md:1 \(Ada\)\n\+ tapestry \(.*40 lb/i);
    expect(textsIn(notes)).toEqual(FILES);
    expect((await notes.run('apply hoard . --write')).code).toBe(0);
    expect((await resultsIn(notes)).map(({ total, worth }) => [total, worth])).toEqual([
      [45.02, 257],
      [10, 50],
      [51.02, 302],
    ]);
    expect(notes.read('h.md')).toMatch(/\/\/ From the crypt\n.*\/\/ Throne/s);
    expect(await notes.run('check . --strict')).toMatchObject({ code: 0 });
    expect(await notes.run('apply hoard . --write')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already'),
    });
  });

  test.each([
    ['under a last label', block(`${ADA}\nMace\nAt home:\n- Tent`), 45.02],
    ['after a bag', block(`${ADA}\n## Worn\nMace\n## Backpack\nTorch`), 46.02],
    ['after a table', block(`${ADA}\nItem,Qty\nMace,1\nTorch,2`), 47.02],
    [
      'in a quote, with CRLF',
      block(`${ADA}\nMace`)
        .replace(/^(?=.)/gm, '> ')
        .replaceAll('\n', '\r\n'),
      45.02,
    ],
    [
      'beside properties',
      `---\nname: Ada\nstr: 10\npurse: 50\ngear: [Mace]\n---\n${block('system: 5e\nfrom: properties')}`,
      46.02,
    ],
  ])('a share is carried %s', async (_, text, total) => {
    const notes = folder({ ...FILES, 'a.md': text });
    expect(await notes.run('apply Hoard . --write')).toMatchObject({ code: 0 });
    expect((await resultsIn(notes))[0].total).toBe(total);
    expect(await notes.run('check . --strict')).toMatchObject({ code: 0 });
  });

  test('keeps costs under other systems, and carries an unknown item with its warning', async () => {
    const haul = 'name: Hoard\nparty: Ada\nCanoe (12 slots, 6 units, 100 lb)\nZorblax';
    const notes = folder({ 'a.md': block('name: Ada\nstrength: 18'), 'h.md': block(haul) });
    expect(await notes.run('apply Hoard . --write')).toMatchObject({ code: 0 });
    expect(notes.read('a.md')).toContain('Canoe (6 units, 12 slots, 100 lb)\nZorblax\n');
  });

  test("keeps the author's names and notes, and states no weight that they did not", async () => {
    const loot = [
      'Spell scroll (fireball)',
      'Spell scroll (sleep)',
      'Wand of magic missiles (3 charges)',
      'Longsword (cursed)',
      'Chest of tea (20 lb, 90 gp)',
      'Statue (60 units, 900 gp)',
    ];
    const haul = `name: Hoard\nparty: Dot\n${loot.join('\n')}\nDot: 2 barrels of brandy (10 lb each, 40 gp each)`;
    const notes = folder({ 'a.md': block('name: Dot\nrace: mule\nCart'), 'h.md': block(haul) });
    expect(await notes.run('apply Hoard . --write')).toMatchObject({
      code: 0,
      stderr: expect.not.stringContaining('warning'),
    });
    const lines = [...loot, 'barrels of brandy x2 (10 lb each, 40 gp each)'];
    expect(notes.read('a.md').split('\n')).toEqual(expect.arrayContaining(lines));
    expect(notes.read('h.md')).toContain('- Spell scroll (fireball)');
  });

  test('redraws the tables and figures of the notes that it changes, and names other stale files', async () => {
    const haul = (name, loot) => block(`name: ${name}\nparty: Ada\n${loot}`);
    const notes = folder({
      'a.md': `Free: \`encumbrance: Ada free\`\n\n${block(`${ADA}\nMace`)}`,
      'one.md': haul('One', 'Idol (10 lb, 5 gp)'),
      'two.md': haul('Two', 'Vase (20 lb, 5 gp)'),
    });
    await notes.run('render . --write');
    expect((await notes.run('apply One . --write')).stderr).toContain('out of date in two.md.');
    expect((await notes.run('apply Two . --write')).stderr).not.toContain('out of date');
    expect(notes.read('a.md')).toContain('>116</span>');
    expect(await notes.run('check . --rendered')).toMatchObject({ code: 0 });
  });

  test('keeps stored tables up to date, and a later haul leaves the record alone', async () => {
    const notes = folder(FILES);
    await notes.run('render . --write');
    await notes.run('apply Hoard . --write');
    expect(await notes.run('check . --rendered')).toMatchObject({ code: 0 });
    const record = notes.read('h.md');
    notes.write('i.md', block('name: Second\nparty: Hoard\n1,000 gp'));
    expect(await notes.run('apply Second . --write')).toMatchObject({ code: 0 });
    await notes.run('render . --write');
    expect(notes.read('h.md')).toBe(record);
  });

  test.each([
    ['a missing name', {}, 'Loot', '“Loot”. The hauls are “Hoard”'],
    ['a name that two hauls have', { 'i.md': block(HAUL) }, 'Hoard', 'h.md:1, i.md:1'],
    ['a missing member', { 'b.md': '' }, 'Hoard', '“Bo”'],
    ['a member with an error', { 'b.md': block('name: Bo\nstrength: high') }, 'Hoard', '“Bo”'],
    ['unrolled dice', { 'h.md': block(`${HAUL}\n3d6 x 100 gp`) }, 'Hoard', 'has dice'],
    ['a character', {}, 'Ada', 'no “party” line'],
  ])('refuses %s', async (_, changes, name, reason) => {
    const notes = folder({ ...FILES, ...changes });
    expect(await notes.run(`apply ${name} . --write`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    });
    expect(textsIn(notes)).toEqual({ ...FILES, ...changes });
  });

  test.skipIf(process.getuid?.() === 0)('refuses a carrier whose file is read-only', async () => {
    const notes = folder(FILES);
    chmodSync(notes.path('b.md'), 0o444);
    expect(await notes.run('apply Hoard . --write')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('b.md (Bo)'),
    });
    expect(textsIn(notes)).toEqual(FILES);
  });

  test('leaves every file as it was if the last write fails', async () => {
    const failing = `const fs = require('fs'), { renameSync } = fs;
      fs.renameSync = (from, to) => { if (to.endsWith('h.md')) throw new Error('disk full'); renameSync(from, to); };`;
    const notes = folder({ ...FILES, 'fail.cjs': failing }, { NODE_OPTIONS: '--require ./fail.cjs' });
    // A file with a hard link is overwritten, and not renamed, so both ways of undoing are tried.
    linkSync(notes.path('b.md'), notes.path('link.cjs'));
    expect(await notes.run('apply Hoard . --write')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('disk full'),
    });
    expect(textsIn(notes)).toEqual(FILES);
  });
});
