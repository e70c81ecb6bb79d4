import { describe, expect, test } from 'vitest';
import { block, CAPABLE, startEditor } from './editor.js';

const ADA = block('name: Ada\nsystem: 5e\nstrength: 10\nMace');
const MULE = block('name: Mule\nsystem: 5e\nstrength: 14\nrider: Ada');
const TOTAL = 'Ada has `encumbrance: Ada total`.';

test.each([
  ['a plain block', block('system: 5e\n🗡 Mace, Longswrod'), 2],
  ['a quote with Windows line ends', '> ```encumbrance 5e\r\n> Mace, Longswrod\r\n> ```\r\n', 1],
])('a slip in %s is underlined and mended', async (_where, text, line) => {
  const editor = await startEditor({ 'a.md': text });
  const note = await editor.open('a.md');
  await note.expectProblems().toEqual([expect.stringMatching(/^Longswrod \| .*Did you mean/)]);
  const [fix] = await note.actions(line, 0);
  await editor.apply(fix.edit);
  expect(note.text()).toBe(text.replace('Longswrod', 'Longsword'));
  await note.expectProblems().toEqual([]);
});

test('hints say what each line adds and each figure is, and a hover has the table', async () => {
  const note = await (await startEditor({})).open('untitled:1', `${ADA}\n${TOTAL}`);
  expect(await note.hints()).toEqual(['4 / 150 lb, Unencumbered', 'System: Fifth edition', 'Mace: 4 lb', '4']);
  const { contents } = await note.ask('hover', { position: { line: 4, character: 1 } });
  expect(contents.value).toMatch(/^4 \/ 150 lb, Unencumbered\s+Mace: 4 lb.*\*\*4 \/ 150\*\*/s);
  expect(await note.ask('hover', { position: { line: 7, character: 1 } })).toBeNull();
});

test('a line with no problem can be overruled, in a snippet where the editor takes one', async () => {
  const capabilities = {
    ...CAPABLE,
    workspace: { workspaceEdit: { documentChanges: true, snippetEditSupport: true } },
  };
  const note = await (await startEditor({ 'a.md': ADA }, { capabilities })).open('a.md');
  const actions = await note.actions(4, 0);
  expect(actions.map(({ title }) => title).slice(0, 4)).toEqual([
    'Mace: Not gear',
    'Mace: There are…',
    'Mace: It weighs…',
    'Mace: It counts as…',
  ]);
  expect(actions[2].edit.documentChanges[0].edits[0].snippet.value).toMatch(/^ \(\$\{1:\?\} lb\)$/);
});

test('completion finishes a name in a block, and nothing else', async () => {
  const note = await (await startEditor({})).open(
    'a.md',
    `> \`\`\`encumbrance\n> 2 greatsw\n> Rope \n> \`\`\`\ngreatsw`,
  );
  const offers = async (line, character) => (await note.ask('completion', { position: { line, character } })).items;
  const range = { start: { line: 1, character: 4 }, end: { line: 1, character: 11 } };
  expect((await offers(1, 11))[0].textEdit).toEqual({ range, newText: 'Greatsword' });
  expect([await offers(2, 6), await offers(2, 7), await offers(4, 7)]).toEqual([[], [], []]);
});

test('a note follows another as it is typed, closed, changed on disk and deleted', async () => {
  const editor = await startEditor({
    'people/ada.md': ADA,
    'node_modules/x/ada.md': ADA,
    'mule.md': `${MULE}\n${TOTAL}`,
  });
  const mule = await editor.open('mule.md');
  const total = async () => (await mule.hints()).at(-1);
  expect(await total()).toBe('4');
  const ada = await editor.open('people/ada.md');
  await ada.type(ADA.replace('Mace', 'Maul'));
  expect(await total()).toBe('10');
  await ada.close();
  expect(await total()).toBe('4');
  await editor.save('people/ada.md', ADA.replace('Mace', 'Shield'));
  expect(await total()).toBe('6');
  await editor.save('people');
  await mule.expectProblems().toContainEqual(expect.stringMatching(/^rider: Ada \| No block/));
});

