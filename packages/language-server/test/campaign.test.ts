// A folder of notes, and clients that can do less than VS Code.
import { describe, expect, test } from 'vitest';
import { block, CAPABLE, startEditor } from './editor.js';

const ADA = block('name: Ada\nsystem: 5e\nstrength: 10\nMace');
const MULE = block('name: Mule\nsystem: 5e\nstrength: 14\nrider: Ada');
const TOTAL = 'Ada has `encumbrance: Ada total`.\n';

/** An editor on a folder in which these notes have had their tables written, and are closed. */
async function withWritten(notes, others, initialize) {
  const editor = await startEditor({ ...notes, ...others }, initialize);
  for (const name of Object.keys(notes)) {
    const note = await editor.open(name);
    await note.update();
    await editor.save(name, note.text());
    await note.close();
  }
  return editor;
}

test('stale tables and figures in closed files are reported, and one command updates them all', async () => {
  const editor = await withWritten({ 'mule.md': MULE, 'a b/story.md': TOTAL }, { 'ada.md': ADA });
  await editor.save('ada.md', ADA.replace('Mace', 'Maul'));
  await editor.expectProblemsIn('mule.md').toEqual(['stale-table']);
  await editor.expectProblemsIn('a b/story.md').toEqual(['stale-table']);
  await editor.execute({ command: 'encumbrance.writeAllTables' });
  expect(editor.shown.at(-1)).toContain('Updated 2 notes');
  expect([editor.read('a b/story.md'), editor.read('ada.md')]).toEqual([
    expect.stringContaining('>10</span>'),
    ADA.replace('Mace', 'Maul'),
  ]);
  await editor.save('mule.md', editor.read('mule.md'));
  await editor.expectProblemsIn('mule.md').toEqual([]);
});

test('a stored table is not updated while its rider is missing, and can be restored', async () => {
  const editor = await withWritten({ 'mule.md': MULE }, { 'ada.md': ADA });
  const written = editor.read('mule.md');
  await editor.save('ada.md');
  await editor.expectProblemsIn('mule.md').toEqual(['unchecked-table']);
  await editor.execute({ command: 'encumbrance.writeAllTables' });
  const mule = await editor.open('mule.md', written);
  await mule.update();
  expect([editor.read('mule.md'), mule.text()]).toEqual([written, written]);
  expect(editor.shown.slice(-2)).toEqual(Array(2).fill(expect.stringMatching(/left as they are.*“Ada”/)));
  await editor.execute((await mule.actions(2, 0)).find(({ title }) => title.startsWith('Restore')).command);
  expect(mule.text()).toBe(MULE);
});

test('the fix for an item from another note adds “use”, though that changes other items', async () => {
  const editor = await startEditor({ 'Rules.md': block('define: Elven rope (1 lb)\ndefine: Mace (1 lb)') });
  const note = await editor.open('a.md', '> ```encumbrance 5e\r\n> Mace\r\n> Rope, elven\r\n> ```\r\n');
  await editor.apply((await note.actions(2, 3)).find(({ title }) => title.includes('use: [[Rules]]')).edit);
  expect(note.text()).toContain('5e\r\n> use: [[Rules]]\r\n> Mace');
  expect((await note.hints())[0]).toBe('2 lb');
});

test('a folder is read as the command reads it', async () => {
  const editor = await startEditor({
    '.encumbrancerc': 'system: ours\nuse: [[Items]]\nignore: house',
    '.gitignore': '_site',
    'rules.md': block('define system: ours\n  based on: 5e\n  costs: tents: 1'),
    'house/Items.md': block('define: Mace (9 lb)'),
    'ada.md': ADA,
    '_site/ada.md': ADA,
  });
  await editor.open('_site/ada.md');
  const note = await editor.open('mule.md', block('rider: Ada\nTent'));
  expect((await note.hints())[0]).toBe('10 lb');
  await note.update();
  expect(note.text()).toContain('<!-- encumbrance');
  await editor.save('.gitignore', '');
  await note.expectProblems().toContainEqual(expect.stringContaining('Several blocks'));
});

describe('any client', () => {
  test("with no root, the open file's folder is the campaign", async () => {
    const editor = await startEditor({ 'mule.md': MULE, 'people/ada.md': ADA }, { rootUri: null });
    expect((await (await editor.open('mule.md')).hints())[0]).toMatch(/^4 \/ 210/);
  });

  test('may refuse to watch files, and no table is then written from an old copy of one', async () => {
    const workspace = { ...CAPABLE.workspace, didChangeWatchedFiles: { dynamicRegistration: true } };
    const editor = await startEditor({ 'ada.md': ADA }, { capabilities: { workspace } });
    const note = await editor.open('story.md', TOTAL);
    expect(await note.hints()).toEqual(['4']);
    editor.write('ada.md', ADA.replace('Mace', 'Maul'));
    await note.update();
    expect(note.text()).toContain('>10</span>');
  });

  test('that declares nothing gets plain hovers, and no edits', async () => {
    const editor = await startEditor({}, { capabilities: {} });
    const note = await editor.open('a.md', ADA.replace('Mace', 'Mace, Longswrod'));
    const { contents } = await note.ask('hover', { position: { line: 0, character: 4 } });
    expect(contents).toEqual({ kind: 'plaintext', value: '5 / 150 lb, Unencumbered' });
    expect(await note.actions(4, 8)).toEqual([]);
    await note.update();
    expect([editor.edits, editor.shown]).toEqual([[], [expect.stringContaining('does not accept edits')]]);
  });

  test('that only applies edits gets its fixes as commands, with plain changes', async () => {
    const editor = await startEditor({}, { capabilities: { workspace: { applyEdit: true } } });
    const note = await editor.open('a.md', block('Longswrod'));
    const [{ title, ...command }] = await note.actions(1, 0);
    await editor.execute(command);
    expect([note.text(), Object.keys(editor.edits[0])]).toEqual([block('Longsword'), ['changes']]);
  });

  test('that takes actions and applies no edits gets only those that hold their edit', async () => {
    const editor = await startEditor({}, { capabilities: { textDocument: CAPABLE.textDocument } });
    const actions = await (await editor.open('a.md', block('Longswrod'))).actions(1, 0);
    expect(new Set(actions.map(({ edit }) => Object.keys(edit).join()))).toEqual(new Set(['changes']));
  });
});
