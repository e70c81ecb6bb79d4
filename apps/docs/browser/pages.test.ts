import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { sourcePages } from '../test/source-pages.ts';
import { expectText, site, visit } from './visit.ts';

const VIEWS = [
  { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  { colorScheme: 'dark', viewport: { width: 360, height: 740 } },
];

async function seriousViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}

test.each(sourcePages.flatMap(({ route }) => VIEWS.map((view) => [route, view.colorScheme, view])))(
  '/%s, %s, fits its screen and has no serious axe violation',
  async (route, _scheme, view) => {
    const { page } = await visit(route, view);
    await page.waitForLoadState('networkidle');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(view.viewport.width);
    // The catalogue's rows are all alike, so a few will do.
    if (route === 'reference/catalogue/') await page.getByRole('searchbox').fill('sword');
    expect(await seriousViolations(page)).toEqual([]);
  },
);

test.each(['units', 'adnd', 'slots', '5e'])('the %s page loads at most 80 kB of gzipped script', async (system) => {
  const { page, scripts } = await visit(`rules/${system}/`);
  await page.waitForLoadState('networkidle');
  const inline = await page.locator('script:not([src])').allTextContents();
  const bodies = [inline.join(''), ...(await Promise.all(scripts.map((script) => script.body())))];
  expect(scripts.length).toBeGreaterThan(0);
  expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThanOrEqual(80_000);
});

test('search finds a page under the base path', async () => {
  const { page } = await visit('');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('.pagefind-ui__search-input').fill('dog paddle');
  await page.getByRole('dialog').getByRole('link', { name: 'Simplified AD&D' }).click();
  await expect.poll(() => page.url()).toBe(`${site}rules/adnd/`);
});

test('the catalogue narrows by words and by kind', async () => {
  const { page } = await visit('reference/catalogue/');
  const names = page.locator('.catalogue tbody tr:not([hidden]) th');
  await page.getByRole('searchbox').fill('plate armor');
  await page.getByLabel('Kind').selectOption('armour');
  expect(await names.allInnerTexts()).toContainEqual(expect.stringMatching(/^Half plate armour/));
  await page.getByLabel('Kind').selectOption('coin');
  await expectText(page.locator('.catalogue [role="status"]')).toBe('0 items');
});
