import { expect, test } from 'vitest';
import { check, restore, rewrite, tidy } from '../src/index.js';

const fenced = (lines) => `\`\`\`encumbrance 5e\n${lines}\n\`\`\`\n`;
const [TYPED, TIDY] = ['Pouch (5 gp), [Mace](#mace)\n\n2 nets', 'Pouch\n  5 gp\n[Mace](#mace)\n\nnets x2'];
const prose = (block) => `\ufeff# Ada, 2 daggers\n\n${block}\nThe end.`;

test.each([
  ['as it is', (text) => text],
  ['with Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['with old Mac line ends', (text) => text.replaceAll('\n', '\r')],
])('tidies a document %s, and changes no other byte', (_, saved) => {
  expect(tidy(saved(prose(fenced(TYPED) + fenced(TYPED)))).text).toBe(saved(prose(fenced(TIDY) + fenced(TIDY))));
});

test.each([
  ['a quote', (block) => block.replace(/^(?=.)/gm, '> ').replace('\n\n', '\n>\n')],
  ['a list', (block) => `- Gear\n\n${block.replace(/^(?=.)/gm, '  ')}`],
])('tidies a block in %s', (_, within) => {
  expect(tidy(within(fenced(TYPED))).text).toBe(within(fenced(TIDY)));
});

test.each(['homebrewery', 'in-place'])(
  'tidies a block that was rewritten for %s, and keeps its table up to date',
  (to) => {
    const { text } = tidy(rewrite(fenced(`layout: itemised\n${TYPED}, sword`), { to }).text);
    expect(check(text).messages).toEqual([]);
    expect(restore(text).text).toBe(fenced(`layout: itemised\n${TIDY}\nsword (longsword)`));
  },
);

test('leaves a table that was out of date already', () => {
  const stale = rewrite(fenced(TYPED)).text.replace('2 nets', '3 nets');
  expect(tidy(stale).messages.map(({ ruleId }) => ruleId)).toEqual(['stale-table']);
});

test('leaves a block with an error, and tidies the others', () => {
  const { text, messages } = tidy(fenced(TYPED) + fenced('strength: lots\n2 nets'));
  expect(text).toBe(fenced(TIDY) + fenced('strength: lots\n2 nets'));
  expect(messages.map(({ ruleId, line }) => [ruleId, line])).toEqual([
    ['not-tidied', 8],
    ['invalid-setting', 9],
  ]);
});

test('changes nothing while a fence is not closed', () => {
  const text = `${fenced(TYPED)}\`\`\`encumbrance\n2 nets`;
  expect(tidy(text)).toMatchObject({ text, problems: [{ ruleId: 'unclosed-block' }] });
});
