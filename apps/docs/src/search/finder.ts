import MiniSearch, { type SearchOptions } from 'minisearch';
import { stem } from '../spelling.ts';
import { queriesFor, wordsOf } from './query.ts';
import type { SearchSection } from './sections.ts';

const MOST_PAGES = 12;
const MOST_SECTIONS = 3;
const WORDS_BEFORE = 6;
const WORDS_SHOWN = 24;
/** The searches to try in turn: all words, all words with typos allowed, and any word. */
const ATTEMPTS: readonly SearchOptions[] = [
  { combineWith: 'AND' },
  { combineWith: 'AND', fuzzy: 0.25 },
  { combineWith: 'OR' },
];

export interface Hit {
  route: string;
  heading: string;
  /** The words around the first match. `matches` marks those that match the query. */
  excerpt: Array<{ word: string; matches: boolean }>;
}

export interface Found {
  page: string;
  route: string;
  hits: Hit[];
}

/**
 * Returns a page's ranking weight. Most readers want a rule, but the reference's many short entries would rank first.
 */
function weightOf(route: string): number {
  return route.startsWith('rules/') ? 2 : route.startsWith('reference/') ? 0.7 : 1;
}

/** Makes a function that gives the best pages for a query, each with its best sections. */
export function finderOf(sections: readonly SearchSection[]): (query: string) => Found[] {
  const index = new MiniSearch<SearchSection>({
    fields: ['page', 'heading', 'text'],
    storeFields: ['page', 'heading', 'text'],
    tokenize: wordsOf,
    processTerm: stem,
    searchOptions: { boost: { page: 2, heading: 3 }, boostDocument: weightOf, prefix: true },
  });
  index.addAll(sections);

  return (query) => {
    const queries = queriesFor(query);
    const attempt = ATTEMPTS.find((options) => index.search({ ...options, queries }).length > 0);
    const pages = new Map<string, Found>();
    for (const { id, page, heading, text, terms } of index.search({ ...attempt, queries })) {
      const route: string = id.replace(/[#?].*/, '');
      const found: Found = pages.get(route) ?? { page, route, hits: [] };
      pages.set(route, found);
      if (found.hits.length < MOST_SECTIONS) found.hits.push({ route: id, heading, excerpt: excerptOf(text, terms) });
    }
    return [...pages.values()].slice(0, MOST_PAGES);
  };
}

function excerptOf(text: string, terms: readonly string[]): Hit['excerpt'] {
  const words = text.split(' ').map((word) => ({
    word,
    matches: wordsOf(word).some((part) => terms.includes(stem(part))),
  }));
  const start = Math.max(0, words.findIndex(({ matches }) => matches) - WORDS_BEFORE);
  const cut = (isCut: boolean): Hit['excerpt'] => (isCut ? [{ word: '…', matches: false }] : []);
  return [...cut(start > 0), ...words.slice(start, start + WORDS_SHOWN), ...cut(words.length > start + WORDS_SHOWN)];
}
