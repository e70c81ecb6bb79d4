import { existsSync, readFileSync } from 'node:fs';
import { builtInSystems, ruleIds } from '@encumbrance/core';
import { fromHtml } from 'hast-util-from-html';
import { select, selectAll } from 'hast-util-select';
import { toString as textOf } from 'hast-util-to-string';
import { describe, expect, inject, test } from 'vitest';
import { sourcePages } from '../test/source-pages.ts';

const dist = new URL(inject('built'));
const site = new URL(inject('site'));

const pages = new Map(
  sourcePages.map(({ route, blocks }) => {
    const tree = fromHtml(readFileSync(new URL(`${route}index.html`, dist), 'utf8'));
    const ids = selectAll('[id]', tree).map(({ properties }) => properties.id);
    return [route, { tree, ids, blocks }];
  }),
);
const contentOf = (route) => textOf(select('.sl-markdown-content', pages.get(route).tree));

function leadsSomewhere({ pathname, hash }) {
  if (!pathname.startsWith(site.pathname)) return false;
  const route = pathname.slice(site.pathname.length);
  const page = pages.get(route);
  if (!page) return /\.\w+$/.test(route) && existsSync(new URL(route, dist));
  return (
    hash === '' ||
    page.ids.includes(decodeURIComponent(hash.slice(1))) ||
    (route === 'playground/' && hash.startsWith('#v1.'))
  );
}

describe.each([...pages])('/%s', (route, { tree, ids, blocks }) => {
  const addresses = (selector) =>
    selectAll(selector, tree).map(({ properties }) => new URL(properties.href ?? properties.src, site + route));

  test('has one title, some text, and no id twice', () => {
    expect(selectAll('h1', tree)).toHaveLength(1);
    expect(contentOf(route).length).toBeGreaterThan(100);
    expect(ids).toEqual([...new Set(ids)]);
  });

  test('links only to pages, headings and files that exist', () => {
    const own = addresses('[href], [src]').filter(({ origin }) => origin === site.origin);
    expect(own.filter((url) => !leadsSomewhere(url)).map(({ pathname, hash }) => pathname + hash)).toEqual([]);
  });

  test('loads nothing from another host', () => {
    expect(addresses('link[href], [src]').filter(({ origin }) => origin !== site.origin)).toEqual([]);
  });

  test('shows each block as it was typed, with its answer, without a script', () => {
    const examples = selectAll('.example', tree);
    expect(examples.map((example) => textOf(select('textarea', example)))).toEqual(blocks);
    const unanswered = examples.filter(
      (example) => !select('.encumbrance-table, .encumbrance-line, .encumbrance-problem', example),
    );
    // A block that only defines items has nothing to show.
    expect(unanswered.map(textOf).filter((text) => !/define/i.test(text))).toEqual([]);
  });

  test('is in the sidebar', () => {
    expect(select('.sidebar-content [aria-current="page"]', tree)?.properties.href).toBe(site.pathname + route);
  });
});

test.each([
  ['recipes/old-school-essentials/', 'recipes/coin-weight/'],
  ['recipes/pathfinder/', 'recipes/bulk/'],
])('the old address /%s redirects to /%s', (old, route) => {
  const tree = fromHtml(readFileSync(new URL(`${old}index.html`, dist), 'utf8'));
  expect(select('meta[http-equiv="refresh"]', tree).properties.content).toBe(`0;url=${site.pathname}${route}`);
  expect(pages.has(route)).toBe(true);
});

test('every message has an entry to link to', () => {
  expect(pages.get('reference/messages/').ids).toEqual(expect.arrayContaining([...ruleIds]));
});

test.each(builtInSystems)('the page for $id explains each of its house rules', ({ id, houseRules }) => {
  for (const rule of Object.keys(houseRules)) expect(contentOf(`rules/${id}/`)).toContain(`rules: ${rule}`);
});

test('the credits carry the notices word for word', () => {
  const notices = readFileSync(new URL('../../../NOTICE.md', import.meta.url), 'utf8').match(/^This work includes.*/gm);
  expect(notices).toHaveLength(3);
  for (const notice of notices) expect(contentOf('credits/')).toContain(notice);
});
