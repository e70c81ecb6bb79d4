import { expect, test } from 'vitest';
import { expectText } from './visit.ts';
import { open } from './workbench.ts';

test.each([
  ['a bare list', (list) => list],
  ['a document', (list) => `# Ada\n\n\`\`\`encumbrance\n${list}\n\`\`\``],
])('Tidy rewrites %s, and Undo brings it back', async (_, within) => {
  const typed = within('system: 5e\nMace, Pouch (50 gp), 2 nets');
  const { page, press, expectList } = await open(typed);
  await press('Tidy');
  await expectList().toBe(within('system: 5e\nMace\nPouch\n  50 gp\nnets x2'));
  await expectText(page.locator('.tidy-outcome')).toBe('Tidied. Undo');
  await page.locator('.tidy-outcome button').click();
  await expectList().toBe(typed);
  expect(await page.locator('.tidy-outcome').textContent()).toBe('');
});
