import { test } from 'vitest';
import { expectText } from './visit.ts';
import { open } from './workbench.ts';

test('a haul is applied from its party line, and can be undone', async () => {
  const fence = (lines) => `\`\`\`encumbrance\n${lines}\n\`\`\`\n`;
  const { page } = await open(fence('name: Ada\nsystem: 5e\nstrength: 10\nMace') + fence('party: Ada\n500 gp'));
  await page.locator('.cm-line', { hasText: 'party: Ada' }).click({ position: { x: 10, y: 5 } });
  await page.getByRole('button', { name: 'Apply this haul' }).click();
  await expectText(page.locator('.answers .encumbrance-record')).toMatch(/Ada\s+500 gp/);
  await page.locator('.tidy-outcome').getByRole('button', { name: 'Undo' }).click();
  await expectText(page.locator('.answers')).toContain('The party takes the whole haul');
});