test('tables are written on request, and a written block is still read and mended', async () => {
  const editor = await startEditor({ 'a.md': `# Ada\n\n${ADA}\n${TOTAL}\n` });
  const note = await editor.open('a.md');
  await note.update();
  expect(note.text()).toMatch(/^# Ada\n\n<!-- encumbrance v1.*\*\*4(&nbsp;| )\/.*">4<\/span>\.\n$/s);
  await note.type(note.text().replace('\nMace\n', '\nMaul\n'));
  expect(await note.hints()).toContain('Maul: 10 lb');
  await note
    .expectProblems()
    .toEqual([
      expect.stringMatching(/^```encumbrance \| This table is out of date\.$/),
      expect.stringMatching(/This figure is out of date\.$/),
    ]);
  await note.update();
  await note.expectProblems().toEqual([]);
});

test('a block with no closing fence gives a message, and is not written over', async () => {
  const editor = await startEditor({ 'a.md': '```encumbrance\nMace\n' });
  const note = await editor.open('a.md');
  await note.expectProblems().toEqual([expect.stringContaining('no closing fence')]);
  await note.update();
  expect([note.text(), editor.shown]).toEqual([
    '```encumbrance\nMace\n',
    [expect.stringContaining('no closing fence')],
  ]);
});

test.each(['a.mdx', 'A.MDX'])('no comment is written into %s', async (name) => {
  const editor = await startEditor({ [name]: ADA });
  const note = await editor.open(name);
  await note.update();
  expect([note.text(), editor.shown]).toEqual([ADA, [expect.stringContaining('MDX cannot hold')]]);
});

describe('a config file', () => {
  test.each(['system: nonesuch', 'measures: cubits', 'sytem: 5e', 'items: 7', 'system: [', '- slots'])(
    'that holds %j lets nothing replace a stored table or figure',
    async (broken) => {
      const editor = await startEditor({ '.encumbrancerc.yaml': 'system: 5e' });
      const note = await editor.open('a.md', `${TOTAL}\n\n${block('name: Ada\nstrength: 10\nMace')}`);
      await note.update();
      const written = note.text();
      await editor.save('.encumbrancerc.yaml', broken);
      await note.update();
      expect(note.text()).toBe(written);
      expect(editor.shown.at(-1)).toMatch(/config|encumbrancerc/);
      const offered = [...(await note.actions(0, 12)), ...(await note.actions(3, 0))];
      expect(offered.filter(({ title }) => title.startsWith('Write the'))).toEqual([]);
    },
  );

  test.each([
    ['.encumbrancerc.json', '{ "system": ', /Cannot load/],
    ['.encumbrancerc.yaml', '- slots', /must give an object/],
    ['.encumbrancerc.yaml', 'system: nonesuch', /nonesuch/],
    ['encumbrance.config.mjs', 'throw new Error("Oops")', /Oops/],
  ])('%s that holds %j gives a message until it is mended', async (name, broken, message) => {
    const editor = await startEditor(
      { [name]: broken, 'a.md': block('Mace') },
      { initializationOptions: { trusted: true } },
    );
    const note = await editor.open('a.md');
    await note.expectProblems().toEqual([expect.stringMatching(message)]);
    await editor.save(name, `${name.endsWith('js') ? 'export default ' : ''}{ "system": "5e" }`);
    await note.expectProblems().toEqual([]);
    expect(await note.hints()).toEqual(['4 lb', 'Mace: 4 lb']);
  });

  test('in JavaScript is not run unless the workspace is trusted, and no table is written without it', async () => {
    const editor = await startEditor({
      'encumbrance.config.mjs': 'export default { system: "5e" }',
      'a.md': block('Mace'),
    });
    const note = await editor.open('a.md');
    await note.expectProblems().toEqual([expect.stringContaining('only in a trusted workspace')]);
    await note.update();
    expect([note.text(), (await note.hints())[0]]).toEqual([block('Mace'), '1 unit']);
  });
});

test('Format Document tidies the lists', async () => {
  const note = await (await startEditor({ 'a.md': '# A\n\n```encumbrance\nMace, 2 nets\n```\n' })).open('a.md');
  const range = { start: { line: 3, character: 0 }, end: { line: 4, character: 0 } };
  expect(await note.ask('formatting', { options: {} })).toEqual([{ range, newText: 'Mace\nnets x2\n' }]);
});

test('a menu shows each action once, with the name of its item', async () => {
  const note = await (await startEditor({ 'a.md': '```encumbrance 5e\nZorble, quux\n```\n' })).open('a.md');
  const titles = (await note.actions(1, 0)).map(({ title }) => title);
  expect(titles.filter((title) => title.includes('Not gear'))).toEqual(['Zorble: Not gear', 'quux: Not gear']);
});
