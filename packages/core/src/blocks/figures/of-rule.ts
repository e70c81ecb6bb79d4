// The figures that need no block: `load of 23 torches`, `price of plate armour` and a system's values.
import { formatNumber, sum } from '../../basics/numbers.js';
import { firstFew, quote } from '../../basics/text.js';
import { idOf } from '../../catalogue/item.js';
import { nearest } from '../../catalogue/suggest.js';
import type { Message } from '../../model/messages.js';
import type { System } from '../../model/system.js';
import { priceOf } from '../../party/goods.js';
import { OF_A_CARRIER } from '../../party/party.js';
import { carriedIn, thingsOf } from '../../party/worth.js';
import type { GivenSettings } from '../../settings/settings.js';
import type { Sheet } from '../../sheets/carrier.js';
import { asFraction } from '../../words/loads.js';
import type { Directory } from '../directory.js';
import type { DocumentOpener } from '../editable.js';
import { finish } from '../finish.js';
import type { DocumentSource } from '../header.js';
import { Links } from '../links.js';
import { readDocument } from '../read-document.js';
import type { Answer } from './figure.js';
import { figureOfBlock } from './of-block.js';
import { unpricedAmong } from './quotable.js';

/** Defaults that would make a list in a sentence into something else, such as a haul or a shop. */
const NOT_FOR_A_LIST = ['party', 'rider', 'from', 'advice', 'applied', 'layout', 'parts', 'capacity'];
/** If neither the front matter nor the options give these settings, the value that all the blocks share is used. */
const AGREED = ['system', 'edition', 'measures'];
/** The block index for a list in a sentence, which is not one of the document's blocks. */
const NO_BLOCK = -1;

/** Works out figures with one document's systems, items and money. The document is opened when first needed. */
export class RuleFigures {
  /** Cached by the id of the system that was looked up in other files. The key '' is for the document alone. */
  readonly #directories = new Map<string, Directory>();

  constructor(
    private readonly open: DocumentOpener,
    private readonly source: DocumentSource,
  ) {}

  load(text: string): Answer {
    const [list, system] = splitSystem(text);
    const { directory, sheet } = this.#read(list, system);
    if (!sheet.given.has('system') && !this.#usesDefaultSystem())
      return { reason: 'This document has several systems. End the figure with “under” and the name of one.' };
    const block = finish(new Links(directory).link(sheet, { page: directory.home, index: NO_BLOCK }));
    return problemIn(sheet, block.messages) ?? figureOfBlock(block, 'total');
  }

  price(text: string): Answer {
    const { sheet } = this.#read(...splitSystem(text));
    const problem = problemIn(sheet, sheet.messages);
    if (problem) return problem;
    // Include what is not carried, since a mule has a price too.
    const entries = [...carriedIn(sheet.inventory), ...sheet.inventory.notCarried];
    const [unpriced] = unpricedAmong(entries);
    if (unpriced)
      return { reason: `${quote(unpriced)} has no price. Define the item, and give it a price.`, mayBeElsewhere: true };
    return { text: rounded(sum(thingsOf(entries), ({ entry }) => (priceOf(entry) ?? 0) * entry.quantity)) };
  }

  /** Undefined unless the words start with a system's id. */
  value(words: readonly string[]): Answer | undefined {
    for (let length = words.length - 1; length > 0; length--) {
      const id = idOf(
        words
          .slice(0, length)
          .join(' ')
          .replace(/['’]s$/i, ''),
      );
      const { home } = length === 1 ? this.#directoryWith(id) : this.#directory('');
      const system = home.shared.systems.find((each) => each.id === id);
      if (!system) continue;
      const isBroken = home.document.definitionErrors.length > 0;
      if (isBroken) return { reason: 'A definition has an error. Fix that first.', mayBeElsewhere: true };
      return valueIn(system, words.slice(length).join(' ').toLowerCase());
    }
    return undefined;
  }

  #read(list: string, system: string | undefined): { directory: Directory; sheet: Sheet } {
    const directory = system ? this.#directoryWith(idOf(system)) : this.#directory('');
    const defaults = this.#defaults();
    if (system) defaults.set('system', { text: idOf(system), origin: '' });
    const { shared } = directory.home;
    // The warnings about the front matter are reported with the blocks.
    const messages = shared.messages.filter(({ severity }) => severity === 'error');
    const sheet = readDocument([{ text: list }], [], { ...shared, defaults, messages }, {}).read(0);
    return { directory, sheet: directory.home.withUseProblems(sheet, NO_BLOCK) };
  }

  #defaults(): GivenSettings {
    const { header, shared } = this.#directory('').home;
    const defaults = new Map([...shared.defaults].filter(([key]) => !NOT_FOR_A_LIST.includes(key)));
    const blocks = this.#settingsOfBlocks();
    for (const key of AGREED) {
      const text = blocks[0]?.get(key)?.text;
      const isAgreed = blocks.every((given) => given.get(key)?.text.toLowerCase() === text?.toLowerCase());
      if (text && isAgreed && !defaults.has(key)) defaults.set(key, { text, origin: '' });
    }
    const [only = '', other] = header.systemIds;
    if (only && !other && blocks.length === 0 && !defaults.has('system'))
      defaults.set('system', { text: only, origin: '' });
    return defaults;
  }

  /**
   * Whether the built-in default system applies: some block names no system, or there are no blocks and no defined
   * systems.
   */
  #usesDefaultSystem(): boolean {
    const blocks = this.#settingsOfBlocks();
    if (blocks.length > 0) return blocks.some((given) => !given.has('system'));
    return this.#directory('').home.header.systemIds.size === 0;
  }

