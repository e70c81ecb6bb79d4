import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { check, restore, rewrite } from '../src/index.js';
import { fingerprint } from '../src/markers.js';
import { block, PLACES, totals } from './brews.js';

const textsIn = (node) => (node.type === 'text' ? [node.value] : (node.children ?? []).flatMap(textsIn));
const written = (list) => rewrite(block(list), { to: 'in-place' }).text;

// GitHub and Quartz search each run of text, after its entities are decoded.
test.each([
  ['ask @bob', /@\w/],
  ['bob@example.com', /\w@\w/],
  ['$5 or $6', /\$.*\$/],
  ['a#tag', /#\w/],
  ['a -> b => c <- d', /->|=>|<-/],
  ['a ==b== c', /==/],
])('a written table shows %s whole, and no run of its text matches %s', (title, pattern) => {
  const runs = textsIn(fromMarkdown(written(`title: ${title}\nMace`)));
  expect(runs.join('')).toContain(title);
  expect(runs.filter((run) => pattern.test(run))).toEqual([]);
});

test('the sheet line of adnd has nothing that Quartz takes for an arrow', () => {
  const runs = textsIn(fromMarkdown(written('system: adnd\nstrength: 12\nChain mail')));
  expect(runs.join('')).toMatch(/U<=\d+\/L</);
  expect(runs.filter((run) => run.includes('<='))).toEqual([]);
});

test('a table that an earlier release wrote without spans is true, and gets them when it is written', () => {
  const source = block('title: ask @bob\nMace');
  const table = rewrite(source, { to: 'markdown' }).text;
  const stored = `<!-- encumbrance v1 to=markdown\n${source}\n-->\n\n${table}\n\n<!-- /encumbrance v1 sum=${fingerprint(table)} -->`;
  expect(check(stored).messages).toEqual([]);
  expect(rewrite(stored, { to: 'in-place' }).text).toContain('<span>&#64;</span>bob');
});

test.each(Object.keys(PLACES))('no line of ====== stands bare in the comment of a brew, %s', (place) => {
  const source = PLACES[place](block('system: 5e\nGear\n======\nMace\n  ======= \nRope')).replaceAll('\n', '\r\n');
  const brew = rewrite(source);
  expect(brew.text).not.toMatch(/^[ >]*=+ *$/m);
  expect([totals(check(brew.text)), restore(brew.text).text]).toEqual([totals(brew), source]);
});
