import { readFileSync } from 'node:fs';
import { rewrite } from '@encumbrance/document';
import { describe, expect, test } from 'vitest';
import { toFragment } from '../src/playground/share-link.ts';
import { expectText, HOSTILE, site, visit } from './visit.ts';

const KNIGHT = 'name: Zoë\nstrength: 10\nPlate armour\nMace';

async function open(text) {
  const { page } = await visit(`playground/${text === undefined ? '' : toFragment(text)}`);
  const copied = async (name) => {
    await page.getByRole('button', { name, exact: true }).click();
    await page.getByText('Copied.').first().waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  return {
    page,
    copied,
    editor: page.getByRole('textbox', { name: 'Inventory' }),
    total: page.locator('.playground .encumbrance-total td:last-child'),
  };
}

describe('the editor', () => {
  test('a starter, the system switch and the pictures', async () => {
    const { page, total } = await open();
    await page.getByLabel('Starter inventory').selectOption('Bruce, a paladin');
    await expectText(total).toBe('33 / 36');
    await page.getByRole('radio', { name: 'Slots' }).check();
    await expectText(total).toBe('32 / 28');
    await expectText(page.locator('.load-key [aria-current]')).toBe('Lightly encumbered to 38');
    await expectText(page.locator('.sheet')).toContain('Pack, 2 actions deep');
    await page.getByRole('radio', { name: 'Compare all' }).check();
    await expectText(page.locator('.loads')).toMatch(/33 of 36 units.*32 of 28 slots/s);
    expect(await page.locator('.load-track').count()).toBe(4);
  });

  test('completes an item’s name, but only when asked to', async () => {
    const { page, editor } = await open('strength: 10\n');
    await editor.press('ControlOrMeta+End');
    await page.keyboard.type('2 greatsw');
    await page.getByRole('option', { name: /^Greatsword/ }).click();
    await page.keyboard.type('\nlong');
    await page.getByRole('option', { name: /^Longbow/ }).waitFor();
    await page.keyboard.press('Enter');
    expect(await page.locator('.cm-line').allTextContents()).toEqual(['strength: 10', '2 Greatsword', 'long', '']);
  });

  test('underlines a problem where it is, and lets Tab leave', async () => {
    const { page, editor } = await open('strength: 10\nMace, Longswrod, shield');
    await expectText(page.locator('.cm-lintRange-warning')).toBe('Longswrod');
    await editor.press('Tab');
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Block syntax');
  });

  test('takes the fence off a pasted block, and points out one that stays', async () => {
    const { page, editor, total } = await open('');
    await page.evaluate((block) => navigator.clipboard.writeText(block), `\`\`\`encumbrance\n${KNIGHT}\n\`\`\``);
    await editor.press('ControlOrMeta+V');
    await expectText(total).toBe('13 / 20');
    expect(await editor.innerText()).not.toContain('encumbrance');
    await editor.fill('```encumbrance slots\nMace\n```');
    await expectText(page.getByRole('alert')).toContain('fence line');
  });

  test('copies each format', async () => {
    const { copied } = await open(KNIGHT);
    expect(await copied('Markdown')).toMatch(/^##### Zoë's carried weight\n.*\*\*13 \/ 20\*\*/s);
    await expect.poll(() => copied('HTML')).toContain('<strong>13 / 20</strong>');
    await expect.poll(() => copied('Homebrewery')).toBe(rewrite(`\`\`\`encumbrance\n${KNIGHT}\n\`\`\`\n`).text);
  });
});

describe('share links', () => {
  test('a copied link opens the same inventory, and a reload keeps an edit', async () => {
    const { page, editor, copied, total } = await open();
    await editor.fill(KNIGHT);
    await expectText(total).toBe('13 / 20');
    const link = await copied('Share link');
    const { page: other } = await visit(link.slice(site.length));
    await expectText(other.locator('.playground .answer')).toMatch(/Zoë.*13 \/ 20/s);

    await editor.fill(`${KNIGHT}\nShield`);
    await expect.poll(() => page.url()).not.toBe(link);
    await page.reload();
    await expectText(total).toBe('15 / 20');
  });

  test('a link that was cut short says so, and shows no load', async () => {
    const { page } = await visit(`playground/${toFragment(KNIGHT).slice(0, -8)}`);
    await expectText(page.getByRole('alert')).toContain('cut short');
    expect(await page.locator('.playground .answer').innerText()).not.toContain('Armour');
  });

  test('hostile text in a link stays text', async () => {
    const { page } = await open(`name: ${HOSTILE}\nsystem: slots\nstrength: 10\n${HOSTILE} (25 lb)`);
    await expectText(page.locator('.sheet')).toContain('onerror');
    expect(await page.locator('.playground :is(script, img:not(.cm-widgetBuffer))').count()).toBe(0);
  });
});

describe('convert my brew', () => {
  const brewOf = (text) =>
    `# Heroes\n\n{{note\n[gold]: 50 gp\n}}\n\n\\page\n\n\`\`\`encumbrance\n${text}\n\`\`\`\n\nThe end.\n`;

  test('a pasted brew is converted, and can be turned back', async () => {
    const { page, copied } = await open();
    await page.getByLabel('Your brew').fill(brewOf(KNIGHT));
    await expectText(page.locator('.converter-report')).toBe('Converted 1 block.');
    const converted = await copied('Copy brew');
    expect(converted).toMatch(/^# Heroes\n\n\{\{note\n\[gold\]: 50 gp\n\}\}\n\n\\page\n.*13 \/ 20.*\nThe end\.\n$/s);

    await page.getByLabel('Your brew').fill(converted);
    await page.getByLabel('Turn tables back').check();
    expect(await page.getByLabel('Converted brew').inputValue()).toBe(brewOf(KNIGHT));
  });

  test('an opened file is downloaded with its byte order mark and line ends', async () => {
    const { page } = await open();
    const brew = `\ufeff${brewOf(KNIGHT).replaceAll('\n', '\r\n')}`;
    await page
      .getByLabel('Open a brew')
      .setInputFiles({ name: 'heroes.txt', mimeType: 'text/plain', buffer: Buffer.from(brew) });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('heroes.txt');
    expect(readFileSync(await download.path(), 'utf8')).toBe(rewrite(brew).text);
  });

  test('a file that is not text, or a block left open, converts nothing', async () => {
    const { page } = await open();
    const report = page.locator('.converter-report');
    await page
      .getByLabel('Open a brew')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from([255, 254]) });
    await expectText(report).toContain('UTF-8');
    await page.getByLabel('Your brew').fill('Text\n\n```encumbrance\nMace\n');
    await expectText(report).toMatch(/Nothing was converted.*Line 3/s);
    expect(await page.getByRole('button', { name: 'Download' }).isDisabled()).toBe(true);
  });

  test('hostile text in a brew stays text', async () => {
    const { page } = await open();
    await page.getByLabel('Your brew').fill(HOSTILE + brewOf(`system: 5e\n${HOSTILE}`));
    await expectText(page.locator('.converter-report')).toContain('<img');
    expect(await page.locator('.converter :is(img, script)').count()).toBe(0);
  });
});
