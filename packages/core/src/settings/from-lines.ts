import { holdsThings } from '../catalogue/item.js';
import { nearest } from '../catalogue/suggest.js';
import type { Doubt } from '../model/doubt.js';
import type { Range } from '../model/messages.js';
import { CHARACTER_WORDS, SHEET_WORDS } from '../read/english/labels.js';
import { readDetail } from '../read/grammar/index.js';
import { readLabel } from '../read/layout/labels.js';
import { isSheetHead } from '../read/layout/sheet-head.js';
import type { Ledger } from '../read/lines/ledger.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { readPhrase } from '../read/resolve/read-phrase.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { isKey, spanOf, type Token, type Tokens, textOf } from '../read/tokens/token.js';
import {
  endOfScore,
  type Field,
  fieldsIn,
  keyAt,
  mayHaveFields,
  nameAt,
  SCORE_KEYS,
  scoreHeadings,
  scoresIn,
} from './fields.js';
import { withLinks } from './links.js';
import { findRace } from './races.js';
import { type GivenSettings, HAUL_VALUES, KEYS } from './settings.js';
import { asLinks, UNLINKED_USE, usesAt } from './uses.js';

export interface FoundSettings {
  given: GivenSettings;
  /** The lines that are not settings. */
  rest: Line[];
  /** The first line of each setting. */
  taken: Line[];
  doubts: Doubt[];
  /** The position of each setting and of its value. */
  places: Array<{ key: string; at: Range; value: Range }>;
}

export interface SettingsContext {
  lexicon: Lexicon;
  /** Whether what follows `party:` names blocks. */
  isParty: (names: string) => boolean;
  ledger?: Ledger;
}

const LISTS = /^(?:rules|traits|parts|party)$/;
/** A character sheet may use these words for its own fields, so they get no warning where they cannot be settings. */
const SHARED_WORDS = /^(?:dex|con|int|wis|cha|level|party|advice|allow|split|applied|edition|from|use)$/;
/** A sheet's own list of limits: `75/150/225`, `225 (push 450)`. */
const SEVERAL_LOADS = /^\d[\d.,]* ?[a-z.]* ?(?:\/[^/]+\/|\([^\d)]*) ?\d/i;
/** Other ways to write `rules: weightless-coins`, as the options of other tools do. */
const WEIGHTLESS_COINS =
  /^(?:(?:coins?|currency|money) ?: ?(?:weightless|no weight|weighs? nothing)|(?:coin|currency)[ _-]weight ?: ?(?:no|off|false|ignored?)|(?:weightless[ _-]coins|ignore[ _-]coin[ _-]weight) ?: ?(?:yes|on|true))\.?$/i;

export function takeSettings(lines: readonly Line[], surroundings: SettingsContext): FoundSettings {
  const found: FoundSettings = { given: new Map(), rest: [], taken: [], doubts: [], places: [] };
  const margin = lines.reduce((least, line) => Math.min(least, line.indent), Number.POSITIVE_INFINITY);
  for (let index = 0; index < lines.length; ) {
    const line = lines[index] as Line;
    const taken = mayHaveFields(line.lead)
      ? takeUses(lines, index, margin, found) ||
        takeScoreTable(lines, index, found) ||
        takeList(lines, index, margin, found, surroundings) ||
        takeLine(line, margin, found, surroundings)
      : 0;
    if (taken > 0) doubtContainersCapacity(line, lines[index - 1], found, surroundings.lexicon);
    (taken === 0 ? found.rest : found.taken).push(line);
    for (let at = index; at < index + taken; at++) surroundings.ledger?.whole(lines[at] as Line, 'setting');
    index += taken || 1;
  }
  takeRace(found, surroundings.lexicon);
  if (found.given.has('strength')) found.doubts = found.doubts.filter(({ code }) => code !== 'modifier');
  for (const { at, key, value } of found.places) surroundings.ledger?.name(at, { key, value });
  return found;
}

