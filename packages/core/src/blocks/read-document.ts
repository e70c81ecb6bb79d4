import type { BlockDefinitions } from '../define/drafts.js';
import { takeDefinitions } from '../define/from-lines.js';
import { learn, lexiconFor } from '../define/learn.js';
import type { Shared } from '../define/options.js';
import { hasError, type Message, type Position, rangeOf } from '../model/messages.js';
import type { Note } from '../model/note.js';
import { takeProperties } from '../properties/take.js';
import { audit } from '../read/audit/index.js';
import { signsAfterSetting } from '../read/audit/signs.js';
import { gatherInventory } from '../read/gather/inventory.js';
import type { Ledger } from '../read/lines/ledger.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { type BlockSource, readLines } from '../read/lines/lines.js';
import { type MemberNames, sharesIn } from '../read/lines/members.js';
import type { Outline } from '../read/outline.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { readFenceSettings } from '../settings/from-fence.js';
import { takeSettings } from '../settings/from-lines.js';
import { withoutFrontMatter } from '../settings/front-matter.js';
import { parseLayout, withParts } from '../settings/layout.js';
import { takeModifier } from '../settings/modifiers.js';
import { type Resolved, resolveSettings } from '../settings/resolve.js';
import { fromObject, type GivenSettings } from '../settings/settings.js';
import type { ParsedBlock, Sheet } from '../sheets/carrier.js';
import { tell } from '../words/doubts.js';
import { wordingOf } from '../words/wording.js';
import { type InventoryInput, listInputs } from './from-object.js';
import { harnessed } from './harnessed.js';
import { authorWordsIn } from './layout-data/author-words.js';
import { caveatsIn } from './layout-data/page-notes.js';
import { labelsIn } from './layout-data/shop-listings.js';
import { markUnworn } from './layout-data/unworn.js';
import { bulletListOf } from './list-items.js';
import { readLists } from './read-lists.js';

export type { BlockSource };

/** A document whose definitions are known. Its blocks are read one at a time, so that each can be freed afterwards. */
export interface OpenDocument {
  /** The options, the front matter and the definitions that all its blocks share. */
  shared: Shared;
  definitionErrors: Message[];
  /**
   * Returns a block's settings without reading its items. A `party:` line is always taken as a setting here, without
   * checking that it names other blocks.
   */
  settingsOf(index: number): Resolved;
  /** `isParty` says whether what follows `party:` names blocks. If not, the line is a label or a sheet's own field. */
  read(index: number, isParty?: (names: string) => boolean, ledger?: Ledger): Sheet;
  /** Reads a block with a changed lexicon, such as one that has other files' items. */
  readWith(index: number, words: (lexicon: Lexicon) => Lexicon): Sheet;
  /** Reads a party's block as its haul. */
  readHaul(index: number, members?: MemberNames): Sheet;
  /** Reads a character's block as if its text were `text`. */
  readEdited(index: number, text: string): Sheet;
}

interface Reading {
  isParty?: (names: string) => boolean;
  ledger?: Ledger;
  isHaul?: boolean;
  members?: MemberNames;
  text?: string;
  words?: (lexicon: Lexicon) => Lexicon;
}

interface Opened extends BlockDefinitions {
  lines: readonly Line[];
  /** The text of the lines that were taken as definitions. */
  definitions: string;
}

/** Cuts a block into lines, and takes out its definitions. */
export function openBlock(source: BlockSource, lexicon: Lexicon, ledger?: Ledger): Opened {
  const block: Opened = { items: [], systems: [], messages: [], lines: [], definitions: '' };
  const all = withoutFrontMatter(readLines(source, block.messages), lexicon, ledger);
  for (const line of ledger ? all : []) if (line.isEmpty) ledger?.enter(line, []);
  const lines = all.filter(({ isEmpty }) => !isEmpty);
  block.lines = takeDefinitions(lines, block, lexicon, ledger);
  if (block.lines.length === lines.length) return block;
  const others = new Set(block.lines);
  block.definitions = lines.flatMap((line) => (others.has(line) ? [] : line.raw)).join('\n');
  return block;
}

