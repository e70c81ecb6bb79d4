import fc from 'fast-check';
import { getMarkedVariable } from 'marked-variables';
import { expect, test } from 'vitest';
import { check, findBlocks, restore, rewrite } from '../src/index.js';
import { block, PLACES, renderersFor } from './brews.js';
import { view } from './homebrewery.js';

const RUNS = { seed: 20, numRuns: 400 };
const some = (pieces, maxLength, between = '') =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((all) => all.join(between));

const hostile = some(
  [
    ...'\\page \\column --> --!> <!-- {{ }} {{wide {red} [v]: [v](x) $[v] ![v] <b> </div> <div> <span> </span> <a </a> <script>'.split(
      ' ',
    ),
    ...':: :skull: ^2^ ^^2^^ | || ` * ** _ ~ # > - & &#92; &amp; www.a.b http://a.b a@b.c $& \\ x é'.split(' '),
    ' ',
  ],
  5,
);
const list = fc
  .tuple(fc.array(hostile, { maxLength: 3 }), fc.constantFrom('\n', '\n\n'))
  .map(([lines, gap]) => ['Torch x5', ...lines].join(gap));
const place = fc.constantFrom(...Object.keys(PLACES));
const prose = some(
  [
    '',
    '',
    'Text  ',
    '\\page',
    '{{note',
    '}}',
    '{wide}',
    '[gold]: 50 gp',
    '$[gold]',
    '<div>',
    '| a |',
    '- b',
    '> c',
  ].concat(['\t', '___', '<!-- d -->', '```css\np {}\n```', '\u00a0', '\u2028']),
  5,
  '\n',
);
const brew = fc
  .record({
    sections: fc.array(fc.tuple(prose, place, list, fc.constantFrom('````', '~~~~~~')), { minLength: 1, maxLength: 3 }),
    bom: fc.constantFrom('', '\ufeff'),
    lineEnds: fc.array(fc.constantFrom('\n', '\r\n'), { minLength: 1, maxLength: 3 }),
    trimmed: fc.boolean(),
  })
  .map(({ sections, bom, lineEnds, trimmed }) => {
    const text = sections
      .map(([above, where, items, marks]) => `${above}\n${PLACES[where](block(items, `${marks}${marks}`))}`)
      .join('');
    let count = 0;
    return {
      source: bom + (trimmed ? text.trimEnd() : text).replace(/\n/g, () => lineEnds[count++ % lineEnds.length]),
      blocks: sections.length,
    };
  });
const framing = fc.record({
  frame: fc.subarray(['wide', 'descriptive', 'classTable']),
  renderer: fc.constantFrom(undefined, 'V3', 'legacy'),
});

test('twice equals once, and restoring gives back every byte', () => {
  fc.assert(
    fc.property(brew, framing, ({ source, blocks }, options) => {
      const { text } = rewrite(source, options);
      expect(findBlocks(text).blocks.filter(({ kept }) => kept)).toHaveLength(blocks);
      expect(rewrite(text, options).text).toBe(text);
      expect(rewrite(text).text).toBe(text);
      expect(check(text).problems).toEqual([]);
      expect(restore(text).text).toBe(source);
    }),
    RUNS,
  );
});

test('portable Markdown is stable, restores to every byte, and has no template in it', () => {
  const meta = fc.constantFrom('', ' 5e', ' title="{% a %}"');
  fc.assert(
    fc.property(brew, meta, (made, settings) => {
      const source = made.source.replaceAll(/(?<=[`~])encumbrance/g, `encumbrance${settings}`);
      const { text } = rewrite(source, { to: 'in-place' });
      const { blocks } = findBlocks(text);
      expect(blocks.filter(({ kept }) => kept)).toHaveLength(made.blocks);
      for (const { start, end } of blocks)
        expect(text.slice(start, end)).not.toMatch(/\{[{%#]|class="block"|<div><\/div><!/);
      expect(rewrite(text, { to: 'in-place' }).text).toBe(text);
      expect(check(text, { rendered: true }).problems).toEqual([]);
      expect(restore(text).text).toBe(source);
      // Made a brew, it is the brew that the source gives, and stays one.
      const asBrew = rewrite(text).text;
      expect(asBrew).toBe(rewrite(source).text);
      expect(rewrite(asBrew, { to: 'in-place' }).text).toBe(asBrew);
    }),
    RUNS,
  );
});

test('every target keeps the bytes between the blocks, in order', () => {
  fc.assert(
    fc.property(brew, fc.constantFrom('homebrewery', 'markdown', 'html'), ({ source }, to) => {
      const { text } = rewrite(source, { to });
      let [from, at] = [0, 0];
      for (const { start, end, margin } of findBlocks(source).blocks) {
        const between = source.slice(from, start - margin.length);
        at = text.indexOf(between, at);
        expect(from === 0 ? at === 0 : at > 0).toBe(true);
        [from, at] = [end, at + between.length];
      }
      expect(text.slice(at).endsWith(source.slice(from))).toBe(true);
    }),
    RUNS,
  );
});

test('any jumble of fences and markers is either refused or can be restored', () => {
  const { text: kept } = rewrite(block('Torch'));
  const lines = [block('Torch'), block('Mace', '~~~'), '```', '~~~', '<!--', '-->', '', '- a', '  b', '---', 'c: d'];
  fc.assert(
    fc.property(some([...lines, ...kept.split('\n')], 8, '\n'), (source) => {
      const { text, problems } = rewrite(source);
      expect(rewrite(text).text).toBe(text);
      expect(restore(text).text).toBe(problems.length > 0 ? source : restore(source).text);
    }),
    { ...RUNS, numRuns: 3000 },
  );
});

test('names and titles stay text in both renderers', () => {
  fc.assert(
    fc.property(place, hostile, hostile, list, (where, title, name, items) => {
      const typed = (body) =>
        rewrite(`${PLACES[where](block(`system: 5e\nlayout: itemised\n${body}`, '~'.repeat(6)))}`);
      const { text, blocks } = typed(`title: A ${title} z\nZorb ${name} lax (1 lb)\n${items}`);
      const [{ display, results }] = blocks;
      // Two blank lines end a list in the legacy renderer, even inside a fence.
      fc.pre(results !== undefined && !(findBlocks(text).blocks[0].inList && /\n *\n *(?:\n|$)/.test(items)));
      for (const renderer of renderersFor(where)) {
        const harmless = view(typed('Torch').text, renderer);
        const seen = view(text, renderer);
        const tidy = (words) => words.replace(/\s+/g, ' ');
        expect(seen.pages).toBe(harmless.pages);
        expect(seen.tables).toEqual(harmless.tables);
        expect(seen.tags.filter((tag) => !harmless.tags.includes(tag))).toEqual([]);
        expect(seen.titles).toEqual([display.title]);
        for (const item of results[0].rows.flatMap((row) => row.items))
          expect(seen.text.toLowerCase()).toContain(tidy(item.label).toLowerCase());
        expect(seen.text).toMatch(/^Before.*After$/);
        expect(seen.text).not.toMatch(/layout: itemised|~~~~~~|encumbrance v1/);
        expect(getMarkedVariable('v', seen.pages - 1)).toBeUndefined();
      }
    }),
    RUNS,
  );
});
