import { describe, expect, test } from 'vitest';
import { calculateBlocks, createCampaign, figuresFrom } from '../packages/core/dist/index.js';
import { check, inspect, restore, rewrite, toDocumentSource } from '../packages/document/dist/index.js';
import { view } from '../packages/document/test/homebrewery.js';
import { Workspace } from '../packages/editing/dist/index.js';
import { fence } from './support/documents.js';
import { engines } from './support/engines.js';
import { texts } from './support/html.js';

const TOM = 'name: Old Tom\nstrength: 18\nspeed: 30\nlayout: none\nPlate armour, greatsword, 456 gp';
const tom = fence(TOM);
const read = (code, ...texts) => {
  const blocks = texts.map((text) => ({ text }));
  return figuresFrom(calculateBlocks(blocks), undefined, { file: '', blocks })(`encumbrance: ${code}`);
};
const OURS = `define system: our-rule
  unit: slot
  values:
    stack: 5
    small penalty: -2
  settings: wounds
  capacity: 10 - wounds
  costs:
    torches: 1 per stack
    coins: 100 per slot
    anything else: 1
  statuses:
    Quite fine: under capacity
    Laden: up to capacity + 5
    Stuck: cannot move`;
const AL = `${OURS}\nname: Al\nsystem: our-rule\nwounds: 3\ncon: 14\nlevel: 4\n9 maces`;

