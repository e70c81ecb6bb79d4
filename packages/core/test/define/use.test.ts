// `use`, and the warnings that stand in for it.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calculate, createCampaign, figuresFrom } from '../../src/index.js';
import { definition } from './blocks.js';

const OPTIONS = { system: '5e', strength: 10 };
const documentOf = ([file, texts]) =>
  texts.blocks ? { file, ...texts } : { file, blocks: [texts].flat().map((text, at) => ({ text, line: 1 + 50 * at })) };
const campaignOf = (files, options) => {
  const documents = Object.entries(files).map(documentOf);
  return { documents, campaign: createCampaign(() => documents, { ...OPTIONS, ...options }) };
};
/** The blocks of the first file. */
function blocksOf(files, options) {
  const { documents, campaign } = campaignOf(files, options);
  return campaign.calculate(documents[0]);
}
const brief = ({ results, messages }) => [
  results?.[0]?.total,
  ...messages.filter(({ severity }) => severity !== 'info').map(({ ruleId }) => ruleId),
];
const HOUSE = { 'rules/House rules.md': 'define: Elven rope (1 lb)\ndefine: Rations (1 lb)\ndefine: Iron key (40 lb)' };
const beside = (text, files = HOUSE, options) => blocksOf({ 'pcs/a.md': text, ...files }, options).at(-1);

describe('use', () => {
  test.each([
    'use: [[House rules]]',
    'USE: [[house RULES]].',
    '**Use:** [[House rules#Items|our rules]]',
    'use: [[rules/House rules]] // for the rope',
    'use: "[[House rules]]"',
    'use: House rules.md',
    'use: ![[House rules]]',
    'use: ../rules/House rules.md',
    'use: rules\\House rules.md',
    'use: [our rules](../rules/House%20rules.md)',
    'use: [[a]] and [[House rules]]',
    'use: [a.md, House rules.md]',
    'use: a.md, [[House rules]]',
    'use: [[House rules]]\nuse: [[a]]',
    'use:\n  - [[a]]\n  - House rules.md',
    'use:\n- [[House rules]]',
  ])('takes new items and changes to built-in ones: %j', (line) => {
    expect(brief(beside(`${line}\n3 rations\nRope, elven`))).toEqual([4]);
  });

  test.each([['[[House rules]]'], [[['House rules']]], ['House rules'], [['a.md', 'rules/House rules.md']]])(
    'may stand in the front matter or the options: %j',
    (use) => {
      expect(brief(beside({ blocks: [{ text: 'Rations' }], frontMatter: { use } }))).toEqual([1]);
      expect(brief(beside('Rations', HOUSE, { use }))).toEqual([1]);
    },
  );

  test('may be a property of the note, if it has a link or a path', () => {
    const totalWith = (use) => brief(beside({ blocks: [{ text: 'Rations' }], properties: { use } }));
    expect(['[[House rules]]', [['House rules']], ['House rules.md']].map(totalWith)).toEqual([[1], [1], [1]]);
    expect(['daily', ['daily'], 3].map(totalWith)).toEqual([[2], [2], [2]]);
  });

  test.each(['use: house rules', 'Use [[house rules]]', '**Use:** house rules'])(
    '%j gets a warning with a fix',
    (line) => {
      const { messages } = beside(`system: units\n${line}\nRations`);
      expect(messages.filter(({ severity }) => severity === 'warning')).toMatchObject([
        { unresolved: true, fixes: [{ column: 1, endColumn: line.length + 1, text: 'use: [[house rules]]' }] },
      ]);
    },
  );

  test('holds for the whole document, and a block of nothing else draws nothing', () => {
    const blocks = blocksOf({ 'a.md': ['Rations', 'use: [[House rules]]'], ...HOUSE });
    expect(blocks.map(({ results }) => results.map(({ total }) => total))).toEqual([[1], []]);
  });

  test('changes the contents of a pack, in each edition', () => {
    for (const edition of [2014, 2024]) {
      const [plain] = brief(beside(`edition: ${edition}\nExplorer's pack`));
      expect(brief(beside(`edition: ${edition}\nuse: [[House rules]]\nExplorer's pack`))).toEqual([plain - 10]);
    }
  });

  test('beats the options, and the document beats it', () => {
    const options = { items: { Rations: 7 } };
    expect(brief(beside('use: [[House rules]]\nRations', HOUSE, options))).toEqual([1]);
    expect(brief(beside('use: [[House rules]]\ndefine: Rations (3 lb)\nRations', HOUSE, options))).toEqual([3]);
  });

  test('is not transitive, but a definition means what it does in its own note', () => {
    const files = { 'b.md': 'use: [[House rules]]\ndefine: Snack (rations)', ...HOUSE };
    expect(brief(beside('use: [[b]]\nSnack\nRations', files))).toEqual([3]);
  });

  test('notes may use each other', () => {
    const files = {
      'b.md': 'define: Zorb (3 lb)\ndefine: Big quux (quux)',
      'c.md': 'define: Quux (zorb)',
    };
    expect(brief(beside('Big quux', files, { use: ['b.md', 'c.md'] }))).toEqual([3]);
  });

  test('two notes that differ are an error, unless the document settles it', () => {
    const files = { 'b.md': 'define: Zorb (3 lb)', 'c.md': 'define: Zorb (4 lb)', 'd.md': '\ndefine: Zorb (3 lb)' };
    const { results, messages } = beside('use: [[b]], [[c]]\nMace', files);
    expect(results).toBeUndefined();
    expect(messages).toMatchObject([{ unresolved: true, reason: expect.stringContaining('b.md and c.md') }]);
    expect(brief(beside('use: [[b]], [[d]]\nZorb', files))).toEqual([3]);
    expect(brief(beside('use: [[b]], [[c]]\ndefine: Zorb (1 lb)\nZorb', files))).toEqual([1]);
  });

  test('a note that is missing or ambiguous is a warning, with “Not gear”', () => {
    const { messages } = beside('Mace\nUse: [[Potion of healing]]');
    expect(messages).toMatchObject([
      { ruleId: 'unknown-note', line: 3, unresolved: true, fixes: [{ title: 'Not gear', line: 3, text: '// ' }] },
    ]);
    const twice = { ...HOUSE, 'old/House rules.md': 'Mace' };
    expect(beside('use: [[House rules]]\nMace', twice).messages[0].reason).toContain('old/House rules.md');
    expect(brief(calculate('use: [[House rules]]\nMace', OPTIONS))).toEqual([4, 'unknown-note']);
  });

  test("a used note's own trouble is passed on", () => {
    expect(brief(beside('use: [[b]]\nRope', { 'b.md': 'define: Rope\n  weight: lots' }))).toEqual([
      10,
      'invalid-definition',
    ]);
    expect(brief(beside('use: [[b]]\nSnack', { 'b.md': 'use: [[c]]\ndefine: Snack (rations)' }))).toEqual([
      2,
      'unknown-note',
    ]);
  });

  test.each(['Use: once a day', 'Use: [[Mace]] when angry', 'Name: Wand | Use: twice'])('%j is no setting', (line) => {
    expect(brief(beside(`${line}\nTent`))).not.toContain('unknown-note');
  });

  test.each([2014, 2024])(
    'a chain of 3,000 notes is followed in edition %i',
    (edition) => {
      const nameOf = (n) => `Zorb ${[...String(n)].map((digit) => 'bcdfghjklm'[digit]).join('')}o`;
      const files = { 'n0.md': `define: ${nameOf(0)} (7 lb)` };
      for (let n = 1; n < 3000; n++) files[`n${n}.md`] = `use: [[n${n - 1}]]\ndefine: ${nameOf(n)} (${nameOf(n - 1)})`;
      expect(brief(beside(`edition: ${edition}\nuse: [[n2999]]\n${nameOf(2999)}`, files))).toEqual([7]);
    },
    60_000,
  );

  test('a long chain of systems is an error', () => {
    const files = { 'n0.md': definition(['based on: slots'], 's0') };
    for (let n = 1; n < 300; n++) files[`n${n}.md`] = definition([`based on: s${n - 1}`], `s${n}`);
    expect(beside('system: s20\nMace', files).results).toHaveLength(1);
    expect(beside('system: s299\nMace', files).messages[0].reason).toMatch(/^.{0,300}others in a row/);
  });
});

