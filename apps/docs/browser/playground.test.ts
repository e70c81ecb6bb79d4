import { readFileSync } from 'node:fs';
import { rewrite } from '@encumbrance/document';
import { describe, expect, test } from 'vitest';
import { starters } from '../src/playground/starters.ts';
import { expectText, PHONE, seriousViolations } from './visit.ts';
import { fileOf, KNIGHT, open } from './workbench.ts';

test('a starter, the system switch and the pictures', async () => {
  const { page, total } = await open();
  await page.getByLabel('Starter inventory').selectOption('Bruce, a paladin');
  await expectText(total).toBe('33 / 36');
  await page.getByRole('radio', { name: 'Slots' }).check();
  await expectText(total).toBe('32 / 28');
  await expectText(page.locator('.load-key [aria-current]')).toBe('Lightly encumbered to 38');
  await expectText(page.locator('.answers .sheet')).toContain('Pack, 2 actions deep');
  await page.getByRole('radio', { name: 'Compare all' }).check();
  await expectText(page.locator('.loads')).toMatch(/33 of 36 units.*32 of 28 slots/s);
  expect(await page.locator('.load-track').count()).toBe(4);
});

test.each([
  [
    'A one-shot: guard, shop and treasure',
    /^Gear\..*slots\).*Marl.s stores.*30 gp.*The crypt.*640 gp/s,
    /^Gate guard/,
  ],
  ['An equipment sheet', /Hale.*Battleaxe/s, /^Hale/],
  ['A handout of the rules', /Capacity.*Lightly encumbered/s, /^A handout of the rules$/],
  ['A playtest of every class', /Barbarian.*Wizard.*of 12/s, /^A playtest of every class$/],
])('the starter “%s” shows its layout', async (name, answer, summary) => {
  const { page, tally } = await open();
  await page.getByLabel('Starter inventory').selectOption(name);
  await expectText(page.locator('.answers')).toMatch(answer);
  await expectText(tally).toMatch(summary);
});

