// Blocks and markers that are not as they should be: none may be passed over in silence, and no text may be lost.
import { describe, expect, test } from 'vitest';
import { check, inspect, restore, rewrite } from '../src/index.js';
import { applied, block, ids, LIST, metadata, nested, PLACES, totals } from './brews.js';
import { view } from './homebrewery.js';

const plain = PLACES['between paragraphs'](block());
const kept = rewrite(plain).text;

describe('a forgotten closing fence', () => {
  const open = `Before\n\n\`\`\`encumbrance\n${LIST}\n\nThe story goes on.\n\n`;

  test.each([
    ['another block', `\\page\n\n${block()}\n`],
    ['a block in a longer fence', block(LIST, '````')],
    ['a rewritten block', kept],
    ['code in a language', '```css\np {}\n```\n'],
    ['plain code', '```\ncode\n```\n'],
    ["legacy's column breaks", '\\page\nMore\n```\n```\nMore\n```\n```\n'],
  ])('with %s further down is an error that changes nothing', (_, below) => {
    const source = open + below;
    expect(rewrite(source)).toMatchObject({ text: source, problems: [{ ruleId: 'unclosed-block', line: 3 }] });
    expect(rewrite(source, { to: 'markdown' }).text).toContain(open);
  });

  test('spares the block further down', () => {
    expect(totals(inspect(open + block()))).toEqual([5]);
  });

  test('is not suspected above a column break', () => {
    expect(ids(inspect(`${block(`${LIST}\n`)}\n\`\`\`\n\`\`\`\n`))).toEqual([]);
  });
});

describe('a block is found', () => {
  test.each([
    ['under a bullet and a tab', `-\tName\n${nested(block(), '\t')}\n`],
    ['under a bare bullet', `10.\n${nested(block(), '    ')}\n`],
    ['after a fence left open on an earlier page', `\`\`\`\nOops\n\\page\n${block()}\n`],
    ['between fences left open on other pages', `~~~\n\\page\n${block()}\n\\page\n~~~\n`],
    ['after a column break that a stray fence would take', `\`\`\`\n\\page\n\`\`\`\n\`\`\`\n${block()}\n`],
    ['after a comment left open on an earlier page', `<!-- to do\n\\pagebreak\n${block()}\n\n<!-- done -->\n`],
    ['after a break in the middle of a legacy line', `${metadata('legacy')}<!-- to do\nEnd \\page\n${block()}\n-->\n`],
  ])('%s', (_, source) => {
    for (const typed of [source, source.replaceAll('\n', '\r\n')]) {
      const { text, ...report } = rewrite(typed);
      expect([totals(report), ids(report)]).toEqual([[5], []]);
      expect([totals(check(text)), ids(check(text)), restore(text).text]).toEqual([[5], [], typed]);
    }
  });

  test('but not in a brew that a document quotes', () => {
    expect(inspect(`\`\`\`\`md\nText\n\\page\n${block()}\n\`\`\`\`\n`)).toEqual({
      blocks: [],
      problems: [],
      messages: [],
    });
  });
});

describe('a block that is passed over gets a warning at its line', () => {
  const spelt = (language) => `Text\n\n${block().replace('encumbrance', language)}\n`;
  const FIXABLE = [
    ['indented in a mustache', `{{note\n\n${nested(block(), '    ')}\n}}\n`],
    ['indented in a div', `<div class="note">\nText\n${nested(block(), '\t')}\n</div>\n`],
    ['indented in a brew', `\\page\n\n${nested(block(), '    ')}\n`],
    ['indented under a paragraph', `\nText\n${nested(block(), '    ')}\n`],
    ...['encumberance', 'Encumbrence', 'encumbrance:', '{encumbrance}', 'encumbrance:5e'].map((each) => [
      each,
      spelt(each),
    ]),
  ];

  test.each([
    ...FIXABLE,
    ['after a wide gap', `\n\n${nested(block(), '-     ', '      ')}\n`],
    ['after other text', `\n\nHer pack: ${block()}\n`],
    ['on the line of a mustache', `\n\n{{note ${block()}\n}}\n`],
    ['in two backticks', `\n\n${block(LIST, '``')}\n`],
    ['in quote marks', `\n\n${block(LIST, "'''")}\n`],
    ['after a stray fence on its page', `\`\`\`\n\n${block()}\n`],
    ['after a stray comment on its page', `<!-- to do\n\n${block()}\n\n<!-- done -->\n`],
  ])('%s', (_, source) => {
    expect(rewrite(source)).toMatchObject({
      text: source,
      problems: [],
      messages: [{ severity: 'warning', ruleId: 'missed-block', line: 3, endLine: 3 }],
    });
  });

  test.each(FIXABLE)('and a fix: %s', (_, source) => {
    const mended = inspect(applied(source, inspect(source).messages[0].fixes[0]));
    expect([totals(mended), ids(mended).includes('missed-block')]).toEqual([[5], false]);
  });

  test('which stops no other block', () => {
    expect(rewrite(spelt('encumberance') + plain).text).toBe(spelt('encumberance') + kept);
  });
});

