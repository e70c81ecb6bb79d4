// The reader's stages, in order.
import type { Catalogue } from '../catalogue/catalogue.js';
import type { BlockDefinitions } from '../definitions/drafts.js';
import { learn, lexiconFor } from '../definitions/learn.js';
import { type InventoryInput, listInputs } from '../input/inventory.js';
import type { Shared } from '../input/options.js';
import type { Inventory } from '../model/inventory.js';
import { hasError, type Message, type Position, rangeOf } from '../model/messages.js';
import type { ListItem } from '../score/result.js';
import { type Resolved, resolveSettings } from '../settings/resolve.js';
import { fromObject, type GivenSettings } from '../settings/settings.js';
import { tell } from '../view/doubts.js';
import { wordingOf } from '../view/wording.js';
import { audit } from './audit/index.js';
import { signsAfterSetting } from './audit/signs.js';
import { readAcross } from './gather/across.js';
import { gather } from './gather/inventory.js';
import { takeDefinitions } from './layout/definitions.js';
import { readFenceSettings } from './layout/fence.js';
import { withoutFrontMatter } from './layout/front-matter.js';
import { type Line, rangeIn } from './layout/line.js';
import { type BlockSource, readLines } from './layout/lines.js';
import { addLooseTables } from './layout/loose-tables.js';
import { takeSettings } from './layout/settings.js';
import { tablesIn } from './layout/tables.js';
import { unwrap } from './layout/wrap.js';
import type { Ledger } from './ledger.js';
import type { Lexicon } from './lexicon.js';
import { listOf } from './list-items.js';
import { type Outline, readOutline } from './outline.js';

export type { BlockSource };

/** A block that has been read, and has yet to be scored. */
export interface Sheet {
  line: number;
  source: string;
  /** Its settings as they were typed, with the defaults that it takes. */
  given: GivenSettings;
  settings: Resolved;
  inventory: Inventory;
  catalogue: Catalogue;
  list: ListItem[];
  onlyDefines: boolean;
  messages: Message[];
  /** Safe guesses that are about no one entry. */
  assumptions: string[];
}

/** A document whose definitions are known. Its blocks are read one at a time, so that each can be let go. */
export interface OpenDocument {
  /** What its blocks share, with what they define. */
  shared: Shared;
  /** A block's `name`, without reading its items. */
  nameOf(index: number): string | undefined;
  /** `isParty` says whether what follows `party:` names blocks. If not, the line is a label or a sheet's own field. */
  read(index: number, isParty?: (names: string) => boolean): Sheet;
}

interface Opened extends BlockDefinitions {
  lines: readonly Line[];
}

export function readDocument(sources: readonly BlockSource[], before: Shared, ledger?: Ledger): OpenDocument {
  const open = (source: BlockSource, defines: boolean): Opened => {
    const block: Opened = { items: [], systems: [], messages: [], lines: [] };
    const all = withoutFrontMatter(readLines(source, block.messages), before.lexicon, ledger);
    for (const line of ledger ? all : []) if (line.isEmpty) ledger?.enter(line, []);
    const lines = all.filter(({ isEmpty }) => !isEmpty);
    block.lines = defines ? takeDefinitions(lines, block, before.lexicon, ledger) : lines;
    return block;
  };
  // Only a block that defines something has to be opened before the others are read.
  const early = sources.map((source) => (/define/i.test(source.text) ? open(source, true) : undefined));
  const shared = learn(
    before,
    early.filter((block) => block !== undefined),
  );

  const start = (index: number, isParty: (names: string) => boolean) => {
    const source = sources[index] ?? { text: '' };
    const block = early[index] ?? open(source, false);
    const messages = [...block.messages];
    const fence = { line: Math.max(source.line ?? 0, 1), column: 1 };
    const onFence = readFenceSettings(source, fence, shared.lexicon, messages);
    const { given, rest, taken, doubts } = takeSettings(block.lines, { lexicon: shared.lexicon, isParty, ledger });
    const all = shared.defaults.size + onFence.size === 0 ? given : new Map([...shared.defaults, ...onFence, ...given]);
    return { source, block, messages, rest, taken, doubts, fence, given: all };
  };

  const read: OpenDocument['read'] = (index, isParty = () => false) => {
    const { source, block, messages, rest, taken, doubts, fence, given } = start(index, isParty);
    const settings = resolve(given, shared, fence, messages);
    const lexicon = lexiconFor(shared, settings.edition, settings.display.measures);
    const tables = tablesIn(rest, lexicon);
    const layout = { tables, lines: unwrap(rest, (line) => tables.has(line), lexicon, doubts) };
    addLooseTables(layout.lines, tables, lexicon);

    const outline = readOutline(layout, settings.name, lexicon, ledger);
    if (outline.refusal) messages.push(outline.refusal);
    readAcross(outline.listings, lexicon.catalogue);
    for (const line of taken)
      outline.signed.push({
        raw: line.raw,
        signs: signsAfterSetting(line.lead, lexicon),
        locate: (span) => rangeIn(line, span),
      });
    const found = { ...outline, doubts: [...doubts, ...outline.doubts] };
    return {
      ...sheetOf(found, given, settings, lexicon, messages),
      line: source.line ?? 0,
      source: source.text,
      list: settings.display.list && !hasError(messages) ? listOf(layout, outline.readings) : [],
      onlyDefines: block.items.length + block.systems.length > 0 && block.lines.length === 0,
    };
  };
  const nameOf = (index: number): string | undefined => {
    const { given, fence } = start(index, () => false);
    return resolve(given, shared, fence, []).name;
  };
  return { shared, nameOf, read };
}

export function readObject(input: InventoryInput, shared: Shared): Sheet {
  const messages: Message[] = [];
  const { items, ...own } = input ?? {};
  const given = new Map([...shared.defaults, ...fromObject(own, '', shared.lexicon.settings)]);
  const settings = resolve(given, shared, { line: 1, column: 1 }, messages);
  const lexicon = lexiconFor(shared, settings.edition, settings.display.measures);
  return sheetOf({ ...listInputs(items, lexicon, messages), totals: [] }, given, settings, lexicon, messages);
}

export function resolve(given: GivenSettings, shared: Shared, fence: Position, messages: Message[]): Resolved {
  messages.push(...shared.messages.map((message) => ({ ...message, ...rangeOf(fence) })));
  return resolveSettings(given, shared.systems, fence, messages);
}

function sheetOf(
  { listings, doubts, totals, signed }: Pick<Outline, 'listings' | 'doubts' | 'totals' | 'signed'>,
  given: GivenSettings,
  settings: Resolved,
  { catalogue }: Lexicon,
  messages: Message[],
): Sheet {
  const gathered = gather(listings, catalogue, settings.character.traits.has('quadruped'), messages);
  // Of several totals, each is a part's.
  const inventory = totals.length === 1 ? { ...gathered.inventory, statedPounds: totals[0] } : gathered.inventory;
  const told = [...doubts, ...gathered.doubts];
  const assumptions: string[] = [];
  for (const doubt of [...told, ...(hasError(messages) ? [] : audit(signed, inventory, told))]) {
    const said = doubt.code === 'unknown' ? undefined : tell(doubt, wordingOf(settings.display));
    if (typeof said === 'string') assumptions.push(said);
    else if (said) messages.push(said);
  }
  return {
    line: 0,
    source: '',
    given,
    settings,
    inventory,
    catalogue,
    list: [],
    onlyDefines: false,
    messages,
    assumptions,
  };
}
