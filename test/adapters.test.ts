import { describe, expect, test } from 'vitest';
import { present, toHtml } from '../packages/core/dist/index.js';
import { inspect, rewrite } from '../packages/document/dist/index.js';
import { bruce, fence, markup, party, staleRewrite } from './support/documents.js';
import { engines } from './support/engines.js';
import { appearance, elements, texts, totals } from './support/html.js';

const pot = fence('strength: 10\nIron pot', '5e');
const unknownItem = fence('Longsword\nZorblax', '5e');
const unknownSystem = fence('system: gurps\nLongsword <b>');

const prefixed = (first, rest) => (block) => `${first}${block.trimEnd().replaceAll('\n', `\n${rest}`)}\n`;
const nestings = {
  'at the top level': (block) => block,
  'in a quote': prefixed('> ', '> '),
  "on a bullet's line": prefixed('- ', '  '),
  'in a list item': prefixed('1. Gear\n\n   ', '   '),
  'in a list in a quote': prefixed('> - Gear\n>\n>   ', '>   '),
};

describe.each(Object.entries(engines))('%s', (_name, render) => {
  test('gives Bruce 33 of 36 units', () => {
    expect(totals(render(bruce))).toEqual(['33 / 36']);
  });

  test('draws a file that was rewritten as portable Markdown as it draws the source', () => {
    expect(appearance(render(rewrite(pot + bruce, { to: 'in-place' }).text))).toEqual(appearance(render(pot + bruce)));
  });

  test("reads a note's properties", () => {
    const note = `---\nSTR: 10\ninventory:\n  Javelin: 4\n---\n\n${fence('from: properties', '5e')}`;
    expect(totals(render(note))).toEqual(['8 / 150']);
  });

  test.each(
    Object.entries({
      'a party': party,
      'the itemised layout': bruce.replace('units', 'units\nlayout: itemised'),
      'a comparison': bruce.replace('units', 'all'),
      'a list and a plain title': fence('list: yes\nheading: none\n- Backpack\n  - **Fine** rope\n- Dagger'),
      'a warning': unknownItem,
      'an error': unknownSystem,
      'an empty block': '```encumbrance\n```\n',
      'a definition': fence('define Zorblax: 3 lb') + fence('Zorblax', '5e'),
      'Windows line ends and a byte order mark': `\ufeff${(bruce + pot).replaceAll('\n', '\r\n')}`,
    }),
  )('draws %s as the core does', (_title, text) => {
    const expected = appearance(
      inspect(text)
        .blocks.map((block) => toHtml(present(block)))
        .join(''),
    );
    expect(expected).not.toEqual([]);
    expect(appearance(render(text))).toEqual(expected);
  });

  test.each(Object.entries(nestings))('finds a block %s', (_title, nest) => {
    expect(totals(render(nest(bruce)))).toEqual(['33 / 36']);
  });

  test('takes tildes and any letter case', () => {
    expect(totals(render('~~~Encumbrance 5e str=10\nIron pot\n~~~'))).toEqual(['10 / 150']);
  });

  test('leaves other code alone, and a block that is only quoted', () => {
    const html = render(`\`\`\`js\nlet a\n\`\`\`\n\n\`\`\`\`md\n${pot}\`\`\`\`\n\n\`\`\`encumbrances\nx\n\`\`\`\n`);
    expect(texts(html, 'pre code')).toEqual(['let a', pot.trim(), 'x']);
    expect(totals(html)).toEqual([]);
  });

  test('ranks settings: block, fence line, front matter, options', () => {
    const options = { system: '5e', strength: 1 };
    const blocks = fence('strength: 4\nIron pot', 'str=3') + fence('Iron pot', 'str=3') + fence('Iron pot');
    expect(totals(render(`---\nencumbrance:\n  strength: 2\n---\n\n${blocks}`, options))).toEqual([
      '10 / 60',
      '10 / 45',
      '10 / 30',
    ]);
    expect(totals(render(fence('Iron pot'), options))).toEqual(['10 / 15']);
  });

  test('shows front matter that cannot be read as an error', () => {
    const html = render(`---\nencumbrance: [\n---\n\n${pot}`);
    expect(totals(html)).toEqual([]);
    expect(texts(html, '.encumbrance-error')).toEqual([expect.stringContaining('front matter')]);
  });

  test('finds a rider further down the document, and not in another', () => {
    const mount = fence('rider: Bruce');
    expect(totals(render(`> ${mount.replaceAll('\n', '\n> ')}\n\n${bruce}`))).toEqual(['33', '33 / 36']);
    expect(texts(render(mount), '.encumbrance-error')).toEqual([expect.stringContaining('Bruce')]);
  });

  test('shows a warning with its table, and an error with its source', () => {
    const html = render(unknownItem + unknownSystem + pot);
    expect(texts(html, '.encumbrance-warning')).toEqual([expect.stringContaining('Zorblax')]);
    expect(texts(html, '.encumbrance-error')).toEqual([expect.stringContaining('gurps')]);
    expect(texts(html, 'pre .encumbrance-source')).toEqual(['system: gurps\nLongsword <b>']);
    expect(totals(html)).toHaveLength(2);
  });

  test('keeps text as text', () => {
    const html = render(fence(`title: ${markup}\nLongsword`));
    expect(texts(html, '.encumbrance-title')).toEqual([markup]);
    expect(elements(html, 'img')).toEqual([]);
  });

  test('links a problem to helpUrl', () => {
    const [link] = elements(render(unknownItem, { helpUrl: '/problems/' }), '.encumbrance-problem a');
    expect(link.properties.href).toBe('/problems/#unknown-item');
  });

  test('fails under strict on a warning or an error, and on nothing else', () => {
    expect(() => render(unknownItem, { strict: true })).toThrow('Zorblax');
    expect(() => render(unknownSystem, { strict: true })).toThrow('gurps');
    expect(totals(render(bruce, { strict: true }))).toEqual(['33 / 36']);
  });

  test('shows a forgotten closing fence as an error, with all the text that it took in', () => {
    const html = render(`\`\`\`encumbrance\nMace\n\nThe story goes on.\n\n${pot}`);
    expect([totals(html), texts(html, '.encumbrance-error')]).toEqual([[], [expect.stringContaining('closing fence')]]);
    expect(texts(html, 'pre')).toEqual([expect.stringContaining('The story goes on.')]);
  });

  test('keeps a warning off the page with “footnotes: none”, and still reports it', () => {
    expect(texts(render(unknownItem, { footnotes: 'none' }), '.encumbrance-problem')).toEqual([]);
    expect(() => render(unknownItem, { footnotes: 'none', strict: true })).toThrow('Zorblax');
  });

  test('takes a system as data from the options and from front matter', () => {
    const settings = {
      system: 'pairs',
      systems: { pairs: { unit: 'pair', capacity: 'str', costs: { 'anything else': '1 per 2' } } },
    };
    const list = fence('strength: 9\n5 torches');
    expect(totals(render(list, settings))).toEqual(['3 / 9']);
    expect(totals(render(`---\nencumbrance: ${JSON.stringify(settings)}\n---\n\n${list}`))).toEqual(['3 / 9']);
  });

  test('says that it sees one page when a rider is missing', () => {
    expect(texts(render(fence('rider: Bruce')), '.encumbrance-error')).toEqual([
      expect.stringContaining('other pages'),
    ]);
  });

  test('fails under strict on a misspelt language', () => {
    expect(() => render(pot.replace('encumbrance', 'encumberance'), { strict: true })).toThrow('encumberance');
  });

  test.each(Object.entries(nestings))('names the line of a problem %s', (_title, nest) => {
    for (const block of [unknownItem, rewrite(unknownItem).text]) {
      const text = `# Gear\n\n${staleRewrite()}\nText\n\n${nest(block)}`;
      const line = text.split('\n').findIndex((each) => each.includes('Zorblax')) + 1;
      expect(() => render(text, { strict: true })).toThrow(
        expect.toSatisfy((fault) => fault.line === line || fault.message.includes(`line ${line}:`)),
      );
    }
  });

  describe('a block that was rewritten in place', () => {
    test.each(Object.entries(nestings))('gives one fresh table %s', (_title, nest) => {
      const html = render(`Before\n\n${staleRewrite(nest)}\nAfter\n`);
      expect(totals(html)).toEqual(['30 / 150']);
      expect(html).not.toMatch(/\*\*10|>10\W|<!--|class=.block/);
      expect(texts(html, 'body > p:not([class])')).toEqual(['Before', 'After']);
    });

    test.each([{ renderer: 'V3' }, { renderer: 'legacy' }])('loses its old frame for %o', (options) => {
      expect(appearance(render(staleRewrite(undefined, { frame: 'wide', ...options })))).toEqual(
        appearance(render(staleRewrite())),
      );
      expect(render(staleRewrite(undefined, { frame: 'wide', ...options }))).not.toContain('wide');
    });

    test('looks as it did before, whatever the line ends and the text around it', () => {
      const text = `${party}\nCafé 🐴\n${fence(`list: yes\ntitle: a --> ${markup}\n- Dagger`)}End\n${fence('strength: high\nLongsword <b>')}`;
      for (const each of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
        const html = render(rewrite(each).text);
        expect(appearance(html)).toEqual(appearance(render(text)));
        expect(texts(html, 'body > *')).toEqual(texts(render(text), 'body > *'));
      }
    });

    test('can be ridden with a plain block', () => {
      expect(totals(render(`${fence('rider: Bruce')}\n${rewrite(bruce).text}`))).toEqual(['33', '33 / 36']);
    });

    test('stays as it is inside a longer fence', () => {
      const text = staleRewrite();
      expect(texts(render(`\`\`\`\`md\n${text}\`\`\`\`\n`), 'pre code')).toEqual([text.trim()]);
    });

    test('shows an error above a table that was edited, and still refreshes the others', () => {
      const text = `Before\n\n${staleRewrite().replace('Total', 'My total')}\n${staleRewrite()}`;
      const html = render(text);
      expect(texts(html, 'body > p').slice(0, 2)).toEqual(['Before', expect.stringMatching(/^Error: .*edited/)]);
      expect(html).toContain('My total');
      expect(totals(html)).toEqual(['30 / 150']);
      expect(() => render(text, { strict: true })).toThrow('edited');
    });

    test('shows an error for a closing marker on its own', () => {
      const html = render(staleRewrite().replace(/^.*?\n-->\n/s, ''));
      expect(texts(html, '.encumbrance-error')).toEqual([expect.stringContaining('closing marker')]);
    });
  });
});
