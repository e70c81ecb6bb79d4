import type { LayoutName } from '../model/display.js';
import type { Range, Where } from '../model/messages.js';
import { settingText } from './schemas.js';
import { usesText } from './uses.js';

/** A block's settings. Front matter and options can give defaults for any of them. */
export interface Settings {
  /** Titles the table, and lets a mount name its rider. */
  name?: string;
  /**
   * A system id, several to compare, or `all`.
   * @default 'units'
   */
  system?: string | readonly string[];
  /** `16`, `'16 (+3)'` or `'18/76'`. Without it there is a total, but no capacity or status. */
  strength?: number | string;
  /** @default the race's size, or else 'medium' */
  size?: string;
  race?: string;
  /** Feet, or text such as `'9 m'` or the old-school `'12"'`. */
  speed?: number | string;
  /** `powerful build`, `quadruped`. */
  traits?: string | readonly string[];
  /** House rules. Each applies only to a system that has it. */
  rules?: string | readonly string[];
  /** The `name` of another block in the same document. */
  rider?: string;
  /** @default false */
  swimming?: boolean;
  /** Replaces the computed capacity: `40`, or `'40 slots, 300 lb'` when comparing. `'+2'`, `'-5'` or `'x2'` changes it. */
  capacity?: number | string;
  /** @default 'summary' */
  layout?: LayoutName;
  /** With `layout: rules`, the only parts of the rule to draw. */
  parts?: string | readonly string[];
  /** The table's title, or `none`. `{name}` is replaced with the name. @default "{name}'s carried weight" */
  title?: string;
  /**
   * The depth of the title's heading, or `none` for a bold paragraph.
   * @default 5
   */
  heading?: 1 | 2 | 3 | 4 | 5 | 6 | 'none';
  /**
   * Whether to show the item list above the table.
   * @default false
   */
  list?: boolean;
  /** The other abilities and the level, for a system that asks for them. */
  dex?: number | string;
  con?: number | string;
  int?: number | string;
  wis?: number | string;
  cha?: number | string;
  level?: number | string;
  /**
   * `brief` shows what readers need, `all` adds the working, and `none` shows nothing. Warnings are still reported.
   * @default 'brief'
   */
  footnotes?: 'brief' | 'all' | 'none';
  /** @default 'british' */
  spelling?: 'british' | 'american';
  /** The edition that weights, packs and prices come from. @default 2014 */
  edition?: 2014 | 2024 | '2014' | '2024' | '1e';
  /** @default 'imperial' */
  measures?: 'imperial' | 'metric' | 'gp';
  /** The names of other blocks, or `all`. The block's own items are then the haul. */
  party?: string | readonly string[];
  /** The worst status that a share of the haul may give a member. */
  allow?: string;
  /** Give each person a share of the haul of equal worth. */
  split?: 'equal';
  /** The block is the record of a haul that has been handed out. `apply` writes it. */
  applied?: boolean;
  /**
   * Whether to say what to leave, to reach the next lighter status.
   * @default false
   */
  advice?: boolean;
  /** Take the character and their gear from the note's own front matter. */
  from?: 'properties';
  /** Other notes whose definitions the whole document takes, as `[[links]]` or paths. */
  use?: string | readonly string[];
}

export type SettingKey = keyof Settings;

export const settingKeys = [
  'name',
  'system',
  'strength',
  'size',
  'race',
  'speed',
  'traits',
  'rules',
  'rider',
  'swimming',
  'capacity',
  'layout',
  'title',
  'heading',
  'list',
  'dex',
  'con',
  'int',
  'wis',
  'cha',
  'level',
  'footnotes',
  'spelling',
  'edition',
  'measures',
  'party',
  'allow',
  'split',
  'applied',
  'advice',
  'from',
  'use',
] as const satisfies readonly SettingKey[];

export const KEYS: ReadonlyMap<string, SettingKey> = new Map([
  ...settingKeys.map((key) => [key, key] as const),
  ['str', 'strength'],
  ['dexterity', 'dex'],
  ['constitution', 'con'],
  ['intelligence', 'int'],
  ['wisdom', 'wis'],
  ['charisma', 'cha'],
  ['strength score', 'strength'],
  ['character name', 'name'],
  ['species', 'race'],
  ['trait', 'traits'],
  ['rule', 'rules'],
  ['house rule', 'rules'],
  ['homebrew rule', 'rules'],
  ['homebrew rules', 'rules'],
  ['house rules', 'rules'],
  ['riders', 'rider'],
]);

/** A setting's text, and where to report a problem with it. */
export interface Given {
  text: string;
  at?: Where;
  /** The range of its value, for a fix. */
  valueAt?: Range;
  /** Where it comes from, if not from the block: ` in the front matter`. */
  origin: string;
  /** Whether it was a number in YAML or JSON, in which case it may have lost a plus sign. */
  isNumber?: boolean;
  /** For `use`, the line that names each note. */
  lines?: ReadonlyMap<string, Range>;
}

/** The placeholder for a value that is not text, such as a map or a date. */
export const NOT_TEXT = '{…}';

export const FROM_PROPERTIES = /^(?:(?:the )?(?:propert(?:y|ies)|front[- ]?matter))\.?$/;

/** A character sheet may use these words for fields of its own, so a line is a setting only with one of these values. */
export const HAUL_VALUES = {
  split: { none: /^(?:no|none)$/, equal: /^(?:equal|even)(?:ly)?$/ },
  applied: { no: /^(?:no|false)$/, yes: /^(?:yes|true)$/ },
};

export const IN_OPTIONS = ' in the options';
export const IN_FRONT_MATTER = ' in the front matter';

export type GivenSettings = Map<string, Given>;

/** Settings from an object, as the text that a block would give. `own` are the keys that systems declare. */
export function fromObject(values: object, origin: string, own?: ReadonlySet<string>): GivenSettings {
  const latest = new Map<string, unknown>();
  for (const [name, value] of Object.entries(values)) {
    const key = KEYS.get(name.toLowerCase()) ?? (own?.has(name.toLowerCase()) && name.toLowerCase());
    if (key && value !== undefined && value !== null) latest.set(key, value);
  }
  const given: GivenSettings = new Map();
  for (const [key, value] of latest) {
    const text = key === 'use' ? usesText(value) : (settingText(value) ?? NOT_TEXT);
    if (text) given.set(key, { text, origin, isNumber: typeof value === 'number' });
  }
  return given;
}
