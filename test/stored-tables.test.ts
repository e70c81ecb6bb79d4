// A plugin sees one page at a time, so it cannot work out a table that rests on another file.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createCampaign } from '../packages/core/dist/index.js';
import { rewrite, toDocumentSource } from '../packages/document/dist/index.js';
import { engines } from './support/engines.js';

const block = (lines) => `\`\`\`encumbrance\n${lines}\n\`\`\`\n`;
const OTHER = `${block('name: Ada\nsystem: 5e\nstrength: 13\nMaul')}\n${block('define: Mace (77 lb)')}`;

function written(text) {
  const campaign = createCampaign(() => [toDocumentSource('other.md', OTHER)]);
  return rewrite(text, { to: 'in-place' }, { campaign, file: 'a.md' }).text;
}

afterEach(() => vi.restoreAllMocks());

describe.each(Object.entries(engines))('%s', (name, render) => {
  test.each([
    [block('party: Ada\n500 gp'), '195'],
    [block('system: 5e\nuse: [[other]]\nMace'), '77'],
    [block('system: 5e\nuse: [[other]]\nMace').replace(/^(?=.)/gm, '> '), '77'],
    ['She can carry `encumbrance: Ada capacity` lb.\n', '195'],
  ])('draws what is stored for %j, and says that it could not check it', (text, figure) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const source = `${written(text)}\nAfter.\n\n${block('system: 5e\n9 tents')}`;
    const html = render(source).replace(/<!--[\s\S]*?-->/g, '');
    expect(html).toContain(figure);
    expect(html.match(/<table/g)).toHaveLength(text.includes('```') ? 2 : 1);
    expect(html).toMatch(/<p>After\.<\/p>.*encumbrance-total.*180/s);
    expect(html).not.toMatch(/encumbrance-problem|To check|<code/);
    expect(warn).toHaveBeenCalledTimes(name === 'remark' ? 0 : 1);
    expect(() => render(source, { strict: true })).toThrow(/cannot be checked/);
  });
});