describe('a marker', () => {
  const typed = (attributes) => kept.replace('v1:', `v1 ${attributes}:`);

  test.each(['frame=Wide', 'Frame=WIDE', 'frame=wide frame=wide'])('takes %s', (attributes) => {
    expect(rewrite(typed(attributes))).toMatchObject({ text: rewrite(plain, { frame: 'wide' }).text, messages: [] });
  });

  test.each(['frame=note', 'frame=wide,note', 'fram=wide', 'renderer=v4'])('keeps %s, and warns', (attributes) => {
    const { text, messages } = rewrite(typed(attributes));
    expect(text).toContain(`v1 ${attributes}:`);
    expect(messages).toMatchObject([{ severity: 'warning', ruleId: 'unknown-setting', line: 3 }]);
  });

  test('offers the frame that was meant', () => {
    const source = typed('frame=wdie,descriptve');
    expect(applied(source, inspect(source).messages[1].fixes[0])).toBe(typed('frame=wdie,descriptive'));
  });

  test.each([
    ['before “-->”', kept.replace('```\n-->', '```\n\n \n-->')],
    ['above its fence', kept.replace('again\n', 'again\n\n')],
  ])('may have blank lines %s', (_, source) => {
    expect([ids(check(source)), rewrite(source).text, restore(source).text]).toEqual([[], kept, plain]);
  });

  test.each([
    ['a note before “-->”', kept.replace('```\n-->', '```\nAsk Sam\n-->')],
    ['no “-->”', kept.replace('\n-->\n', '\n')],
    ['a later version', kept.replaceAll(' v1', ' v2')],
  ])('with %s gives one error', (_, source) => {
    expect(inspect(source)).toMatchObject({ blocks: [], messages: [{ ruleId: 'damaged-marker', line: 3 }] });
  });
});

describe('the Homebrewery', () => {
  test.each(['<span>Torch</span>', '<div>Torch</div>', '<a href="#kit">Torch</a>'])('shows pages with %s', (item) => {
    const source = block(`system: 5e\n${item}`);
    const { text } = rewrite(source);
    expect([view(text, 'V3').pages, restore(text).text]).toEqual([1, source]);
  });

  test('holds each title to its table in V3, and a total on one line', () => {
    const { text } = rewrite(block(`${LIST}\nlayout: itemised`.replace('5e', 'all')));
    const seen = view(text, 'V3');
    expect(seen.tables).toEqual(Array(5).fill('div block margin-bottom:0.325cm'));
    expect(text).toContain('5&nbsp;/&nbsp;150');
    expect(view(rewrite(metadata('legacy') + plain).text, 'legacy').tables).toEqual(['']);
  });

  test.each(['V3', 'legacy'])('draws a framed table inside a div, in %s', (renderer) => {
    const seen = view(rewrite(PLACES['in a div'](block()), { frame: 'descriptive' }).text, renderer);
    expect([seen.tables.length, seen.titles.length, /[|#*]/.test(seen.text)]).toEqual([1, 1, false]);
  });
});

describe('places are the document’s', () => {
  test('past the entities of a rewritten block', () => {
    const { text } = rewrite(nested(block('system: 5e\n[Dagger](#a), [Mace](#b), Zorblax'), '> '));
    const [{ line, column }] = inspect(text).messages;
    expect(text.split('\n')[line - 1].slice(column - 1)).toBe('Zorblax');
  });

  describe.each([
    ['an item', block('system: 5e\n[Mace](#a), Longswrod'), 'Longswrod', 'Longsword'],
    ['a setting', block('system: slotz\nMace'), 'slotz', 'slots'],
    ['the fence line', block('Mace').replace('encumbrance', 'encumbrance  str=9 system=slotz '), 'slotz', 'slots'],
  ])('in the fix for %s', (_, typed, wrong, right) => {
    test.each(['between paragraphs', 'in a list in a quote', "on a bullet's line"])('%s', (place) => {
      const source = PLACES[place](typed).replaceAll('\n', '\r\n');
      for (const text of [source, rewrite(source).text])
        expect(applied(text, inspect(text).messages.find(({ fixes }) => fixes.length > 0).fixes[0])).toBe(
          text.replace(wrong, right),
        );
    });
  });

  test.each(Object.entries(PLACES))('in the fix for a stale table %s', (_, put) => {
    const source = rewrite(put(block()).replaceAll('\n', '\r\n')).text.replace('x5', 'x50');
    expect(applied(source, check(source).messages[0].fixes[0])).toBe(rewrite(source).text);
  });
});
