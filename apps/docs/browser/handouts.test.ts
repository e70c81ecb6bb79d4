import { expect, test } from 'vitest';
import { expectText, visit } from './visit.ts';

test.each(['units', 'adnd', 'slots', '5e'])(
  'the handout of %s prints alone on one page, and can be copied',
  async (id) => {
    const { page } = await visit(`rules/${id}/`);
    await page.getByRole('button', { name: 'Copy for a brew' }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/^##### .*\*\*Capacity\.\*\*.*restate/s);

    for (const format of ['A4', 'Letter']) {
      // The real dialog would close at once, and take the handout with it.
      await page.evaluate(() => Object.assign(window, { print: () => {} }));
      await page.emulateMedia({ media: 'screen' });
      await page.getByRole('button', { name: 'Print' }).click();
      await page.emulateMedia({ media: 'print' });
      expect(await page.locator('main').isVisible()).toBe(false);
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  },
);

test.each(['slots', '5e'])('the %s page links to the weights that it uses', async (id) => {
  const { page } = await visit(`rules/${id}/`);
  const link = page.locator('.sl-markdown-content').getByRole('link', { name: 'item catalogue' }).first();
  expect(await link.getAttribute('href')).toMatch(/reference\/catalogue\/$/);
});

test("the AD&D page says how to list the pack's own dagger, and its sentences have the examples' figures", async () => {
  const { page } = await visit('rules/adnd/');
  await expectText(page.locator('main')).toContain('Dagger (stored) or indent it');
  await expectText(page.locator('main')).toContain('can carry 300 lb, and is unencumbered');
});
