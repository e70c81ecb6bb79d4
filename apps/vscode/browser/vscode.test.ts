// Installs the packed extension in code-server, which is VS Code in a browser.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { programPath } from '../../docs/browser/programs.ts';

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'encumbrance-vscode-'));
const inCampaign = (name) => join(scratch, 'campaign', name);
const block = (lines) => `\`\`\`encumbrance\n${lines}\n\`\`\`\n`;

const FILES = {
  'tamsin.md': `# Tamsin\n\n${block('name: Tamsin\nstrength: 12\n\nScale mail\nLongswrod\nShield\n2 daggers\n10 torches\n140 gp')}\nShe carries \`encumbrance: Tamsin total\` lb.\n`,
  'bram.md': block('name: Bram\nstrength: 10\nMace'),
  'camp.md': 'Bram carries `encumbrance: Bram total` lb.\n',
  'wren.md': block('name: Wren\nShield'),
  'party.md': `# The hoard\n\n${block('party: Tamsin, Bram\n\n4,000 gp\nJade idol (60 lb, 1,500 gp)\nIvory throne (300 lb, 2,500 gp)\n2 longswords, shield')}`,
  '.encumbrancerc.yaml': 'system: 5e\n',
};
const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'git.enabled': false,
  'telemetry.telemetryLevel': 'off',
};

let server: ChildProcess;
let browser: Browser;
let page: Page;

beforeAll(async () => {
  const bin = execFileSync(inRepository('scripts/conda-bin.sh'), ['code-server=4.114'], { encoding: 'utf8' }).trim();
  for (const folder of ['campaign', 'data/User']) mkdirSync(join(scratch, folder), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(inCampaign(name), text);
  copyFileSync(inRepository('apps/docs/public/sample-character.json'), inCampaign('character.json'));
  writeFileSync(join(scratch, 'data/User/settings.json'), JSON.stringify(SETTINGS));

  const vsix = join(scratch, 'encumbrance.vsix');
  execFileSync('npm', ['run', '-s', 'vsix', vsix], { cwd: inRepository('apps/vscode') });
  // With no gallery, it looks for no marketplace.
  const env = { PATH: `${bin}:${process.env.PATH}`, HOME: scratch, EXTENSIONS_GALLERY: '{}' };
  const own = ['--extensions-dir', join(scratch, 'extensions'), '--user-data-dir', join(scratch, 'data')];
  execFileSync(join(bin, 'code-server'), [...own, '--install-extension', vsix], { env });
  const quiet = ['telemetry', 'update-check', 'workspace-trust'].map((name) => `--disable-${name}`);
  const local = ['--auth', 'none', '--bind-addr', '127.0.0.1:0'];
  server = spawn(join(bin, 'code-server'), [...own, ...quiet, ...local], { env, detached: true });
  let log = '';
  server.stdout.on('data', (chunk) => {
    log += chunk;
  });
  const address = () => /http:\/\/127\.0\.0\.1:\d+\//.exec(log)?.[0];
  while (!address()) await once(server.stdout, 'data');

  browser = await chromium.launch({
    executablePath: programPath('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']),
  });
  page = await browser.newPage({ viewport: { width: 1200, height: 640 } });
  page.setDefaultTimeout(90_000);
  await page.route(
    ({ href, protocol }) => protocol.startsWith('http') && !href.startsWith(address()),
    (outside) => outside.abort(),
  );
  await page.goto(`${address()}?folder=${inCampaign('')}`);
  await page.getByRole('treeitem', { name: 'tamsin.md' }).waitFor();
});