describe('without use', () => {
  test.each(['Elven rope', 'Rope, elven', '2 coils of elven rope', 'Mace, ELVEN ROPES x2', 'Backpack: elven rope'])(
    '%j keeps its figure, and gets a warning',
    (line) => {
      const block = beside(line);
      expect(block.results[0].total).toBe(calculate(line, OPTIONS).results[0].total);
      expect(block.messages.filter(({ ruleId }) => ruleId === 'needs-use')).toMatchObject([
        { unresolved: true, fixes: [{ line: 2, column: 1, text: 'use: [[House rules]]\n' }] },
      ]);
    },
  );

  test.each([
    'small iron key',
    'Rations',
    'Rope',
    'Elven rope (2 lb)',
    'Elven rope (2 slots)',
    '// elven rope\nMace',
    'define: Elven rope (3 lb)\nElven rope',
  ])('%j is as it is alone', (text) => {
    expect(brief(beside(text))).toEqual(brief(calculate(text, OPTIONS)));
  });

  test.each([
    ['300 crowns', 1],
    ['100 shillings, 3 pence', 2],
    ['layout: shop\nBrigandine\nMace 5 gp', 1],
    ['Crown, 30 gp', 0],
    ['3 crowns (2 lb each)', 0],
  ])("%j gets a fix for each of another note's coins and items", (text, count) => {
    const money =
      'define money:\n  penny, pence\n  shilling: 12 pence\n  crown: 5 shillings\ndefine: Brigandine (20 lb)';
    const { messages } = beside(text, { 'Money.md': money });
    const fixes = messages.flatMap(({ ruleId, fixes: own }) => (ruleId === 'needs-use' ? own : []));
    expect(fixes.map(({ title }) => title)).toEqual(Array(count).fill('Add “use: [[Money]]”'));
  });

  test('a haul is read with the tags of the system that it takes from its members', () => {
    const ours = definition(['based on: slots', 'tags: petty', 'costs: petty: 0'], 'ours');
    const files = { 'ada.md': 'name: Ada\nsystem: ours', 'rules.md': ours };
    expect(brief(beside('party: Ada\nMace (petty), book', files))).toEqual([1]);
  });

  test.each([
    ['+1 Longsword', []],
    ['Shield +2', []],
    ['Mithral chain mail', []],
    ['Silvered longsword', []],
    ['Iron key', ['needs-use']],
  ])('%s, defined elsewhere, is new only if the catalogue does not read it whole', (name, ruleIds) => {
    expect(brief(beside(name, { 'b.md': `define: ${name} (9 lb)` })).slice(1)).toEqual(ruleIds);
  });

  test('the fix keeps an indent, and tells two notes of one name apart', () => {
    const { messages } = beside('  name: Ada\n  Elven rope', { ...HOUSE, 'old/House rules.md': 'Mace' });
    expect(messages[0].fixes[0].text).toBe('  use: [[rules/House rules]]\n');
  });

  test("a party and a figure are in doubt while a member's note lacks something", () => {
    const { campaign, documents } = campaignOf({
      'party.md': 'party: Ada\n10 gp',
      'ada.md': 'name: Ada\nuse: [[House rules]]\nRations',
    });
    expect(campaign.calculate(documents[0])[0].messages).toMatchObject([{ ruleId: 'unknown-note', unresolved: true }]);
    expect(figuresFrom([], campaign)('encumbrance: Ada total').problem).toMatchObject({ unresolved: true });
  });
});

