import { describe, expect, test, vi } from 'vitest';
import { calculateBlocks, createCampaign, defineSystem, limits } from '../../src/index.js';

const blocksOf = (texts) => texts.map((text) => ({ text }));
const problemsOf = ({ messages }) => messages.map(({ ruleId, reason }) => `${ruleId}: ${reason}`).join('\n');

/** The last block of the first file. */
function lastOf(files) {
  const documents = Object.entries(files).map(([file, texts]) => ({ file, blocks: blocksOf(texts) }));
  return createCampaign(() => documents, { system: '5e' })
    .calculate(documents[0])
    .at(-1);
}

const ADA = 'name: Ada\nstrength: 10\nChain mail';

describe('a campaign', () => {
  test('finds members, and their riders, in other files', () => {
    const { party } = lastOf({
      'hoard.md': [ADA, 'party: Ada, Dot\n20,000 gp'],
      'dot.md': ['name: Dot\nrace: pony\nrider: Ada'],
    }).results[0];
    expect(party.taken).toBe((225 - 55) * 50);
  });

  test("prefers a name in the block's own document", () => {
    const block = lastOf({ 'a.md': [ADA, 'party: Ada'], 'b.md': ['name: Ada\nstrength: 3'] });
    expect(block.results[0].total).toBe(55);
  });

  test.each(['party', 'rider'])('names both files where a %s has two matches', (key) => {
    const block = lastOf({ 'a.md': [`${key}: Ada`], 'b.md': [ADA], 'c.md': [ADA] });
    expect(problemsOf(block)).toMatch(new RegExp(`^invalid-${key}: .*b\\.md and c\\.md`));
    expect(block.results).toBeUndefined();
  });

  test('refuses a loop through several files', () => {
    const block = lastOf({ 'a.md': ['name: A\nrider: B'], 'b.md': ['name: B\nrider: A'] });
    expect(problemsOf(block)).toContain('circle');
  });

  test('says which file has the error', () => {
    expect(problemsOf(lastOf({ 'a.md': ['party: Ada'], 'b.md': ['name: Ada\nstrength: high'] }))).toContain('in b.md');
  });

  test("puts a guess about another file's item at the party's own line", () => {
    const block = lastOf({
      'a.md': ['party: Ada\nsystem: 5e'],
      'b.md': ['name: Ada\nsystem: units\nstrength: 9\n\n\nZorb'],
    });
    expect(block.messages).toMatchObject([
      { ruleId: 'unknown-item', line: 1, reason: expect.stringContaining('b.md') },
    ]);
  });

  test("reads a member with its own file's definitions, and scores it under the party's system", () => {
    const block = lastOf({
      'a.md': ['define system: double\n  based on: 5e\n  capacity: base * 2', 'system: double\nparty: Ada'],
      'b.md': ['define: Zorb (7 lb)', 'name: Ada\nstrength: 10\nZorb'],
    });
    expect(block.results[0].party.members).toMatchObject([{ total: 7, capacity: 300 }]);
  });

  test('lists the documents only once', () => {
    const documents = vi.fn(() => [{ file: 'ada.md', blocks: blocksOf([ADA]) }]);
    const campaign = createCampaign(documents);
    campaign.calculate({
      file: 'a.md',
      blocks: blocksOf([ADA, 'name: Bo\nstrength: 9\nrider: Ada', 'party: Ada and Bo']),
    });
    for (const file of ['b.md', 'c.md']) campaign.calculate({ file, blocks: blocksOf(['rider: Ada']) });
    expect(documents).toHaveBeenCalledOnce();
  });
});

describe('a party', () => {
  const many = (count, line) => Array.from({ length: count }, (_, index) => line(index));
  const urns = (count) => many(count, (index) => `Urn (1 lb, ${index + 1} gp)`).join('\n');

  test.each([
    ['partyMembers', (count) => [...many(count, () => 'strength: 10'), 'party: all']],
    ['haulThings', (count) => [ADA, `party: Ada\n${urns(count)}`]],
    ['plannedItems', (count) => [`name: Ada\nstrength: 3\n${urns(count)}`, 'party: Ada\n9 gp']],
    ['partyBags', (count) => [ADA, `party: Ada\n${count} portable holes`]],
  ])('is refused by name past the limit of %s', (limit, textsOf) => {
    const last = (count) => calculateBlocks(blocksOf(textsOf(count)), { system: '5e' }).at(-1);
    expect(last(limits[limit]).results).toHaveLength(1);
    expect(problemsOf(last(limits[limit] + 1))).toContain(`limit of ${limits[limit].toLocaleString('en')} `);
  });

  test('gets the same plan every time', () => {
    const texts = [
      ADA,
      'strength: 7',
      `party: all\n${many(40, (n) => `Urn (${3 + n} lb, ${n * n + 7} gp)`).join('\n')}`,
    ];
    const plan = () => calculateBlocks(blocksOf(texts), { system: '5e' }).at(-1).results[0].party;
    expect(plan()).toEqual(plan());
  });

  test('shares a haul under a system in code, whose rule no estimate could follow', () => {
    const squares = defineSystem({
      id: 'squares',
      name: 'Squares',
      unit: { one: 'point', many: 'points' },
      capacity: (strength) => strength,
      rows: ({ entries }) => [{ label: 'Kinds', shares: [], amount: entries.length ** 2 }],
    });
    const texts = ['strength: 4', 'strength: 9', `party: all\n${urns(7)}`];
    const { party } = calculateBlocks(blocksOf(texts), { system: 'squares', systems: [squares] }).at(-1).results[0];
    expect(party.taken).toBe(7 + 6 + 5 + 4 + 3);
  });
});