test('copies each format, and downloads the list', async () => {
  const { page, copied, press } = await open(KNIGHT);
  const block = `\`\`\`encumbrance\n${KNIGHT}\n\`\`\`\n`;
  expect(await copied('Markdown')).toMatch(/^##### Zoë's carried weight\n.*\*\*13\s\/\s20\*\*/s);
  expect(await copied('HTML')).toMatch(/<strong>13\s\/\s20<\/strong>/);
  expect(await copied('Homebrewery')).toBe(rewrite(block).text);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download list')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(block);
});

test('a capacity keeps its unit when the system is switched', async () => {
  const { page, tally } = await open(`system: slots\ncapacity: 30\n${KNIGHT}`);
  await page.getByRole('radio', { name: 'Fifth edition' }).check();
  await expectText(tally).toContain('69 / 150 lb');
  await expectText(page.locator('.answers')).toContain('is not in lb');
  await page.getByRole('radio', { name: 'Slots' }).check();
  await expectText(tally).toContain('/ 30 slots');
});

describe('gear that is typed at the end of a reopened download', () => {
  const block = (text) => `\`\`\`encumbrance\n${text}\n\`\`\`\n`;

  test('counts, in one list', async () => {
    const { page, total, typeAtEnd } = await open('');
    await page.getByLabel('Open a file').setInputFiles(fileOf('Zoë.md', block(KNIGHT)));
    await expectText(total).toBe('13 / 20');
    await typeAtEnd('\nShield');
    await expectText(total).toBe('15 / 20');
  });

  test('is warned of in a party, and moved in with a click', async () => {
    const { page, tally, press, typeAtEnd } = await open(`${block('name: Bram\nMaul')}\n${block(KNIGHT)}`);
    await typeAtEnd('Shield');
    await expectText(page.locator('.tally-problems')).toBe('1 warning');
    await press('Move it into the block');
    await expectText(tally).toContain('15 / 20');
    await expectText(page.locator('.tally-problems')).toBe('');
  });
});

describe('a party', () => {
  test('takes a beast, which has its own Strength', async () => {
    const { page, press, tally } = await open(`system: 5e\n${KNIGHT}`);
    await press('Add a beast');
    await expectText(tally).toContain('0 / 420 lb');
    await page.keyboard.type('draft horse');
    await expectText(tally).toContain('0 / 540 lb');
  });

  test('shares out its haul again when a member changes', async () => {
    const { page, tally } = await open();
    await page.getByLabel('Starter inventory').selectOption('A party and its haul');
    await expectText(tally).toMatch(/barrow hoard.*gp taken, .* gp left/s);
    const before = await page.locator('.answers .encumbrance-haul').innerText();
    await page.locator('.cm-line', { hasText: 'Chain mail' }).click();
    await page.keyboard.press('End');
    await page.keyboard.type(', bag of holding');
    await expectText(tally).toMatch(/^Ada/);
    await expectText(page.locator('.answers .encumbrance-haul')).not.toBe(before);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test('that is compared leaves most of a phone’s screen to its list', async () => {
    const { page, tally } = await open(starters.get('A party and its haul'), PHONE);
    await page.getByRole('radio', { name: 'Compare all' }).check();
    await expectText(tally).toMatch(/units .* gp taken.*5e 8,345 gp taken/s);
    expect((await tally.boundingBox()).height).toBeLessThan(PHONE.viewport.height / 5);
  });

  test('is built from one list with two buttons', async () => {
    const { page, press, tally, copied } = await open(`system: 5e\n${KNIGHT}`);
    await press('Add a character');
    await page.keyboard.type('Bram');
    await press('Add a haul');
    await page.keyboard.type('20,000 gp');
    // Zoë has 81 lb free and Bram 150, at 50 coins to the pound.
    await expectText(tally).toContain('11,550 gp taken, 8,450 gp left');
    await expectText(page.locator('.answers .encumbrance-party')).toMatch(/Zoë.*Bram/s);
    expect((await copied('Homebrewery')).match(/<!-- encumbrance v1/g)).toHaveLength(3);
    await page.getByRole('radio', { name: 'Slots' }).check();
    await expect.poll(() => page.locator('.cm-line', { hasText: 'system: slots' }).count()).toBe(3);
  });
});

test('a system of one’s own stands beside the built-in ones', async () => {
  const { page, tally } = await open();
  await page.getByLabel('Starter inventory').selectOption('A system of your own');
  await expectText(tally).toMatch(/12 \/ 11 slots\s+Burdened/);
  await page.getByRole('radio', { name: 'Compare all' }).check();
  await expectText(page.locator('.answers .encumbrance-comparison')).toMatch(/Fifth edition.*Pockets/is);
  await page.getByRole('radio', { name: /^Pockets/i }).check();
  await expectText(page.locator('.load-key [aria-current]')).toBe('Burdened to 16');
  await page.getByRole('button', { name: 'New' }).click();
  await expectText(tally).toMatch(/^New character\s+0 \/ 20 units/);
});

test('the site’s own figures follow “measures: metric”', async () => {
  const { page, tally } = await open(`system: 5e\nmeasures: metric\n${KNIGHT}`);
  await expectText(tally).toContain('34.5 / 75 kg');
  await expectText(page.locator('.reading-item').first()).toMatch(/32.5 kg/);
  await expectText(page.locator('.load-caption')).toContain('34.5 of 75 kg');
});

describe('a character file', () => {
  const SAMPLE = readFileSync(new URL('../public/sample-character.json', import.meta.url), 'utf8');

  async function drop(target, content) {
    const dataTransfer = await target.evaluateHandle((_, text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'ilsa.json'));
      return transfer;
    }, content);
    await target.dispatchEvent('drop', { dataTransfer });
  }

  test('that is dropped becomes a list of its own, with the file’s pounds', async () => {
    const { page, editor, tally, typeAtEnd, expectList } = await open(KNIGHT);
    await typeAtEnd('\nShield');
    await drop(editor, SAMPLE);
    await expectList().toBe(`system: units\n${starters.get('An imported character')}`);
    await page.reload();
    await page.getByRole('radio', { name: 'Fifth edition' }).check();
    await expectText(tally).toContain('52.14 / 195 lb');
    await page.getByLabel('Your lists').selectOption('Zoë');
    await expectList().toBe(`${KNIGHT}\nShield`);
  });

  test.each([
    ['a new list', 'system: 5e\nMace'],
    ['a party', starters.get('A party and its haul')],
  ])('keeps the chosen system in %s', async (_place, text) => {
    const { page } = await open(text);
    await page.getByLabel('Open a file').setInputFiles(fileOf('ilsa.json', SAMPLE));
    await expectText(page.locator('.answers')).toMatch(/Ilsa Thorn.*52.14 \/ 195/s);
    expect(await page.getByRole('radio', { name: 'Fifth edition' }).isChecked()).toBe(true);
  });

  test('can be pasted, or opened into a party', async () => {
    const { page, paste, tally } = await open('');
    await paste(SAMPLE);
    await expectText(tally).toContain('Ilsa Thorn');
    await page.getByLabel('Starter inventory').selectOption('A party and its haul');
    await page.getByLabel('Open a file').setInputFiles(fileOf('ilsa.json', SAMPLE));
    await expectText(page.locator('.answers')).toMatch(/Bram.*Ilsa Thorn/s);
  });

  test('that is cut off is refused, and the list stays', async () => {
    const { page, editor, expectList } = await open(KNIGHT);
    await drop(editor, SAMPLE.slice(0, 300));
    await expectText(page.getByRole('alert')).toMatch(/“ilsa.json” was not imported.*cut off/);
    await expectList().toBe(KNIGHT);
  });
});
