import { describe, expect, test } from 'vitest';
import { starters } from '../src/playground/starters.ts';
import { brokenWords, expectText } from './visit.ts';
import { open } from './workbench.ts';

const SLOTS = 'name: Ada\nsystem: slots\nstrength: 10\n';

test('a tent that lies across two depths is named where the table has it', async () => {
  const { page } = await open(`${SLOTS}9 books\nTent`);
  await expectText(page.locator('.answers tr', { hasText: 'Tent' })).toContain('2 actions');
  const named = (depth) => page.locator('.answers .sheet-place', { hasText: depth }).locator('.sheet-starts');
  expect(await named('Pack, 1 action deep').allInnerTexts()).not.toContain('Tent');
  expect(await named('Pack, 2 actions deep').allInnerTexts()).toEqual(['Tent']);
});

test('tiny items are named', async () => {
  const { page } = await open(`${SLOTS}Chalk, sealing wax (tiny)`);
  await expectText(page.locator('.answers .sheet')).toMatch(/Tiny.*Chalk, sealing wax/is);
});

test('no name is broken in the middle of a word, at any width', async () => {
  const { page } = await open(`${SLOTS}Warhammer, morningstar, leatherworker's tools, Trollslaughterer (5 lb)`);
  const sheet = page.locator('.answers .sheet');
  await expectText(sheet).toContain('Trollslaughterer');
  await page.evaluate(() => document.fonts.ready);
  for (let width = 320; width <= 1920; width += 40) {
    await page.setViewportSize({ width, height: 800 });
    expect(await brokenWords(sheet), `at ${width} px`).toEqual([]);
  }
});

describe('printing', () => {
  const pagesOf = async (page, format) =>
    (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
  const many = (count, pounds) =>
    Array.from({ length: count }, (_, n) => `Relic of the ${n + 101}th legion (${pounds} lb)`).join('\n');

  const UNKNOWN = [...'abcdefgh'].map((letter) => `Zorbl${letter}x of the Endless Night`).join('\n');

  test('a comparison prints a sheet for each system, with its own warnings, and a backpack once', async () => {
    const { page } = await open('system: all\nstrength: 12\nBackpack\nTent, hempen rope, 9 rations');
    await page.locator('.encumbrance-comparison').waitFor();
    await page.emulateMedia({ media: 'print' });
    const sheets = page.locator('.printed-sheet');
    await expect.poll(() => sheets.count()).toBe(4);
    const adnd = sheets.filter({ hasText: 'holds 40 lb' });
    expect(await adnd.locator('.encumbrance-title').allInnerTexts()).toEqual(['Equipment sheet: Simplified AD&D']);
    expect(await adnd.locator('tr', { hasText: 'Backpack' }).count()).toBe(1);
    expect(await pagesOf(page, 'A4')).toBe(4);
  });

  test('the button prints the equipment sheet and nothing else', async () => {
    const { page, press } = await open(undefined, { colorScheme: 'dark' });
    await page.evaluate(() =>
      addEventListener('beforeprint', () => document.body.toggleAttribute('data-printed', true)),
    );
    await press('Print');
    await page.locator('body[data-printed]').waitFor();
    await page.emulateMedia({ media: 'print' });
    await expectText(page.locator('body')).toMatch(
      /^Equipment sheet: Slots\s.*Tamsin.*Easy access.*Warhammer.*Immobile/s,
    );
    expect(await page.locator(':is(a, button, input, select, .cm-editor):visible').count()).toBe(0);
  });

  test.each([
    ['a starter', starters.get('Tamsin, a dwarf cleric')],
    ['a pack too full to move', `${SLOTS}Plate armour, 10 maces, chalk, 900 gp\n${many(55, 5)}`],
    ['a sheet with eight warnings', `${SLOTS}Plate armour\n${many(30, 5)}\n${UNKNOWN}`],
    ['a list by weight with eight warnings', `system: adnd\nstrength: 12\n${many(40, 1)}\n${UNKNOWN}`],
    ['another system', starters.get('Bruce, a paladin')],
    ['a long list by weight', `system: 5e\nstrength: 20\nrules: variant\n${many(120, 1)}`],
  ])('%s takes one page', async (_name, text) => {
    const { page, total } = await open(text);
    await total.waitFor();
    expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([1, 1]);
  });
});
