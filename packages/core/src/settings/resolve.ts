import { clip } from '../basics/text.js';
import type { Edition } from '../catalogue/item.js';
import type { Character } from '../model/character.js';
import { type Display, layoutNames } from '../model/display.js';
import type { Message, Where } from '../model/messages.js';
import type { System } from '../model/system.js';
import { type Capacities, readCapacities } from './capacity.js';
import { readCharacter } from './character.js';
import { parseLayout } from './layout.js';
import { SettingReader } from './setting-reader.js';
import { FROM_PROPERTIES, type GivenSettings, HAUL_VALUES } from './settings.js';
import { readOwnSettings, readRules, readSystems } from './systems.js';

export interface Resolved extends Capacities {
  name: string | undefined;
  systems: System[];
  character: Character;
  rules: ReadonlySet<string>;
  rider: string | undefined;
  edition: Edition;
  party: string | undefined;
  allow: string | undefined;
  split: 'none' | 'equal';
  applied: boolean;
  advice: boolean;
  /** The settings that systems declare, as typed. */
  own: ReadonlyMap<string, string>;
  display: Display;
  /** Where a setting was given. */
  positionOf(key: string): Where;
}

const EDITIONS: Record<Edition, RegExp> = {
  2014: /^(?:d&d )?(?:2014|5e?|5\.1|(?:5th|fifth)(?: edition)?|5e \(?2014\)?)$/,
  2024: /^(?:d&d )?(?:2024|5\.5e?|5\.2(?:\.1)?|5e \(?2024\)?)$/,
  '1e': /^(?:(?:a?d&d |adnd )?(?:1e?|(?:1st|first)(?: ed(?:ition|\.)?)?)|ad&d|osric)$/,
};
const ADVICE = { no: /^(?:no?|false|off)$/, yes: /^(?:y|yes|true|on)$/ };
const FOOTNOTES = { brief: /^(?:brief|short)$/, all: /^(?:all|yes|true|on)$/, none: /^(?:none|no|false|off)$/ };
const SPELLINGS = { british: /^(?:british|uk|gb)$/, american: /^(?:american|us)$/ };
const MEASURES = {
  imperial: /^(?:imperial|lbs?|pounds)$/,
  metric: /^(?:metric|kg)$/,
  gp: /^(?:gpw?|gp (?:wt|weight)|gold pieces?|coins?|cn)$/,
};

export function resolveSettings(
  given: GivenSettings,
  known: readonly System[],
  fence: Where,
  messages: Message[],
): Resolved {
  const reader = new SettingReader(given, fence, messages);
  const systems = readSystems(reader, known);
  const name = reader.free('name');
  const edition = reader.choice('edition', EDITIONS);
  const display = readDisplay(reader);
  reader.lenient('from', '“properties”', (text) => FROM_PROPERTIES.test(text) || undefined);
  return {
    name: name && clip(name, 200),
    systems,
    character: readCharacter(reader, systems, edition),
    rules: readRules(reader, known),
    rider: /^(?:none|no)$/i.test(reader.text('rider') ?? '') ? undefined : reader.text('rider'),
    edition,
    party: reader.free('party'),
    allow: reader.free('allow'),
    split: reader.choice('split', HAUL_VALUES.split),
    // On a character's own sheet, `Applied: yes` means something else.
    applied:
      reader.choice('applied', HAUL_VALUES.applied) === 'yes' && (given.has('party') || !given.get('strength')?.at),
    advice: reader.choice('advice', ADVICE) === 'yes',
    ...readCapacities(reader, systems, known, display.measures),
    own: readOwnSettings(reader, known),
    display,
    positionOf: reader.positionOf,
  };
}

function readDisplay(reader: SettingReader): Display {
  const parseHeading = (text: string) =>
    ([1, 2, 3, 4, 5, 6, 'none'] as const).find((depth) => String(depth) === text.replace(/^h/, ''));
  return {
    layout: reader.value('layout', layoutNames, parseLayout, layoutNames) ?? 'summary',
    title: reader.free('title'),
    heading: reader.value('heading', 'a depth from 1 to 6, or none', parseHeading, ['none']) ?? 5,
    list: reader.flag('list'),
    footnotes: reader.choice('footnotes', FOOTNOTES),
    spelling: reader.choice('spelling', SPELLINGS),
    measures: reader.choice('measures', MEASURES),
  };
}
