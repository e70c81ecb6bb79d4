import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, findBlocks, inspect, restore, rewrite } from '../src/index.js';
import { block, ids, LIST, metadata, nested, PLACES, renderersFor, totals } from './brews.js';
import { view } from './homebrewery.js';

const TOTAL = ['Total', '5\u00a0/\u00a0150'];
const plain = PLACES['between paragraphs'](block());
const kept = rewrite(plain).text;

describe.each(Object.entries(PLACES))('a block %s', (place, put) => {
  const source = put(block());
  const { text } = rewrite(source);

  test.each(renderersFor(place))('shows one table and no source in %s', (renderer) => {
    const seen = view(text, renderer);
    expect(seen.titles).toEqual(["Ada's carried weight"]);
    expect(seen.rows.filter(([label]) => label === 'Total')).toEqual([TOTAL]);
    expect(seen.rows.at(-1)).toEqual(TOTAL);
    expect(seen.text).toMatch(/^Before.*After$/);
    expect(seen.text).not.toMatch(/strength:|encumbrance|--|[|{}]/);
  });

  test.each([
    ['LF', source],
    ['CRLF', source.replaceAll('\n', '\r\n')],
    ['a BOM and no final newline', `\ufeff${source.trimEnd()}`],
    ['tildes', put(block(LIST, '~~~'))],
    ['a longer fence', put(block(LIST, '`````'))],
  ])('can be edited, checked and restored, with %s', (_, typed) => {
    const once = rewrite(typed).text;
    expect([rewrite(once).text, restore(once).text, ids(check(once))]).toEqual([once, typed, []]);
    expect(/(?<!\r)\n/.test(once)).toBe(!typed.includes('\r'));

    const edited = once.replace('Torch x5', 'Torch x50');
    expect(ids(check(edited))).toEqual(['stale-table']);
    expect(rewrite(edited).text).toBe(rewrite(typed.replace('Torch x5', 'Torch x50')).text);
    expect(totals(rewrite(edited))).toEqual([50]);
  });

  test.each(['markdown', 'html'])('gives the same %s once it is rewritten', (to) => {
    expect(rewrite(text, { to }).text).toBe(rewrite(source, { to }).text);
  });
});

describe('finding blocks', () => {
  test.each([
    ['in a longer fence', `\`\`\`\`markdown\n${block()}\n\`\`\`\`\n`],
    ['in a tilde fence', `~~~\n${block()}\n~~~\n`],
    ['rewritten, in a longer fence', `\`\`\`\`\n${kept}\`\`\`\`\n`],
    ['in indented code', `Type:\n\n${nested(block(), '    ')}\n`],
    ['quoted in indented code', `Type:\n\n${nested(block(), '    > ')}\n`],
    ['in a comment', `<!--\n${block()}\n-->\n`],
    ['in front matter', `---\nsample: |\n${nested(block(), '  ')}\n---\n`],
    ["named in the author's own comment", '<!-- encumbrance v2 rules follow -->\n'],
    ['in another language', '```encumbrance-old\nTorch\n```\n'],
    ['in inline code', '```encumbrance``` is the word.\n'],
  ])('leaves one %s alone', (_, source) => {
    expect(rewrite(source)).toEqual({ text: source, blocks: [], problems: [], messages: [] });
  });

  test.each([
    ['that is the whole file', `\ufeff${block()}`],
    ['after a legacy column break', `\`\`\`\n\`\`\`\n${block()}\n`],
    ['after a fence that never closes', `~~~\n\n${block()}\n`],
    ['after a comment that never closes', `<!-- to do\n\n${block()}\n`],
    ['between two rules', `---\n${block()}\n---\n`],
    ['after a quote in its list item', `10. Kit\n    > A saying\n\n${nested(block(), '    ')}\n`],
    ['under a tab', `- Kit\n${nested(block(), '\t')}\n`],
    ['among mixed line ends', `Before\n${block().replaceAll('\n', '\r\n')}\nAfter\r\n`],
    ['in capitals', block().replace('encumbrance', ' Encumbrance')],
  ])('rewrites and restores one %s', (_, source) => {
    const { text } = rewrite(source);
    expect([totals(check(text)), ids(check(text)), restore(text).text]).toEqual([[5], [], source]);
    expect(text).toContain('5&nbsp;/&nbsp;150');
  });

  test('places a problem at its line and column, plain or rewritten', () => {
    const source = `Kit\n\n${nested(block('- Zorblax\nsystem: 5e'), '> ')}\n`;
    expect(inspect(source).messages).toMatchObject([{ ruleId: 'unknown-item', line: 4, column: 5 }]);
    expect(inspect(rewrite(source).text).messages).toMatchObject([{ line: 5, column: 5 }]);
  });

  test('counts lines over long blank runs of every kind', () => {
    const source = `${'\n'.repeat(500)}${'\r\n'.repeat(500)}${'> \r'.repeat(500)}${block()}`;
    expect(findBlocks(source).blocks).toMatchObject([{ line: 1501, crowded: { before: false } }]);
  });

  test('a rider is found in a rewritten block', () => {
    const mount = block('system: 5e\nrider: Ada\nSaddle');
    expect(totals(inspect(`${kept}\n${mount}`))).toEqual(totals(inspect(`${plain}\n${mount}`)));
    expect(ids(inspect(mount))).toEqual(['invalid-rider']);
  });
});