describe('a figure', () => {
  test.each([
    ['Old Tom total', '18', TOM],
    ['old  tom’s CAPACITY', '36', TOM],
    ['Old Tom status', 'unencumbered', TOM],
    ['Old Tom worth', '2,006', TOM],
    ['Old Tom free', '0', `${TOM}, 9,000 gp`],
    ['Old Tom speed', '9', `measures: metric\n${TOM}`],
    ['Old Tom capacity', '135', `measures: metric\nsystem: 5e, units\n${TOM}`],
    ['Al worth', '10', "name: Al\nExplorer's pack\nAt home: plate armour"],
    ['Al worth', '1,500', 'name: Al\nBag of holding\n  Plate armour'],
    ['Old Tom strength', '18', TOM],
    ['Old Tom over', '0', TOM],
    ['Al str', '18/00', 'name: Al\nsystem: adnd\nstrength: 18/00\nRope'],
    ['Al over', '2', AL],
    ['Al wounds', '3', AL],
    ['Al constitution modifier', '+2', AL],
    ['Al wis', '+1', 'name: Al\nwis: +1\nRope'],
    ['thirds share', '1/3', 'define system: thirds\n  based on: slots\n  values:\n    share: 1/3'],
    ['price of 1 arrow', '0.17', 'edition: 1e\nRope'],
    ['Al level', '4', AL],
    ['Al laden limit', '12', AL],
    ['Al quite fine limit', '6', AL],
    ['our-rule stack', '5', AL],
    ['Our rule small penalty', '−2', OURS],
    ['load of 11 torches', '3', AL],
    ['load of 11 torches', '3', OURS],
    ['Load of 11 torches, mace under 5e', '15', AL],
    ['load of Worn: chain mail under 5e', '55', AL],
    ['load of chest', '12.5', 'system: 5e\nmeasures: metric\nRope'],
    ['price of 3 torches', '0.03', AL],
    ['price of mule', '8', AL],
    ["price of explorer's pack", '10', AL],
    ['price of 2 maces', '48', 'define money:\n  penny, d\n  shilling, s: 12 d\ndefine: Mace (2 s)'],
    ['Load of hay total', '10', 'name: Load of hay\nsystem: 5e\nRope'],
  ])('%s is %s', (code, text, block) => expect(read(code, block)).toMatchObject({ text }));

  test.each([
    ['Old Tim total', 'Did you mean “Old Tom”?', [TOM]],
    ['Old Tom capcity', 'Did you mean “capacity”?', [TOM]],
    ['Old Tom weight', 'End it with total', [TOM]],
    ['Old Tom', 'End it with total', [TOM]],
    ['Old Tom total', 'Several blocks', [TOM, TOM]],
    ['Old Tom total', 'has an error', [`system: gurps\n${TOM}`]],
    ['Al free', '“strength”', ['name: Al\nRope']],
    ['Al speed', '“speed”', ['name: Al\nstrength: 9\nRope']],
    ['any other words', 'Write a figure like', [TOM]],
    ['Old Tom junior total', 'is named “Old Tom junior”', [TOM]],
    ['Old Tom dex', 'Give its block a “dex”', [TOM]],
    ['Al heavy limit', 'quite-fine, laden or stuck', [AL]],
    ['Al stuck limit', 'has no limit', [AL]],
    ['our-rule stak', 'Did you mean “stack”?', [AL]],
    ['load of zorble under 5e', 'orble', [TOM]],
    ['load of rope under slotz', 'slots', [TOM]],
    ['load of rope', 'several systems', ['system: 5e\nRope', 'system: slots\nRope']],
    ['price of ruby', 'has no price', [TOM]],
  ])('%s warns: %s', (code, reason, blocks) => expect(read(code, ...blocks).problem.reason).toContain(reason));

  test.each(['', 'true', '{ system: slots }', 'system: slots'])('“%s” is none', (code) =>
    expect(read(code, TOM)).toBeUndefined(),
  );

  test('gives a worth that leaves something out, with a warning', () => {
    expect(read('Old Tom worth', TOM).problem).toBeUndefined();
    const leftOut = { text: '2,006', problem: { reason: expect.stringContaining('“ruby”') } };
    expect(read('Old Tom worth', `${TOM}, ruby`)).toMatchObject(leftOut);
    expect(read('Old Tom worth', `${TOM}, ruby (0 gp)`).problem).toBeUndefined();
    expect(read('Loot worth', TOM, 'name: Loot\nparty: Old Tom\nRuby\n5 gp').problem.reason).toContain('“Ruby”');
  });

  test('takes a system from another file, and is kept as written while that file is missing', () => {
    const campaign = createCampaign(() => [toDocumentSource('rule.md', fence(OURS))]);
    const source = '`encumbrance: our-rule stack`, `encumbrance: load of 6 torches under our-rule`';
    expect(rewrite(source, { to: 'markdown' }, { campaign, file: 'a.md' }).text).toBe('5, 2');
    for (const span of source.split(', ')) {
      const { text } = rewrite(span, {}, { campaign, file: 'a.md' });
      expect(rewrite(text).text).toBe(text);
    }
  });

  test('is the same in an editor, and follows the note that its document uses', () => {
    const workspace = new Workspace();
    workspace.set('a.md', '---\nencumbrance:\n  system: our-rule\n---\n`encumbrance: load of 6 torches`');
    const loadWith = (rule) => {
      workspace.set('rule.md', fence(rule));
      return workspace.analyse('a.md').figures()[0]?.text;
    };
    expect([OURS, OURS.replace('stack: 5', 'stack: 2')].map(loadWith)).toEqual(['2', '3']);
  });

  test('warns of a limit that its own block is over, while it still has that status', () => {
    const block = AL.replace('9 maces', '6 maces, pebble (0.5 slots)');
    expect(read('Al quite fine limit', block)).toMatchObject({
      text: '6',
      problem: { reason: expect.stringContaining('under 7') },
    });
    expect(read('Al quite fine limit', AL).problem).toBeUndefined();
  });

  test('with a typo, in a note that is named after its system, is about the system', () => {
    const source = `\`encumbrance: our-rule stak\`\n\n${[OURS, 'strength: 9\nRope', 'strength: 8\nRope'].map((text) => fence(text)).join('\n')}`;
    const campaign = createCampaign(() => [toDocumentSource('our-rule.md', source)]);
    const { messages } = inspect(source, {}, { campaign, file: 'our-rule.md' });
    expect(messages.map(({ reason, unresolved }) => [reason, unresolved])).toEqual([
      [expect.stringContaining('“stack”'), undefined],
    ]);
  });

  test('is found in another file of a campaign', () => {
    const campaign = createCampaign(() => [toDocumentSource('tom.md', tom)]);
    const { text } = rewrite('Has `encumbrance: Old Tom free`.', { to: 'markdown' }, { campaign, file: 'a.md' });
    expect(text).toBe('Has 18.');
  });
});

