import { rewrite } from '@encumbrance/document';
import { describe, expect, test } from 'vitest';
import { analyse, lastWordsAt } from '../src/index.js';

const fenced = (lines) => `\`\`\`encumbrance 5e\n${lines}\n\`\`\`\n`;

/** Chooses a last word at the `‸` in a document, and types the answer. */
function overrule(marked, title, answer = '') {
  const above = marked.slice(0, marked.indexOf('‸')).split('\n');
  const text = marked.replace('‸', '');
  const words = lastWordsAt(analyse(text), { line: above.length, column: above.at(-1).length + 1 });
  const { line, column, endColumn, text: insert, select } = words.find((word) => word.title === title).edit();
  const typed = select ? insert.slice(0, select.start) + answer + insert.slice(select.end) : insert;
  const lines = text.split('\n');
  lines[line - 1] = lines[line - 1].slice(0, column - 1) + typed + lines[line - 1].slice(endColumn - 1);
  const { blocks, messages } = analyse(lines.join('\n'));
  const problems = messages.filter(({ severity }) => severity !== 'info').map(({ reason }) => reason);
  return { line: lines[line - 1], total: blocks[0].results[0].total, problems };
}

const TABLE = '| Item | Qty | Weight |\n|-|-|-|\n| Mace | 1 | 4 |\n';

describe.each([
  [
    'Not gear',
    '',
    [
      ['Mace\n‸Shield', '// Shield', 4],
      ['Mace\n  - 2 shi‸elds (worn)', '  // - 2 shields (worn)', 4],
      ['Mace, ‸2 daggers (stored) and shield', 'Mace, %%2 daggers (stored)%% and shield', 10],
      ['‸Mace, shield', '%%Mace%%, shield', 6],
      ['Mace\n‸Zorble of doom', '// Zorble of doom', 4],
      [`${TABLE}| ‸Tent | 1 | 20 |\n| Shield | 1 | 6 |`, '// | Tent | 1 | 20 |', 10],
      ['Mace\n‸150 gp', '// 150 gp', 4],
    ],
  ],
  [
    'It weighs…',
    '8',
    [
      ['‸Mace', 'Mace (8 lb)', 8],
      ['- ‸3 torches', '- 3 torches (8 lb each)', 24],
      ['‸Idol x2 (5 lb each)', 'Idol x2 (8 lb each)', 16],
      ['‸Rope, 30 ft (5 lb)', 'Rope, 30 ft (8 lb)', 8],
      ['Idol (2 lb), ‸mace, shield', 'Idol (2 lb), mace (8 lb), shield', 16],
      ['‸Idol (2 lb), bust (3 lb)', 'Idol (8 lb), bust (3 lb)', 11],
      ["‸Explorer's pack", "Explorer's pack (8 lb)", 8],
      ['‸150 gp', '150 gp (8 lb)', 8],
      ['measures: metric\n‸Mace', 'Mace (8 kg)', 16],
      [`${TABLE}| ‸Tent | 1 | 20 |`, '| Tent | 1 | 8 |', 12],
      ['| Item | Qty |\n|-|-|\n| ‸Tent | 2 |', '| Tent (8 lb each) | 2 |', 16],
      ['Item,Qty,Total weight\n‸Gewgaw,10,2', 'Gewgaw,10,8', 8],
      ['Mace\n‸Class: Fighter', '"Class: Fighter" (8 lb)', 12],
      ['‸**Mace**', expect.stringContaining('(8 lb)'), 8],
      ['‸[[Mace]]', expect.stringContaining('(8 lb)'), 8],
    ],
  ],
  [
    'It counts as…',
    'maul',
    [
      ['‸Mace', 'Mace (counts as maul)', 10],
      ['2 ‸zorbles (worn), shield', '2 zorbles (worn) (counts as maul), shield', 26],
      ['‸Heirloom (longsword)', 'Heirloom (counts as maul)', 10],
      ['‸Mace (counts as a club)', 'Mace (counts as maul)', 10],
      ['| Item | Qty |\n|-|-|\n| ‸Zorble | 2 |', '| Zorble (counts as maul) | 2 |', 20],
    ],
  ],
])('%s', (title, answer, cases) => {
  test.each(cases)('on %j', (before, line, total) => {
    expect(overrule(fenced(before), title, answer)).toEqual({ line, total, problems: [] });
  });
});

test('keeps to its words in a quote with Windows line ends', () => {
  const text = '> ```encumbrance 5e\r\n> Mace, ‸shield, net\r\n> ```\r\n';
  expect(overrule(text, 'It weighs…', '1')).toMatchObject({ line: '> Mace, shield (1 lb), net\r', total: 8 });
});

test('keeps to its words in a block that was rewritten in place', () => {
  const { text } = rewrite(fenced('[Mace](#mace), shield, net'));
  const { line, total } = overrule(text.replace('shield', '‸shield'), 'Not gear');
  expect([line, total]).toEqual([expect.stringMatching(/, %%shield%%, net$/), 7]);
});

test('is not offered on a setting, a comment, a fence or prose', () => {
  const analysis = analyse(`${fenced('strength: 10\n// Mace\nMace')}A mace.`);
  expect([1, 2, 3, 4, 5, 6].map((line) => lastWordsAt(analysis, { line, column: 1 }).length)).toEqual([
    0, 0, 0, 4, 0, 0,
  ]);
});