describe('front matter', () => {
  const source = (yaml) => `---\n${yaml}\n---\n${block('Torch x5')}\n`;

  test.each([(text) => text, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`])('beats the options', (save) => {
    const typed = save(source('encumbrance:\n  system: 5e'));
    const result = rewrite(typed, { system: 'slots' });
    expect([result.blocks[0].results[0].system, restore(result.text).text]).toEqual(['5e', typed]);
  });

  test('is an error when broken only if it speaks to us', () => {
    expect(ids(inspect(source('encumbrance: [')))).toEqual(['invalid-front-matter']);
    expect(ids(inspect(source('title: [')))).toEqual([]);
  });

  test('a change to it makes a table stale', () => {
    const { text } = rewrite(source('encumbrance: { system: 5e }'));
    expect(ids(check(text.replace('5e', 'slots')))).toEqual(['stale-table']);
  });
});

describe('frames', () => {
  test.each([
    ['V3', 'wide', 'div block wide'],
    ['V3', 'descriptive', 'div block descriptive'],
    ['V3', ['classTable', 'wide'], 'div block wide classTable frame'],
    ['legacy', 'wide', 'div wide'],
    ['legacy', 'descriptive', 'div descriptive'],
    ['legacy', 'classTable', 'div classTable'],
  ])('in %s, %s comes from the metadata or an option', (renderer, frame, around) => {
    for (const { text } of [rewrite(metadata(renderer) + plain, { frame }), rewrite(plain, { frame, renderer })]) {
      expect(view(text, renderer).tables).toEqual([around]);
      expect(view(text, renderer).text).toBe(view(kept, renderer).text);
      expect([rewrite(text).text, ids(check(text))]).toEqual([text, []]);
    }
  });

  test.each(['V3', 'legacy'])('with no renderer named, work in %s', (renderer) => {
    expect(view(rewrite(plain, { frame: 'wide' }).text, renderer).tables).toEqual(['div wide']);
  });

  test('follow the metadata when it changes', () => {
    const { text } = rewrite(metadata('legacy') + plain, { frame: 'wide' });
    expect(rewrite(text.replace('legacy', 'V3')).text).toBe(rewrite(metadata('V3') + plain, { frame: 'wide' }).text);
  });

  test('an option that overrules the metadata is not reported as stale', () => {
    const { text } = rewrite(metadata('legacy') + plain, { frame: 'wide', renderer: 'V3' });
    expect([text.includes('{{wide'), ids(check(text))]).toEqual([true, []]);
  });

  test.each([
    ['V3', false],
    ['legacy', true],
    [undefined, true],
  ])('in a list, the table for %s is HTML: %s', (renderer, isHtml) => {
    const { text } = rewrite(PLACES['in a list'](block()), { renderer });
    expect([text.includes('<table>'), rewrite(text).text, ids(check(text))]).toEqual([isHtml, text, []]);
  });

  test('come off with an empty list', () => {
    expect(rewrite(rewrite(plain, { frame: 'wide' }).text, { frame: [] }).text).toBe(kept);
  });

  test.each(['\n', '\n\n', '\n'.repeat(200)])('a {wide} below a block hides nothing', (gap) => {
    const source = `${block()}${gap}{wide}\n\nAfter\n`;
    const { text } = rewrite(source);
    expect(view(text, 'V3').text).toMatch(/5 \/ 150.*After$/);
    expect([rewrite(text).text, restore(text).text]).toEqual([text, source]);
  });
});

describe('damage', () => {
  test.each([
    ['no opening marker', kept.replace(/<!-- encumbrance.*\n/, '')],
    ['no closing marker', kept.replace(/<!-- \/encumbrance.*\n/, '')],
    ['no end to the comment', kept.replace('\n-->\n', '\n')],
    ['no closing fence', kept.replace('```\n-->', '-->')],
    ['no fence', kept.replace(/```encumbrance.*```\n/s, '')],
    ['no fingerprint', kept.replace(/ sum=\w+/, '')],
    ['a cut closing marker', kept.replace(/(sum=\w+) -->/, '$1')],
    ['a later version', kept.replaceAll(' v1', ' v2')],
    ['a later version at the end', kept.replace('/encumbrance v1', '/encumbrance v2')],
    ['a note after the fence', kept.replace('```\n-->', '```\nAsk Sam\n-->')],
    ['a note on the opening marker', kept.replace('again\n', 'again (ask Sam)\n')],
    ['a note in the opening marker', kept.replace('v1:', 'v1 ask Sam:')],
    ['a note in the closing marker', kept.replace(/(sum=\w+)/, '$1 ask Sam')],
    ['a note after the closing marker', kept.replace(/(sum=\w+ -->)/, '$1 Ask Sam <!-- soon -->')],
    ['a note far after the closing marker', kept.replace(/(sum=\w+ -->)/, `$1${' '.repeat(400)}Ask Sam`)],
    ['a paragraph under the table', kept.replace('<!-- /', 'She limps.\n\n<!-- /')],
    ['a line of figures under the table', kept.replace('<!-- /', '12 + 30 = 42\n\n<!-- /')],
    ['a rule under the table', kept.replace('<!-- /', '___\n\n<!-- /')],
    ['a row added by hand', kept.replace('| **Total', '| Cat | 8 |\n| **Total')],
    ['a title changed by hand', kept.replace("Ada's", "Eve's")],
    ['a page break in the table', kept.replace('| **Total', '\\page\n| **Total')],
    ["only the next block's closing marker", kept.replace(/<!-- \/.*/, '') + kept.replace(/<!-- e.*?-->/s, '')],
  ])('%s is an error that changes nothing', (_, damaged) => {
    const source = `${block()}\n\n${damaged}`;
    for (const result of [rewrite(source), restore(source)]) {
      expect(result.text).toBe(source);
      expect(result.problems).toContainEqual(expect.objectContaining({ ruleId: 'damaged-marker', severity: 'error' }));
    }
  });

  test('a block over the limit of lines is refused, and keeps them all', () => {
    const source = block(`${'Torch\n'.repeat(10_010)}Mace`);
    const result = rewrite(source);
    expect([ids(result), restore(result.text).text]).toEqual([['limit-exceeded'], source]);
    expect(findBlocks(source).blocks[0].text).toBe(`${'Torch\n'.repeat(10_010)}Mace`);
  });

  test('a block that never closes is an error that changes nothing', () => {
    const source = `${plain}\n\`\`\`encumbrance\nTorch\n\nThe story goes on.\n`;
    expect(rewrite(source)).toMatchObject({ text: source, problems: [{ ruleId: 'unclosed-block', line: 13 }] });
  });

  test.each([
    ['a corrected figure', kept.replace('**5&', '**6&')],
    ['a deleted table', kept.replace(/#####.*(?=<!-- \/)/s, '')],
  ])('%s is stale, and is put right', (_, source) => {
    expect([ids(check(source)), rewrite(source).text]).toEqual([['stale-table'], kept]);
  });

  test("a formatter's layout is neither damage nor stale", () => {
    const formatted = kept.replace('|:--|--:|', '| :------ | ------: |').replace('\n| Items |', '\n\n| Items    |');
    expect([ids(check(formatted)), rewrite(formatted).text]).toEqual([[], formatted]);
  });

  test('a block with an error shows it, keeps its text and spares the others', () => {
    const source = `${block('strength: high\nTorch')}\n\n${plain}`;
    const { text } = rewrite(source);
    expect(view(text, 'legacy').text).toMatch(/^Error:.*high.*5 \/ 150/);
    expect(restore(text).text).toBe(source);
    expect(rewrite(text, { to: 'markdown' }).text).toContain(`${block('strength: high\nTorch')}\n\n**Error:**`);
  });
});

describe('the stored format, v1', () => {
  // Brews hold this for years. Never regenerate it: a new format gets a new file.
  const stored = readFileSync(new URL('stored-v1.md', import.meta.url), 'utf8');
  const typed = [
    `${metadata('V3')}Before`,
    block('name: Ada\nsystem: 5e\nstrength: 10\nTorch x5 <!-- \\page {{x}} &#38; </div> -->'),
    '{wide}\n',
    nested(block('system: 5e\n[Dagger](#dagger)', '~~~'), '> '),
    '',
  ].join('\n');

  test('is read', () => {
    expect([restore(stored).text, totals(inspect(stored)), ids(inspect(stored))]).toEqual([typed, [5, 1], []]);
  });

  test('is written', () => {
    const withoutTables = (text) => text.replace(/^([> ]*-->\n).*?(?=^[^\n]*<!-- \/)/gms, '$1').replace(/sum=\w+/g, '');
    expect(withoutTables(rewrite(typed, { frame: 'wide' }).text)).toBe(withoutTables(stored));
  });
});
