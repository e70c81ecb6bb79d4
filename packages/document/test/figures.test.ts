import { describe, expect, test } from 'vitest';
import { check, restore, rewrite } from '../src/index.js';
import { block, ids } from './brews.js';

const ADA = `\n\n${block()}\n`;
const OWN = block('define system: x\n  based on: 5e\n  statuses:\n    Spry: up to capacity\n    Stuck: cannot move');
const write = (source) => rewrite(source, { to: 'in-place' });
const firstLine = ({ text }) => text.split('\n')[0];
const span = (figure, shown) => `<span data-encumbrance="Ada ${figure}">${shown}</span>`;

describe('a written figure', () => {
  test.each([
    ['total', '5 pounds, and tired'],
    ['total', 'about 5'],
    ['total', '4 (was 9)'],
    ['total', '5.'],
    ['total', 'five'],
    ['status', 'unencumbered but tired'],
    ['status', 'tired'],
  ])('whose %s reads %j keeps those words, with a warning', (figure, shown) => {
    const source = span(figure, shown) + write(ADA).text;
    for (const result of [write(source), rewrite(source), rewrite(source, { to: 'markdown' }), restore(source)])
      expect([firstLine(result), ids(result)]).toEqual([span(figure, shown), ['invalid-figure']]);
    expect(check(source).messages).toMatchObject([{ ruleId: 'invalid-figure', fixes: [] }]);
  });

  test.each([
    ['total', '1,204.5', '5'],
    ['total', '', '5'],
    ['status', 'heavily encumbered', 'unencumbered'],
    ['status', 'immobile', 'unencumbered'],
  ])('whose %s reads %j is brought up to date', (figure, shown, fresh) => {
    expect(firstLine(write(span(figure, shown) + ADA))).toBe(span(figure, fresh));
    expect(firstLine(restore(span(figure, shown) + ADA))).toBe(`\`encumbrance: Ada ${figure}\``);
  });

  test("follows a status of the author's own system", () => {
    const source = `${span('status', 'stuck')}${ADA.replace('5e', 'x')}\n${OWN}`;
    expect(firstLine(write(source))).toBe(span('status', 'spry').replace('>', ' data-status="spry">'));
    expect(firstLine(restore(source))).toBe('`encumbrance: Ada status`');
  });

  test.each([
    ['a new figure', '`encumbrance: Ada status`'],
    ['one that an earlier release wrote', span('status', 'spry')],
  ])('follows a status that is renamed, in %s', (_, figure) => {
    const source = `${figure}${ADA.replace('5e', 'x')}\n${OWN}`;
    expect(ids(check(source))).toEqual([]);
    const { text } = write(source);
    expect(write(text).text).toBe(text);
    const renamed = `${text.split('\n')[0]}${ADA.replace('5e', 'x')}\n${OWN.replace('Spry', 'Fit & well')}`;
    expect(ids(check(renamed))).toEqual(['stale-table']);
    expect([firstLine(write(renamed)), ids(write(renamed))]).toEqual([expect.stringMatching(/>fit .*well</), []]);
    expect(firstLine(restore(renamed))).toBe('`encumbrance: Ada status`');
    expect(ids(write(renamed.replace('>spry<', '>spry, for now<')))).toEqual(['invalid-figure']);
  });
});

describe('a span that is nearly a figure', () => {
  test.each([
    'encumberance: Ada total',
    'Encumbrence : Ada total',
    'incumbrance:Ada total',
    'encumbrance Ada total',
    'encumbrance - Ada total',
    'encumberance; Ada total',
  ])('`%s` stays as typed, with a warning and a fix', (code) => {
    const result = write(`Has \`${code}\` lb.${ADA}`);
    expect(firstLine(result)).toBe(`Has \`${code}\` lb.`);
    expect(result.messages).toMatchObject([
      {
        ruleId: 'invalid-figure',
        fixes: [{ column: 5, endColumn: code.length + 7, text: '`encumbrance: Ada total`' }],
      },
    ]);
  });

  test.each(['encumbrance check', 'encumbrance render --write', 'endurance: Ada total', 'encumberance: { a: 1 }'])(
    '`%s` is ordinary code',
    (code) => expect(ids(write(`\`${code}\`${ADA}`))).toEqual([]),
  );
});

describe('a figure where Markdown allows no tags', () => {
  const CODE = '`encumbrance: Ada total`';

  test.each([
    '![Ada with @ lb](ada.png)',
    '![Ada [left] with @ lb][ada]',
    '[![@ lb](ada.png)](ada.md)',
    '![Ada](ada.png "With @ lb")',
    '[Ada](ada_(2).md "With @ lb")',
    '![[ada.png|With @ lb]]',
    '[ada]: ada.png "With @ lb"',
  ])('as in %s stays as typed, with a warning', (line) => {
    const result = write(line.replace('@', CODE) + ADA);
    expect([firstLine(result), ids(result)]).toEqual([line.replace('@', CODE), ['invalid-figure']]);
    expect(ids(check(result.text, { rendered: true }))).toEqual(['invalid-figure']);
    expect(firstLine(write(line.replace('@', span('total', '5')) + ADA))).toBe(line.replace('@', CODE));
    expect(firstLine(rewrite(line.replace('@', CODE) + ADA, { to: 'markdown' }))).toBe(line.replace('@', '5'));
  });

  test.each(['[With @ lb](ada.md)', '![Ada](ada.png) has @ lb (so far)', '[^1]: Ada (with @ lb)'])(
    'is not one in %s',
    (line) => expect(firstLine(write(line.replace('@', CODE) + ADA))).toBe(line.replace('@', span('total', '5'))),
  );
});