  /** Returns each block's settings, leaving out blocks that have only definitions or `use`. */
  #settingsOfBlocks(): GivenSettings[] {
    return this.#directory('').home.header.blocks.flatMap(({ given, definitions }) => {
      const hasSettings = given.size > (given.has('use') ? 1 : 0);
      return hasSettings || (!definitions && !given.has('use')) ? [given] : [];
    });
  }

  /** A system in another file is found as it would be if a block named it. */
  #directoryWith(id: string): Directory {
    const own = this.#directory('');
    return !own.hasOthers || own.home.shared.systems.some((system) => system.id === id) ? own : this.#directory(id);
  }

  #directory(system: string): Directory {
    const { source } = this;
    const directory =
      this.#directories.get(system) ??
      this.open(system ? { ...source, blocks: [...source.blocks, { text: `system: ${system}` }] } : source);
    this.#directories.set(system, directory);
    return directory;
  }
}

/** Splits `23 torches under slots` into its list and its system. An `under` in brackets is part of the list. */
function splitSystem(text: string): [list: string, system: string | undefined] {
  const [, list = text, system] = /^(.*[^,]),? under ([^(),]+)$/i.exec(text) ?? [];
  return [list, system];
}

/** A sentence cannot show a warning, so a list with any warning gives no figure. */
function problemIn({ inventory }: Sheet, messages: readonly Message[]): Answer | undefined {
  const problems = messages.filter(({ severity, ruleId }) => severity !== 'info' && !OF_A_CARRIER.includes(ruleId));
  const problem = problems.find((each) => each.unresolved) ?? problems[0];
  if (problem) return { reason: problem.reason, isMissing: problem.unresolved, mayBeElsewhere: true };
  return inventory.entries.length + inventory.notCarried.length === 0 ? { reason: 'It lists nothing.' } : undefined;
}

function valueIn({ id, values = {} }: System, name: string): Answer {
  const names = Object.keys(values);
  const found = names.find((each) => idOf(each) === idOf(name));
  if (found) return { text: valueText(values[found] as number) };
  const meant = nearest(name, names);
  const others = names.length > 0 ? `It has ${firstFew(names.map(quote), 8)}.` : 'Give it one under “values”.';
  const advice = meant ? `Did you mean ${quote(meant)}?` : others;
  return { reason: `The system ${quote(id)} has no value ${quote(name)} that is a single number. ${advice}` };
}

/** A value with no short decimal form, such as 1/3, is written as a fraction. */
function valueText(value: number): string {
  const size = Math.abs(value);
  const isShort = Number(size.toFixed(3)) === size;
  // `asFraction` gives the nearest simple fraction, so check that it equals the value.
  const [top = 0, bottom = 1] = asFraction(size)?.split('/').map(Number) ?? [];
  const long = Math.abs(top / bottom - size) < 1e-5 ? `${top}/${bottom}` : rounded(size);
  return (value < 0 ? '−' : '') + (isShort ? formatNumber(size) : long);
}

/** Rounds to two decimal places, or to two significant digits if the number is too small for that. */
function rounded(value: number): string {
  return formatNumber(Number(value < 0.1 ? value.toPrecision(2) : value.toFixed(2)));
}
