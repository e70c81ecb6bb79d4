// Runs the built plugin in Chromium, with the real CodeMirror and a stand-in for the app.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { programPath } from '../../docs/browser/programs.ts';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const block = (lines, meta = '5e') => `\`\`\`encumbrance ${meta}\n${lines}\n\`\`\`\n`;
const ROWAN = block('name: Rowan\nstrength: 10\nMace');
const [{ text: app }] = buildSync({ entryPoints: [pathOf('app.ts')], bundle: true, write: false }).outputFiles;

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: programPath('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']),
  });
});
afterAll(() => browser?.close());

async function openVault(files) {
  const page = await browser.newPage({ viewport: { width: 390, height: 640 } });
  const faults = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.addScriptTag({ content: app });
  await page.addStyleTag({ path: pathOf('../dist/styles.css') });
  const call = (name, ...args) => page.evaluate(([method, given]) => window.app[method](...given), [name, args]);
  await call('load', readFileSync(pathOf('../dist/main.js'), 'utf8'), files);
  return {
    page,
    call,
    expectShown: (selector = 'body') =>
      expect.poll(async () => (await page.locator(selector).allInnerTexts()).join('\n')),
    putCursor: (text) => page.locator('.cm-line', { hasText: text }).click({ position: { x: 10, y: 5 } }),
    press: (name) => page.getByRole('button', { name }).first().click(),
  };
}

describe('reading view', () => {
  test("a party and a figure follow a member's note as it is changed, renamed and deleted", async () => {
    const party = `${block('party: [[Rowan]]')}\nRowan has \`encumbrance: Rowan total\` lb, and \`other code\`.`;
    const { call, expectShown } = await openVault({ 'Party.md': party, 'People/Rowan.md': ROWAN });
    await call('read', 'Party.md');
    await expectShown().toMatch(/4\s\/\s150.*Rowan has 4 lb/s);
    await expectShown('code').toBe('other code');
    await call('rename', 'People/Rowan.md', 'Rowan.md');
    await call('save', 'Rowan.md', ROWAN.replace('Mace', 'Maul'));
    await expectShown().toMatch(/10\s\/\s150.*Rowan has 10 lb/s);
    await call('remove', 'Rowan.md');
    await expectShown().toMatch(/No block.*Rowan has encumbrance: Rowan total/s);
  });

  test("an embed has its note's properties, and its text stays text", async () => {
    const note = `---\nSTR: 8\ninventory: [Maul]\n---\n${block('from: properties\nname: <img src=x>')}`;
    const { page, call, expectShown } = await openVault({ 'Wren.md': note });
    await call('read', 'Wren.md', false);
    await expectShown().toMatch(/<img src=x>'s carried weight.*10\s\/\s120/s);
    expect(await page.locator('img').count()).toBe(0);
  });

  test.each([
    [true, /4\s\/\s150.*4\s\/\s300/s],
    [false, /several blocks with these lines/],
  ])('blocks that differ only in their fences are not confused, with sections: %s', async (hasSections, expected) => {
    const { call, expectShown } = await openVault({ 'a.md': block('Mace', '5e str=10') + block('Mace', '5e str=20') });
    await call('read', 'a.md', hasSections);
    await expectShown().toMatch(expected);
  });

  test('tables follow the default system', async () => {
    const { page, call, expectShown } = await openVault({ 'a.md': block('strength: 10\nMace', '') });
    await call('read', 'a.md');
    await expectShown().toMatch(/1\s\/\s20/);
    await page.evaluate(() => window.app.given.tab.setControlValue('system', '5e'));
    await expectShown().toMatch(/4\s\/\s150/);
  });
});

describe('the editor', () => {
  const NOTE = `Ada has \`encumbrance: Ada total\` lb.\n\n${block('name: Ada\nstrength: 10\nLongswrod, Longswrod\nShield')}`;

  test('shows readings in the block being edited, and mends one slip on a double click', async () => {
    const { page, call, expectShown, putCursor } = await openVault({ 'a.md': NOTE });
    await call('edit', 'a.md');
    await expectShown('.encumbrance-mark-warning').toBe('Longswrod\nLongswrod');
    await expectShown('.encumbrance-reading, .encumbrance-panel').toBe('');
    await putCursor('Longswrod');
    await expectShown('.encumbrance-reading').toMatch(/Strength: 10.*Shield: 6 lb/s);
    expect(await call('text')).toBe(NOTE);
    await page
      .getByRole('button', { name: /Longsword/ })
      .first()
      .dblclick({ delay: 200 });
    await expectShown('.encumbrance-mark-warning').toBe('Longswrod');
    expect(await call('text')).toBe(NOTE.replace('Longswrod', 'Longsword'));
  });

  test('overrules a line, and a figure follows until the cursor is on it', async () => {
    const { page, call, expectShown, putCursor, press } = await openVault({
      'a.md': NOTE.replaceAll('swrod', 'sword'),
    });
    await call('edit', 'a.md');
    await expectShown('.encumbrance-figure').toBe('12');
    await putCursor('Shield');
    await press('It weighs…');
    await page.keyboard.type('2');
    await expectShown('.encumbrance-panel strong').toBe('8 / 150 lb, Unencumbered');
    await expectShown('.encumbrance-figure').toBe('8');
    await page.locator('.encumbrance-figure').click();
    await expectShown('.cm-line').toContain('`encumbrance: Ada total`');
  });

  test('tidies the lists when asked', async () => {
    const { call, expectShown, putCursor } = await openVault({ 'a.md': '```encumbrance\nMace, 2 nets\n```\n' });
    await call('edit', 'a.md');
    await putCursor('Mace');
    await expectShown('.encumbrance-panel').toContain('Mace');
    await call('command', 'tidy-lists');
    expect(await call('text')).toBe('```encumbrance\nMace\nnets x2\n```\n');
  });

  test('writes the tables when asked, and not over a broken block', async () => {
    const { page, call, expectShown, putCursor } = await openVault({ 'a.md': `# Rowan\n\n${ROWAN}` });
    await call('edit', 'a.md');
    await putCursor('Mace');
    await expectShown('.encumbrance-reading').toContain('Mace');
    await call('command', 'update-tables');
    expect(await call('text')).toMatch(/^# Rowan\n\n<!-- encumbrance v1.*\nMace\n.*\*\*Total\*\*/s);
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText('\n```encumbrance\nNet');
    await call('command', 'update-tables');
    expect(await page.evaluate(() => window.app.given.notices)).toEqual([expect.stringContaining('no closing fence')]);
  });
});

test("a haul is applied from its party line, to its members' notes", async () => {
  const files = { 'Haul.md': block('party: Rowan\n500 gp'), 'Rowan.md': ROWAN };
  const { page, call, expectShown, putCursor, press } = await openVault(files);
  await call('edit', 'Haul.md');
  await putCursor('party: Rowan');
  await press('Apply this haul');
  await expectShown('.cm-content').toContain('applied: yes');
  expect(await page.evaluate(() => window.app.files['Rowan.md'])).toContain('Mace\n500 gp');
});
