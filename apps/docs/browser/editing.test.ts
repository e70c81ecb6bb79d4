import { rewrite } from '@encumbrance/document';
import { describe, expect, test } from 'vitest';
import { expectInView, expectText, PHONE, seriousViolations } from './visit.ts';
import { KNIGHT, open } from './workbench.ts';

/** The readings that are level with the line that has this text. */
function expectBeside(page, text) {
  const beside = (line) => {
    const { top, bottom } = line.getBoundingClientRect();
    return [...document.querySelectorAll('.reading')]
      .filter((reading) => {
        const box = reading.getBoundingClientRect();
        return box.top >= top - 2 && box.bottom <= bottom + 2;
      })
      .map(({ children }) =>
        [...children]
          .map(({ textContent }) => textContent)
          .join(' ')
          .trim(),
      );
  };
  return expect.poll(() => page.locator('.playground .cm-line', { hasText: text }).evaluate(beside));
}

describe('beside each line', () => {
  test.each([
    ['a desktop', {}],
    ['a phone', PHONE],
  ])('is what it was taken as and what it adds, on %s', async (_screen, options) => {
    const { page, typeAtEnd } = await open(
      'system: 5e\nstrength: 10\nrusty chainmail, 2 daggers\nAt home:\n  Tent',
      options,
    );
    await expectBeside(page, 'rusty').toEqual(['Chain mail 55 lb', 'Dagger ×2 2 lb']);
    await expectBeside(page, 'system').toEqual(['System: Fifth edition']);
    await expectBeside(page, 'Tent').toEqual(['Tent not counted']);
    await typeAtEnd(', maul');
    await expectBeside(page, 'Tent').toEqual(['Tent not counted', 'Maul not counted']);
  });

  test('is a share of what is counted together, which the note explains', async () => {
    const { page } = await open('strength: 10\n6 torches\n4 candles');
    await expectBeside(page, 'torches').toEqual(['Torch ×6 part of 2 units']);
    await page.locator('.cm-line', { hasText: 'torches' }).click();
    await expectText(page.locator('.line-note')).toContain('10 small items ÷ 5');
  });
});

test('total and status stay in view at the end of a long list, on a phone', async () => {
  const { page, tally, typeAtEnd } = await open(`system: 5e\nstrength: 10\n${'Torch\n'.repeat(149)}`, PHONE);
  await typeAtEnd('Mace ');
  await expectText(tally).toMatch(/153 \/ 150 lb\s+Over/);
  await expectInView(tally);
  await expectInView(page.locator('.cm-line', { hasText: 'Mace' }));
});

test('with no Strength, it says what to add, and adds it', async () => {
  const { page, tally, expectList } = await open('Plate armour');
  await tally.getByRole('button', { name: 'strength: 10' }).click();
  await page.keyboard.type('14');
  await expectList().toBe('strength: 14\nPlate armour');
  await expectText(tally).toMatch(/^12 \/ 28 units\s+Unencumbered$/);
});

describe('a problem', () => {
  test('underlines its own words, and one click mends it', async () => {
    const { page, tally, expectList } = await open(
      'system: 5e\nstrength: 10\nMace and 2 Longswrod (stored) and shield',
    );
    await expectText(page.locator('.cm-lintRange-warning')).toBe('Longswrod');
    await page
      .locator('.answers')
      .getByRole('button', { name: /Longsword/ })
      .click();
    await expectList().toContain('Mace and 2 Longsword (stored) and shield');
    await expectText(tally).toContain('16 / 150');
    expect(await page.locator('.cm-lintRange').count()).toBe(0);
  });

  test.each(['.answers', '.line-note'])('is mended alone by a double click in %s', async (where) => {
    const { page, expectList } = await open('system: 5e\nLongswrod, Longswrod\nLongswrod');
    await page.locator('.cm-line').nth(1).click();
    await page
      .locator(where)
      .getByRole('button', { name: /Longsword/ })
      .first()
      .dblclick({ delay: 100 });
    await page.keyboard.type('!');
    await expectList().toBe('system: 5e\nLongsword!, Longswrod\nLongswrod');
  });

  test('in a converted brew is mended at its own words', async () => {
    const { text } = rewrite('```encumbrance\n[Mace](#mace), Longswrod (stored)\n```\n');
    const { press, expectList } = await open(text);
    await press('Change to “Longsword”');
    await expectList().toContain('(#mace), Longsword (stored)');
  });

  test.each([
    ['the only block', '', 1],
    ['a second block', '```encumbrance\nMace\n```\n\n', 2],
  ])('with the fence of %s is told, and mended', async (_which, before, tables) => {
    const { page, press, expectList } = await open(`${before}\`\`\`encumberance\nShield\n\`\`\`\n`);
    await expectText(page.locator('.cm-lintRange-warning')).toBe('encumberance');
    await press('Change to “encumbrance”');
    await expectList().toContain('```encumbrance\nShield');
    await expect.poll(() => page.locator('.answers .encumbrance-table').count()).toBe(tables);
  });

  test('far down a list is reached from the total, with its fix in view, on a phone', async () => {
    const { page, press, expectList } = await open(
      `strength: 10\n${'Torch\n'.repeat(60)}Longswrod\n${'Tent\n'.repeat(60)}`,
      PHONE,
    );
    await press('1 warning');
    const fix = page.locator('.line-note').getByRole('button', { name: /Longsword/ });
    await expectInView(fix);
    expect(await seriousViolations(page)).toEqual([]);
    await fix.click();
    await expectList().toContain('Torch\nLongsword\nTent');
  });
});

