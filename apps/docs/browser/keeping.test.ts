import { describe, expect, test } from 'vitest';
import { toFragment } from '../src/playground/share-link.ts';
import { expectText, HOSTILE, site, visit } from './visit.ts';
import { fileOf, KNIGHT, open, workbenchOf } from './workbench.ts';

const TYPED = `${KNIGHT}\nShield`;
const THEIRS = 'name: Bram\nstrength: 12\nMaul';

/** With the address bar frozen, as it is in the moment after a key. */
async function typed(options) {
  const bench = await open(KNIGHT, options);
  await bench.editor.waitFor();
  await bench.page.evaluate(() => {
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (state) => replaceState(state, '');
  });
  await bench.typeAtEnd('\nShield');
  await bench.expectList().toBe(TYPED);
  return bench;
}

describe('typed work is still there', () => {
  test('after a reload just after typing', async () => {
    const { page, expectList } = await typed();
    await page.reload();
    await expectList().toBe(TYPED);
  });

  test('after a reload that is still loading when the address catches up', async () => {
    const { page, editor, expectList } = await open(KNIGHT);
    await editor.press('ControlOrMeta+End');
    await page.route('**/playground/', (route) => setTimeout(() => route.fallback(), 1500));
    await page.keyboard.insertText('\nShield');
    await page.reload();
    await expectList().toBe(TYPED);
    expect(await page.getByLabel('Your lists').locator('option').count()).toBe(1);
  });

  test.each(['a[href="#_top"]', '.sl-anchor-link[href="#share-links"]'])('after following %s', async (link) => {
    const { page, expectList } = await typed();
    await page.locator(link).press('Enter');
    await page.waitForURL(/#(_top|share-links)$/);
    await page.reload();
    await expectList().toBe(TYPED);
    await page.goBack();
    await expectList().toBe(TYPED);
  });

  test('after a rule page, and back by the sidebar', async () => {
    const { page, expectList } = await typed();
    const sidebar = page.locator('.sidebar-content');
    await sidebar.getByRole('link', { name: 'Slots' }).click();
    await page.waitForURL(/slots/);
    await sidebar.getByRole('link', { name: 'Playground' }).click();
    await expectList().toBe(TYPED);
  });

  test('after starters are chosen by arrow key, and one is edited', async () => {
    const { page, expectList, typeAtEnd, press } = await typed();
    await page.getByLabel('Starter inventory').press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await expectList().toContain('name: Bruce');
    await typeAtEnd('\nAnvil');
    await press('Go back to it');
    await expectList().toBe(TYPED);
    await page.reload();
    await page.getByLabel('Your lists').selectOption('Bruce');
    await expectList().toMatch(/Anvil$/);
  });

  test('after Ctrl+Z in a freshly opened link', async () => {
    const { page, editor, expectList, typeAtEnd } = await open(KNIGHT);
    await editor.press('ControlOrMeta+Z');
    await typeAtEnd('!');
    await expectList().toBe(`${KNIGHT}!`);
    await page.goto(`${site}playground/${toFragment(THEIRS)}`);
    await expectList().toBe(THEIRS);
    await editor.press('ControlOrMeta+Z');
    await typeAtEnd('!');
    await expectList().toBe(`${THEIRS}!`);
  });

  test('after somebody’s link is opened and edited', async () => {
    const { page, expectList, typeAtEnd } = await typed();
    await page.goto(`${site}rules/slots/`);
    await page.goto(`${site}playground/${toFragment(THEIRS)}`);
    await expectText(page.locator('.notice')).toContain('Your list “Zoë” is kept');
    await typeAtEnd('\nTent');
    await page.getByLabel('Your lists').selectOption('Zoë');
    await expectList().toBe(TYPED);
  });

  test('on Back from a link that was pasted into the same tab', async () => {
    const { page, expectList } = await typed();
    await page.goto(`${site}playground/${toFragment(THEIRS)}`);
    await expectList().toBe(THEIRS);
    await page.goBack();
    await expectList().toBe(TYPED);
  });

  test('in a second tab, which then keeps step', async () => {
    const { page, expectList } = await typed();
    const other = workbenchOf(await page.context().newPage());
    await other.page.goto(`${site}playground/`);
    await other.expectList().toBe(TYPED);
    const more = '\nA tent, typed quickly while the first tab follows every key';
    await other.typeAtEnd(more);
    await page.bringToFront();
    await expectList().toBe(TYPED + more);
    await other.expectList().toBe(TYPED + more);
  });

  test('after a double click on Delete, and after two Deletes and two Undos', async () => {
    const { page, press, typeAtEnd } = await typed();
    await page.getByLabel('Starter inventory').selectOption({ index: 2 });
    await typeAtEnd('\nMaul');
    const kept = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('list-v1')).length);
    expect(await kept()).toBe(2);
    await page.getByRole('button', { name: 'Delete' }).dblclick();
    expect(await kept()).toBe(1);
    await press('Delete');
    await press('Undo');
    await press('Undo');
    expect(await kept()).toBe(2);
  });

  test('after Delete and Undo, but not after Delete alone', async () => {
    const { page, expectList, press } = await typed();
    await press('Delete');
    await press('Undo');
    await expectList().toBe(TYPED);
    await press('Delete');
    await page.reload();
    await expectList().toContain('name: Tamsin');
    await expectText(page.getByLabel('Your lists')).not.toContain('Zoë');
  });
});

