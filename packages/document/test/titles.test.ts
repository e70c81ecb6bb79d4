import { expect, test } from 'vitest';
import { check, rewrite } from '../src/index.js';

const under = (above) => `${above}\n\n\`\`\`encumbrance\nname: The hoard\nMace\n\`\`\`\n`;

test.each(['homebrewery', 'in-place', 'markdown'])('a title that repeats its heading is left out, to %s', (to) => {
  const { text } = rewrite(under('## The Hoard'), { to });
  expect(text).not.toContain('##### The hoard');
  expect(check(text).messages).toEqual([]);
});

test.each(['## The crypt', '## The hoard\n\nIt glitters.', 'The hoard'])('a title stays under %j', (above) => {
  expect(rewrite(under(above)).text).toContain('##### The hoard');
});
