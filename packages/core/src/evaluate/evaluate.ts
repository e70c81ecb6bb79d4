import { type Draft, takeDefinitions } from '../definitions/define-lines.js';
import { addDefinitions } from '../definitions/lexicon.js';
import { takeInventory } from '../inventory/inventory.js';
import { type InventoryInput, listInputs } from '../inventory/typed.js';
import { error, hasError, type Message, type Position } from '../messages.js';
import { type BlockSource, type Line, readLines } from '../reader/lines.js';
import { readOutline } from '../reader/outline.js';
import type { Listing } from '../reader/reading.js';
import { markTables } from '../reader/tables.js';
import { unwrap } from '../reader/unwrap.js';
import { foldFields } from '../reader/yaml-style.js';
import { resolveSettings } from '../settings/resolve.js';
import { readFenceSettings, takeSettings } from '../settings/setting-lines.js';
import { fromObject, type GivenSettings } from '../settings/settings.js';
import { listOf } from './list.js';
import { type Options, prepare, type Shared } from './options.js';
import type { Block, Result } from './result.js';
import { type Carrier, Party } from './riders.js';

/** Works out one inventory: the text of a block, or an object. Problems are returned as messages, never thrown. */
export function calculate(inventory: string | InventoryInput, options: Options = {}): Block {
  const shared = prepare(options, undefined);
  const pending =
    typeof inventory === 'string'
      ? readText(open({ text: inventory }, shared, new Map()), shared)
      : readObject(inventory, shared);
  return finish(pending, new Party([pending.carrier]));
}

/**
 * Works out the blocks of one document together, so that a mount finds its rider and an item defined in one
 * block is known in all. `frontMatter` is the value of the document's `encumbrance` key, or the `Error` that
 * reading it gave.
 */
export function calculateBlocks(
  sources: readonly BlockSource[],
  options: Options = {},
  frontMatter?: unknown,
): Block[] {
  const shared = prepare(options, frontMatter);
  const defined = new Map<string, string>();
  // Only a block that defines items has to be opened before the others are read.
  const early = sources.map((source) => (/define/i.test(source.text) ? open(source, shared, defined) : undefined));
  const read = (source: BlockSource, index: number): Pending =>
    readText(early[index] ?? open(source, shared, defined), shared);
  // Without riders each block can be finished, and its working let go, before the next is read.
  if (!shared.defaults.has('rider') && !sources.some(({ text, meta }) => /rider/i.test(text + meta))) {
    return sources.map((source, index) => finish(read(source, index), new Party([])));
  }
  const pending = sources.map(read);
  const party = new Party(pending.map(({ carrier }) => carrier));
  return pending.map((block) => finish(block, party));
}

interface Opened {
  source: BlockSource;
  fence: Position;
  lines: Line[];
  defines: boolean;
  messages: Message[];
}

interface Pending extends Pick<Block, 'line' | 'source' | 'list'> {
  carrier: Carrier;
  onlyDefines: boolean;
}

function fenceOf({ line = 0 }: Pick<BlockSource, 'line'>): Position {
  return { line: Math.max(line, 1), column: 1 };
}

/** Splits a block into lines, and learns the items that it defines. */
function open(source: BlockSource, { lexicon, systems }: Shared, seen: Map<string, string>): Opened {
  const messages: Message[] = [];
  const drafts: Draft[] = [];
  const fence = fenceOf(source);
  const lines = takeDefinitions(readLines(source, messages), drafts, lexicon);
  messages.push(...addDefinitions(lexicon, drafts, systems, { origin: '', at: fence, seen }));
  return { source, fence, lines, defines: drafts.length > 0, messages };
}

function readText({ source, fence, lines: all, defines, messages }: Opened, shared: Shared): Pending {
  const { lexicon } = shared;
  const given = readFenceSettings(source.meta ?? '', fence, messages);
  const lines = unwrap(markTables(foldFields(takeSettings(all, given, lexicon, messages)), lexicon), lexicon);
  const carrier = toCarrier(given, readOutline(lines, lexicon, messages), fence, shared, messages);
  return {
    carrier,
    line: source.line ?? 0,
    source: source.text,
    list: carrier.settings.display.list && !hasError(messages) ? listOf(lines) : [],
    onlyDefines: defines && all.length === 0,
  };
}

function readObject({ items, ...settings }: InventoryInput, shared: Shared): Pending {
  const messages: Message[] = [];
  const fence = fenceOf({});
  if (!Array.isArray(items)) messages.push(error('invalid-item', fence, '“items” must be a list of items.'));
  const listings = listInputs(Array.isArray(items) ? items : [], shared.lexicon, messages);
  return {
    carrier: toCarrier(fromObject(settings, ''), listings, fence, shared, messages),
    line: 0,
    source: '',
    list: [],
    onlyDefines: false,
  };
}

function toCarrier(
  given: GivenSettings,
  listings: readonly Listing[],
  fence: Position,
  shared: Shared,
  messages: Message[],
): Carrier {
  const { catalogue } = shared.lexicon;
  messages.push(...shared.messages.map((message) => ({ ...message, ...fence })));
  const settings = resolveSettings(new Map([...shared.defaults, ...given]), shared.systems, fence, messages);
  return { settings, inventory: takeInventory(listings, catalogue, messages), catalogue, messages };
}

function finish(pending: Pending, party: Party): Block {
  const { line, source, list, carrier } = pending;
  const { settings } = carrier;
  const messages = [...carrier.messages];
  const results: Result[] = [];
  for (const system of hasError(messages) || pending.onlyDefines ? [] : settings.systems) {
    try {
      results.push(party.score(carrier, system, messages));
    } catch (fault) {
      const cause = fault instanceof Error ? fault.message : String(fault);
      messages.push(
        error(
          'system-failed',
          settings.positionOf('system'),
          `The system “${system.id}” failed: ${cause}. Mend its definition.`,
        ),
      );
    }
  }
  // Compared systems each report the same guess.
  const distinct = new Map(
    messages.map((message) => [
      `${message.line}:${message.column} ${message.ruleId === 'unknown-item' ? message.reason.split('”')[0] : message.reason}`,
      message,
    ]),
  );
  return {
    line,
    name: settings.name ?? null,
    results: hasError(messages) ? undefined : results,
    messages: [...distinct.values()].sort((a, b) => a.line - b.line || a.column - b.column),
    source,
    display: settings.display,
    list,
  };
}