afterAll(async () => {
  await browser?.close();
  // With the processes that it started.
  if (server) process.kill(-server.pid, 'SIGKILL');
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

beforeEach(() => run('View: Close All Editor Groups'));

async function run(command) {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(`>${command}`);
  await page.locator('.quick-input-list .monaco-list-row', { hasText: command }).first().click();
}

async function open(name) {
  await page.locator('.explorer-folders-view').getByRole('treeitem', { name }).dblclick();
  await page.locator(`.monaco-editor[data-uri$="${name}"] .view-line`).first().waitFor();
}

const lineWith = (text) => page.locator('.view-line', { hasText: text }).first();
const plain = (texts) => texts.join('\n').replaceAll('\u00a0', ' ');
/** The editor reuses its lines' elements, so their order in the page is not the order on the screen. */
const linesShown = () =>
  page
    .locator('.view-line')
    .evaluateAll((lines) => lines.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent));
const expectEditor = () => expect.poll(async () => plain(await linesShown()));
const expectPreview = () =>
  expect.poll(async () => {
    const body = page.frameLocator('iframe.webview').last().frameLocator('#active-frame').locator('body');
    return plain([await body.innerText({ timeout: 2000 }).catch(() => '')]);
  });

async function quickFix(line, title) {
  await lineWith(line).click({ position: { x: 12, y: 8 } });
  const menu = page.locator('.action-widget .monaco-list-row');
  // Soon after the cursor moves, VS Code looks for actions by itself, which cancels a menu that is still loading.
  await vi.waitFor(
    async () => {
      await page.keyboard.press('Control+.');
      await menu.first().waitFor({ timeout: 3000 });
    },
    { timeout: 45_000 },
  );
  await menu.filter({ hasText: title }).waitFor();
  while (!(await page.locator('.action-widget .monaco-list-row.focused').innerText()).includes(title))
    await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
}

test('a typo is underlined and fixed, a line is overruled, and the preview follows', async () => {
  await open('tamsin.md');
  await page.locator('.squiggly-warning').waitFor();
  await expectEditor().toMatch(/```encumbrance\W*66.8 \/ 180 lb, Unencumbered\nname: Tamsin\nstrength: 12\n/);
  await expectEditor().toMatch(/Scale mail\W*Scale mail: 45 lb/);
  await run('Markdown: Open Preview to the Side');
  await expectPreview().toContain('Did you mean');
  // The manual's picture: PICTURE=apps/docs/src/content/docs/editors/vscode.png npm run test:editors
  if (process.env.PICTURE) {
    const editors = await page.locator('.part.editor').boundingBox();
    await page.screenshot({ path: process.env.PICTURE, clip: { ...editors, height: 500 } });
  }

  await quickFix('Longswrod', 'Longsword');
  await expectPreview().toMatch(/68.8 \/ 180.*She carries 68.8 lb/s);
  await expect.poll(() => page.locator('.squiggly-warning').count()).toBe(0);

  await quickFix('Scale', 'It weighs');
  await expectEditor().toContain('Scale mail (? lb)');
  await page.keyboard.type('40');
  await expectPreview().toContain('She carries 63.8 lb');
});

test("a preview follows a change on disk to another file's block", async () => {
  await open('camp.md');
  await run('Markdown: Open Preview to the Side');
  await expectPreview().toContain('Bram carries 4 lb');
  writeFileSync(inCampaign('bram.md'), FILES['bram.md'].replace('Mace', 'Maul'));
  await expectPreview().toContain('Bram carries 10 lb');
});

test('a party shows its total, completes a member, and is kept up to date while it is closed', async () => {
  await open('party.md');
  await expectEditor().toMatch(/```encumbrance\W*Party of 2, /);
  await lineWith('party:').click();
  await page.keyboard.press('End');
  await page.keyboard.type(', Wr');
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget .monaco-list-row', { hasText: 'Wren' }).first().waitFor();
  await page.keyboard.press('Escape');
  for (let count = 0; count < 4; count++) await page.keyboard.press('Backspace');
  if (process.env.PARTY_PICTURE) {
    await run('Markdown: Open Preview to the Side');
    await expectPreview().toContain('Jade idol');
    await page.screenshot({ path: process.env.PARTY_PICTURE });
    await lineWith('party:').click();
  }

  await run('Encumbrance: Update the Tables in This File');
  await expectEditor().toContain('<!-- encumbrance v1');
  await run('File: Save');
  const onDisk = () => readFileSync(inCampaign('party.md'), 'utf8');
  await expect.poll(onDisk).toContain('<!-- encumbrance v1');
  const written = onDisk();
  await run('View: Close All Editor Groups');
  writeFileSync(inCampaign('bram.md'), FILES['bram.md'].replace('strength: 10', 'strength: 18'));
  await run('Problems: Focus on Problems View');
  await page.locator('.markers-panel', { hasText: 'This table is out of date' }).waitFor();
  await run('Encumbrance: Update the Tables in All Files');
  await expect.poll(onDisk).not.toBe(written);

  await open('party.md');
  await run('Encumbrance: Restore the Plain Blocks in This File');
  await run('File: Save');
  await expect.poll(onDisk).toBe(FILES['party.md']);
});

test('the commands write the tables and import a character', async () => {
  await open('wren.md');
  await run('Encumbrance: Update the Tables in This File');
  await expectEditor().toMatch(/\*\*Total\*\* \| \*\*6/);
  await run('Encumbrance: Import a Character');
  await page.locator('.quick-input-list .monaco-list-row', { hasText: 'character.json' }).waitFor();
  await page.locator('.quick-input-box input').fill(inCampaign('character.json'));
  await page.keyboard.press('Enter');
  await expectEditor().toMatch(/\d+ gp/);
  await run('Markdown: Open Preview to the Side');
  await expectPreview().toMatch(/Wren.*Total\s+6.*carried weight.*Total/s);
});