test('a figure follows its block, the riders of that block, and the notes that they use', () => {
  const { campaign } = campaignOf({ 'mule.md': 'name: Dot\nrider: Ada', 'ada.md': 'name: Ada\nuse: b.md\nRations' });
  const totalAfter = (file, text) => {
    campaign.update(documentOf([file, text]));
    return campaign.named('Dot')[0].results[0].total;
  };
  expect(totalAfter('b.md', 'define: Rations (5 lb)')).toBe(5);
  expect(totalAfter('b.md', 'define: Rations (6 lb)')).toBe(6);
  expect(totalAfter('ada.md', 'name: Ada\nuse: b.md\n2 rations')).toBe(12);
  expect(totalAfter('mule.md', 'name: Dot\nrider: Ada\nMace')).toBe(16);
  const [before] = campaign.named('Dot');
  campaign.update(documentOf(['b.md', 'define: Rations (6 lb)\nMace']));
  expect(campaign.named('Dot')[0]).toBe(before);
});

test('a note read with fewer files gives the figures that it has in its campaign, or says what it lacks', () => {
  const count = 4;
  const other = fc.nat(count - 1);
  const item = fc.constantFrom('Elven rope', 'Rations', 'Iron key', 'Zorb', 'Longsword');
  const line = fc.oneof(
    item,
    item.map((name) => `small ${name}`),
    fc.constantFrom(
      'Rope, elven',
      "Explorer's pack",
      '// system: ours, Zorb',
      '300 gp',
      'Mace (petty)',
      'system: ours',
    ),
    fc.tuple(item, fc.integer({ min: 1, max: 40 })).map(([name, pounds]) => `define: ${name} (${pounds} lb)`),
    fc.tuple(item, item).map(([name, base]) => `define: ${name} (${base})`),
    other.map((n) => `use: [[n${n}]]`),
    other.map((n) => `rider: C${n}`),
  );
  const ours = definition(['based on: slots', 'tags: petty', 'costs: petty: 0'], 'ours');
  const notes = fc.array(fc.array(line, { maxLength: 6 }), { minLength: count, maxLength: count });
  const seen = { same: 0, told: 0 };
  fc.assert(
    fc.property(notes, other, fc.subarray([1, 2, 3]), (lines, definer, kept) => {
      const all = lines.map((own, n) => [
        `n${n}.md`,
        [[`name: C${n}`, ...own].join('\n'), ...(n === definer ? [ours] : [])],
      ]);
      const [whole] = blocksOf(Object.fromEntries(all));
      const [part] = blocksOf(Object.fromEntries(all.filter((_, n) => n === 0 || kept.includes(n))));
      const isTold = part.messages.some(({ unresolved, severity }) => unresolved && severity !== 'info');
      seen[isTold ? 'told' : 'same']++;
      if (!isTold && part.results) expect(part.results[0].total).toBe(whole.results?.[0].total);
    }),
    { seed: 31, numRuns: 400 },
  );
  expect(Math.min(seen.same, seen.told)).toBeGreaterThan(60);
});
