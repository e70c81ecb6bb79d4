import { rewrite } from '@encumbrance/document';
import { expect, test } from 'vitest';
import { Workspace } from '../src/index.js';

const block = (lines) => `\`\`\`encumbrance\n${lines}\n\`\`\`\n`;

function workspaceOf(notes) {
  const workspace = new Workspace();
  workspace.configure({ system: '5e' });
  for (const [file, text] of Object.entries(notes)) workspace.set(file, text);
  return workspace;
}

test("a party follows a member's properties, name and file", () => {
  const rowan = (gear) => `---\nSTR: 10\ninventory: [${gear}]\n---\n${block('from: properties')}`;
  const workspace = workspaceOf({
    'Party.md': block('party: [[Rowan]]\nallow: unencumbered'),
    'Rowan.md': rowan('Mace'),
  });
  const rows = () => workspace.analyse('Party.md').blocks[0].results?.[0].party?.members.map(({ name }) => name);
  const total = () => workspace.analyse('Party.md').figureOf('encumbrance: Rowan total').text;
  expect([rows(), total()]).toEqual([['Rowan'], '4']);
  workspace.set('Rowan.md', rowan('Maul'));
  expect(total()).toBe('10');
  workspace.set('Rowan.md');
  expect([rows(), total()]).toEqual([undefined, undefined]);
  workspace.set('Other.md', block('name: Rowan\nstrength: 10\nNet'));
  expect([rows(), total()]).toEqual([['Rowan'], '3']);
  workspace.set('Other.md', block('name: Wren\nstrength: 10\nNet'));
  expect([rows(), total()]).toEqual([undefined, undefined]);
});

test.each(['\n', '\r\n'])('an update is what the command would write, with the line end %j', (lineEnd) => {
  const text = `# 🗡 Ada\n\n${block('Mace')}\nBetween.\n\n${block('Net')}\nThe end.`.replaceAll('\n', lineEnd);
  const { start, end, text: insert } = workspaceOf({}).update('a.md', text);
  const updated = text.slice(0, start) + insert + text.slice(end);
  expect(updated).toBe(rewrite(text, { system: '5e', to: 'in-place' }).text);
  expect([text.slice(0, start), text.slice(end)]).toEqual([`# 🗡 Ada${lineEnd}${lineEnd}`, `${lineEnd}The end.`]);
  expect(workspaceOf({}).update('a.md', updated).refusal).toContain('no table to update');
});
