// Reading and scoring as two steps, for a program that scores one inventory many times.

import type { OptionsInput } from '../define/options.js';
import type { Character } from '../model/character.js';
import type { Inventory } from '../model/inventory.js';
import { inOrder, type Message } from '../model/messages.js';
import type { Block } from '../model/result.js';
import { fromObject, type Settings } from '../settings/settings.js';
import type { Sheet } from '../sheets/carrier.js';
import { Directory } from './directory.js';
import { finishAlone } from './finish.js';
import type { InventoryInput } from './from-object.js';
import { readObject, resolve } from './read-document.js';

/** One block, read and not yet scored. */
export interface InventoryReading {
  readonly name: string | null;
  readonly character: Character;
  readonly inventory: Inventory;
  /** The problems that do not depend on a system. */
  readonly messages: readonly Message[];
}

const origins = new WeakMap<InventoryReading, { sheet: Sheet; directory: Directory }>();

/** Reads the text of a block, or an object. Nothing in what it returns can be changed. */
export function readInventory(input: string | InventoryInput, options: OptionsInput = {}): InventoryReading {
  const directory = Directory.alone({ file: '', blocks: typeof input === 'string' ? [{ text: input }] : [] }, options);
  const { document } = directory.home;
  const sheet = typeof input === 'string' ? document.read(0) : readObject(input, document.shared);
  const { settings, inventory, messages } = sheet;
  const reading = frozen({
    name: settings.name ?? null,
    character: settings.character,
    inventory,
    messages: inOrder(messages),
  });
  origins.set(reading, { sheet, directory });
  return reading;
}

/**
 * Scores the result of `readInventory` without reading the text again. `settings` override the block's own, and
 * `inventory` replaces its items. The weights stay those of the edition that it was read with.
 */
export function scoreInventory(
  reading: InventoryReading,
  settings: Settings = {},
  inventory = reading.inventory,
): Block {
  const origin = origins.get(reading);
  if (!origin) throw new TypeError('Expected what readInventory returned');
  const { sheet, directory } = origin;
  const { shared } = directory.home.document;
  const fence = { line: 1, column: 1 };
  const stale: Message[] = [];
  resolve(sheet.given, shared, fence, stale);
  // Keep the problems with the items, but drop those with the settings, which are checked again.
  const messages = sheet.messages.filter(
    (message) =>
      !stale.some(
        ({ ruleId, line, column }) => ruleId === message.ruleId && line === message.line && column === message.column,
      ),
  );
  const given = new Map([...sheet.given, ...fromObject(settings, '', shared.lexicon.settings)]);
  const changed = { ...sheet, inventory, messages, settings: resolve(given, shared, fence, messages) };
  return finishAlone(changed, directory);
}

/** Freezes deeply. `Object.freeze` does not stop changes to a map or a set, so their mutating methods are removed. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  const isCollection = value instanceof Map || value instanceof Set;
  if (isCollection)
    for (const method of ['set', 'add', 'delete', 'clear']) Object.defineProperty(value, method, { value: undefined });
  for (const part of isCollection ? value : Object.values(value)) frozen(part);
  return Object.freeze(value);
}