/** `headers` say which of the blocks define something, and what layout each has. */
export function readDocument(
  sources: readonly BlockSource[],
  headers: ReadonlyArray<{ definitions: string; given: GivenSettings }>,
  before: Shared,
  note: Note,
): OpenDocument {
  const open = (source: BlockSource, ledger?: Ledger): Opened => openBlock(source, before.lexicon, ledger);
  // Only a block that defines something has to be opened before the others are read.
  const early = sources.map((source, index) => (headers[index]?.definitions ? open(source) : undefined));
  const shared = learn(
    before,
    early.filter((block) => block !== undefined),
  );

  const start = (index: number, { isParty = () => false, ledger, text }: Reading) => {
    const typed = sources[index] ?? { text: '' };
    const source = text === undefined ? typed : { ...typed, text };
    const block = (source === typed && early[index]) || open(source, ledger);
    // The block was opened earlier with no ledger, so it is opened again to record its definitions.
    if (ledger && early[index]) open(source, ledger);
    const messages = [...block.messages];
    const fence = { line: Math.max(source.line ?? 0, 1), column: 1 };
    // `parts` is a setting only under `layout: rules`, so the layout must be known before the settings are read.
    const layout = headers[index]?.given.get('layout') ?? shared.defaults.get('layout');
    const lexicon = parseLayout(layout?.text ?? '') === 'rules' ? withParts(shared.lexicon) : shared.lexicon;
    const onFence = readFenceSettings(source, fence, lexicon, shared.systems, messages);
    const { given, rest, taken, doubts } = takeSettings(block.lines, { lexicon, isParty, ledger });
    const own = onFence.size === 0 ? given : new Map([...onFence, ...given]);
    const onlyDefines =
      rest.length === 0 && isOnlyForOthers(block, given, own.has('from') || shared.defaults.has('from'));
    const properties = onlyDefines ? undefined : takeProperties(note, own, shared.defaults, fence, messages);
    const all =
      shared.defaults.size > 0 || properties
        ? new Map([...shared.defaults, ...(properties?.given ?? []), ...own])
        : own;
    return { source, messages, rest, taken, doubts, fence, given: all, onlyDefines, properties };
  };

  const read = (index: number, reading: Reading): Sheet => {
    const { ledger } = reading;
    const { source, messages, rest, taken, doubts, fence, given, onlyDefines, properties } = start(index, reading);
    const settings = resolve(given, shared, fence, messages);
    const known = lexiconFor(shared, settings.edition, settings.display.measures);
    const lexicon = reading.words?.(known) ?? known;
    // In a treasure, as in a haul, a place only says where the loot is. Items under it still count.
    const isHaul = reading.isHaul || settings.display.layout === 'treasure';
    const members = settings.applied ? sharesIn(rest) : reading.members;
    const gear = properties?.gear(lexicon);
    const { lists, outline, goods } = readLists(rest, gear, { settings, lexicon, isHaul, members, ledger, doubts });
    if (outline.refusal) messages.push(outline.refusal);
    if (settings.display.layout === 'treasure' && !given.has('party')) markUnworn(outline.listings);
    for (const line of taken)
      outline.signed.push({
        raw: line.raw,
        signs: signsAfterSetting(line.lead, lexicon),
        locate: (span) => rangeIn(line, span),
      });
    const standing = takeModifier(settings.systems) ? doubts.filter(({ code }) => code !== 'modifier') : doubts;
    const found = { ...outline, doubts: [...standing, ...outline.doubts] };
    const sheet = sheetOf(found, given, settings, lexicon, messages, isHaul);
    sheet.assumptions.push(...(gear?.assumptions ?? []));
    return Object.assign(sheet, {
      line: source.line ?? 0,
      source: source.text,
      parsed: { lexicon, ...(lists.at(-1) as Pick<ParsedBlock, 'layout' | 'outline'>) },
      labels: goods && lists.flatMap((list) => labelsIn(list.layout, list.outline)),
      authorWords: authorWordsIn(lists, settings.party || settings.applied ? 'haul' : settings.display.layout, lexicon),
      askingPrices: goods?.askingPrices,
      typedPrices: lexicon.catalogue.money && goods?.typedPrices,
      list:
        settings.display.list && !hasError(messages)
          ? lists.flatMap((list) => bulletListOf(list.layout, list.outline.readings))
          : [],
      onlyDefines,
      inNote: gear?.inNote,
    });
  };
  const settingsOf = (index: number): Resolved => {
    const { given, fence } = start(index, { isParty: () => true });
    return resolve(given, shared, fence, []);
  };
  return {
    shared,
    definitionErrors: [...shared.messages, ...early.flatMap((block) => block?.messages ?? [])].filter(
      ({ severity }) => severity === 'error',
    ),
    settingsOf,
    readWith: (index, words) => read(index, { words }),
    read: (index, isParty, ledger) => read(index, { isParty, ledger }),
    readHaul: (index, members) => read(index, { isParty: () => true, isHaul: true, members }),
    readEdited: (index, text) => read(index, { text }),
  };
}

/** Whether a block with no gear has nothing but definitions and `use`, and so draws nothing. */
function isOnlyForOthers(block: Opened, given: GivenSettings, takesProperties: boolean): boolean {
  if (given.size === 1 && given.has('use')) return block.definitions !== '' || !takesProperties;
  return block.definitions !== '' && block.lines.length === 0;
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
  const settings = resolveSettings(given, shared.systems, fence, messages);
  if (shared.coins) settings.display.money = shared.coins.map(({ one, many, worth }) => ({ one, many, worth }));
  return settings;
}

function sheetOf(
  { listings, doubts, totals, signed }: Pick<Outline, 'listings' | 'doubts' | 'totals' | 'signed'>,
  given: GivenSettings,
  settings: Resolved,
  { catalogue }: Lexicon,
  messages: Message[],
  isHaul = false,
): Sheet {
  const pulls = settings.character.traits.has('quadruped');
  const all = pulls ? [...harnessed(given, listings, catalogue), ...listings] : listings;
  const gathered = gatherInventory(all, catalogue, { pulls, isHaul }, messages);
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
    caveats: settings.display.layout === 'shop' ? [] : caveatsIn(listings, told),
  };
}
