// What only one engine or its hosts can do. What all share is in adapters.test.ts.
import MarkdownIt from 'markdown-it';
import { Marked } from 'marked';
import { Marked as Marked15 } from 'marked-15';
import { Marked as Marked16 } from 'marked-16';
import remarkParse from 'remark-parse';
import { markdownToHtml } from 'satteri';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { describe, expect, test } from 'vitest';
import { failOnProblems } from '../packages/adapter/dist/index.js';
import markdownItEncumbrance from '../packages/markdown-it-encumbrance/dist/index.js';
import markedEncumbrance from '../packages/marked-encumbrance/dist/index.js';
import remarkEncumbrance from '../packages/remark-encumbrance/dist/index.js';
import satteriEncumbrance from '../packages/satteri-encumbrance/dist/index.js';
import { fence, markup, staleRewrite } from './support/documents.js';
import { engines } from './support/engines.js';
import { texts, totals } from './support/html.js';

const pot = fence('Iron pot');
const frontMatter = { encumbrance: { system: '5e', strength: 2 } };

describe('markdown-it', () => {
  const md = new MarkdownIt().use(markdownItEncumbrance);

  test("takes a note's properties and its name from the host", () => {
    const env = { frontmatter: { STR: 10, gear: ['Maul'] }, relativePath: 'party/Rowan.md' };
    const html = md.render(fence('from: properties', '5e'), env);
    expect([totals(html), texts(html, '.encumbrance-title')]).toEqual([['10 / 150'], ["Rowan's carried weight"]]);
  });

  test('takes front matter from VitePress and from Eleventy', () => {
    expect(totals(md.render(pot, { frontmatter: frontMatter }))).toEqual(['10 / 30']);
    expect(totals(md.render(pot, frontMatter))).toEqual(['10 / 30']);
  });

  test('shows only the fresh table of a rewritten block with raw HTML off', () => {
    expect(md.render(staleRewrite())).toBe(md.render(fence('system: 5e\nstrength: 10\n3 iron pots')));
  });

  test('leaves no braces for a template engine', () => {
    expect(md.render(fence(`title: ${markup}\nDagger`) + fence(`system: ${markup}`))).not.toMatch(/[{}]/);
  });

  test('leaves inline rendering alone', () => {
    expect(md.renderInline('*a*')).toBe('<em>a</em>');
  });
});

describe.each([
  [15, Marked15],
  [16, Marked16],
  ['latest', Marked],
])('marked %s', (_version, Marked) => {
  test('keeps documents apart when they are rendered at once', async () => {
    const marked = new Marked({ async: true }, markedEncumbrance({ system: '5e' }));
    const page = (strength) => marked.parse(`---\nencumbrance:\n  strength: ${strength}\n---\n\n${pot}`);
    const [first, second, inline] = await Promise.all([page(1), page(2), marked.parseInline('*a*')]);
    expect([totals(first), inline, totals(second)]).toEqual([['10 / 15'], '<em>a</em>', ['10 / 30']]);
  });

  test('leaves links and other code as they were', () => {
    const text = '[a] and *b*\n\n```js\nc\n```\n\n[a]: /d\n';
    expect(new Marked(markedEncumbrance()).parse(text)).toBe(new Marked().parse(text));
  });

  test.each([
    ['all', '', ['10']],
    ['the start', `\n${pot}`, ['10', '10']],
  ])('works beside an extension that takes %s of the document', (_, rest, expected) => {
    const box = {
      name: 'box',
      level: 'block',
      tokenizer(text) {
        const [raw, inner] = /^:::\n(.*?):::\n/s.exec(text) ?? [];
        return raw && { type: 'box', raw, tokens: this.lexer.blockTokens(inner) };
      },
      renderer({ tokens }) {
        return this.parser.parse(tokens);
      },
    };
    const marked = new Marked(markedEncumbrance({ system: '5e' }), { extensions: [box] });
    expect(totals(marked.parse(`:::\n${pot}:::\n${rest}`))).toEqual(expected);
  });

  test("works beside a renderer that drops the author's HTML", () => {
    const marked = new Marked(markedEncumbrance({ system: '5e' }), { renderer: { html: () => '' } });
    expect(totals(marked.parse(pot))).toEqual(['10']);
  });
});

test('Sätteri takes front matter from Astro', () => {
  const data = { astro: { frontmatter: frontMatter } };
  expect(totals(markdownToHtml(pot, { mdastPlugins: [satteriEncumbrance()], data }).html)).toEqual(['10 / 30']);
});

test("Sätteri's options show in a serialised config", () => {
  expect(JSON.stringify(satteriEncumbrance({ system: 'slots', strict: true }))).toMatch(/"slots".*"strict":true/);
});

test('strict counts no info message as a problem', () => {
  const noted = { severity: 'info', ruleId: 'uncounted-line', line: 1, column: 1, reason: 'Noted.' };
  expect(() => failOnProblems([noted], { strict: true })).not.toThrow();
  expect(() => failOnProblems([noted, { ...noted, severity: 'warning' }], { strict: true })).toThrow('a problem');
});

describe('info messages', () => {
  const noted = fence('strength: 10\nThunder cannon\nRemember to ask the smith.', 'units');

  test.each(Object.keys(engines))('do not fail %s under strict, or show as problems', (name) => {
    const html = engines[name](noted, { strict: true, footnotes: 'all' });
    expect(html).toContain('Thunder cannon');
    expect(html).not.toContain('encumbrance-problem');
  });

  test('reach a vfile as neither warnings nor errors', async () => {
    const processor = unified().use(remarkParse).use(remarkEncumbrance, { strict: true });
    const file = new VFile(noted);
    await processor.run(processor.parse(file), file);
    expect(file.messages.map(({ ruleId, fatal }) => [ruleId, fatal])).toEqual([
      ['unknown-item', undefined],
      ['uncounted-line', undefined],
    ]);
  });
});

describe('a tree', () => {
  test.each(['remark', 'satteri'])('from %s keeps HTML that stands directly above a marker', (name) => {
    const html = engines[name](`<hr>\n${staleRewrite().replace('10\n\n', '10\n')}`);
    expect(totals(html)).toEqual(['30 / 150']);
    expect(texts(html, 'hr')).toHaveLength(1);
    expect(html).not.toMatch(/\*\*10|>10\W/);
  });

  test.each([
    ['an old table', staleRewrite()],
    ['no old table', staleRewrite().replace(/(?<=\n-->\n).*(?=<!-- \/)/s, '')],
  ])('without comments gives a rewritten block with %s a fresh one', (_title, block) => {
    const text = `Before\n\n${block}`;
    const processor = unified().use(remarkParse).use(remarkEncumbrance);
    const tree = processor.parse(text);
    tree.children = tree.children.filter(({ type }) => type !== 'html');
    const { children } = processor.runSync(tree, text);
    expect(children.map(({ type }) => type).slice(0, 3)).toEqual(['paragraph', 'heading', 'table']);
    expect(JSON.stringify(children).match(/\d+\s\/\s150/g)).toEqual(['30 / 150']);
  });
});
