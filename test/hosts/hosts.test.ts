// Builds a real site with each host, from the packed tarballs and the very files that its guide shows.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { bruce, fence, markup, staleRewrite } from '../support/documents.js';
import { filesInGuide } from '../support/guides.js';
import { texts, totals } from '../support/html.js';
import { checkout, Project } from '../support/project.js';
import { hosts } from './hosts.js';

const takesComments = (source) => !source.endsWith('.mdx');

function page({ source, frontMatter = '' }, ...more) {
  return [
    `---\n${frontMatter}encumbrance:\n  system: 5e\n  strength: 2\n---\n\n# The party\n`,
    fence('system: units\nstrength: 20\nrider: Bruce'),
    bruce,
    fence(`title: ${markup}\nIron pot`),
    takesComments(source) ? staleRewrite() : '',
    ...more,
  ].join('\n');
}

async function node24() {
  if (Number.parseInt(process.versions.node, 10) >= 24) return undefined;
  return (await new Project(checkout).run('scripts/conda-bin.sh', 'nodejs=24')).trim();
}

// Two sites are built at a time. The tests of one site share its folder, so they take turns.
describe.concurrent.each(hosts)('$name', (host) => {
  const guide = filesInGuide(`hosts/${host.id}`, host.skipped);
  const warning = fence('Zorblax');
  const writePages = (...more) =>
    site.write(Object.fromEntries(host.pages.map((each) => [each.source, page(each, ...more)])));
  let site: Project;

  beforeAll(async () => {
    site = new Project(
      join(inject('scratch'), host.name.replace(/\W+/g, '-')),
      host.needsNode24 ? await node24() : undefined,
    );
    site.copy(`test/hosts/${host.id}`);
    await site.install(...inject('tarballs'));
  });

  test.sequential('builds the tables, and shows the problems', async () => {
    site.write({ ...host.files, ...guide });
    writePages(warning, fence(`layout: sideways\n${markup}`));
    await site.run(...host.build);

    for (const { source, html: built } of host.pages) {
      const html = site.read(built);
      const rewritten = takesComments(source) ? ['30 / 150'] : [];
      expect(totals(html), source).toEqual(['33 / 40', '33 / 36', '10 / 30', ...rewritten, expect.any(String)]);
      expect(html, source).not.toMatch(/10(?:\s|&nbsp;)\/(?:\s|&nbsp;)150/);
      expect(texts(html, '.encumbrance-title'), source).toContain(markup);
      expect(texts(html, '.encumbrance-warning'), source).toEqual([expect.stringContaining('Zorblax')]);
      expect(texts(html, '.encumbrance-error'), source).toEqual([expect.stringContaining('sideways')]);
      expect(texts(html, 'pre'), source).toEqual([expect.stringContaining(markup)]);
    }
    if (host.styled) {
      const names = readdirSync(join(site.folder, host.styled), { recursive: true, encoding: 'utf8' });
      const styled = names.filter((name) => /\.(?:css|html)$/.test(name));
      expect(styled.map((name) => site.read(join(host.styled, name))).join('')).toContain('--encumbrance-stripe');
    }
  });

  test.sequential.runIf(host.caches)('builds an unchanged page afresh when the options change', async () => {
    const [{ source, html }] = host.pages;
    const buildWith = (options) => {
      site.write({ 'astro.config.mjs': guide['astro.config.mjs'].replace('strict: false', options) });
      return site.run(...host.build);
    };
    site.write({ ...host.files, ...guide });
    writePages();
    site.write({ [source]: fence('Iron pot') + fence('Zorblax', '5e') });
    await buildWith("system: '5e'");
    expect(totals(site.read(html))[0]).toBe('10');
    await buildWith("system: 'slots'");
    expect(texts(site.read(html), 'table.encumbrance-system-slots')).toHaveLength(1);
    await expect(buildWith("system: 'slots', strict: true")).rejects.toThrow('Zorblax');
  });

  test.sequential('fails the build on a warning under strict', async () => {
    const strict = Object.entries(guide).map(([name, text]) => [name, text.replace('strict: false', 'strict: true')]);
    site.write({ ...host.files, ...Object.fromEntries(strict) });
    writePages();
    site.write({ [host.pages[0].source]: page(host.pages[0], warning) });
    await expect(site.run(...host.build)).rejects.toThrow('Zorblax');
  });
});
