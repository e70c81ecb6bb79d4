import { expect, test } from 'vitest';
import { block, startEditor } from './editor.js';

const FILES = {
  'people/Ada #1.md': block('name: Ada\nsystem: 5e\nstrength: 10\nMace'),
  'sessions/haul.md': block('party: Ada\n500 gp'),
};

test('a haul is applied from its party line, to open and closed notes alike', async () => {
  const editor = await startEditor(FILES);
  const haul = await editor.open('sessions/haul.md');
  const offersAt = async (line) => (await haul.actions(line, 0)).filter(({ title }) => title === 'Apply this haul');
  expect(await offersAt(2)).toEqual([]);
  await editor.execute((await offersAt(1))[0].command);
  expect(editor.read('people/Ada #1.md')).toContain('Mace\n500 gp');
  expect(haul.text()).toContain('applied: yes\nAda: 500 gp');
  expect(await offersAt(1)).toEqual([]);
});

test('a haul that was edited since the offer is not applied', async () => {
  const editor = await startEditor(FILES);
  const haul = await editor.open('sessions/haul.md');
  const [{ command }] = await haul.actions(1, 0);
  await haul.type(block('party: Ada\n600 gp'));
  await editor.execute(command);
  expect(editor.read('people/Ada #1.md')).toBe(FILES['people/Ada #1.md']);
  expect(editor.shown).toEqual([expect.stringContaining('has changed')]);
});