test.each([
  ['Not gear', '', 'Mace, %%2 shields%%', '4 lb'],
  ['It weighs…', '1.5', 'Mace, 2 shields (1.5 lb each)', '7 lb'],
  ['It counts as…', 'maul', 'Mace, 2 shields (counts as maul)', '24 lb'],
])('“%s” overrules a line that has no problem', async (title, answer, line, total) => {
  const { page, press, tally, typeAtEnd, expectList } = await open('system: 5e\nMace, 2 shields');
  await typeAtEnd('');
  await press(title);
  await page.keyboard.type(answer);
  await expectList().toBe(`system: 5e\n${line}`);
  await expectText(tally).toMatch(new RegExp(`^${total}`));
});

describe('completion', () => {
  test.each(['Rope ', 'Potion of ', 'system: 5e '])('leaves the finished words “%s” alone on Tab', async (typed) => {
    const { page, editor, typeAtEnd, expectList } = await open('Net\n');
    await typeAtEnd(typed);
    await page.keyboard.press('Tab');
    await expect.poll(() => editor.evaluate((box) => box.contains(document.activeElement))).toBe(false);
    await expectList().toBe(`Net\n${typed}`);
  });

  test('takes a name on a click or on Tab, and never on Enter alone', async () => {
    const { page, typeAtEnd, expectList } = await open('strength: 10\n');
    await typeAtEnd('2 greatsw');
    await page.getByRole('option', { name: /^Greatsword/ }).click();
    await page.keyboard.type('\nwarham');
    await page.keyboard.press('Tab');
    await page.keyboard.type('\nlong');
    await page.getByRole('option', { name: /^Longbow/ }).waitFor();
    await page.keyboard.press('Enter');
    await expectList().toBe('strength: 10\n2 Greatsword\nWarhammer\nlong\n');
  });

  test.each(['Mace', 'Mac'])('leaves “%s” alone after Up and Enter', async (typed) => {
    const { page, typeAtEnd, expectList } = await open('Net\n');
    await typeAtEnd(typed);
    await page.keyboard.press('Control+Space');
    await page.getByRole('option', { name: /^Mace/ }).first().waitFor();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await expectList().toBe(`Net\n\n${typed}`);
  });

  test('offers a setting’s values', async () => {
    const { page, typeAtEnd, expectList } = await open('Mace\n');
    await typeAtEnd('**System:** sl');
    await page.keyboard.press('Tab');
    await expectList().toBe('Mace\n**System:** slots');
  });

  test('lets Tab leave when there is nothing to complete', async () => {
    const { page, typeAtEnd } = await open('strength: 10\n');
    await typeAtEnd('Mace');
    await page.keyboard.press('Tab');
    await expectText(page.locator(':focus')).toBe('Not gear');
  });
});

describe('the system switch', () => {
  test.each([
    ['  name: Ada\n  system: units\n  strength: 12\n  Mace', '  name: Ada\n  system: 5e\n  strength: 12\n  Mace'],
    ['  name: Ada\n  strength: 12\n  Mace', '  system: 5e\n  name: Ada\n  strength: 12\n  Mace'],
    ['name: Ada\n**System:** slots\nstr: 12\nMace', 'name: Ada\n**System:** 5e\nstr: 12\nMace'],
    ['name: Ada\nsystem: slots // ask Bram\nstr: 12\nMace', 'name: Ada\nsystem: 5e // ask Bram\nstr: 12\nMace'],
  ])('changes only the system in %j', async (before, after) => {
    const { page, tally, expectList } = await open(before);
    await page.getByRole('radio', { name: 'Fifth edition' }).check();
    await expectList().toBe(after);
    await expectText(tally).toMatch(/Ada\s+4 \/ 180 lb/);
  });

  test('marks no system where it has no block to set', async () => {
    const { page } = await open('```encumbrance\nMace');
    await expectText(page.locator('.answers')).toContain('no closing fence');
    await page.getByRole('radio', { name: 'Fifth edition' }).click();
    await expect.poll(() => page.locator('.playground .switch :checked').count()).toBe(0);
  });
});

describe('pasting', () => {
  test('a block loses its fence', async () => {
    const { paste, expectList } = await open('');
    await paste(`\`\`\`encumbrance\n${KNIGHT}\n\`\`\``);
    await expectList().toBe(KNIGHT);
  });

  test('front matter gives its settings, and no gear', async () => {
    const { page, paste, tally } = await open('');
    await paste('---\ntitle: Longsword\ntags: [shield]\nencumbrance:\n  system: 5e\n  strength: 8\n---\nMace');
    await expectText(tally).toContain('4 / 120 lb');
    await expectBeside(page, 'title').toEqual(['Front matter']);
  });

  test('in a whole note, only the blocks count, and the rest says so', async () => {
    const { page, paste, total } = await open('');
    await paste(`Her greatsword is lost.\n\n\`\`\`encumbrance 5e\n${KNIGHT}\n\`\`\`\n`);
    await expectText(total).toBe('69 / 150');
    await expectBeside(page, 'greatsword').toEqual(['In no block: not counted']);
    await expectText(page.locator('.answers')).toContain('Not counted: 1 line that is in no block.');
  });
});
