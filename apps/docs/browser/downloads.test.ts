// Follows the routes of Getting started, each in an empty folder.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { expectText, visit } from './visit.ts';
import { workbenchOf } from './workbench.ts';

const { version } = JSON.parse(readFileSync(new URL('../../../packages/core/package.json', import.meta.url), 'utf8'));

async function download(name) {
  const folder = mkdtempSync(join(tmpdir(), 'encumbrance download-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { page } = await visit('guides/getting-started/');
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
  await file.saveAs(join(folder, file.suggestedFilename()));
  return { page, folder, bytes: readFileSync(join(folder, name)) };
}

test('the browser gives a table to copy', async () => {
  const { page } = await visit('guides/getting-started/');
  await page.locator('main ol').getByRole('link', { name: 'playground' }).click();
  const { editor, press, typeAtEnd, total, copied } = workbenchOf(page);
  await editor.waitFor();
  await press('New');
  await page.keyboard.type('Tamsin');
  await typeAtEnd('Scale mail');
  await page.getByRole('radio', { name: 'Encumbrance units' }).check();
  await expectText(total).toBe('9 / 20');
  expect(await copied('Markdown')).toContain("Tamsin's carried weight");
});

test('the command runs each line of the page with nothing installed', async () => {
  const { page, folder, bytes } = await download('encumbrance.cjs');
  const typed = `\`\`\`encumbrance\n${await page.locator('.example textarea').inputValue()}\n\`\`\`\n`;
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const run = (line) =>
    execFileSync(process.execPath, line.split(' ').slice(1), { cwd: folder, env: {}, encoding: 'utf8', stdio: 'pipe' });
  writeFileSync(join(folder, 'party.md'), typed);
  const codes = await page.locator('main code').allTextContents();
  const [first, ...others] = codes.filter((code) => code.startsWith('node encumbrance.cjs '));
  run(first);
  expect(read('party.md')).toContain('**15 / 24**');
  for (const line of others) run(line);
  expect([read('party.md'), read('party.html')]).toEqual([typed, expect.stringContaining('<table')]);
  expect(readdirSync(folder)).toEqual(['encumbrance.cjs', 'party.html', 'party.md']);
  expect(bytes.toString()).toContain('System Reference Document 5.1');

  for (const [name, config] of [
    ['encumbrance.config.mjs', "export default { system: '5e' }"],
    ['own.yaml', 'system: 5e'],
  ]) {
    writeFileSync(join(folder, name), config);
    expect(run(`node encumbrance.cjs render party.md --config ${name}`)).toContain('/ 180');
  }
});

test("Obsidian's zip holds the plugin in a folder of its own name", async () => {
  const files = unzipSync((await download('encumbrance-obsidian.zip')).bytes);
  const expected = ['', 'main.js', 'manifest.json', 'styles.css'].map((name) => `encumbrance/${name}`);
  expect(Object.keys(files)).toEqual(expected);
  expect(JSON.parse(strFromU8(files['encumbrance/manifest.json']))).toMatchObject({ id: 'encumbrance', version });
});

test('the .vsix holds the extension', async () => {
  const files = unzipSync((await download('encumbrance.vsix')).bytes);
  const manifest = JSON.parse(strFromU8(files['extension/package.json']));
  expect(manifest.version).toBe(version);
  expect(Object.keys(files)).toContain(join('extension', manifest.main));
});