/** Warns about a `Capacity: 30 lb` that is right below a container, since it may have been pasted with that item. */
function doubtContainersCapacity(line: Line, above: Line | undefined, found: FoundSettings, lexicon: Lexicon): void {
  const { given, rest, doubts } = found;
  const capacity = given.get('capacity');
  const at = rangeIn(line, spanOf(line.lead));
  if (!above || above !== rest.at(-1) || capacity?.at?.line !== at.line || !/^\d/.test(capacity.text)) return;
  const { item, name } = readPhrase(above.lead, lexicon);
  if (holdsThings(item)) doubts.push({ code: 'container-capacity', at, name, text: textOf(line.lead) });
}

/** Takes the character's race from a sheet's opening lines, since it may change what they can carry. */
function takeRace({ given, rest }: FoundSettings, lexicon: Lexicon): void {
  const isRace = (word: Token): boolean => CHARACTER_WORDS.get(word) === 'race';
  const line = rest.slice(0, 3).find(({ lead }) => lead.some(isRace) && isSheetHead(lead, lexicon));
  const race = line?.lead.findLast(isRace);
  if (!line || !race || given.has('race') || !findRace(race.text)) return;
  given.set('race', {
    text: textOf(line.lead.filter((word) => word === race || word.key === 'half')),
    at: rangeIn(line, race),
    origin: '',
  });
}

/** The reader hides HTML tags, but in a title or a name a tag with attributes is kept as the author's own text. */
function typedValue(key: string, value: Tokens, line: Line): string {
  if (key === 'party' || key === 'rider') return withLinks(value, line);
  const rest = key === 'title' || key === 'name' ? line.raw.slice(line.raw.indexOf(':') + 1) : '';
  return line.raw.includes(':') && /<[a-z]+ [^<>]*>/i.test(rest) ? rest.trim() : textOf(value);
}

