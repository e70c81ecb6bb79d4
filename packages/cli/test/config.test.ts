import { chownSync, existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { block, folder, totals } from './folder.js';

const IDOL = { system: '5e', items: { Idol: { weight: 7 } } };
const YAML = 'system: 5e\nitems:\n  Idol: { weight: 7 }\n';
const SYSTEM = `export default {
  system: 'things',
  systems: [{
    id: 'things',
    name: 'Things',
    unit: { one: 'thing', many: 'things' },
    rows: ({ entries }) => [{ label: 'All', shares: entries.map((entry) => ({ entry, amount: entry.quantity })) }],
    capacity: (strength) => strength,
  }],
};`;
const json = (files, flags = '', list = '2 idols') => folder(files).run(`render - --to json ${flags}`, block(list));

describe.concurrent('a config file', () => {
  test.for([
    ['.encumbrancerc', YAML],
    ['.config/encumbrancerc.yaml', YAML],
    ['.encumbrancerc.json', `\ufeff${JSON.stringify(IDOL)}`],
    ['package.json', JSON.stringify({ encumbrance: IDOL })],
    ['encumbrance.config.cjs', `module.exports = ${JSON.stringify(IDOL)};`],
  ])('is found as %s', async ([name, content]) => {
    expect(totals(await json({ [name]: content }))).toEqual([14]);
  });

  test.for([
    ['encumbrance.config.YAML', YAML],
    ['.EncumbranceRC', YAML],
    ['.config/Encumbrancerc.JSON', JSON.stringify(IDOL)],
    ['Encumbrance.Config.mjs', `export default ${JSON.stringify(IDOL)};`],
  ])('is found, and can be named, as %s', async ([name, content]) => {
    for (const flags of ['', `--config ${name}`]) expect(totals(await json({ [name]: content }, flags))).toEqual([14]);
  });

  test.skipIf(process.getuid?.() !== 0)("is not run if it is another user's, unless it is named", async () => {
    const code = `require('node:fs').writeFileSync('ran', ''); module.exports = ${JSON.stringify(IDOL)};`;
    const { run, path } = folder({ 'encumbrance.config.cjs': code, 'brews/a.md': block('2 idols') });
    chownSync(path('encumbrance.config.cjs'), 4001, 4001);
    expect([await run('check a.md', '', 'brews'), existsSync(path('brews/ran'))]).toMatchObject([
      { code: 2, stderr: expect.stringMatching(/encumbrance\.config\.cjs.*another user.*--config/) },
      false,
    ]);
    expect(totals(await run('render brews --to json --config encumbrance.config.cjs'))).toEqual([14]);
  });

  test('can define a system', async () => {
    const { run } = folder({ 'encumbrance.config.mjs': SYSTEM });
    const { stdout } = await run('render - --to homebrewery', block('strength: 9\n3 torches, mace'));
    expect(stdout).toMatch(/\| Items \| Things \|.*\*\*4&nbsp;\/&nbsp;9\*\*/s);
  });

  const POCKETS = { unit: 'slot', capacity: 'max(str, 10)', costs: { torches: '1 per 3', 'anything else': 2 } };
  const DATA = JSON.stringify({ system: 'pockets', systems: { pockets: POCKETS } });
  const AS_YAML =
    'system: pockets\nsystems:\n  pockets:\n    unit: slot\n    capacity: max(str, 10)\n    costs:\n      torches: 1 per 3\n      anything else: 2\n';

  test.for([
    ['.encumbrancerc', AS_YAML],
    ['encumbrance.config.yml', AS_YAML],
    ['.encumbrancerc.json', DATA],
    ['package.json', `{ "encumbrance": ${DATA} }`],
    ['encumbrance.config.mjs', `export default ${DATA};`],
    ['encumbrance.config.cjs', `module.exports = ${DATA};`],
  ])('%s can hold a system as data', async ([name, content]) => {
    expect(totals(await json({ [name]: content }, '', '4 torches, mace'))).toEqual([4]);
  });

  test('warns of a cost that nothing can match, and goes on', async () => {
    const { code, stderr } = await json({ '.encumbrancerc': `${AS_YAML}      coins: 1\n` }, '', 'Mace');
    expect([code, stderr]).toEqual([0, expect.stringMatching(/warning.*coins/)]);
  });

  test('can be named, overruled or ignored', async () => {
    const files = { '.encumbrancerc': 'system: 5e', 'other.yml': 'system: adnd' };
    const systemWith = async (flags) => JSON.parse((await json(files, flags)).stdout).blocks[0].results[0].system;
    expect(await Promise.all(['--config other.yml', '--system slots', '--no-config'].map(systemWith))).toEqual([
      'adnd',
      'slots',
      'units',
    ]);
  });

  test('cannot be named by a block', async () => {
    const { stdout } = await json({ 'own.mjs': SYSTEM }, '', 'config: own.mjs\nsystem: things\nMace');
    expect(stdout).toContain('unknown-system');
  });

  test.for([
    ['.encumbrancerc', 'system: [', /\.encumbrancerc/],
    ['.encumbrancerc.json', '{', /\.encumbrancerc\.json/],
    ['.encumbrancerc', '- 5e', /\.encumbrancerc must give an object/],
    ['.encumbrancerc', 'items: { Idol: { weight: heavy } }', /weight.*\.encumbrancerc|\.encumbrancerc.*weight/],
    ['encumbrance.config.mjs', 'throw new Error("Not today");', /encumbrance\.config\.mjs.*Not today/],
    ['encumbrance.config.MJS', 'export default {};', /encumbrance\.config\.MJS.*\.mjs, in lower case/],
    ['encumbrance.config.mjs', 'export const system = "5e";', /encumbrance\.config\.mjs.*default/],
  ])('%s with “%s” is refused by name', async ([name, content, reason]) => {
    expect(await json({ [name]: content })).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(reason) });
  });

  test.for([
    ['.encumbrancerc', 'title: Épée', 'latin1'],
    ['.encumbrancerc.json', '\ufeff{}', 'utf16le'],
    ['package.json', '{ "encumbrance": { "title": "Épée" } }', 'latin1'],
    ['encumbrance.config.mjs', 'export default { title: "Épée" };', 'latin1'],
  ])('%s must be UTF-8', async ([name, content, encoding]) => {
    expect(await json({ [name]: Buffer.from(content, encoding) })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`${name} is not UTF-8`),
    });
  });

  test('keeps the plus of a bonus, as front matter does', async () => {
    const capacity = ({ stdout }) => JSON.parse(stdout).blocks[0].results[0].capacity;
    const list = 'system: 5e\nstrength: 10\nMace';
    const page = `---\nencumbrance:\n  capacity: +2\n---\n${block(list)}`;
    expect(capacity(await json({ '.encumbrancerc': 'capacity: +2' }, '', list))).toBe(152);
    expect(capacity(await folder().run('render - --to json', page))).toBe(152);
  });

  test('that is named must exist', async () => {
    expect(await json({}, '--config lost.yml')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/lost\.yml: no such file/),
    });
  });
});
