import {
  annotate,
  builtInSystems,
  catalogueItems,
  houseRulesOf,
  layoutNames,
  settingKeys,
  sizes,
  wordsOf,
} from '@encumbrance/core';
import type { Analysis } from './analysis.js';

export interface Completion {
  label: string;
  /** An item's kind, or `setting`. */
  detail?: string;
}

export interface Completions {
  /** What the author has typed of it, which the chosen label replaces. It ends at the cursor. */
  typed: string;
  /** The best first. */
  options: Completion[];
}

const YES_OR_NO = ['yes', 'no'];
const VALUES: Readonly<Record<string, () => readonly string[]>> = {
  rules: () => [...new Set(builtInSystems.flatMap((system) => Object.keys(houseRulesOf(system))))],
  from: () => ['properties'],
  size: () => sizes,
  layout: () => layoutNames,
  footnotes: () => ['brief', 'all', 'none'],
  spelling: () => ['british', 'american'],
  edition: () => ['2014', '2024'],
  measures: () => ['imperial', 'metric', 'gp'],
  advice: () => YES_OR_NO,
  list: () => YES_OR_NO,
  swimming: () => YES_OR_NO,
};

/** One form for a name's spellings and plurals. */
const plain = (text: string): string => wordsOf(text).join(' ');

let wholeNames: ReadonlySet<string> | undefined;

function isWholeName(text: string): boolean {
  wholeNames ??= new Set(catalogueItems().flatMap(({ name, aliases }) => [name, ...aliases].map(plain)));
  return wholeNames.has(plain(text));
}

/** Those that start with what was typed, then those with a later word that does, the shortest first. */
function matching(options: readonly Completion[], typed: string): Completion[] {
  const placeIn = (label: string): number => ` ${label}`.toLowerCase().indexOf(` ${typed.toLowerCase()}`);
  const placeOf = (label: string): number =>
    Math.max(placeIn(label), placeIn(plain(label)), placeIn(label.replace(/our\b/, 'or')));
  return options
    .map((option) => ({ option, place: Math.min(1, placeOf(option.label)) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place || a.option.label.length - b.option.label.length)
    .map(({ option }) => option);
}

interface Asked {
  /** The author asked, so a name that is whole already gets offers too. */
  explicit?: boolean;
  /** The ids of the systems that the block could name. */
  systems?: readonly string[];
}

/** Offers a setting's values after its key, and item names anywhere else. `before` is a block's line up to the cursor. */
export function completionsAt(
  before: string,
  { explicit = false, systems = builtInSystems.map(({ id }) => id) }: Asked = {},
): Completions | undefined {
  // Add a letter, so that a value which is still empty is recognised as a value.
  const { role, key } = annotate(`${before.trimStart()}x`).at(-1) ?? {};
  if (role === 'comment') return undefined;
  const end = before.slice(-100);
  if (key) {
    const values = key === 'system' ? [...systems, 'all'] : (VALUES[key]?.() ?? []);
    const [typed = ''] = /[\w-]*$/.exec(end) ?? [];
    const isFinished = typed === '' ? /\w\s+$/.test(end) : values.includes(typed.toLowerCase());
    return isFinished && !explicit
      ? undefined
      : offer(
          values.map((label) => ({ label })),
          typed,
        );
  }
  const [typed = ''] = /\b[a-z][a-z' -]+$/i.exec(end.replace(/^.*\bcounts as (?:an? )?/i, '')) ?? [];
  if (!explicit && (typed === '' || (isWholeName(typed) && !typed.endsWith(' ')))) return undefined;
  const items = catalogueItems().map(({ name, kind }) => ({ label: name, detail: kind }));
  const keys = settingKeys.map((each) => ({ label: `${each}: `, detail: 'setting' }));
  return offer(typed === before ? [...items, ...keys] : items, typed);
}

/** As `completionsAt`, for a line of a document. There is nothing to offer outside a block's own text. */
export function completionsIn(
  analysis: Analysis,
  line: number,
  before: string,
  explicit = false,
): Completions | undefined {
  const index = analysis.indexAt(line);
  const source = analysis.sources[index];
  const row = line - (source?.line ?? line) - 1;
  if (!source || row < 0 || row >= source.text.split('\n').length) return undefined;
  return completionsAt(before.slice(source.margins?.[row]), { explicit, systems: analysis.annotated(index).systems });
}

function offer(all: readonly Completion[], typed: string): Completions | undefined {
  const options = matching(all, typed);
  return options.length > 0 ? { typed, options } : undefined;
}
