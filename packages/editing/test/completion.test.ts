import { expect, test } from 'vitest';
import { completionsAt, completionsIn, Workspace } from '../src/index.js';

test.each([
  ['2 greatsw', 'greatsw', 'Greatsword'],
  ['- Mace, plate armo', 'plate armo', 'Plate armour'],
  ['studded leather armor', undefined, undefined],
  ['Zorble (counts as a warha', 'warha', 'Warhammer'],
  ['stren', 'stren', 'strength: '],
  ['**System:** sl', 'sl', 'slots'],
  ['layout: it', 'it', 'itemised'],
  ['system: 5e ', undefined, undefined],
  ['Torches', undefined, undefined],
  ['// greatsw', undefined, undefined],
  ['name: Gre', undefined, undefined],
])('after %j', (before, typed, first) => {
  const completions = completionsAt(before);
  expect([completions?.typed, completions?.options[0].label]).toEqual([typed, first]);
});

test("offers the document's own systems", () => {
  expect(completionsAt('system: m', { systems: ['units', 'mine'] }).options).toEqual([{ label: 'mine' }]);
});

const block = (lines) => `\`\`\`encumbrance\n${lines}\n\`\`\`\n`;
const workspace = new Workspace();
workspace.set('pcs/Ada.md', block('name: Ada Lovell\nstrength: 10'));
workspace.set('pcs/Bram.md', block('name: Bram\nstrength: 10'));
workspace.set('old/Bram.md', block('Mace'));
workspace.set('House rules.md', block('define: Moonblade (longsword)\ndefine system: ours\n  based on: 5e'));

test.each([
  ['party: ', '', ['all', 'Bram', 'Ada Lovell']],
  ['party: Bram, ', '', ['Ada Lovell']],
  ['party: Bram and lov', 'lov', ['Ada Lovell']],
  ['party: Bram', undefined, undefined],
  ['**Rider:** ad', 'ad', ['Ada Lovell']],
  ['party: [[Ada]], [[pcs', 'pcs', ['pcs/Bram]]']],
  ['use: ', '', ['[[House rules]]']],
  ['use: [[ru', 'ru', ['House rules]]']],
  ['system: ou', 'ou', ['ours']],
  ['  based on: ou', 'ou', ['ours']],
  ['2 moonb', 'moonb', ['Moonblade']],
  ['Moonblade', undefined, undefined],
  ['Mace, zorbl', 'zorbl', ['Zorble']],
])("offers the campaign's names after %j", (before, typed, texts) => {
  const analysis = workspace.analyse('a.md', block(`name: Us\n${before}`) + block('define: Zorble (1 lb)'));
  const found = completionsIn(analysis, 3, before);
  expect([found?.typed, found?.options.map(({ label, text = label }) => text)]).toEqual([typed, texts]);
});
