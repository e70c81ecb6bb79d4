import { readFileSync } from 'node:fs';
import { rewrite } from '@encumbrance/document';
import { expect, test } from 'vitest';
import { expectInView, expectText, HOSTILE, PHONE, seriousViolations, site } from './visit.ts';
import { fileOf, KNIGHT, open } from './workbench.ts';

const block = (text) => `\`\`\`encumbrance\n${text}\n\`\`\`\n`;
const brewOf = (text) => `# Heroes\n\n{{note\n[gold]: 50 gp\n}}\n\n\\page\n\n${block(text)}\nThe end.\n`;

async function converter(options) {
  const bench = await open(undefined, options);
  const { page } = bench;
  return {
    ...bench,
    box: page.getByRole('textbox', { name: 'Your brew' }),
    report: page.locator('.converter-report'),
    choose: (...file) => page.getByLabel('Open a brew').setInputFiles(fileOf(...file)),
    expectResult: () => expect.poll(() => page.getByLabel('Converted brew').inputValue()),
  };
}

test('a pasted brew is converted, and can be gone on from and turned back', async () => {
  const { page, box, report, paste, copied, press, expectResult } = await converter();
  await paste(brewOf(KNIGHT), box);
  await expectText(report).toBe('Converted 1 block.');
  expect(await copied('Copy brew')).toBe(rewrite(brewOf(KNIGHT)).text);

  await page.getByLabel('Turn tables back').check();
  await expectText(report).toContain('no tables in it');
  await page.getByLabel('Put tables in').check();
  await press('Go on from this');
  await page.getByLabel('Turn tables back').check();
  await expectText(report).toBe('Restored 1 block.');
  await expectResult().toBe(brewOf(KNIGHT));
});

test('a frame is put on, kept, and taken off', async () => {
  const { page, box, paste, press, expectResult } = await converter();
  const frame = page.getByRole('combobox', { name: 'Frame' });
  await paste(brewOf(KNIGHT), box);
  await frame.selectOption('Wide descriptive');
  await press('Go on from this');
  await frame.selectOption('keep');
  await expectResult().toContain('<div class="wide descriptive">');
  await frame.selectOption('None');
  await expectResult().toBe(rewrite(brewOf(KNIGHT)).text);
});

test('an opened file keeps its byte order mark and line ends, through an edit too', async () => {
  const { page, box, choose, press, expectResult } = await converter();
  const brew = `\ufeff${brewOf(KNIGHT).replaceAll('\n', '\r\n')}`;
  await choose('heroes.txt', brew);
  await expectResult().toContain('The end.');
  await box.press('ControlOrMeta+End');
  await page.keyboard.type('More.');
  await expectResult().toContain('More.');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  expect(download.suggestedFilename()).toBe('heroes.txt');
  expect(readFileSync(await download.path(), 'utf8')).toBe(rewrite(`${brew}More.`).text);
});

test('the same file, chosen again after an edit, gives the new table', async () => {
  const { page, choose, expectResult } = await converter();
  await choose('heroes.txt', brewOf(KNIGHT));
  await expectResult().toMatch(/13&nbsp;\/&nbsp;20/);
  // A browser reports no change while the input still names the file.
  expect(await page.getByLabel('Open a brew').inputValue()).toBe('');
  await choose('heroes.txt', brewOf(`${KNIGHT}\nShield`));
  await expectResult().toMatch(/15&nbsp;\/&nbsp;20/);
});

test('the brew is still there on Back', async () => {
  const { page, box, paste, report, expectResult } = await converter();
  await paste(brewOf(KNIGHT), box);
  await expectText(report).toBe('Converted 1 block.');
  await page.goto(`${site}guides/homebrewery/`);
  await page.goBack();
  await expectResult().toBe(rewrite(brewOf(KNIGHT)).text);
});

test('text that is pasted before the script loads is converted', async () => {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route('**/BrewConverter*', (route) => held.then(() => route.fallback()));
  const { page, expectResult } = await converter({ prepare });
  await page.locator('textarea#brew').fill(brewOf(KNIGHT));
  release();
  await expectResult().toBe(rewrite(brewOf(KNIGHT)).text);
});

test('on a phone, the one error after many warnings is in view, and leads to its numbered line', async () => {
  const { page, box, paste, report } = await converter(PHONE);
  const unknown = [...'abcdefghij'].map((letter) => `Zq${letter}xv`).join('\n');
  await paste(`${block(`system: 5e\n${unknown}`)}${'\n'.repeat(80)}${block('strength: high')}`, box);
  await expectText(report).toMatch(/^Converted 1 of 2 blocks. 1 error, 10 warnings.\s+Line 95 Error/);
  expect(await report.locator('.encumbrance-warning').count()).toBe(10);
  await expectInView(report.locator('.encumbrance-error'));
  await report.getByRole('button', { name: 'Line 95' }).click();
  await expectInView(page.locator('.converter .cm-lintRange-error'));
  await expectInView(page.locator('.converter .cm-lineNumbers').getByText('95', { exact: true }));
  expect(await seriousViolations(page)).toEqual([]);
});

test('a block left open converts nothing, and a file that is not text leaves the brew alone', async () => {
  const { page, box, paste, report, choose } = await converter();
  await paste('Text\n\n```encumbrance\nMace\n', box);
  await expectText(report).toMatch(/Nothing was converted.*Line 3/s);
  expect(await page.getByRole('button', { name: 'Download', exact: true }).isDisabled()).toBe(true);
  await choose('a.txt', [255, 254]);
  await expectText(page.getByRole('alert')).toContain('UTF-8');
  await expectText(box).toContain('Mace');
});

test('hostile text in a brew stays text', async () => {
  const { page, box, paste, report } = await converter();
  await paste(HOSTILE + brewOf(`system: 5e\n${HOSTILE}`), box);
  await expectText(report).toContain('<script>');
  expect(await page.locator('.converter :is(script, img:not(.cm-widgetBuffer))').count()).toBe(0);
});

test.each(['pasted over', 'pasted after clearing'])('a brew %s a file takes nothing from that file', async (way) => {
  const { page, box, choose, paste, press, expectResult } = await converter();
  await choose('heroes.txt', `\ufeff${brewOf(KNIGHT).replaceAll('\n', '\r\n')}`);
  await expectResult().toContain('The end.');
  await box.press('ControlOrMeta+A');
  if (way === 'pasted after clearing') await box.press('Delete');
  await paste(block('Maul'), box);
  await expectResult().toContain('Maul');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  expect(download.suggestedFilename()).toBe('brew.txt');
  expect(readFileSync(await download.path(), 'utf8')).toBe(rewrite(block('Maul')).text);
});

test('a damaged marker is the only problem told, though another block names the damaged one', async () => {
  const { box, paste, report } = await converter();
  const { text } = rewrite(`${block(KNIGHT)}\n${block('race: riding horse\nrider: Zoë')}`);
  await paste(text.replace(/<!-- \/encumbrance.*\n/, ''), box);
  await expectText(report).toMatch(/^Nothing was converted. 1 error.*damaged-marker\s*$/s);
});

test('a figure that was edited in a table is replaced, and the report says so', async () => {
  const { box, paste, report, press, expectResult } = await converter();
  const { text } = rewrite(brewOf(KNIGHT));
  await paste(text.replace('13&nbsp;/', '11&nbsp;/'), box);
  await expectText(report).toMatch(/Zoë.* 11 \/ 20” is now “.* 13 \/ 20”/);
  await expectResult().toBe(text);
  await press('Go on from this');
  await expectText(report).toBe('Converted 1 block.');
});
