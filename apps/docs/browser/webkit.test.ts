import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Builder, By, Key } from 'selenium-webdriver';
import { expect, inject, onTestFinished, test } from 'vitest';
import { programPath } from './programs.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Playwright drives only its own patched WebKit. Debian's has a WebDriver, and needs a display. */
async function startWebKit() {
  const port = await freePort();
  const command = ['--auto-servernum', programPath('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']), `--port=${port}`];
  // In a process group of its own, so that the display and the browser end with it.
  const { pid } = spawn(programPath('XVFB_RUN_PATH', ['xvfb-run']), command, { detached: true, stdio: 'ignore' });
  onTestFinished(() => process.kill(-pid));
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/status`)).ok).toBe(true);
  return new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
}

// Every browser on an iPhone is WebKit.
test('in WebKit, in a narrow window, a list is typed, mended, kept, shared and put in a brew', {
  timeout: 400_000,
}, async () => {
  const driver = await startWebKit();
  const site = inject('site');
  const type = (...keys) =>
    driver
      .actions()
      .sendKeys(...keys)
      .perform();
  const click = async (selector) => {
    const target = await driver.findElement(By.css(selector));
    await driver.executeScript((element) => element.scrollIntoView({ block: 'center' }), target);
    await target.click();
  };
  const textOf = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.value ?? each.textContent).join('\n');
  const expectText = (selector) => expect.poll(() => driver.executeScript(textOf, selector));
  const TALLY = '.tally-figures';

  await driver.manage().window().setRect({ width: 390, height: 844 });
  await driver.get(`${site}playground/`);
  await expectText(TALLY).toContain('14 / 27 slots');
  expect(await driver.executeScript(() => innerWidth)).toBeLessThan(640);
  await click('[data-action="new"]');
  await type('Ada');
  await click('.playground .cm-line:last-child');
  await type('Plate armour', Key.RETURN, 'Longswrod', Key.RETURN, 'Warhammer');
  await click('label:has(input[value="5e"])');
  await expectText(TALLY).toContain('68 / 150 lb');
  await click('.answers .fix');
  await expectText(TALLY).toContain('70 / 150 lb');
  expect(await driver.executeScript(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

  await driver.navigate().refresh();
  await expectText(TALLY).toContain('Ada70 / 150 lb');
  await click('[data-copy="link"]');
  await expectText('.playground .copy-outcome').toBe('Copied.');
  const link = await driver.getCurrentUrl();

  await click('.converter .cm-content');
  await type(['```encumbrance', 'strength: 10', 'Plate armour', '```'].join(Key.RETURN));
  await expectText('#converted').toMatch(/12&nbsp;\/&nbsp;20/);

  await driver.get(`${site}reference/catalogue/?item=arrows`);
  await expectText('.as-typed').toContain('Arrow ×20');
  await driver.executeScript(() => localStorage.clear());
  await driver.get(link);
  await expectText(TALLY).toContain('Ada70 / 150 lb');
  await driver.quit();
});
