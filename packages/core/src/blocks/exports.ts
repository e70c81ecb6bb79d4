// The definitions that pass from a note to the documents that use it.
import { groupBy, quote } from '../basics/text.js';
import type { Edition, Item } from '../catalogue/item.js';
import type { Coin } from '../catalogue/money.js';
import { keyOf } from '../catalogue/words.js';
import { START } from '../define/drafts.js';
import { type Shared, withLent } from '../define/options.js';
import type { TextLine } from '../define/systems/outline.js';
import { dataRules } from '../define/systems/rule.js';
import { limits } from '../model/limits.js';
import { error, type Message, unresolved, warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { brokenSystem, faultOf } from '../settings/broken-system.js';
import { allOf } from '../words/names.js';
import type { Header } from './header.js';

/** The definitions in one note, resolved with the notes that it uses itself. */
export interface NoteExports {
  file: string;
  systems: readonly System[];
  itemsIn(edition: Edition): readonly Item[];
  money?: TextLine;
  coins?: readonly Coin[];
  /** A problem that may make some of these definitions missing or wrong. */
  problem?: Message;
}

/** Something that several notes define differently. */
export interface Conflict {
  /** Whether a document has its own definition of the thing, which overrides the conflicting ones. */
  isSettledBy(header: Header): boolean;
  message: Message;
}

/**
 * Returns a note's definitions. `shared` includes the notes that it uses, and `inherited` is a problem with one of
 * those.
 */
export function exportsOf(header: Header, shared: Shared, inherited: Message | undefined): NoteExports {
  const { file } = header.source;
  const { shared: own, definitionErrors } = header.open(shared);
  const items = new Map<Edition, Item[]>();
  const [fault] = definitionErrors;
  const reason = `This document uses ${file}, which has an error. ${fault?.reason}`;
  return {
    file,
    systems: own.systems.filter(({ id }) => header.systemIds.has(id)).map((system) => exportedSystem(system, file)),
    money: header.definesMoney && own.coins ? own.money : undefined,
    coins: header.definesMoney ? own.coins : undefined,
    itemsIn(edition) {
      const { catalogue } = own.lexiconIn(edition);
      const ownItem = (key: string): Item | [] => (catalogue.isOwn(key) && catalogue.get(key)) || [];
      const found = items.get(edition) ?? [...new Set([...header.itemKeys].flatMap(ownItem))];
      items.set(edition, found);
      return found;
    },
    problem: inherited ?? (fault && unresolved(warning('invalid-definition', START, reason))),
  };
}

function exportedSystem(system: System, file: string): System {
  let depth = 0;
  for (let base = dataRules.get(system)?.base; base; base = dataRules.get(base)?.base) depth++;
  const fault =
    depth > limits.nesting ? `it is based on more than ${limits.nesting} others in a row.` : faultOf(system);
  if (!fault) return system;
  // If the fault already names a file, keep it, so that a chain of notes names only the one with the mistake.
  return brokenSystem(system.id, system.unit, /^in .+\.\w+, /.test(fault) ? fault : `in ${file}, ${fault}`);
}

/**
 * Adds other notes' exports to `shared`. They override the options, and the document's own definitions override them.
 */
export function withImports(shared: Shared, imported: readonly Omit<NoteExports, 'file'>[]): Shared {
  if (imported.length === 0) return shared;
  const lentItems = (edition: Edition): Item[] => imported.flatMap((exported) => exported.itemsIn(edition));
  const systems = imported
    .flatMap((exported) => exported.systems)
    .map((code) => ({ title: code.id, head: { text: '', children: [] }, code }));
  const money = imported.flatMap((exported) => exported.money ?? []);
  const [options, ...others] = shared.layers;
  const keys = new Set(options?.items.length ? lentItems('2014').flatMap(nameKeysOf) : []);
  const items = options?.items.filter(({ fields }) => !keys.has(keyOf(String(fields.get('name'))))) ?? [];
  const layers = options ? [{ ...options, items }, ...others] : others;
  return withLent(
    { ...shared, layers },
    { items: [], lentItems, systems, money, origin: ' in another file', messages: [] },
  );
}

function nameKeysOf({ name, aliases }: Item): string[] {
  return [...new Set([name, ...aliases].map(keyOf))];
}

export function conflictsAmong(imported: readonly NoteExports[]): Conflict[] {
  if (imported.length < 2) return [];
  const items = imported.flatMap(({ file, itemsIn }) =>
    itemsIn('2014').flatMap((item) =>
      nameKeysOf(item).map((key) => ({
        key,
        file,
        called: quote(item.name),
        definition: item,
        isSettledBy: ({ itemKeys }: Header) => nameKeysOf(item).some((own) => itemKeys.has(own)),
      })),
    ),
  );
  const systems = imported.flatMap(({ file, systems: own }) =>
    own.map((system) => ({
      key: `system ${system.id}`,
      file,
      called: `The system ${quote(system.id)}`,
      definition: dataRules.get(system) ?? faultOf(system),
      isSettledBy: ({ systemIds }: Header) => systemIds.has(system.id),
    })),
  );
  const monies = imported.flatMap(({ file, money }) =>
    money
      ? {
          key: 'define money',
          file,
          called: 'Money',
          definition: money.children,
          isSettledBy: ({ definesMoney }: Header) => definesMoney,
        }
      : [],
  );
  return [...groupBy([...items, ...systems, ...monies], ({ key }) => key).values()].flatMap(([first, ...others]) => {
    const differing = others.filter(({ definition }) => textOf(definition) !== textOf(first?.definition));
    if (!first || differing.length === 0) return [];
    const files = allOf([first, ...differing.slice(0, 4)].map(({ file }) => file));
    const reason = `${first.called} is defined differently in ${files}. Use only one of those notes, counting any that the config uses, or define it in this document.`;
    return { isSettledBy: first.isSettledBy, message: unresolved(error('invalid-definition', START, reason)) };
  });
}

/** Serialises a definition without its positions, so that two definitions can be compared. */
function textOf(definition: unknown): string {
  return JSON.stringify(definition, (key, value) => {
    if (key === 'at') return undefined;
    return value instanceof Map ? [...value] : (dataRules.get(value) ?? value);
  });
}
