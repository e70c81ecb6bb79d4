// A character's name and figures, from a note's properties.
import { quote } from '../basics/text.js';
import { type Message, type Range, type Where, warning } from '../model/messages.js';
import { type Note, noteName, type PropertyPath } from '../model/note.js';
import { isMap, settingText } from '../settings/schemas.js';
import { type Given, type GivenSettings, NOT_TEXT } from '../settings/settings.js';
import { abilityOf, holdsScores, isTitle, settingOf } from './names.js';

const IN_PROPERTIES = ' in the properties';

interface Field {
  key: string;
  path: PropertyPath;
  value: unknown;
}

export function propertiesOf({ properties }: Note): Array<[string, unknown]> {
  return isMap(properties) ? Object.entries(properties) : [];
}

/** The settings that the properties state. `fallback` is where to report one whose place is not known. */
export function propertySettings(note: Note, fallback: Where, messages: Message[]): GivenSettings {
  const given: GivenSettings = new Map();
  for (const { key, path, value } of propertiesOf(note).flatMap(fieldsOf)) {
    const text = textOf(value);
    if (!text) continue;
    const place = note.placeOf?.(path);
    const at: Where = place ? { ...place.value, ...startOf(place.key ?? place.value) } : fallback;
    const earlier = given.get(key)?.text;
    if (earlier === undefined) given.set(key, { text, at, origin: IN_PROPERTIES });
    else if (earlier.toLowerCase() !== text.toLowerCase()) {
      const reason = `${quote(`${path.at(-1)}: ${text}`)}${IN_PROPERTIES} is not used, since an earlier one gives ${quote(earlier)}. Remove one.`;
      messages.push(warning('duplicate-setting', at, reason));
    }
  }
  return given;
}

/** The name for a character whose properties have none. */
export function nameOfNote(note: Note): Given | undefined {
  const title = textOf(propertiesOf(note).find(([name]) => isTitle(name))?.[1]);
  const text = (title !== NOT_TEXT && title) || noteName(note.file);
  return text ? { text, origin: IN_PROPERTIES } : undefined;
}

function startOf({ line, column }: Range): Where {
  return { line, column };
}

function fieldsOf([name, value]: [string, unknown]): Field[] {
  const key = settingOf(name);
  const walk = key === 'speed' && isMap(value) && Object.keys(value).find((mode) => /^walk(?:ing)?$/i.test(mode));
  if (key) return [walk ? { key, path: [name, walk], value: value[walk] } : { key, path: [name], value }];
  if (!holdsScores(name)) return [];
  const scoresIn = (scores: unknown, path: PropertyPath): Field[] =>
    Object.entries(isMap(scores) ? scores : {}).flatMap(([step, score]) => field(step, score, path));
  if (!Array.isArray(value)) return scoresIn(value, [name]);
  if (value.length > 6) return [];
  return value.flatMap((entry, index) =>
    isMap(entry) ? scoresIn(entry, [name, index]) : value.length === 6 ? field(index, entry, [name]) : [],
  );
}

function field(step: string | number, value: unknown, above: PropertyPath): Field[] {
  const key = abilityOf(step);
  return key ? [{ key, path: [...above, step], value }] : [];
}

/** A value as the text that a block's setting would have. A link becomes the text that it shows. */
function textOf(value: unknown): string {
  // YAML parses an unquoted `[[Dwarf]]` as a list inside a list.
  const text = settingText(Array.isArray(value) && value.length === 1 ? value[0] : value) ?? NOT_TEXT;
  return text.replace(/\[\[(?:[^[\]]*[|/#])?([^[\]|/#]*)\]\]|\[([^[\]]*)\]\([^()]*\)/g, '$1$2');
}
