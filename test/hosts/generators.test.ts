// Builds a real site with each generator that cannot load a plugin, by the commands in its guide.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { present, toHtml } from '../../packages/core/dist/index.js';
import { inspect, parseYaml } from '../../packages/document/dist/index.js';
import { bruce, fence, markup, party } from '../support/documents.js';
import { filesInGuide } from '../support/guides.js';
import { texts } from '../support/html.js';
import { checkout, Project } from '../support/project.js';

const generators = [
  { id: 'jekyll', page: 'party.md', html: '_site/party.html', body: 'body', files: {} },
  {
    id: 'hugo',
    page: 'content/party.md',
    html: 'public/party/index.html',
    body: 'body',
    files: { 'config.toml': 'title = "Campaign"\n', 'layouts/_default/single.html': '{{ .Content }}' },
  },
  {
    id: 'mkdocs',
    page: 'docs/party.md',
    html: 'site/party/index.html',
    body: '[role=main]',
    files: { 'mkdocs.yml': 'site_name: Campaign\n' },
  },
  {
    id: 'mdbook',
    page: 'src/party.md',
    html: 'book/party.html',
    body: 'main',
    files: { 'book.toml': '[book]\ntitle = "Campaign"\n', 'src/SUMMARY.md': '- [Party](party.md)\n' },
    conda: 'mdbook=0.5.2',
  },
];

const templates = '{{< oops >}} {{% oops %}} {{#include oops.md}} {# a #} {% endraw %}';
const layouts = ['itemised', 'line', 'shop', 'treasure', 'sheet', 'rules', 'playtest'];
const page = [
  '---\ntitle: Rowan\nSTR: 16\ninventory:\n  Javelin: 4\n---\n',
  '`encumbrance: Rowan capacity` lb is what Rowan can carry, and **`encumbrance: Bruce total`** units are on Bruce.\n',
  `Text above.\n${fence('from: properties', '5e')}Text below.\n`,
  party,
  ...layouts.map((layout) => bruce.replace('name: Bruce', `name: Bruno\nlayout: ${layout}`)),
  fence(`title: ${markup} ${templates}\nlist: yes\n- Backpack\n  - Iron pot\n\n\n- Zorblax <!-- a --> {{ b }}`, '5e'),
  fence(`system: gurps\n${markup} ${templates} -- > c`),
  fence('name: Unseen\nlayout: none\nMace'),
  'The end.\n',
].join('\n');

/** Generators curl quotes and space their HTML as they like. */
const plain = (text) => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s/g, '');
const shown = (html, selector) => texts(html, selector).map(plain);
const expected = inspect(page)
  .blocks.map((block) => toHtml(present(block).filter(({ type }) => type !== 'source')))
  .join('');

let installed: Project;

beforeAll(async () => {
  installed = new Project(join(inject('scratch'), 'installed'));
  installed.write({ 'package.json': '{ "private": true }\n' });
  await installed.install(...inject('tarballs'));
});

describe.concurrent.each(generators)('$id', ({ id, page: source, html: built, body, files, conda }) => {
  let site: Project;

  beforeAll(async () => {
    const bin = conda && (await new Project(checkout).run('scripts/conda-bin.sh', conda)).trim();
    site = new Project(join(inject('scratch'), id), bin);
    symlinkSync(join(installed.folder, 'node_modules'), join(site.folder, 'node_modules'));
  });

  const build = async (text) => {
    site.write({ ...files, ...filesInGuide(`hosts/${id}`), [source]: text });
    // The block with an error makes the command exit 1, and the script goes on.
    await site.run('sh', 'build.sh');
    const html = site.read(built);
    for (const selector of ['th', 'td', 'h5', 'li li'])
      expect(shown(html, `${body} ${selector}`), selector).toEqual(shown(expected, selector));
    const [all] = shown(html, body);
    for (const paragraph of shown(expected, 'p, li')) expect(all).toContain(paragraph);
    expect(shown(html, `${body} p`)).toEqual(
      expect.arrayContaining(
        ['240 lb is what Rowan can carry, and 33 units are on Bruce.', 'Text above.', 'Text below.', 'The end.'].map(
          plain,
        ),
      ),
    );
    expect(all).not.toMatch(/encumbrancev1|-->|```|from:properties|Unseen/);
  };

  test.sequential('shows what --write wrote, which restores to the same bytes', async () => {
    await build(page);
    await site.run('encumbrance', 'restore', source, '--write');
    expect(site.read(source)).toBe(page);
  });

  test.sequential('shows what plain render gives', async () => {
    site.write({ 'typed.txt': page });
    await build(await site.run('sh', '-c', 'encumbrance render typed.txt; rm typed.txt'));
  });
});

test("GitHub's own parser shows a written table's @ and $ as text, and makes no link", async () => {
  const title = 'Ask @bob or bob@example.com for $5 and $6';
  installed.write({ 'marks.md': fence(`title: ${title}\nMace`) });
  await installed.run('encumbrance', 'render', 'marks.md', '--write');
  const html = await installed.run('cmark-gfm', '-e', 'table', '-e', 'autolink', 'marks.md');
  expect([texts(html, 'h5'), texts(html, 'a')]).toEqual([[title], []]);
});

test("GitHub's workflow fails a pull request with no table, and commits the table after a push", async () => {
  const repository = new Project(join(inject('scratch'), 'github'));
  const script = join(repository.folder, '.github/encumbrance.cjs');
  await new Project(checkout).run('node', 'scripts/bundle-cli.mjs', script, '--standalone');
  const guide = filesInGuide('hosts/github');
  const [[path, workflow]] = Object.entries(guide);
  const runFor = async (event) => {
    for (const step of parseYaml(workflow).jobs.tables.steps)
      if (step.run && (step.if ?? event).includes(event))
        await repository.run('env', 'GITHUB_ACTIONS=true', 'GITHUB_WORKSPACE=.', 'bash', '-ec', step.run);
  };
  repository.write({ ...guide, 'party.md': bruce });
  await repository.run(
    'sh',
    '-ec',
    `git init -q --bare ../origin.git; git init -q -b main; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a
     git remote add origin ../origin.git; git push -qu origin main`,
  );
  const linter = (await new Project(checkout).run('scripts/conda-bin.sh', 'actionlint=1.7.12', 'shellcheck')).trim();
  await new Project(repository.folder, linter).run('actionlint', path);

  await expect(runFor('pull_request')).rejects.toThrow(/^::error file=party.md,line=1,.*title=missing-table::/m);
  await runFor('push');
  expect(await repository.run('git', 'show', 'origin/main:party.md')).toContain('| **Total** | **33 / 36** |');
  await repository.run('node', '.github/encumbrance.cjs', 'check', '.', '--rendered');
});
