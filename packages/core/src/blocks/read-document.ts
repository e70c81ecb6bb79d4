import type { BlockDefinitions } from '../define/drafts.js';
import { takeDefinitions } from '../define/from-lines.js';
import { learn, lexiconFor } from '../define/learn.js';
import type { Shared } from '../define/options.js';
import { hasError, type Message, type Position, rangeOf } from '../model/messages.js';
import type { Sheet } from '../party/carrier.js';
import { audit } from '../read/audit/index.js';
import { signsAfterSetting } from '../read/audit/signs.js';
import { readAcross } from '../read/gather/across.js';
import { gather } from '../read/gather/inventory.js';
import { addLooseTables } from '../read/layout/loose-tables.js';
import { tablesIn } from '../read/layout/tables.js';
import { unwrap } from '../read/layout/wrap.js';
import type { Ledger } from '../read/lines/ledger.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { type BlockSource, readLines } from '../read/lines/lines.js';
import { type Outline, readOutline } from '../read/outline.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { readFenceSettings } from '../settings/from-fence.js';
import { takeSettings } from '../settings/from-lines.js';
import { withoutFrontMatter } from '../settings/front-matter.js';
import { isRule, withParts } from '../settings/layout.js';
import { type Resolved, resolveSettings } from '../settings/resolve.js';
import { fromObject, type GivenSettings } from '../settings/settings.js';
import { tell } from '../words/doubts.js';
import { wordingOf } from '../words/wording.js';
import { type InventoryInput, listInputs } from './from-object.js';
import { harnessed } from './harnessed.js';
import { asGoods, labelsIn } from './layout-data/shop-listings.js';
import { listOf } from './list-items.js';

export type { BlockSource };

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
    const lexicon = isRule(source, shared.defaults) ? withParts(shared.lexicon) : shared.lexicon;
    const onFence = readFenceSettings(source, fence, lexicon, messages);
    const { given, rest, taken, doubts } = takeSettings(block.lines, { lexicon, isParty, ledger });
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
    const isShop = settings.display.layout === 'shop';
    if (isShop) Object.assign(outline, { listings: asGoods(outline), signed: [] });
    else readAcross(outline.listings, lexicon.catalogue);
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
      labels: isShop ? labelsIn(layout.lines, outline) : undefined,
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
  const given = new Map([
    ...shared.defaults,
    ...fromObject(own, '', ('parts' in own ? withParts(shared.lexicon) : shared.lexicon).settings),
  ]);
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
  const pulls = settings.character.traits.has('quadruped');
  const all = pulls ? [...harnessed(given, listings, catalogue), ...listings] : listings;
  const gathered = gather(all, catalogue, pulls, messages);
  // If the sheet states several totals, they are subtotals, so none is used.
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
