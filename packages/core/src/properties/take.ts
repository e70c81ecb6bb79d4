// `from: properties`: a block takes its character and gear from the note's own front matter.
import { quote } from '../basics/text.js';
import { overLimit } from '../model/limits.js';
import { error, type Message, type Where, warning } from '../model/messages.js';
import type { Note } from '../model/note.js';
import type { Line } from '../read/lines/line.js';
import { readLines } from '../read/lines/lines.js';
import { nameKey } from '../settings/block-names.js';
import { isMap } from '../settings/schemas.js';
import { FROM_PROPERTIES, type GivenSettings } from '../settings/settings.js';
import { gearLines } from './gear.js';
import { holdsGear, mayHoldLoad } from './names.js';
import { GearPlaces } from './places.js';
import { entriesOf, nameOfNote, propertySettings } from './settings.js';

const NOTHING_FOUND =
  '“from: properties” finds no score or gear in the front matter. Start the file with YAML between two lines of “---”, such as “strength: 12” and “inventory: [Mace]”.';

export interface Properties {
  given: GivenSettings;
  /** Reads the gear only when it is asked for, since a block's name is often all that is wanted. */
  gear(): Gear;
}

export interface Gear {
  /** The lines of each property that holds some. */
  lists: Line[][];
  assumptions: string[];
  /** Every message of the block must pass through this. */
  inNote(message: Message): Message;
}

/** What a block takes from its note, if it asks. `own` are the block's settings, which win. */
export function takeProperties(
  note: Note,
  own: GivenSettings,
  defaults: GivenSettings,
  fence: Where,
  messages: Message[],
): Properties | undefined {
  const from = own.get('from') ?? defaults.get('from');
  if (!from || !FROM_PROPERTIES.test(from.text.toLowerCase())) return undefined;
  const at = from.at ?? fence;
  const problems: Message[] = [];
  const given = propertySettings(note, at, problems);
  const gear = entriesOf(note).filter(([name]) => holdsGear(name));
  const isEmpty = gear.length === 0 && [...given.keys()].every((key) => key === 'name');
  const name = given.get('name') ?? nameOfNote(note);
  if (name) given.set('name', name);

  // As a default it is for the note's own character, and not for a mule or a party beside them.
  const isAnother = own.has('name') && nameKey(own.get('name')?.text ?? '') !== nameKey(name?.text ?? '');
  if (!own.has('from') && (isAnother || own.has('rider') || own.has('party'))) return undefined;
  if (note.properties instanceof Error) {
    const reason = `The front matter cannot be read: ${note.properties.message}. Mend its YAML.`;
    messages.push(error('invalid-front-matter', note.placeOf?.([])?.value ?? at, reason));
  } else if (isEmpty && !own.has('from')) return undefined;
  else if (isEmpty) messages.push(warning('invalid-front-matter', at, NOTHING_FOUND));
  messages.push(...problems);
  return { given, gear: () => readGear(note, gear, at, messages) };
}

function readGear(note: Note, gear: ReadonlyArray<[string, unknown]>, at: Where, messages: Message[]): Gear {
  const places = new GearPlaces(note, at);
  const lists = gear.map(([name, value]) => {
    const written = gearLines(name, value);
    const refusals = written ? [] : [overLimit('lines', at)];
    const lines = readLines({ text: (written ?? []).map(({ lead, text }) => lead + text).join('\n') }, refusals);
    messages.push(
      ...refusals.map((refusal) => error(refusal.ruleId, note.placeOf?.([name])?.key ?? at, refusal.reason)),
    );
    return lines.flatMap((line, index) =>
      written?.[index] && !line.isEmpty ? places.place(line, written[index]) : [],
    );
  });
  const assumptions = entriesOf(note)
    .filter(([name, value]) => mayHoldLoad(name) && hasContent(value))
    .map(([name]) => `the property ${quote(name)} adds nothing; list it with the gear to count it`);
  return { lists, assumptions, inNote: places.inNote };
}

function hasContent(value: unknown): boolean {
  return Array.isArray(value) || isMap(value) ? Object.values(value).some(Boolean) : Boolean(value);
}
