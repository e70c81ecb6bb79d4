import { expect, test } from 'vitest';
import { fromFragment, toFragment } from '../src/playground/share-link.ts';

// People have links like this one. It must never be changed to make the test pass.
const VERSION_1 = '#v1.67.bmFtZTogWm_DqwpzeXN0ZW06IHNsb3RzCnN0cmVuZ3RoOiAxMgpUb3JjaCDDlzYKSWRvbCAoMjUgbGIpID8_Pz4-Pg';
const TEXT = 'name: Zoë\nsystem: slots\nstrength: 12\nTorch ×6\nIdol (25 lb) ???>>>';

test('a version 1 link still opens', () => {
  expect(fromFragment(VERSION_1)).toEqual({ text: TEXT });
});

test.each(['', TEXT, '🗡️ \u0000 <script>', 'Torch\n'.repeat(50_000)])('text %# comes back from its link', (text) => {
  expect(toFragment(text)).toMatch(/^#[\w.-]+$/);
  expect(fromFragment(toFragment(text))).toEqual({ text });
});

test('a link is refused wherever it is cut short', () => {
  for (let length = '#v1'.length; length < VERSION_1.length; length++) {
    expect(fromFragment(VERSION_1.slice(0, length))).toEqual({ problem: expect.stringContaining('cut short') });
  }
});

test('a link that is not UTF-8, or of a later version, is refused', () => {
  expect(fromFragment('#v1.1._w')).toEqual({ problem: expect.stringContaining('damaged') });
  expect(fromFragment('#v2.anything')).toEqual({ problem: expect.stringContaining('newer') });
});

test.each(['', '#convert-my-brew', '#_top'])('“%s” is no share link', (fragment) => {
  expect(fromFragment(fragment)).toBeUndefined();
});
