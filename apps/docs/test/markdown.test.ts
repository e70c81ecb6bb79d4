import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, onTestFinished, test } from 'vitest';
import { remarkGenerated } from '../src/markdown/generated.ts';
import { remarkLiveExamples } from '../src/markdown/live-examples.ts';
import { remarkPageLinks } from '../src/markdown/page-links.ts';
import { fromFragment } from '../src/playground/share-link.ts';

const pagesFolder = new URL('../src/content/docs/', import.meta.url);

function transform(value, frontmatter = {}) {
  const processor = unified()
    .use(remarkParse)
    .use(remarkGenerated)
    .use(remarkPageLinks, { base: '/base/', pagesFolder })
    .use(remarkLiveExamples, { base: '/base/' });
  const file = { value, path: fileURLToPath(new URL('guides/page.md', pagesFolder)), data: { astro: { frontmatter } } };
  return JSON.stringify(processor.runSync(processor.parse(value), file));
}

const example = (text, expected) => `\`\`\`encumbrance\n${text}\n\`\`\`\n\n<!-- expect: ${expected} -->\n\n`;
const KNIGHT = 'name: Ada\nstrength: 10\nPlate armour\nMace';

describe('live examples', () => {
  test('a right answer gives a table, and its comment goes', () => {
    const tree = transform(example(KNIGHT, 'total=13 capacity=20 status=unencumbered rows=12,1 has="7 units" clean'));
    expect(tree).toContain('13 / 20');
    expect(tree).toContain('/base/playground/#v1.');
    expect(tree).not.toContain('expect:');
  });

  test.each([
    ['total=14', 'total: expected 14, got 13'],
    ['capacity=21', 'capacity: expected 21, got 20'],
    ['status=over', 'status: expected over, got unencumbered'],
    ['rows=1,12', 'rows: expected 1,12, got 12,1'],
    ['has="strength: 10"', 'is missing'],
    ['warning', 'expected warning, got clean'],
    ['totl=13', 'totl: expected 13'],
    ['total= 13', 'expected total'],
    ['', 'no expected answer'],
  ])('“%s” fails the page', (expected, reason) => {
    expect(() => transform(example(KNIGHT, expected))).toThrow(reason);
  });

  test('a block with no answer fails, unless it is only quoted', () => {
    const fence = '```encumbrance\nMace\n```\n';
    expect(() => transform(fence)).toThrow('no expected answer');
    expect(transform(`\`\`\`\`markdown\n${fence}\`\`\`\``)).not.toContain('textarea');
  });

  test('blocks are worked out together, and one that leans on another takes it to the playground', () => {
    const tree = transform(example(KNIGHT, 'total=13') + example('rider: Ada\nMace', 'total=14'));
    const linked = [...tree.matchAll(/playground\/(#[\w.-]+)/g)].map(([, fragment]) => fromFragment(fragment).text);
    expect(linked).toEqual([KNIGHT, expect.stringMatching(/^```encumbrance\n.*\n```\n\n```encumbrance\nrider/s)]);
  });

  test('front matter applies, and goes with the example to the browser', () => {
    expect(transform(example('Mace', 'total=4'), { encumbrance: { system: '5e' } })).toContain('dataFrontMatter');
  });

  test('a problem links to its entry', () => {
    expect(transform(example('system: unitz', 'error'))).toContain('/base/reference/messages/#unknown-system');
  });

  test('a wrong answer stops Astro', () => {
    const site = fileURLToPath(new URL('..', import.meta.url));
    const copy = mkdtempSync(join(tmpdir(), 'encumbrance-docs-'));
    onTestFinished(() => rmSync(copy, { recursive: true }));
    for (const name of ['astro.config.ts', 'package.json', 'src']) {
      cpSync(join(site, name), join(copy, name), { recursive: true, filter: (path) => !/\.mdx?$/.test(path) });
    }
    mkdirSync(join(copy, 'node_modules'));
    for (const name of ['@astrojs', '@encumbrance', 'astro', 'remark-encumbrance', 'unist-util-visit']) {
      symlinkSync(join(site, 'node_modules', name), join(copy, 'node_modules', name), 'junction');
    }
    writeFileSync(join(copy, 'src/content/docs/wrong.md'), `---\ntitle: Wrong\n---\n\n${example(KNIGHT, 'total=14')}`);

    const build = spawnSync(process.execPath, [join(site, 'node_modules/astro/astro.js'), 'build'], {
      cwd: copy,
      encoding: 'utf8',
    });
    expect(build.stderr).toContain('total: expected 14, got 13');
    expect(build.stderr).toContain('Fix src/content/docs/wrong.md');
    expect(build.status).toBe(1);
  }, 180_000);
});

describe('links between pages', () => {
  test.each([
    ['../reference/syntax.md#items', '/base/reference/syntax/#items'],
    ['own-items.md', '/base/guides/own-items/'],
    ['../hosts/index.md', '/base/hosts/'],
    ['../index.md', '/base/'],
    ['https://example.com/README.md', 'https://example.com/README.md'],
    ['#here', '#here'],
  ])('%s becomes %s', (written, built) => {
    expect(transform(`[text](${written})`)).toContain(`"url":"${built}"`);
  });

  test('a file that is no page fails', () => {
    expect(() => transform('[text](../../../../README.md)')).toThrow('leaves the site');
  });
});

describe('a block that draws a rule', () => {
  const rule = (more = '') => `\`\`\`encumbrance\nsystem: units\nlayout: rules\n${more}\n\`\`\`\n`;

  test('is part of the page, and no example', () => {
    const page = transform(rule('parts: armour'));
    expect(page).toContain('Chain shirt, breastplate');
    expect(page).not.toMatch(/textarea|handout/);
  });

  test('is a handout if it is whole', () => expect(transform(rule())).toContain('Copy for a brew'));

  test('fails the page with a wrong part', () => {
    expect(() => transform(rule('parts: armoury'))).toThrow('not a part');
  });
});
