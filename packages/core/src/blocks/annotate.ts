import type { OptionsInput } from '../define/options.js';
import { byPlace, type Range } from '../model/messages.js';
import { Ledger, type TypedItem } from '../read/lines/ledger.js';
import { valueTaken } from '../words/setting-values.js';
import { type CampaignName, type NameKind, namesAround } from './campaign-names.js';
import { Directory } from './directory.js';
import { namesBlocks } from './lookup.js';

/** A range within one line, and how it was interpreted. */
export interface Annotation extends Range {
  /** An `item` includes its notes. `sheet` is a pasted character sheet's own field or figure. */
  role: 'setting' | 'definition' | 'label' | 'item' | 'sheet' | 'remark' | 'comment' | 'front-matter';
  /** A setting's key, as in the options. */
  key?: string;
  /** The range of a setting's value. */
  value?: Range;
}

/** How one block of a document was read. */
export interface AnnotatedBlock {
  annotations: Annotation[];
  /** The range of each item, including its quantity and details. */
  items: TypedItem[];
  /** The value in use for each of the block's own settings, as text. */
  values: Map<string, string>;
  /** The ids of the systems that the block could use. */
  systems: string[];
  /** Returns the names of one kind that the block could refer to, from its own document and the others. */
  names(kind: NameKind): CampaignName[];
}

/**
 * Returns how each part of a block's text was interpreted, in order. Bullets, emphasis and stray punctuation are left
 * out.
 */
export function annotate(text: string, options: OptionsInput = {}): Annotation[] {
  const directory = Directory.alone({ file: '', blocks: [{ text }] }, options);
  // There are no other blocks to look up, so treat `party:` as a setting if the block has `allow` or has no Strength.
  return annotateBlock(directory, 0, () => /^\W*allow\W*:/im.test(text) || !/^\W*str(?:ength)?\b/im.test(text))
    .annotations;
}

/** Like `annotate`, but the block is read with its document's definitions. */
export function annotateIn(directory: Directory, index: number): AnnotatedBlock {
  const isParty = (names: string): boolean => namesBlocks(names, directory.home, directory);
  return annotateBlock(directory, index, isParty);
}

function annotateBlock(
  { home, library }: Directory,
  index: number,
  isParty: (names: string) => boolean,
): AnnotatedBlock {
  const { document } = home;
  const ledger = new Ledger();
  const { settings, given } = document.read(index, isParty, ledger);
  const annotations: Annotation[] = [];
  for (const { owner, setting, ...range } of ledger.tokens.sort(byPlace)) {
    if (owner === 'markup') continue;
    const role = owner === 'note' ? 'item' : owner;
    const last = annotations.at(-1);
    if (last?.role === role && last.line === range.line && last.value === setting?.value)
      last.endColumn = range.endColumn;
    else annotations.push({ role, ...range, ...setting });
  }
  const keys = annotations.flatMap(({ key }) => key ?? []);
  return {
    annotations,
    items: ledger.items,
    values: new Map(keys.map((key) => [key, valueTaken(key, settings) ?? given.get(key)?.text ?? ''])),
    systems: document.shared.systems.map(({ id }) => id),
    names: (kind) => namesAround(home, library, kind),
  };
}