test('a browser that keeps nothing says so, and asks before the page is left', async () => {
  const fillStore = () => {
    Storage.prototype.setItem = (key) => {
      if (key.startsWith('encumbrance')) throw new DOMException('', 'QuotaExceededError');
    };
  };
  const { page, typeAtEnd, total } = await open(KNIGHT, { prepare: (blank) => blank.addInitScript(fillStore) });
  await typeAtEnd('\nShield');
  await expectText(page.getByRole('alert')).toContain('not keeping your list');
  await expectText(total).toBe('15 / 20');
  expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(false);
});

describe('share links', () => {
  test('a copied link opens the same inventory elsewhere, and the address keeps up', async () => {
    const { page, editor, copied } = await open();
    await editor.fill(KNIGHT);
    await page.waitForURL(`${site}playground/${toFragment(KNIGHT)}`);
    const { page: other } = await visit((await copied('Share link')).slice(site.length));
    await expectText(other.locator('.answers')).toMatch(/Zoë.*13 \/ 20/s);
  });

  test('a link made by release 0.1.0 opens', async () => {
    const link = '#v1.67.bmFtZTogWm_DqwpzeXN0ZW06IHNsb3RzCnN0cmVuZ3RoOiAxMgpUb3JjaCDDlzYKSWRvbCAoMjUgbGIpID8_Pz4-Pg';
    const { page } = await visit(`playground/${link}`);
    await workbenchOf(page).expectList().toBe('name: Zoë\nsystem: slots\nstrength: 12\nTorch ×6\nIdol (25 lb) ???>>>');
  });

  test('a link that was cut short says so, shows no load, and costs nothing', async () => {
    const { page, press, expectList } = await typed();
    await page.goto(`${site}playground/${toFragment(THEIRS).slice(0, -8)}`);
    await expectText(page.getByRole('alert')).toContain('cut short');
    expect(await page.locator('.answers').innerText()).not.toMatch(/Armour|Weapons/);
    await press('Go back to it');
    await expectList().toBe(TYPED);
  });

  test('hostile text in a link stays text', async () => {
    const { page, typeAtEnd } = await open(`name: ${HOSTILE}\nsystem: slots\nstrength: 10\n${HOSTILE} (25 lb)`);
    await typeAtEnd(' ');
    await expectText(page.locator('.playground .sheet')).toContain('<script>');
    await page.emulateMedia({ media: 'print' });
    await expectText(page.locator('.printed-sheet')).toContain('onerror');
    expect(await page.locator(':is(.playground, .printed-sheets) :is(script, img:not(.cm-widgetBuffer))').count()).toBe(
      0,
    );
  });
});

test('two lists of one name can be told apart', async () => {
  const { page, typeAtEnd, expectList } = await typed();
  await page.getByLabel('Open a file').setInputFiles(fileOf('zoe.txt', KNIGHT));
  await expectList().toBe(KNIGHT);
  await typeAtEnd('\nTent');
  await expect
    .poll(() => page.getByLabel('Your lists').locator('option').allTextContents())
    .toEqual([expect.stringMatching(/^Zoë 2 \(/), expect.stringMatching(/^Zoë 1 \(/)]);
});
