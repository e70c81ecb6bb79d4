import { expect, test } from 'vitest';
import { sourcePages } from '../test/source-pages.ts';
import { expectText, HOSTILE, site, visit } from './visit.ts';

function exampleWith(page, text) {
  const frame = page.locator(`.example:has(.example-source[data-text*="${text}"])`);
  return { frame, input: frame.locator('textarea'), total: frame.locator('.encumbrance-total td:last-child') };
}

test('an example reads without JavaScript', async () => {
  const { page } = await visit('rules/units/', { javaScriptEnabled: false });
  const { input, total } = exampleWith(page, 'name: Bruce');
  expect(await input.isEditable()).toBe(false);
  expect(await total.innerText()).toBe('33 / 36');
});

test('an edit from the keyboard changes the table and the mount’s, until it is reset', async () => {
  const { page } = await visit('rules/units/');
  const bruce = exampleWith(page, 'name: Bruce');
  const thunder = exampleWith(page, 'name: Thunder');
  await bruce.input.press('ControlOrMeta+End');
  await page.keyboard.type('\n* 2 greatswords');
  await expectText(bruce.total).toBe('37 / 36');
  await expectText(thunder.total).toBe('38 / 54');

  await bruce.frame.getByRole('button', { name: 'Reset' }).press('Enter');
  await expectText(bruce.total).toBe('33 / 36');
  await expectText(thunder.total).toBe('34 / 54');
});

test('a figure in a sentence follows the example that it quotes', async () => {
  const { page } = await visit('rules/units/');
  const { input } = exampleWith(page, 'name: Bruce');
  await input.fill((await input.inputValue()).replace('Adamantine Plate', 'Mithral Plate'));
  await expectText(page.locator('p', { hasText: 'He uses' })).toContain('He uses 29 of his 36 units');
});

test('an example has its working beside the page', async () => {
  const { page } = await visit('reference/layouts/');
  const { frame } = exampleWith(page, 'mummified crab');
  await expectText(frame.locator('.encumbrance-to-check')).toContain('mummified crab');
  await expectText(frame.locator('.encumbrance-working')).toContain('estimated weights');
});

test.each(sourcePages.filter(({ blocks }) => blocks.length > 0).map(({ route }) => route))(
  'the browser gives the answers that /%s was built with',
  async (route) => {
    const { page } = await visit(route);
    const answers = page.locator('.example-answer > :is(table, p, .loads)');
    const built = await answers.allInnerTexts();
    const last = page.locator('.example:has(table, .encumbrance-problem)').last();
    await last.locator('textarea').press('ControlOrMeta+End');
    await page.keyboard.press('Enter');
    await expect.poll(() => last.locator('[role="status"]').textContent()).not.toBe('');
    expect(await answers.allInnerTexts()).toEqual(built);
  },
);

test('an edited example opens in the playground as it stands', async () => {
  const { page } = await visit('');
  await page.locator('.example textarea').fill('strength: 10\nPlate armour');
  await page.getByRole('link', { name: 'Open in playground' }).click();
  await expectText(page.locator('.playground .encumbrance-total')).toContain('12 / 20');
});

test('an example takes to the playground the others that it needs', async () => {
  const { page } = await visit('rules/units/');
  await exampleWith(page, 'name: Bruce').input.press('ControlOrMeta+End');
  await page.keyboard.type('\n* 2 greatswords');
  await exampleWith(page, 'name: Thunder').frame.getByRole('link', { name: 'Open in playground' }).click();
  await expect
    .poll(() => page.locator('.playground .encumbrance-total td:last-child').allInnerTexts())
    .toEqual(expect.arrayContaining(['37 / 36', '38 / 54']));
});

test('an example takes to the playground a definition that it came to need by an edit', async () => {
  const { page } = await visit('rules/5e/');
  const [first, last] = [page.locator('.example').first(), page.locator('.example').last()];
  await last.locator('textarea').fill('system: 5e\nstrength: 10\nZorb');
  await first.locator('textarea').fill('define: Zorb (37 lb)');
  await expectText(last.locator('.encumbrance-total')).toContain('37 / 150');
  await last.getByRole('link', { name: 'Open in playground' }).click();
  await expectText(page.locator('.playground .encumbrance-total')).toContain('37 / 150');
});

test('an edited example is still there after a reload', async () => {
  const { page } = await visit('');
  await page.locator('.example textarea').fill('strength: 10\nPlate armour');
  await page.reload();
  await expectText(page.locator('.encumbrance-total')).toContain('12 / 20');
});

test('an error replaces the table, and links to its entry', async () => {
  const { page } = await visit('');
  await page.locator('.example textarea').fill('strength: high\nMace');
  const link = page.getByRole('link', { name: 'invalid-setting' });
  expect(await link.evaluate(({ href }) => href)).toBe(`${site}reference/messages/#invalid-setting`);
  expect(await page.locator('.example table').count()).toBe(0);
});

test('if the calculator cannot load, the old table goes', async () => {
  const { page } = await visit('');
  await page.route('**/recalculate*.js', (request) => request.abort());
  await page.locator('.example textarea').fill('Mace');
  await expectText(page.locator('.example-answer')).toContain('did not load');
});

test('hostile text in an example stays text', async () => {
  const { page } = await visit('');
  await page.locator('.example textarea').fill(`name: ${HOSTILE}\nsystem: all\nstrength: 10\nlist: yes\n${HOSTILE}`);
  await expectText(page.locator('.encumbrance-title')).toContain('onerror=alert(1)');
  expect(await page.locator('.example :is(img, script)').count()).toBe(0);
});
