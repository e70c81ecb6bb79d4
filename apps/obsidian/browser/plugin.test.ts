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

async function openVault(files, slow) {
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
  await call('load', readFileSync(pathOf('../dist/main.js'), 'utf8'), files, slow);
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
    const note = `---\nname: <img src=x>\nSTR: 8\ninventory: [Maul]\n---\n${block('from: properties')}`;
    const { page, call, expectShown } = await openVault({ 'Wren.md': note });
    await call('read', 'Wren.md', false);
    await expectShown().toMatch(/<img src=x>'s carried weight.*10\s\/\s120/s);
    expect(await page.locator('img').count()).toBe(0);
  });

  test.each([
    [true, /4\s\/\s150.*4\s\/\s300/s],
    [false, /several identical blocks/],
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

describe('a vault', () => {
  const PARTY = block('party: [[Rowan]]');

  test('the open note is drawn before the rest are read, unless it needs them', async () => {
    const files = {
      'slow.md': '',
      'Rowan.md': ROWAN,
      'a.md': block('strength: 20\nTent'),
      'Party.md': block('party: Bo'),
      'Bo.md': ROWAN.replace('Rowan', 'Bo'),
    };
    const { page, call, expectShown } = await openVault(files, 'slow.md');
    await call('read', 'Party.md');
    await call('read', 'a.md');
    await expectShown().toMatch(/20\s\/\s300/);
    expect(await page.locator('table').count()).toBe(1);
    await call('release');
    await expectShown().toMatch(/Bo\s+Unencumbered\s+4\s\/\s150/);
  });

  test('follows the config file and .gitignore, as the command does', async () => {
    const { call, expectShown } = await openVault({
      '.encumbrancerc.yaml': 'system: ours\nuse: [[Items]]\nignore: house',
      '.gitignore': '_site',
      'Rules.md': block('define system: ours\n  based on: 5e\n  costs: tents: 1', ''),
      'house/Items.md': block('define: Mace (9 lb)'),
      'Rowan.md': ROWAN,
      '_site/Rowan.md': ROWAN,
      'Mule.md': block('strength: 10\nrider: Rowan\nTent', ''),
    });
    await call('read', 'Mule.md');
    await expectShown().toMatch(/10\s\/\s150/);
    await call('saveHidden', '.encumbrancerc.yaml', 'system: 5e');
    await expectShown().toMatch(/24\s\/\s150/);
    await call('saveHidden', '.encumbrancerc.yaml', 'system: [');
    await expectShown().toContain('Cannot load .encumbrancerc.yaml');
  });

  test('marks a written table that is out of date, updates all notes, and restores one', async () => {
    const { page, call, expectShown, putCursor } = await openVault({ 'Party.md': PARTY, 'Rowan.md': ROWAN });
    await call('edit', 'Party.md');
    await putCursor('party:');
    await expectShown('.encumbrance-reading').toContain('Party of 1');
    await call('command', 'update-tables');
    await call('save', 'Party.md', await call('text'));
    await call('read', 'Party.md');
    await call('save', 'Rowan.md', ROWAN.replace('Mace', 'Maul'));
    await expectShown('.encumbrance-stale').toBe('This table is out of date. Run “Update the tables in this note”.');
    await call('command', 'update-all-tables');
    await expectShown('.encumbrance-stale').toBe('');
    const { files, notices } = await page.evaluate(() => ({ files: app.files, notices: app.given.notices }));
    expect([files['Party.md'], notices]).toEqual([expect.stringMatching(/10\D{1,8}\/\D{1,8}150/), ['Updated 1 note.']]);
    expect(files['Rowan.md']).not.toContain('<!--');
    await call('command', 'restore-blocks');
    expect(await call('text')).toBe(PARTY);
  });

  test("completes a member's name and an item, and keeps the bar small on a phone", async () => {
    const { page, call, expectShown, putCursor } = await openVault({
      'a.md': block('party: Ro\n2 greatsw'),
      'Rowan.md': ROWAN,
    });
    await call('edit', 'a.md');
    for (const line of ['party:', 'greatsw', 'Greatsword']) {
      await putCursor(line);
      await page.keyboard.press('End');
      await expectShown('.encumbrance-panel').not.toBe('');
      await call('complete');
    }
    expect(await call('text')).toBe(block('party: Rowan\n2 Greatsword'));
    expect((await page.locator('.encumbrance-panel').boundingBox()).height).toBeLessThan(50);
  });
});

describe('the editor', () => {
  const NOTE = `Ada has \`encumbrance: Ada total\` lb.\n\n${block('name: Ada\nstrength: 10\nLongswrod, Longswrod\nShield')}`;

  test('shows readings in the block being edited, and fixes one typo on a double click', async () => {
    const { page, call, expectShown, putCursor } = await openVault({ 'a.md': NOTE });
    await call('edit', 'a.md');
    await expectShown('.encumbrance-mark-warning').toBe('Longswrod\nLongswrod');
    await expectShown('.encumbrance-reading, .encumbrance-panel').toBe('');
    await putCursor('Longswrod');
    await expectShown('.encumbrance-reading').toMatch(/^8 \/ 150 lb, Unencumbered\nUnlisted.* · .*Shield: 6 lb$/s);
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