function set(found: FoundSettings, line: Line, { key, name, value }: Field): void {
  const { given, doubts, places } = found;
  if (!key || value.length === 0) return;
  const typed = typedValue(key, value, line);
  const bare = typed.replace(/^(["'])(.*)\1$/, '$2');
  // `Con mod: 2` needs no sign.
  const text = isKey(name.at(-1), 'mod', 'modifier') && /^\d$/.test(bare) ? `+${bare}` : bare;
  const [at, valueAt] = [rangeIn(line, spanOf([...name, ...value])), rangeIn(line, spanOf(value))];
  places.push({ key, at, value: valueAt });
  if (key === 'strength' && /^[+-]\d$/.test(text)) {
    const edits = [10, 11].map((base) => ({ at: valueAt, text: `${base + 2 * Number(text)}` }));
    doubts.push({ code: 'modifier', at, text, edits });
    given.set('str mod', { text, at, valueAt, origin: '' });
    return;
  }
  store(found, key, text, at, valueAt);
}

/** Stores a setting's value. A repeated list is extended, and any other repeat replaces the earlier value. */
function store({ given, doubts }: FoundSettings, key: string, text: string, at: Range, valueAt: Range): void {
  const earlier = given.get(key)?.text;
  // A sheet may give a score and then its modifier, so keep the score.
  if (earlier && SCORE_KEYS.test(key) && /^[+-]\d$/.test(text) && /^\d/.test(earlier)) return;
  const isSame = earlier === text || (key === 'strength' && earlier?.split(' ')[0] === text.split(' ')[0]);
  if (earlier && LISTS.test(key)) given.set(key, { text: `${earlier}, ${text}`, at, origin: '' });
  else given.set(key, { text, at, valueAt, origin: '' });
  if (earlier && !isSame && !LISTS.test(key) && !SHARED_WORDS.test(key))
    doubts.push({ code: 'set-twice', at, name: key, text, meant: earlier });
}

/** Reads a `use:` setting, and returns how many lines it took. */
function takeUses(lines: readonly Line[], index: number, margin: number, { given, places }: FoundSettings): number {
  const top = lines[index] as Line;
  const [word, colon] = top.lead;
  if (word?.key !== 'use' || top.indent > margin + 1 || top.heading) return 0;
  const hasColon = isKey(colon, ':', '=');
  const taken = hasColon ? usesAt(lines, index) : [];
  const words = top.marked().content.slice(hasColon ? 2 : 1);
  if (taken.length === 0 && words.length > 0) {
    const last = spanOf(words).end;
    const end = top.raw.includes(']]', last) ? top.raw.lastIndexOf(']]') + 2 : last;
    const start = top.raw.slice(0, word.start).replace(/[*_]+$/, '').length;
    given.set(UNLINKED_USE, { text: textOf(words), at: rangeIn(top, { start, end }), origin: '' });
  }
  for (const { line, notes } of taken.filter((each) => each.notes.length > 0)) {
    const at = rangeIn(line, { start: line.raw.search(/\S/), end: line.raw.trimEnd().length });
    const named = new Map([...(given.get('use')?.lines ?? []), ...notes.map((note) => [note, at] as const)]);
    given.set('use', { text: asLinks([...named.keys()]), at, origin: '', lines: named });
    const value = line === top ? words : line.marked().content;
    places.push({ key: 'use', at, value: rangeIn(line, spanOf(value)) });
  }
  return taken.length;
}

/** A stat block's abilities, with their scores on the line below. Returns how many lines it took. */
function takeScoreTable(lines: readonly Line[], index: number, found: FoundSettings): number {
  const keys = scoreHeadings(lines[index]?.lead ?? []);
  if (keys.length === 0) return 0;
  const below = lines[index + 1]?.lead.every(({ kind }) => kind === 'mark') ? 2 : 1;
  const line = lines[index + below];
  if (!line) return 0;
  const values: Tokens[] = [];
  for (let at = 0; at < line.lead.length; at++) {
    const end = endOfScore(line.lead, at);
    if (end === undefined && line.lead[at]?.kind !== 'mark') return 0;
    if (end !== undefined) values.push(line.lead.slice(at, end));
    at = (end ?? at + 1) - 1;
  }
  if (values.length !== keys.length) return 0;
  for (const [column, value] of values.entries()) set(found, line, { key: keys[column], name: [], value });
  return below + 1;
}

/** Reads a key with nothing after its colon, and any values indented below it. Returns how many lines it took. */
function takeList(
  lines: readonly Line[],
  index: number,
  margin: number,
  found: FoundSettings,
  { lexicon, isParty }: SettingsContext,
): number {
  const { lead, indent } = lines[index] as Line;
  const name = indent === margin && lead.at(-1)?.key === ':' ? nameAt(lead, 0) : undefined;
  const key = name?.length === lead.length - 1 ? keyAt(lead, 0, lexicon) : undefined;
  if (!key || key in HAUL_VALUES) return 0;
  let end = index + 1;
  while (LISTS.test(key) && ((lines[end]?.indent ?? -1) > indent || (key === 'party' && lines[end]?.bulleted))) end++;
  const values = lines.slice(index + 1, end);
  if (key === 'party' && !(values.length > 0 && isParty(values.map((line) => withLinks(line.lead, line)).join(', '))))
    return 0;
  for (const line of values) set(found, line, { key, name: [], value: line.marked().content });
  return end - index;
}

function takeLine(line: Line, margin: number, found: FoundSettings, { lexicon, isParty }: SettingsContext): number {
  const name = line.heading ? undefined : nameAt(line.lead, 0);
  const key = name && keyAt(line.lead, 0, lexicon);
  const scores = line.isLong ? [] : scoresIn(line.lead);
  if (!key && name && takeWeightlessCoins(line, found)) return 1;
  if (!key && scores.length === 0) return name && isMisspelt(line, name, found, lexicon) ? 1 : 0;

  const fields = scores.length > 0 ? scores : fieldsIn(line.marked().content, lexicon);
  const [first] = fields;
  if (!first?.value.length || isItemField(key, line) || isSheetsOwn(first)) return 0;
  if (key === 'capacity' && SEVERAL_LOADS.test(textOf(first.value))) {
    found.doubts.push({ code: 'sheet-capacity', at: rangeIn(line, spanOf(line.lead)), text: textOf(line.lead) });
    return 0;
  }
  if (key === 'party' && !isParty(withLinks(first.value, line))) return 0;
  return takeFields(fields, line, margin, found);
}

/** In a bullet or a spreadsheet row, `name:` is an item's name and not the character's. */
function isItemField(key: string | undefined, { bulleted, raw }: Line): boolean {
  return key === 'name' && (bulleted || raw.includes('\t'));
}

/** Stores a line's settings, or warns if they are indented. Returns how many lines it took. */
function takeFields(fields: readonly Field[], line: Line, margin: number, found: FoundSettings): number {
  if (line.indent <= margin + 1) for (const field of fields) set(found, line, field);
  else if (SHARED_WORDS.test(fields[0]?.key ?? '')) return 0;
  else found.doubts.push(indentedSetting(line, margin));
  return 1;
}

function takeWeightlessCoins(line: Line, { given }: FoundSettings): boolean {
  if (!WEIGHTLESS_COINS.test(textOf(line.lead))) return false;
  const text = [given.get('rules')?.text, 'weightless-coins'].filter(Boolean).join(', ');
  given.set('rules', { text, at: rangeIn(line, spanOf(line.lead)), origin: '' });
  return true;
}

function indentedSetting(line: Line, margin: number): Doubt {
  const indent = rangeIn(line, { start: margin, end: line.lead[0]?.start ?? 0 });
  const edits = line.bulleted ? [] : [{ at: indent, text: '' }];
  return { code: 'indented-setting', at: rangeIn(line, spanOf(line.lead)), text: textOf(line.lead), edits };
}

/**
 * Whether a line is a character sheet's own field that looks like a haul's setting, such as `Applied: poison` or
 * `Split: 50/50`.
 */
function isSheetsOwn({ key, value }: Field): boolean {
  if (key !== 'split' && key !== 'applied') return false;
  const text = textOf(value).toLowerCase().replace(/\.$/, '');
  return !Object.values(HAUL_VALUES[key]).some((pattern) => pattern.test(text));
}

/** An item's name is never a misspelt setting: `Mace: 1` is not a typo for `race`. */
function isMisspelt(line: Line, name: Tokens, { doubts }: FoundSettings, lexicon: Lexicon): boolean {
  const typed = textOf(name);
  const own = nearest(typed.toLowerCase(), lexicon.settings);
  const key = own ?? KEYS.get(nearest(typed.toLowerCase(), KEYS.keys()) ?? '');
  const value = line.lead.slice(name.length + 1);
  if (!key || (SHARED_WORDS.test(key) && key !== 'edition') || value.length === 0 || (!own && SHEET_WORDS.has(name[0])))
    return false;
  if (readPhrase(name, lexicon).item || readLabel(name, lexicon).known) return false;
  const takesNumber = /^(?:strength|capacity|speed|heading|edition)$/.test(key);
  const isOfItem = (): boolean => Boolean(readDetail(value, lexicon) ?? readPhrase(value, lexicon).item);
  const isOwnFigure = own !== undefined && value.length <= 2 && value.at(-1)?.kind === 'number';
  if (takesNumber ? value[0]?.kind !== 'number' : !isOwnFigure && isOfItem()) return false;
  const at = rangeIn(line, spanOf(name));
  doubts.push({ code: 'misspelt-setting', at, text: typed, meant: key, edits: [{ at, text: key }] });
  return true;
}
