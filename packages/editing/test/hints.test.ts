import { expect, test } from 'vitest';
import { hintsBetween } from '../src/hints.js';
import { analyse } from '../src/index.js';

const hints = (...blocks) => {
  const text = blocks.map((lines) => `\`\`\`encumbrance 5e\n${lines}\n\`\`\`\n`).join('');
  return hintsBetween(analyse(text), 1, 100).map(({ line, text: label }) => `${line} ${label}`);
};

test('the opening line has the total and status, and a line with several items has one hint', () => {
  expect(hints('name: Finn\nSTR 10\nMace, net\n// a comment\ndefine: Zorb (2 lb)\nrace: goblin')).toEqual([
    '1 7 / 150 lb, Unencumbered',
    '4 Mace: 4 lb · Net: 3 lb',
    '7 Race: goblin, small',
  ]);
});

test.each([
  ['Mace', '1 4 lb'],
  ['strength: high', '1 No total until the error is fixed'],
  ['define: Zorb (2 lb)', undefined],
  ['layout: rules', undefined],
  ['party: Ada\nStatue (900 lb, 5 gp)', expect.stringMatching(/^1 Party of 1, 0 lb, Unencumbered, some left behind$/)],
])('the opening line of %j', (lines, expected) => {
  expect(hints(lines, 'name: Ada\nstrength: 10').find((hint) => hint.startsWith('1 '))).toEqual(expected);
});
