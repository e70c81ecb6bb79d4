import {
  type AnnotatedBlock,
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
  /** An item's kind, `setting`, or the other file that a name comes from. */
  detail?: string;
  /** What to put in the text, if that is more than the label. */
  text?: string;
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
  edition: () => ['2014', '2024', '1e'],
  measures: () => ['imperial', 'metric', 'gp'],
  advice: () => YES_OR_NO,
  list: () => YES_OR_NO,
  swimming: () => YES_OR_NO,
};

/** Normalises a name, so that its spellings and plurals compare as equal. */
const plain = (text: string): string => wordsOf(text).join(' ');

let wholeNames: ReadonlySet<string> | undefined;

function isWholeName(text: string): boolean {
  wholeNames ??= new Set(catalogueItems().flatMap(({ name, aliases }) => [name, ...aliases].map(plain)));
  return wholeNames.has(plain(text));
}

/** Returns the options that start with the typed text, then those with a later word that does, shortest first. */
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
  /** The author asked for completion, so even a finished name gets suggestions. */
  explicit?: boolean;
  /** The ids of the systems that the block could name. Used if `names` is not given. */
  systems?: readonly string[];
  /** The names in the block's document and campaign. */
  names?: AnnotatedBlock['names'];
  /** The rest of the line. */
  after?: string;
}

/** The start of a line whose value is names, or of an entry in `define system`. */
const NAMING_KEY = /^[\s*_>-]*(use|party|riders?|based on)[*_ ]*:[*_]*/i;

/** Offers a setting's values after its key, and item names anywhere else. `before` is a block's line up to the cursor. */
export function completionsAt(before: string, asked: Asked = {}): Completions | undefined {
  // Add a letter, so that a value which is still empty is recognised as a value.
  const { role, key } = annotate(`${before.trimStart()}x`).at(-1) ?? {};
  if (role === 'comment') return undefined;
  const [start, naming] = NAMING_KEY.exec(before) ?? [];
  if (naming?.toLowerCase() === 'based on') return valuesAt('based on', before.slice(-100), asked);
  if (start && naming) return namesAt(naming.toLowerCase(), before.slice(start.length), asked);
  return key ? valuesAt(key, before.slice(-100), asked) : itemsAt(before, asked);
}

function namesOf(kind: Parameters<AnnotatedBlock['names']>[0], { names }: Asked, detail?: string): Completion[] {
  return (names?.(kind) ?? []).map(({ name, file = detail }) => ({ label: name, ...(file && { detail: file }) }));
}

function valuesAt(key: string, end: string, asked: Asked): Completions | undefined {
  const { explicit, names, systems = builtInSystems.map(({ id }) => id) } = asked;
  const labelled = (labels: readonly string[]): Completion[] => labels.map((label) => ({ label }));
  const isSystem = key === 'system' || key === 'based on';
  const ofSystems = isSystem ? (names ? namesOf('system', asked) : labelled(systems)) : [];
  const values = [...ofSystems, ...labelled(key === 'system' ? ['all'] : (VALUES[key]?.() ?? []))];
  const [typed = ''] = /[\w-]*$/.exec(end) ?? [];
  const isFinished = typed === '' ? /\w\s+$/.test(end) : values.some(({ label }) => label === typed.toLowerCase());
  return isFinished && !explicit ? undefined : offer(values, typed);
}

/** Suggests notes after `use` and inside a link. Otherwise suggests the blocks that the line does not name yet. */
function namesAt(key: string, value: string, asked: Asked): Completions | undefined {
  const notes = (): Completion[] => namesOf(key === 'use' ? 'used note' : 'note', asked);
  const inLink = /\[\[([^[\]]*)$/.exec(value)?.[1];
  const closing = asked.after?.startsWith(']') ? '' : ']]';
  if (inLink !== undefined)
    return offer(
      notes().map((note) => ({ ...note, text: note.label + closing })),
      inLink,
    );
  const parts = value.split(/[,;]| and /).map((part) => part.trimStart());
  const typed = parts.pop() ?? '';
  const all =
    key === 'use'
      ? notes().map((note) => ({ ...note, text: `[[${note.label}]]` }))
      : [...namesOf('block', asked), ...(key === 'party' && parts.length === 0 ? [{ label: 'all' }] : [])];
  const named = new Set((asked.explicit ? parts : [...parts, typed]).map((part) => plain(part)));
  if (key !== 'use' && !asked.explicit && all.some(({ label }) => plain(label) === plain(typed))) return undefined;
  return offer(
    all.filter(({ label }) => key === 'use' || !named.has(plain(label))),
    typed,
  );
}

function itemsAt(before: string, asked: Asked): Completions | undefined {
  const [typed = ''] = /\b[a-z][a-z' -]+$/i.exec(before.slice(-100).replace(/^.*\bcounts as (?:an? )?/i, '')) ?? [];
  if (!asked.explicit && typed === '') return undefined;
  const own = namesOf('item', asked, 'your item');
  const isWhole = isWholeName(typed) || own.some(({ label }) => plain(label) === plain(typed));
  if (!asked.explicit && isWhole && !typed.endsWith(' ')) return undefined;
  const redefined = new Set(own.map(({ label }) => label));
  const builtIn = catalogueItems().flatMap(({ name, kind }) =>
    redefined.has(name) ? [] : { label: name, detail: kind },
  );
  const keys = typed === before ? settingKeys.map((each) => ({ label: `${each}: `, detail: 'setting' })) : [];
  return offer([...own, ...builtIn, ...keys], typed);
}

/** As `completionsAt`, for a line of a document. There is nothing to offer outside a block's own text. */
export function completionsIn(
  analysis: Analysis,
  line: number,
  before: string,
  explicit = false,
  after = '',
): Completions | undefined {
  const index = analysis.indexAt(line);
  const source = analysis.sources[index];
  const row = line - (source?.line ?? line) - 1;
  if (!source || row < 0 || row >= source.text.split('\n').length) return undefined;
  const ownName = analysis.blocks[index]?.name;
  // A block cannot be its own member or rider.
  const names: Asked['names'] = (kind) =>
    analysis
      .annotated(index)
      .names(kind)
      .filter(({ name }) => kind !== 'block' || name !== ownName);
  return completionsAt(before.slice(source.margins?.[row]), { explicit, names, after });
}

function offer(all: readonly Completion[], typed: string): Completions | undefined {
  const options = matching(all, typed);
  return options.length > 0 ? { typed, options } : undefined;
}
