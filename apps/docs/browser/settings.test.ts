// What the playground's own controls do to a list, its address, and a page with no scripts.
import { describe, expect, test } from 'vitest';
import { toFragment } from '../src/playground/share-link.ts';
import { expectText, PHONE, visit } from './visit.ts';
import { KNIGHT, open } from './workbench.ts';

const choose = (page, name) => page.getByRole('radio', { name }).check();

describe('a switch of system', () => {
  test('keeps a capacity in gold pieces of weight, as the bar shows it', async () => {
    const { page, tally } = await open(`system: 5e\nmeasures: gp\ncapacity: 900\n${KNIGHT}`);
    await expectText(tally).toContain('690 / 900 gp wt');
    await expectText(page.locator('.answers')).not.toContain('kg');
    for (const system of ['Simplified AD&D', 'Slots', 'Fifth edition']) await choose(page, system);
    await expectText(tally).toContain('690 / 900 gp wt');
  });

  test('keeps the unit of a bonus beside a factor', async () => {
    const { page, tally, expectList } = await open(`system: 5e\ncapacity: x2, +10\n${KNIGHT}`);
    await expectText(tally).toContain('/ 310 lb');
    await choose(page, 'Encumbrance units');
    await expectList().toContain('capacity: x2, +10 lb');
    await expectText(tally).toContain('/ 40 units');
  });

  test("leaves a pasted sheet's capacity as it is", async () => {
    const { page, paste, tally, expectList } = await open('');
    await paste('Strength: 14\nMace\nCapacity: 210');
    for (const system of ['Slots', 'Fifth edition']) await choose(page, system);
    await expectList().toBe('system: 5e\nStrength: 14\nMace\nCapacity: 210');
    await expectText(tally).toContain('4 / 210 lb');
  });

  test('warns that a pasted capacity has changed its unit, until it is given one', async () => {
    const { page, expectList } = await open('system: 5e\nStrength: 14\nMace\nCapacity: 210');
    const answers = page.locator('.answers');
    await expectText(answers).not.toContain('has no unit');
    await choose(page, 'Slots');
    await expectText(answers).toContain('now read as “210 slots”');
    await answers.getByRole('button', { name: 'Write “210 lb”' }).click();
    await expectList().toContain('Capacity: 210 lb');
    await expectText(answers).not.toContain('has no unit');
  });

  test('shows Compare all as chosen while the block has an error', async () => {
    const { page } = await open('system: all\nstrength: high\nMace');
    await expect.poll(() => page.getByRole('radio', { name: 'Compare all' }).isChecked()).toBe(true);
  });
});

describe('the address never holds an older list', () => {
  const hashOf = (page) => page.evaluate(() => location.hash);

  test('just after a key', async () => {
    const { page, typeAtEnd } = await open(KNIGHT);
    await typeAtEnd('s');
    expect(['', toFragment(`${KNIGHT}s`)]).toContain(await hashOf(page));
    await expect.poll(() => hashOf(page)).toBe(toFragment(`${KNIGHT}s`));
  });

  test('after going back to a list that was edited since', async () => {
    const { page, typeAtEnd, expectList } = await open(KNIGHT);
    await typeAtEnd('\nShield');
    await expect.poll(() => hashOf(page)).toBe(toFragment(`${KNIGHT}\nShield`));
    await page.locator('a[href="#_top"]').first().press('Enter');
    await typeAtEnd('\nRope');
    await expect.poll(() => hashOf(page)).toBe(toFragment(`${KNIGHT}\nShield\nRope`));
    await page.goBack();
    await expectList().toContain('Rope');
    await expect.poll(() => hashOf(page)).toBe(toFragment(`${KNIGHT}\nShield\nRope`));
  });

  test('when the browser refuses a long one', async () => {
    const { page } = await open(KNIGHT);
    await page.evaluate(() => {
      const replaceState = history.replaceState.bind(history);
      history.replaceState = (state, _, address) => {
        if (address?.length > 200) throw new DOMException('', 'SecurityError');
        replaceState(state, '', address);
      };
    });
    await page.getByLabel('Starter inventory').selectOption('A party and its haul');
    expect(await hashOf(page)).toBe('');
  });
});

test('added characters have a speed, and added blocks are numbered by their kind', async () => {
  const { page, press, expectList } = await open(`system: 5e\nspeed: 30\n${KNIGHT}`);
  for (const kind of ['character', 'character', 'beast', 'beast', 'haul']) await press(`Add a ${kind}`);
  await expectList().toMatch(/Character 1\n.*speed: 30 ft.*Character 2\n.*speed: 30 ft.*Beast 1\n.*Beast 2\n/s);
  await expectText(page.locator('.answers')).toMatch(/pace.*30.ft|30.ft.*pace/is);
});

describe('with scripts off', () => {
  test("the phone's menu opens, and leads to a page", async () => {
    const { page } = await visit('', { ...PHONE, javaScriptEnabled: false });
    const link = page.locator('.sidebar-content').getByRole('link', { name: 'Getting started' });
    expect(await link.isVisible()).toBe(false);
    await page.locator('summary', { hasText: 'Menu' }).click();
    await link.click();
    await page.waitForURL(/getting-started/);
  });

  test.each(['playground/', 'rules/slots/', 'reference/catalogue/', 'guides/getting-started/'])(
    '%s shows no control that would do nothing',
    async (route) => {
      for (const device of [PHONE, {}]) {
        const { page } = await visit(route, { ...device, javaScriptEnabled: false });
        const controls = page.locator(':is(button, select, .button, input:not([type="checkbox"])):visible');
        expect(await controls.allTextContents()).toEqual([]);
      }
    },
  );
});
