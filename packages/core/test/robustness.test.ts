import { describe, expect, test } from 'vitest';
import { calculate, calculateBlocks, limits } from '../src/index.js';
import { outcome, resultOf } from './helpers.js';

const nested = (levels) => Array.from({ length: levels + 1 }, (_, depth) => `${'  '.repeat(depth)}- Sack`).join('\n');

describe('limits', () => {
  test.each([
    ['10,000 lines', 'Torch\n'.repeat(limits.lines), 'Torch\n'.repeat(limits.lines + 1)],
    ['10,000 characters', 'a'.repeat(limits.lineLength), 'a'.repeat(limits.lineLength + 1)],
    ['32 levels', nested(limits.nesting), nested(limits.nesting + 1)],
    ['1,000,000,000', 'Javelin x1000000000', 'Javelin x1000000001'],
    ['20,000 items', 'Torch, '.repeat(1000), `${'Torch, '.repeat(1001)}\n`.repeat(20)],
    ['1,000,000 characters', `${'a'.repeat(9999)}\n`.repeat(100), `${`${'a'.repeat(9999)}\n`.repeat(100)}a`],
    [
      '250,000 numbers and punctuation marks',
      `${'(a)'.repeat(3000)}\n`.repeat(3),
      `${'(a)'.repeat(2500)}\n`.repeat(51),
    ],
  ])('%s is the most', (name, legal, illegal) => {
    expect(calculate(legal, { system: 'all' }).results).toHaveLength(4);
    const { results, messages } = calculate(illegal);
    expect(results).toBeUndefined();
    expect(messages).toMatchObject([{ ruleId: 'limit-exceeded', reason: expect.stringContaining(name) }]);
  });

  test('an object is held to the characters of a block too', () => {
    const { messages } = calculate({ items: Array(101).fill({ name: 'a'.repeat(10_000) }) });
    expect(messages.at(-1)).toMatchObject({ line: 101, reason: expect.stringContaining('1,000,000 characters') });
  });

  test('a line is read whole, however much prose is above it', () => {
    const prose = `Mace - ${'it was old and it was cold, '.repeat(300)}\n`;
    const { results } = calculate(`${prose.repeat(30)}Shovel (${'very '.repeat(30)}old), Tent`, { system: '5e' });
    expect(results[0].total).toBe(4 * 30 + 25);
  });

  test('a billion javelins are counted, not listed', () => {
    const { results } = calculate('Javelin x1000000000', { system: 'all' });
    expect(results.map(({ total }) => total)).toEqual([2e8, 5e9, 1e9, 2e9]);
  });

  test('each of 9,000 unknown names is warned about', () => {
    const names = Array.from(
      { length: 9000 },
      (_, index) => `Zq${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}v`,
    );
    const { total, problems } = outcome(names.join('\n'), '5e');
    expect([total, problems.length]).toEqual([9000, 9000]);
  });

  test.each(['(', '[', '[]', '*', '**a', '_', ' ', '9', '~~', '<!--', ':', '#', '|'])(
    'a long run of %j leaves the next line alone',
    (run) => {
      const { results, messages } = calculate(`${`a${run.repeat(9000 / run.length)}\n\n`.repeat(20)}Gear:\nMace`, {
        system: '5e',
      });
      expect(messages.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(results[0].rows.flatMap(({ items }) => items).map(({ item }) => item)).toContain('Mace');
    },
  );
});

describe('a block as people save it', () => {
  const clean =
    "name: Zoë\nstrength: 14\nsystem: 5e\n- Healer's kit x2\n- Bag of holding\n  - Tent\n- 50' silk rope\n- Épée (3 lb)\n- 木刀 (2 lb)";
  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte order mark', `\ufeff${clean}`],
    ['non-breaking spaces', clean.replaceAll(' ', '\u00a0')],
    ['curly quotes', clean.replaceAll("'", '’')],
    ['decomposed accents', clean.normalize('NFD')],
    ['full-width figures', clean.replace('14', '１４').replace('(2 lb)', '（２ lb）')],
    ['trailing spaces and empty rows', clean.replaceAll('\n', '  \n\n')],
    ['an indent on every line', clean.replace(/^/gm, '    ')],
    ['a title above', `Zoë's inventory\n\n${clean}`],
  ])('with %s gives the same result', (_, text) => {
    const figures = ({ name, results: [{ total, capacity, rows }], messages }) => ({
      name,
      total,
      capacity,
      messages,
      items: rows.flatMap(({ items }) => items.map((item) => item.name)),
    });
    expect(figures(calculate(text))).toEqual(figures(calculate(clean)));
    expect(resultOf(text).total).toBe(31);
  });
});

test('a message stands at its item, in the document', () => {
  const text =
    'system: 5e\n- **Mace**, [rope](https://example.com/a), zorblax\nMace, 2 candles, 50 feet of\nsilk rope, quux';
  const [{ messages }] = calculateBlocks([{ text, line: 10, margins: [2, 2, 2, 2] }]);
  expect(messages.map(({ line, column }) => [line, column])).toEqual([
    [12, 46],
    [14, 14],
  ]);
});
