// Outside brews, the finder must see the blocks that the remark plugin sees.
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { findBlocks, restore, rewrite } from '../src/index.js';

const RUNS = { seed: 20, numRuns: 1500 };
const MARGINS = ['', ' ', '  ', '   ', '    ', '\t', ' \t', '>', '> ', '>\t'];
const BULLETS = ['-', '- ', '-\t', '*  ', '+    ', '-     ', '1. ', '1.\t', '2. ', '10) ', '100.  '];
const TEXTS = ['', '', 'Text', 'Text', '# Title', '---', '* * *', '- - -', '___', '===', '<!-- a -->', '[a]: b'];

const some = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((all) => all.join(''));
const margin = some([...MARGINS, ...BULLETS], 3);
const line = fc.tuple(margin, fc.constantFrom(...TEXTS)).map((pieces) => pieces.join(''));
/** Lines that mostly stay under the first one's margin. */
const stretch = (...choices) =>
  fc
    .tuple(margin, fc.constantFrom(...choices), fc.nat(8), some(MARGINS, 2))
    .map(([first, lines, odd, other]) =>
      lines
        .map((text, index) => (index === 0 ? first : index === odd ? other : first.replace(/[^\s>]/g, ' ')) + text)
        .join('\n'),
    );
const ours = stretch(['```encumbrance', 'Sack', '\tTorch', '```'], ['~~~~ encumbrance 5e', '', ' Mace', '~~~~~']);
const others = stretch(['```js', 'a', '```'], ['~~~', '~~~'], ['<!--', 'a', '-->'], ['<pre>', '', 'a</pre>']);
const documentsWith = (...more) =>
  fc
    .array(fc.oneof({ arbitrary: line, weight: 4 }, { arbitrary: ours, weight: 3 }, others, ...more), { maxLength: 7 })
    .map((pieces) => `${pieces.join('\n')}\n\nThe end.\n`);
const documents = documentsWith();

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

/** A fence that is left open, so as to take in the end or another's opening, is a mistake that is told apart. */
function blocksIn(source) {
  const tree = fromMarkdown(source);
  const blocks = nodesOf(tree).filter(({ lang }) => lang === 'encumbrance');
  fc.pre(tree.children.at(-1).type === 'paragraph' && !blocks.some(({ value }) => /```|~~~/.test(value)));
  return blocks;
}

test('the finder agrees with micromark', () => {
  fc.assert(
    fc.property(documents, (source) => {
      const expected = blocksIn(source);
      const { blocks, problems } = findBlocks(source);
      const lines = [...blocks, ...problems].map(({ line }) => line).sort((a, b) => a - b);
      expect(lines).toEqual(expected.map(({ position }) => position.start.line));
      for (const { line, text } of blocks)
        expect(text).toBe(expected.find(({ position }) => position.start.line === line).value);
    }),
    RUNS,
  );
});

test('whatever it finds there can be rewritten, twice, and restored', () => {
  fc.assert(
    fc.property(documents, (source) => {
      const { text, blocks } = rewrite(source);
      const again = rewrite(text);
      expect([again.text, again.blocks.length, restore(text).text]).toEqual([text, blocks.length, source]);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 3 },
  );
});

test.for(['}}', '{{note', '{{note\n}}', '\\column', '\\page'])(
  'around %j, a block that micromark finds is found or warned of',
  (command) => {
    const under = fc.tuple(line, ours).map(([above, block]) => `${above}\n${command}\n${block}`);
    fc.assert(
      fc.property(documentsWith({ arbitrary: under, weight: 8 }), (source) => {
        const lines = Object.values(findBlocks(source)).flatMap((found) => found.map(({ line }) => line));
        expect(lines).toEqual(expect.arrayContaining(blocksIn(source).map(({ position }) => position.start.line)));
      }),
      {
        ...RUNS,
        numRuns: 300,
        examples: [[`- item\n${command}\n\t\`\`\`encumbrance\n\tMace\n\t\`\`\`\n\nThe end.\n`]],
      },
    );
  },
);

test.for(['<style>', '<script>', '<pre>', '<!--', '<?'])(
  'under an unclosed %j, a rewritten block is restored or warned of',
  (opening) => {
    fc.assert(
      fc.property(documents, fc.constantFrom('', '\n</style>\n'), (source, end) => {
        const { text } = rewrite(source);
        const { restored, messages } = restore(`${opening}\n${text}${end}`);
        expect(restored >= restore(text).restored || messages.length > 0).toBe(true);
      }),
      { ...RUNS, numRuns: 300, examples: [['-     Text\n\t```encumbrance\n\tMace\n\t```\n', '']] },
    );
  },
);
