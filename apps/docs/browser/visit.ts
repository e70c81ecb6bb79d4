import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';

export const site = inject('site');

/** Markup that would raise a dialog, and so fail the test, if a page ever took it for HTML. */
export const HOSTILE = '"><img src=x onerror=alert(1)></textarea><script>alert(2)</script>';

let browser: Browser;

function chromiumPath() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('Install Chromium, or set CHROMIUM_PATH to a Chrome or Chromium program.');
  return path;
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: chromiumPath() });
});
afterAll(() => browser?.close());

/** Opens a page. The test fails if it throws, raises a dialog, misses a file or asks for one outside the site. */
export async function visit(route, options = {}) {
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
  const page = await context.newPage();
  const faults = [];
  const scripts = [];
  await context.route(
    ({ href }) => !href.startsWith(site),
    (outside) => {
      faults.push(`asked for ${outside.request().url()}`);
      return outside.abort();
    },
  );
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => {
    faults.push(`raised the dialog “${dialog.message()}”`);
    return dialog.dismiss();
  });
  page.on('response', (response) => {
    if (response.status() >= 400) faults.push(`missed ${response.url()}`);
    if (response.url().endsWith('.js')) scripts.push(response);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(site + route);
  return { page, scripts };
}

export function expectText(locator) {
  return expect.poll(() => locator.innerText());
}