const SPAN = '`encumbrance: Old Tom total`';
const places = {
  'a sentence': [`He has ${SPAN} units.`, 'He has 18 units.'],
  'the start of a line': [`${SPAN}. That is all.`, '18. That is all.'],
  'bold in a list': [`- Has **${SPAN}** units`, 'Has 18 units'],
  'a heading': [`## Load ${SPAN}`, 'Load 18'],
  'a wrapped quote': ['> Has `` Encumbrance:Old\n> Tom total `` units.', 'Has 18 units.'],
};
const samples = [
  `\`\`\`md\n${SPAN}\n\`\`\``,
  `    ${SPAN}`,
  `Type \`\` ${SPAN} \`\`.`,
  `<!--\n${SPAN}\n-->`,
  `Not \\${SPAN}.`,
];
const hostile = fence(
  'define system: x\n  based on: 5e\n  statuses:\n    1 < {{a}} *b* | c: up to capacity\n    Stuck: cannot move',
).concat(fence('name: A|b\nsystem: x\nstrength: 9\nlayout: none\nRope'));

describe.each(Object.entries(engines))('%s', (_name, render) => {
  const shown = (text) => texts(render(text), 'p, li, h2')[0];

  test.each(Object.entries(places))('draws a figure in %s', (_title, [typed, text]) => {
    expect(shown(`${typed}\n\n${tom}`)).toBe(text);
    expect(shown(rewrite(`${typed}\n\n${tom}`, { to: 'markdown' }).text)).toBe(text);
  });

  test('draws a written figure afresh, or as it is stored if its block is not on the page', () => {
    const stale = rewrite(`${SPAN} units.\n\n${tom}`).text.replace('456 gp', '956 gp');
    expect(shown(stale)).toBe('23 units.');
    expect(shown(stale.replace('name: Old Tom', 'name: Al'))).toBe('18 units.');
  });

  test('draws figures in the cells of a table, in a document with no block', () => {
    const table = '| Load | Price |\n|---|---|\n| `encumbrance: load of chest` | `encumbrance: price of chest` |';
    // Without its GFM plugin, remark draws the table as a paragraph.
    const figures = (html) => texts(html, 'td, p').join(' ').match(/\d+/g);
    expect(figures(render(table, { system: 'slots' }))).toEqual(['3', '5']);
    expect(figures(render(rewrite(table, { system: 'slots' }).text, { system: '5e' }))).toEqual(['25', '5']);
  });

  test('keeps a status as text', () => {
    expect(shown(`Is \`encumbrance: A|b status\`.\n\n${hostile}`)).toBe('Is 1 < {{a}} *b* | c.');
  });

  test('fails on an unknown name, if strict', () => {
    expect(() => render(SPAN, { strict: true })).toThrow('Old Tom');
  });
});

describe('in place', () => {
  test.each(Object.entries(places))('a figure in %s shows in a brew, and is given back', (_title, [typed, text]) => {
    const source = `\ufeff${typed}\n\n${tom}`.replaceAll('\n', '\r\n');
    const { text: brew } = rewrite(source);
    for (const renderer of ['V3', 'legacy']) expect(view(brew, renderer).text).toBe(text);
    expect(rewrite(brew).text).toBe(brew);
    expect(check(brew).messages).toEqual([]);
    expect(restore(brew).text).toBe(source);
  });

  test('a status stays text in a brew', () => {
    const { text } = rewrite(`Is \`encumbrance: A|b status\`.\n\n${hostile}`);
    for (const renderer of ['V3', 'legacy']) expect(view(text, renderer).text).toBe('Is 1 < {{a}} *b* | c.');
  });

  test.each(samples)('%j is left alone', (typed) => {
    expect(rewrite(`${typed}\n\n${tom}`).text.startsWith(typed)).toBe(true);
  });

  test('check finds a stale figure, and a damaged one', () => {
    const { text } = rewrite(`Has ${SPAN}.\n\n${tom}`);
    expect(check(text.replace('456', '956')).messages).toMatchObject([{ ruleId: 'stale-table', line: 1, column: 5 }]);
    const damaged = text.replace('</span>', '');
    expect(inspect(damaged).messages).toMatchObject([{ ruleId: 'invalid-figure' }]);
    expect(rewrite(damaged).text).toBe(damaged);
  });
});
