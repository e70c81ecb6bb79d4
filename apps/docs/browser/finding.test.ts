import { describe, expect, test } from 'vitest';
import { expectInView, expectText, HOSTILE, PHONE, seriousViolations, site, visit } from './visit.ts';

describe('the site’s search', () => {
  async function search(query, options) {
    const { page } = await visit('', options);
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill(query);
    return { page, pages: () => page.locator('.search-results > li > a').allInnerTexts() };
  }

  test('leads to a section under the base path', async () => {
    const { page } = await search('dog paddle');
    await page.locator('.search-results li li a[href*="adnd"]').first().click();
    await page.waitForURL(({ href }) => href.startsWith(`${site}rules/adnd/#`));
    await page.locator(':target').waitFor();
  });

  test.each(['armor', 'armour', 'armuor'])('finds the rule pages for “%s”', async (query) => {
    const { page, pages } = await search(query, PHONE);
    const titles = [/units/i, /AD&D/, /^Slot/].map((title) => expect.stringMatching(title));
    await expect.poll(pages).toEqual(expect.arrayContaining(titles));
    expect(await seriousViolations(page)).toEqual([]);
  });

  test.each([
    ['carrying capacity', 'rules/5e/#capacity'],
    ['currency', 'rules/units/#money'],
    ['how much do coins weigh', 'rules/5e/#capacity'],
    ['How much does gold weigh?', 'rules/adnd/#treasure'],
    ['variant encumbrance', 'rules/5e/#the-variant'],
    ['dwarves', 'rules/slots/#size-race-and-build'],
    ['swimming in armour on Tuesdays', 'rules/adnd/#swimming'],
  ])('for “%s”, has %s among its first five pages', async (query, route) => {
    const { page } = await search(query);
    const links = page.locator('.search-results > li:nth-child(-n+5) li a');
    await expect.poll(() => links.evaluateAll((all) => all.map(({ href }) => href))).toContain(site + route);
  });

  test('leads to an item in the catalogue, by keyboard', async () => {
    const { page, pages } = await search('glaive');
    await expect.poll(pages).toContain('Item catalogue');
    await page.keyboard.press('Enter');
    await expectText(page.locator('.catalogue tbody th').first()).toMatch(/^Glaive/);
  });
});

describe('the catalogue', () => {
  async function catalogue() {
    const { page } = await visit('reference/catalogue/');
    return {
      page,
      query: page.locator('.catalogue').getByRole('searchbox'),
      rows: page.locator('.catalogue tbody tr'),
    };
  }

  test('puts first what the calculator would read', async () => {
    const { query, rows } = await catalogue();
    for (const [typed, id] of [
      ['chainmail', 'chain-mail'],
      ['10 foot pole', 'pole'],
      ['flask of oil', 'oil'],
      ['longsword', 'longsword'],
    ]) {
      await query.fill(typed);
      await expect.poll(() => rows.first().getAttribute('data-id')).toBe(id);
    }
  });

  test('leads with the figures of the words as typed, where the plain item’s differ', async () => {
    const { page, query, rows } = await catalogue();
    for (const [typed, figures] of [
      ['mithral plate', /^mithral plate.*Plate armour.*10 units\s+45 lb/s],
      ['+1 plate', /^\+1 plate.*12 units\s+22.5 lb/s],
      ['arrows', /^arrows.*Arrow ×20.*\s1 lb$/s],
      ['idol (25 lb)', /^idol.*3 slots\s+25 lb$/s],
      ['2 waterskins', /^2 waterskins.*10 lb$/s],
      ['longsword', /^Longsword/],
      ['longswrod', /^Longsword/],
    ]) {
      await query.fill(typed);
      await expectText(rows.first()).toMatch(figures);
    }
    await query.fill(`${HOSTILE} (2 lb)`);
    await expectText(rows.first()).toContain('<script>');
    expect(await seriousViolations(page)).toEqual([]);
  });

  test('keeps its filter on Back', async () => {
    const { page } = await visit('reference/catalogue/?item=Glaive');
    await page.locator('.catalogue').getByRole('searchbox').fill('hammer');
    await page.getByLabel('Kind').selectOption('weapon');
    await page.getByLabel('Changed in 2024').check();
    const status = page.locator('.catalogue [role="status"]');
    await expectText(status).toBe('2 items');
    await page.goto(`${site}rules/slots/`);
    await page.goBack();
    await expectText(status).toBe('2 items');
    await expectText(page.locator('.catalogue tbody')).toMatch(/^Warhammer/);
  });

  test('on a phone, shows the item that was linked to or typed, and the search box too', async () => {
    const { page } = await visit('reference/catalogue/?item=Glaive', PHONE);
    const query = page.locator('.catalogue').getByRole('searchbox');
    const first = page.locator('.catalogue tbody th').first();
    await expectText(first).toMatch(/^Glaive/);
    await expectInView(first);
    await page.evaluate(() => scrollTo(0, 0));
    await query.fill('chainmail');
    await expectText(first).toMatch(/^Chain mail/);
    await expectInView(first);
    await expectInView(query);
  });

  test('narrows by facts and by kind', async () => {
    const { page, query, rows } = await catalogue();
    await query.fill('medium armor');
    await page.getByLabel('Kind').selectOption('armour');
    await expect.poll(() => rows.allInnerTexts()).toContainEqual(expect.stringMatching(/^Half plate armour/));
    await page.getByLabel('Kind').selectOption('coin');
    await expectText(page.locator('.catalogue [role="status"]')).toBe('0 items');
  });

  test('shows a name with a comma as one name', async () => {
    const { rows } = await catalogue();
    await expectText(rows.filter({ hasText: 'Hammer, sledge' })).toContain('“Hammer, sledge”');
  });

  test('shows prices, and both editions', async () => {
    const { page } = await catalogue();
    await page.getByLabel('Changed in 2024').check();
    await expectText(page.locator('[data-id="warhammer"]')).toMatch(/15 gp.*2 lb\s+2024: 5 lb$/s);
    await expectText(page.locator('[data-id="priests-pack"]')).toMatch(/19 gp\s+2024: 33 gp/);
    await expect.poll(() => page.locator('[data-id="longsword"]').count()).toBe(0);
  });
});
