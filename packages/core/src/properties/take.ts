// `from: properties`: a block takes its character and gear from the note's own front matter.
import { quote } from '../basics/text.js';
import { overLimit } from '../model/limits.js';
import { error, type Message, type Where, warning } from '../model/messages.js';
import type { Note, PropertyPath } from '../model/note.js';
import { signsIn } from '../read/audit/signs.js';
import type { Line } from '../read/lines/line.js';
import { readLines } from '../read/lines/lines.js';
import { withReading } from '../read/recall.js';
import { contentOf } from '../read/resolve/fragments.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { nameKey } from '../settings/block-names.js';
import { isMap } from '../settings/schemas.js';
import { FROM_PROPERTIES, type GivenSettings } from '../settings/settings.js';
import { type GearLine, gearLines } from './gear.js';
import { isUsualMoney, listsCoins, moneyIn, type ReadList } from './money.js';
import { holdsGear, mayHoldLoad } from './names.js';
import { GearPlaces } from './places.js';
import { namesOwner, readRecord } from './record.js';
import { nameOfNote, propertiesOf, propertySettings } from './settings.js';

const NOTHING_FOUND =
  '“from: properties” finds no score or gear in the front matter. Start the file with YAML between two lines of “---”, such as “strength: 12” and “inventory: [Mace]”.';

export interface Properties {
  given: GivenSettings;
  /** Reads the gear only when it is asked for, since a block's name is often all that is wanted. */
  gear(lexicon: Lexicon): Gear;
}

export interface Gear {
  /** The lines of each property that holds gear. */
  lists: Line[][];
  /**
   * Returns the coins in properties such as `purse` as one more list, which is empty if `listed` already has coins. It
   * also warns about gear in other properties that is not in `listed`.
   */
  purse(listed: readonly ReadList[]): Line[][];
  assumptions: string[];
  /** Moves a message to its property in the front matter. Every message of the block must pass through this. */
  inNote(message: Message): Message;
}

/**
 * Returns what a block takes from its note's properties, or undefined if it takes nothing. `own` are the block's own
 * settings, which override them.
 */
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
  const hasGear = propertiesOf(note).some(([name]) => holdsGear(name) || isUsualMoney(name));
  const isEmpty = !hasGear && [...given.keys()].every((key) => key === 'name');
  const name = given.get('name') ?? nameOfNote(note);
  if (name) given.set('name', name);

  // As a default setting it applies only to the note's own character, and not to a mule or a party in the same note.
  const isAnother = own.has('name') && nameKey(own.get('name')?.text ?? '') !== nameKey(name?.text ?? '');
  if (!own.has('from') && (isAnother || own.has('rider') || own.has('party'))) return undefined;
  if (note.properties instanceof Error) {
    const reason = `The front matter cannot be read: ${note.properties.message}. Fix its YAML.`;
    messages.push(error('invalid-front-matter', note.placeOf?.([])?.value ?? at, reason));
  } else if (isEmpty && !own.has('from')) return undefined;
  else if (isEmpty) messages.push(warning('invalid-front-matter', at, NOTHING_FOUND));
  messages.push(...problems);
  return { given, gear: (lexicon) => readGear(note, (own.get('name') ?? name)?.text ?? '', lexicon, at, messages) };
}

function readGear(note: Note, owner: string, lexicon: Lexicon, at: Where, messages: Message[]): Gear {
  const places = new GearPlaces(note, at);
  const warn = (path: PropertyPath, reason: string): void => {
    messages.push(warning('unread-detail', places.whole(path), reason));
  };
  const toLines = (name: string, gear: readonly GearLine[] | undefined): Line[] => {
    const refusals = gear ? [] : [overLimit('lines', at)];
    const lines = readLines({ text: (gear ?? []).map(({ lead, text }) => lead + text).join('\n') }, refusals);
    for (const { ruleId, reason } of refusals) messages.push(error(ruleId, note.placeOf?.([name])?.key ?? at, reason));
    return lines.flatMap((line, index) => {
      const source = gear?.[index];
      if (!source || line.isEmpty) return [];
      const placed = places.place(line, source, index === 0);
      return source.fields
        ? withReading(
            placed,
            readRecord(
              line,
              source.fields.filter((field) => !namesOwner(field, owner)),
              lexicon,
              warn,
            ),
          )
        : placed;
    });
  };
  const lists = propertiesOf(note).flatMap(([name, value]) =>
    holdsGear(name) ? [toLines(name, gearLines(name, value))] : [],
  );
  const money = moneyIn(note, lexicon, warn);
  const others = propertiesOf(note).filter(
    ([name, value]) => mayHoldLoad(name) && hasContent(value) && !money.read.has(name),
  );
  const purse = (listed: readonly ReadList[]): Line[][] => {
    for (const [name, value] of others) {
      if (!namesUnlistedGear(name, value, listed, lexicon)) continue;
      const reason = `The property ${quote(name)} is not read as gear, so it adds nothing. To count it, move its items under “gear” and its coins under “purse”.`;
      messages.push(warning('uncounted-line', places.whole([name]), reason));
    }
    const [first] = money.coins;
    if (!first) return [];
    if (!listed.some(listsCoins)) return [toLines(String(first.path[0]), money.coins)];
    const names = [...new Set(money.coins.map(({ path }) => quote(String(path[0]))))].join(', ');
    const reason = `Coins are listed with the gear or in the block, so those under ${names} in the properties are not counted. Keep all the money in one place.`;
    messages.push(warning('uncounted-line', places.whole(first.path), reason));
    return [];
  };
  const assumptions = others.map(
    ([name]) => `the property ${quote(name)} adds nothing; list it with the gear to count it`,
  );
  return { lists, purse, assumptions, inNote: places.inNote };
}

function hasContent(value: unknown): boolean {
  return Array.isArray(value) || isMap(value) ? Object.values(value).some(Boolean) : Boolean(value);
}

/** Whether a property that we do not read, such as `weapons`, has money or an item that none of the lists has. */
function namesUnlistedGear(name: string, value: unknown, listed: readonly ReadList[], lexicon: Lexicon): boolean {
  // A number under `armour` is an Armour Class, but one under `wealth` is probably money.
  if (typeof value === 'number') return /wealth|treasure|loot/i.test(name);
  const kinds = new Set(listed.flatMap(({ outline }) => outline.listings.map(({ phrase }) => phrase.item?.baseId)));
  return (gearLines(name, value) ?? [])
    .flatMap(({ text }) => signsIn(contentOf(text.slice(0, 200)), lexicon))
    .some(({ item }) => item && !item.vague && (item.kind === 'coin' || !kinds.has(item.baseId)));
}
