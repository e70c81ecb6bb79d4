// A folder of notes that depend on each other.
import { expect, test } from 'vitest';
import { block, folder, totals } from './folder.js';

const RULES = block('define: Elven rope (1 lb)\ndefine: Rations (1 lb)');
const OURS = block('define system: ours\n  based on: 5e\n  costs: rations: 7');
const ADA = block('name: Ada\nsystem: 5e\nstrength: 10\nRations');

test.each([
  ['a note', block('system: 5e\nuse: [[rules]]\nElven rope'), 'rules'],
  ['a member', block('party: Ada\n500 gp'), 'Ada'],
  ['a rider', block('race: mule\nrider: Ada'), 'Ada'],
  ['a system', block('system: ours\nRations'), 'ours'],
  ["a figure's block", 'She carries `encumbrance: Ada total` lb.\n', 'Ada'],
])('what is stored is kept while %s is missing', async (_, text, name) => {
  const { run, read } = folder({ 'a.md': text, 'rules.md': RULES, 'ada.md': ADA, 'ours.md': OURS });
  expect((await run('render . --write --strict')).code).toBe(0);
  const stored = read('a.md');
  for (const line of ['render a.md --write', 'check a.md', 'render a.md']) {
    const { code, stderr, stdout } = await run(line);
    expect([code, read('a.md')]).toEqual([1, stored]);
    expect(stderr).toMatch(new RegExp(`left as they are.*${name}`));
    expect(stderr).not.toContain('out of date');
    if (stdout) expect(stdout).toBe(stored);
  }
});

test('an item that needs “use” is not drawn as a problem, and holds its table until the line is added', async () => {
  const { run, read, write } = folder({ 'a.md': block('system: 5e\nElven rope'), 'rules.md': RULES });
  const [alone, together] = [await run('render a.md'), await run('render a.md rules.md')];
  expect(together.stdout.trim()).toBe(alone.stdout.trim());
  expect(together.stderr).toContain('use: [[rules]]');
  await run('render a.md --write');
  expect((await run('render . --write')).code).toBe(1);
  write('a.md', read('a.md').replace('system: 5e', '$&\nuse: [[rules]]'));
  expect((await run('render . --write --strict')).code).toBe(0);
  expect(totals(await run('render . --to json'))[0]).toBe(1);
});

test.each([
  ['use: [[House rules]]', 1],
  ['use: "[[House rules]]"\nignore: house', 1],
  ['use: house/House rules.md', 1],
  ['use: [house/House rules.md, house/ours.md]\nsystem: ours', 7],
  ['system: ours', 7],
])('the notes that a config names are read, and not written: %j', async (config, total) => {
  const { run, read, path } = folder({
    '.encumbrancerc.yaml': config.includes('system') ? config : `system: 5e\n${config}`,
    '.gitignore': '_site',
    'house/House rules.md': RULES,
    'house/ours.md': OURS,
    'pcs/a.md': block('Rations'),
    ...(!config.includes('ignore') && { '_site/House rules.md': RULES }),
  });
  expect(totals(await run('render pcs/a.md --to json --strict'))).toEqual([total]);
  expect(totals(await run('render a.md --to json --strict', '', 'pcs'))).toEqual([total]);
  expect(totals(await run(`render ${path('.')} --to json --strict`)).at(-1)).toBe(total);
  expect((await run('render pcs --write --strict')).code).toBe(0);
  expect(read('house/House rules.md')).toBe(RULES);
});

test("a config's “use” that could mean two notes names both, even if neither is an input", async () => {
  const { run } = folder({
    '.encumbrancerc.yaml': 'use: [[rules]]',
    'new/rules.md': RULES,
    'old/rules.md': RULES,
    'a.md': ADA,
  });
  expect((await run('render a.md')).stderr).toContain('could mean new/rules.md and old/rules.md');
});

test("a config's system that no note defines stops the run", async () => {
  const { run, read } = folder({ '.encumbrancerc': 'system: ours', 'a.md': ADA });
  expect(await run('render . --write')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('In .encumbrancerc'),
  });
  expect(read('a.md')).toBe(ADA);
});

test('a folder skips what .gitignore lists and “ignore” matches, but not what is named', async () => {
  const { run } = folder({
    '.gitignore': '\ufeff_site/\r\n*.old.md\r\n',
    '.encumbrancerc.json': '{ "ignore": "{drafts,spare}/**, other" }',
    'pcs/.gitignore': '!kept.old.md\n/secret.md',
    ...Object.fromEntries(
      'a a.old _site/a _site/pcs/a drafts/a spare/a pcs/b.old pcs/kept.old pcs/secret'
        .split(' ')
        .map((name) => [`${name}.md`, ADA]),
    ),
  });
  const summaries = [];
  for (const inputs of ['.', 'pcs', '_site', 'drafts', '. a.old.md', '**/*.md'])
    summaries.push(
      (await run(`check ${inputs}`)).stderr
        .match(/(\d+) files?(?: \((\d+) skipped)?/)
        .slice(1)
        .join(),
    );
  expect(summaries).toEqual(['2,7', '1,2', '2,', '1,', '3,6', '2,7']);
});

test("a named folder's own config is used where the working folder has none", async () => {
  const { run } = folder({ 'notes/.encumbrancerc': 'system: 5e', 'notes/pcs/a.md': block('10 rations') });
  for (const input of ['notes', 'notes/pcs/a.md', 'notes/**/*.md'])
    expect(totals(await run(`render ${input} --to json --strict`))).toEqual([20]);
});

test.each([
  ['under another config', { '.encumbrancerc': 'system: slots', 'notes/.encumbrancerc': 'system: 5e' }, 'notes'],
  ['from above it', { 'notes/.encumbrancerc': 'system: 5e' }, '.'],
  ['in JavaScript', { 'notes/encumbrance.config.mjs': 'export default { system: "5e" }' }, 'notes'],
])('a config that is not used, %s, is named, and its tables stay', async (_, configs, input) => {
  const { run, read } = folder({ ...configs, 'notes/a.md': block('10 rations') });
  await run('render . --write', '', 'notes');
  const stored = read('notes/a.md');
  const { code, stderr } = await run(`render ${input} --write`);
  expect([code, read('notes/a.md')]).toEqual([2, stored]);
  expect(stderr).toMatch(/notes.*encumbrance.* is not the config file that this run uses/);
});
