// Installs the packages in each way that the docs offer, and does the main job with them.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { foundryActor, foundryItem } from '../../packages/core/test/import/files.js';
import { bruce } from '../support/documents.js';
import { filesInGuide } from '../support/guides.js';
import { totals } from '../support/html.js';
import { checkout, Project } from '../support/project.js';
import { copyRepository } from '../support/repository.js';

const pluginTypes = (core) => `
import { unified } from 'unified';
import remarkEncumbrance, { type OptionsInput } from 'remark-encumbrance';
import { calculate } from '${core}';
import { importCharacter } from '${core}/import';
import { speedLess } from '${core}/kit';

const options: OptionsInput = { system: 'slots', strict: true, helpUrl: '/problems/' };
unified().use(remarkEncumbrance, options);
export const total: number | undefined = calculate('Dagger').results?.[0]?.total;
export const ok: boolean = importCharacter('{}').ok;
export const speed: number | undefined = speedLess(30, 10);
// @ts-expect-error
unified().use(remarkEncumbrance, { layout: 'sideways' });
`;

const adapterTypes = `
import MarkdownIt from 'markdown-it';
import type MarkdownIt14 from 'markdown-it-14';
import markdownItEncumbrance from 'markdown-it-encumbrance';
import { Marked } from 'marked';
import markedEncumbrance from 'marked-encumbrance';
import { markdownToHtml } from 'satteri';
import satteriEncumbrance from 'satteri-encumbrance';

declare const older: MarkdownIt14;
older.use(markdownItEncumbrance, options);
new MarkdownIt().use(markdownItEncumbrance, options);
new Marked(markedEncumbrance(options));
markdownToHtml('', { mdastPlugins: [satteriEncumbrance(options)] });
// @ts-expect-error
markedEncumbrance({ layout: 'sideways' });
`;

const ways = [
  {
    name: 'tarballs',
    packages: async () => inject('tarballs'),
    scripts: ['remark.mjs', 'markdown-it.mjs', 'marked.mjs', 'satteri.mjs'],
    types: pluginTypes('@encumbrance/core') + adapterTypes,
    // The engines' own types do not all pass. attw checks ours.
    skipLibCheck: true,
    core: '@encumbrance/core',
  },
  {
    name: 'a git URL',
    packages: async () => {
      const { folder } = await copyRepository(join(inject('scratch'), 'clone'));
      return [`remark-encumbrance@git+${pathToFileURL(folder)}`];
    },
    scripts: ['remark.mjs'],
    types: pluginTypes('remark-encumbrance/core'),
    skipLibCheck: false,
    core: 'remark-encumbrance/core',
  },
];

describe.each(ways)('installed from $name', ({ name, packages, scripts, types, skipLibCheck, core }) => {
  const project = new Project(join(inject('scratch'), `from ${name}`));

  beforeAll(async () => {
    project.copy('test/packaging/consumer');
    project.write({ ...filesInGuide('hosts/index'), 'party.md': bruce });
    await project.install(...(await packages()));
  });

  test('the command line does its job', async () => {
    project.write({ 'brews/party.md': bruce, '.encumbrancerc': 'title: Set in the config' });
    const { blocks } = JSON.parse(await project.run('encumbrance', 'render', 'party.md', '--to', 'json'));
    expect(blocks[0].results[0].total).toBe(33);
    expect(totals(await project.run('encumbrance', 'render', 'party.md', '--to', 'html'))).toEqual(['33 / 36']);
    await project.run('encumbrance', 'render', 'brews', '--to', 'homebrewery', '--write');
    expect(project.read('brews/party.md')).toMatch(/Set in the config.*33&nbsp;\/&nbsp;36/s);
  });

  test.each(scripts)("the guide's %s gives Bruce 33", async (script) => {
    expect(totals(await project.run('node', script))).toEqual(['33 / 36']);
  });

  test('the types take right options and refuse wrong ones', async () => {
    project.write({ 'types.ts': types });
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--skipLibCheck', String(skipLibCheck)];
    expect(await project.run('tsc', ...flags, 'types.ts')).toBe('');
  });

  test('a character is imported, by the command and by a script', async () => {
    const actor = JSON.stringify(foundryActor([foundryItem('Idol', 7)]));
    const script = `import { importCharacter } from '${core}/import';\nprocess.stdout.write(importCharacter('${actor}').block);`;
    project.write({ 'ada.json': actor, 'import.mjs': script });
    const block = await project.run('encumbrance', 'import', 'ada.json');
    expect([block, await project.run('node', 'import.mjs')]).toEqual([expect.stringContaining('Idol'), block]);
  });

  test('a system made with the kit is scored by core', async () => {
    const script = `
      import { calculate } from '${core}';
      import { defineSystem, realWeight } from '${core}/kit';
      const system = defineSystem({
        id: 'plain',
        name: 'Plain',
        unit: { one: 'lb', many: 'lb' },
        rows: ({ entries }) => [{ label: 'Gear', shares: entries.map(realWeight) }],
        capacity: (strength) => strength,
      });
      process.stdout.write(String(calculate('Chain mail', { system: 'plain', systems: [system] }).results[0].total));`;
    project.write({ 'kit.mjs': script });
    expect(await project.run('node', 'kit.mjs')).toBe('55');
  });

  test.each(['astro-5', 'docusaurus'])("the stylesheet that %s's guide names is there", async (guide) => {
    const [name] = /[^']*style\.css/.exec(Object.values(filesInGuide(`hosts/${guide}`)).join());
    const path = (await project.run('node', '-p', `require.resolve('${name}')`)).trim();
    expect(readFileSync(path, 'utf8')).toContain('.encumbrance-table');
  });

  test('the notices are there', () => {
    expect(project.read('node_modules/remark-encumbrance/NOTICE.md')).toContain('SRD 5.1');
  });
});

describe('each tarball', () => {
  const tools = new Project(join(inject('scratch'), 'tools'));

  beforeAll(async () => {
    tools.copy('test/packaging/tools');
    await tools.install();
  });

  describe.each(inject('tarballs').map((path) => [basename(path), path]))('%s', (name, tarball) => {
    test('holds its readme, licence and notices, and no sources', async () => {
      const files = (await tools.run('tar', '-tzf', tarball)).trim().split('\n');
      expect(files.filter((file) => /\/(?:src|test)\//.test(file))).toEqual([]);
      expect(files.map((file) => file.toLowerCase())).toContain('package/readme.md');
      for (const notice of ['LICENSE', 'NOTICE.md']) {
        expect(await tools.run('tar', '-xzOf', tarball, `package/${notice}`)).toBe(new Project(checkout).read(notice));
      }
    });

    test('passes publint', async () => {
      expect(await tools.run('publint', '--strict', tarball)).toContain('All good');
    });

    // The command line exports no code.
    if (!/^encumbrance-\d/.test(name)) {
      test('passes attw', async () => {
        const flags = ['--profile', 'esm-only', '--exclude-entrypoints', 'style.css'];
        expect(await tools.run('attw', tarball, ...flags)).toMatch(/node16 \(from ESM\).*\(ESM\)/);
      });
    }
  });
});
