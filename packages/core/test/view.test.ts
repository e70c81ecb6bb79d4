import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { calculate, present, toHtml, toMarkdown } from '../src/index.js';

const bruce = /```encumbrance\n(.*?)\n```/s.exec(readFileSync(new URL('cases/units.md', import.meta.url), 'utf8'))[1];
const markdown = (text, options) => toMarkdown(present(calculate(text, options)));

test("Bruce's table", () => {
  expect(markdown(bruce)).toMatchInlineSnapshot(`
    "##### Bruce's carried weight
    | Items | Units |
    |:--|--:|
    | Armour | 12 |
    | Shield | 2 |
    | Weapons | 1 |
    | 456 gp | 4 |
    | 29 small items (13 thrown weapons) | 5 |
    | Magic items | +5 |
    | Adamantine gear | +4 |
    | **Total** | **33 / 36** |

    **Unencumbered.** 3 units free."
  `);
});

test('Bruce under every system', () => {
  expect(markdown(bruce.replace('system: units', 'system: all'))).toMatchInlineSnapshot(`
    "##### Bruce's carried weight
    | System | Status | Load |
    |:--|:--|--:|
    | Encumbrance units | Unencumbered | 33 / 36 units |
    | Simplified AD&#38;D | Severely encumbered. Movement 3″ | 180.35 / 225 lb |
    | Slots | Lightly encumbered. Speed −10 ft | 32 / 28 slots |
    | Fifth edition | Unencumbered | 145.37 / 270 lb |"
  `);
});

test('the itemised layout shows how each line was read', () => {
  expect(
    markdown('layout: itemised\nKatana, 2 bags of caltrops, 4 torches, zorblax, bedroll\nTent (dropped)'),
  ).toMatchInlineSnapshot(`
    "##### Carried weight
    | Item | Counted as | Units |
    |:--|:--|--:|
    | Katana | as longsword | 1 |
    | Caltrops ×2 bags | small | – |
    | Torches ×4 | small | – |
    | Zorblax | unknown item, small | – |
    | 7 small items | ÷ 5, rounded down | 1 |
    | Bedroll | free | – |
    | Tent | not carried | – |
    | **Total** | &nbsp; | **2** |

    Assumed: unknown, so counted as small items: “zorblax”."
  `);
});

test('the title, its depth and the list can be set', () => {
  const text =
    'name: Ada\ntitle: What {name} carries\nheading: 2\nlist: yes\nWorn:\n- **Sturdy** plate\nBackpack\n  - Rope';
  expect(markdown(text)).toContain(
    '## What Ada carries\n\n- Worn:\n  - **Sturdy** plate\n  - Backpack\n    - Rope\n\n| Items',
  );
  expect(markdown('title: none\nMace')).toMatch(/^\| Items/);
  expect(markdown('heading: none\nMace')).toMatch(/^\*\*Carried weight\*\*\n\n/);
});

test('an error shows its reason and the source, as text', () => {
  const html = toHtml(present(calculate('strength: <x>\nMace'), { helpUrl: '/help/' }));
  expect(html).toContain('<a href="/help/#invalid-setting">');
  expect(html).toContain('<code class="encumbrance-source">strength: &#60;x&#62;\nMace</code>');
});

test('only the first few problems are shown', () => {
  const shown = markdown(Array.from('abcdefghijkl', (letter) => `Zzq${letter}`).join('\n'), {
    system: '5e',
    footnotes: 'all',
  });
  expect(shown.match(/\*\*Warning/g)).toHaveLength(9);
  expect(shown).toContain('4 more problems are not shown');
});
