import { rewrite } from '@encumbrance/document';
import fc from 'fast-check';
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

test('a note follows a definition in another, as it comes, changes and goes', () => {
  const workspace = workspaceOf({ 'a.md': block('Zorble') + block('use: [[items]]') });
  const totals = [undefined, 'define: Zorble (7 lb)', 'define: Zorble (9 lb)', 'Net'].map((lines) => {
    workspace.set('items.md', lines && block(lines));
    return workspace.analyse('a.md').blocks[0].results[0].total;
  });
  expect(totals).toEqual([1, 7, 9, 1]);
});

test('a change to the front matter reaches a block whose own text is the same', () => {
  const workspace = workspaceOf({ 'items.md': block('define: Mace (9 lb)') });
  const totals = ['edition: 2014', 'items: { Mace: 7 }', 'use: "[[items]]"', 'system: slots'].map((line) => {
    const text = `---\nencumbrance:\n  ${line}\n---\n\n${block('Mace')}`;
    return workspace.analyse('a.md', text).blocks[0].results[0].total;
  });
  expect(totals).toEqual([4, 7, 9, 1]);
});

test('a block that an edit cannot have changed is not worked out again', () => {
  const workspace = workspaceOf({});
  const [before, after] = ['Net', 'Maul'].map((gear) => workspace.analyse('a.md', block(gear) + block('Mace')).blocks);
  expect(after[1].results).toBe(before[1].results);
});

test('after any edits, a note is what it would be if it were opened afresh', () => {
  const part = fc.constantFrom(
    'Prose.\n',
    ...[
      'name: Ada\nstrength: 10\nMace, Longswrod, Zorble',
      'name: Ada\nstrength: 6\nsystem: all\nlayout: itemised\nBackpack\n  Tent',
      'name: Mule\nstrength: 14\nrider: Ada',
      'party: all\n9000 gp',
      'system: mine\nstrength: 10\nMace',
      'define: Zorble (7 lb)',
      'define: Zorble (9 lb)',
      'define system: mine\n  based on: slots',
      'from: properties',
      'strength: many',
    ].map(block),
    '> ```encumbrance slots nonesuch=1\n> Longswrod\n> ```\n',
  );
  const head = fc.constantFrom(
    '',
    '',
    ...['encumbrance: { system: slots }', 'encumbrance: { rider: Ada }', 'gear: Net', 'gear: Maul'].map(
      (yaml) => `---\n${yaml}\n---\n`,
    ),
  );
  const note = fc
    .tuple(head, fc.array(part, { minLength: 2, maxLength: 6 }))
    .map(([top, parts]) => top + parts.join('\n'));
  const edits = fc.array(fc.tuple(fc.constantFrom('a.md', 'a.md', 'b.md'), note), { minLength: 6, maxLength: 10 });
  const shown = ({ blocks, messages }) => JSON.stringify([blocks, messages]);
  fc.assert(
    fc.property(edits, (versions) => {
      const notes = { 'a.md': '', 'b.md': '' };
      const workspace = workspaceOf(notes);
      for (const [file, text] of versions) {
        notes[file] = text;
        workspace.set(file, text);
        const [ours, fresh] = [workspace, workspaceOf(notes)].map((each) => shown(each.analyse('a.md')));
        expect(ours).toBe(fresh);
      }
    }),
    { seed: 27, numRuns: 30 },
  );
});
