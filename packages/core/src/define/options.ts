import { isUnchanged, type Snapshot, snapshotOf } from '../basics/snapshot.js';
import { error, type Message } from '../model/messages.js';
import type { System } from '../model/system.js';
import { resolveSettings } from '../settings/resolve.js';
import { isMap, settingText } from '../settings/schemas.js';
import {
  fromObject,
  type GivenSettings,
  IN_FRONT_MATTER,
  IN_OPTIONS,
  KEYS,
  type Settings,
} from '../settings/settings.js';
import { unknownSetting } from '../settings/unknown.js';
import { type Definitions, define } from './define.js';
import type { ItemDefinition } from './definition.js';
import { type DefinitionSource, definesAnything, MOST_PROBLEMS, START } from './drafts.js';
import { itemDrafts, moneyLines } from './from-options.js';
import { type SystemDefinition, systemDrafts } from './systems/objects.js';

/** The options of core's functions: defaults for every block, and the author's own items, money and systems. */
export interface OptionsInput extends Settings {
  /** A list, or a map from each item's name to its other fields. */
  items?: readonly ItemDefinition[] | Readonly<Record<string, Omit<ItemDefinition, 'name'>>>;
  /** Coins in place of the standard ones: `['penny, pence, d', 'shilling, s: 12 pence']`, or a map from names to worth. */
  money?: readonly string[] | Readonly<Record<string, string | number | null>>;
  /** A list of systems made with `defineSystem`, or a map from each id to one in code or as data. One with a built-in system's id replaces it. */
  systems?: readonly System[] | Readonly<Record<string, System | SystemDefinition>>;
}

/** The options or the front matter. */
interface Layer extends DefinitionSource {
  settings: Readonly<Record<string, unknown>>;
}

/** What the blocks of one document share. */
export interface Shared extends Definitions {
  defaults: GivenSettings;
  /** Problems with the options or the front matter, which affect every block. */
  messages: Message[];
  layers: readonly Layer[];
}

export function prepare(options: OptionsInput, frontMatter: unknown): Shared {
  const [ofOptions, ofFrontMatter] = [layerOf(options, IN_OPTIONS), layerOf(frontMatter, IN_FRONT_MATTER)];
  const layers = [ofOptions, ofFrontMatter];
  if (definesAnything(ofFrontMatter)) return share(layers, []);
  const { definitions, problems } = defineOptions(options, ofOptions);
  const checked = { ...ofOptions, messages: [...ofOptions.messages, ...problems] };
  return withSettings(definitions, [checked, ofFrontMatter], layers);
}

/** What the options define, and the problems with those definitions. */
interface DefinedOptions {
  snapshot: Snapshot | undefined;
  definitions: Definitions;
  problems: readonly Message[];
}

let lastDefined: DefinedOptions | undefined;

/**
 * Caches the last result, because a site or a program passes the same definitions with every page or block. The
 * snapshot notices if the caller has changed them in the meantime.
 */
function defineOptions(options: OptionsInput, layer: Layer): DefinedOptions {
  const snapshot = snapshotOf(isMap(options) ? [options.items, options.money, options.systems] : []);
  if (lastDefined && isUnchanged(lastDefined.snapshot, snapshot)) return lastDefined;
  const problems: Message[] = [];
  lastDefined = { snapshot, definitions: define([{ ...layer, messages: problems }]), problems };
  return lastDefined;
}

/** Adds definitions from other documents. They override the options, and the front matter overrides them. */
export function withLent({ layers }: Shared, lent: DefinitionSource): Shared {
  return share(layers.toSpliced(-1, 0, { ...lent, settings: {} }), []);
}

/** Reads the options and the front matter together with what the blocks define. */
export function share(layers: readonly Layer[], blocks: readonly DefinitionSource[]): Shared {
  const checked = layers.map((layer) => ({ ...layer, messages: [...layer.messages] }));
  return withSettings(define([...checked, ...blocks]), checked, layers);
}

/** Adds the layers' settings to the definitions. `checked` are the same layers, with their definitions' problems. */
function withSettings(definitions: Definitions, checked: readonly Layer[], layers: readonly Layer[]): Shared {
  const own = definitions.lexicon.settings;
  const defaults = new Map(checked.flatMap(({ settings, origin }) => [...fromObject(settings, origin, own)]));
  const messages = checked.flatMap(({ settings, origin, messages: problems }) => {
    const unknown = Object.keys(settings).filter(
      (name) => !KEYS.has(name.toLowerCase()) && !own.has(name.toLowerCase()),
    );
    return [...problems, ...unknown.slice(0, MOST_PROBLEMS).map((name) => unknownSetting(name, origin, START))];
  });
  // Put errors first. If the limit on messages cut one off, the blocks would be drawn in spite of it.
  messages.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return { defaults, messages: messages.slice(0, MOST_PROBLEMS), layers, ...definitions };
}

function layerOf(values: unknown, origin: string): Layer {
  const layer: Layer = { settings: {}, items: [], systems: [], origin, messages: [] };
  if (values === undefined || values === null) return layer;
  if (!isMap(values)) return { ...layer, messages: [notSettings(values, origin)] };
  const { items, systems, money: coins, ...settings } = values;
  const money = moneyLines(coins);
  // `systems: slots, 5e` is a typo for `system`.
  if (origin === IN_FRONT_MATTER && settingText(systems))
    return { ...layer, money, items: itemDrafts(items), settings: { ...settings, systems } };
  return { ...layer, settings, money, items: itemDrafts(items), systems: systemDrafts(systems) };
}

function notSettings(values: unknown, origin: string): Message {
  if (origin === IN_OPTIONS)
    return error('invalid-setting', START, 'The options must be an object of settings, such as { system: "slots" }.');
  const reason =
    values instanceof Error
      ? `The front matter cannot be read: ${values.message}. Fix its YAML.`
      : '“encumbrance” in the front matter must have settings indented under it, such as “system: slots”.';
  return error('invalid-front-matter', START, reason);
}

/** The problems that these options would give every block. */
export function checkOptions(options: OptionsInput): Message[] {
  const { systems, defaults, messages } = prepare(options, undefined);
  resolveSettings(defaults, systems, START, messages);
  return messages;
}
