import { oneOf, quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';
import { error, type Fix, type Message, type RuleId, type Where, warning } from '../model/messages.js';
import { changeWord } from './fixes.js';
import { type GivenSettings, NOT_TEXT, type SettingKey } from './settings.js';

const LONGEST_VALUE = 200;

/** What to write instead, in words or as a list of choices. */
type Expected = string | readonly string[];

/** A problem with a setting's value. */
interface Problem {
  ruleId?: RuleId;
  /** The part of the value that is at fault. */
  typed?: string;
  /** The words that follow the quoted setting in the message. */
  problem: string;
  /** What `typed` is probably a typo for. */
  meant?: string;
  advice?: string;
}

/** Parses the text of settings, and reports invalid values. */
export class SettingReader {
  constructor(
    readonly given: GivenSettings,
    private readonly fence: Where,
    readonly messages: Message[],
  ) {}

  text(key: string): string | undefined {
    return this.given.get(key)?.text;
  }

  /** Reads a setting that accepts any text. */
  free(key: string): string | undefined {
    const text = this.text(key);
    if (text !== NOT_TEXT) return text;
    this.report(warning, key, { problem: 'is not one line of text, so it changes nothing. Put it in quotes.' });
    return undefined;
  }

  /** A list's values, in lower case. */
  list(key: SettingKey): string[] {
    const text = this.text(key);
    return text === undefined ? [] : valuesIn(text);
  }

  /** Parses a setting's lower-cased text. If `parse` fails, reports an error and suggests the nearest of `words`. */
  value<T>(
    key: SettingKey,
    expected: Expected,
    parse: (text: string) => T | undefined,
    words: readonly string[] = [],
  ): T | undefined {
    return this.#read(key, parse, words, error, 'cannot be read.', expected);
  }

  /** As `value`, but only warns, since a character sheet may use the same word for a field of its own. */
  lenient<T>(
    key: SettingKey,
    expected: Expected,
    parse: (text: string) => T | undefined,
    words: readonly string[] = [],
  ): T | undefined {
    return this.#read(key, parse, words, warning, 'changes nothing.', expected);
  }

  /** Returns the first of `choices` whose regex matches the setting. The first choice is the default. */
  choice<T extends string>(key: SettingKey, choices: Readonly<Record<T, RegExp>>): T {
    const names = Object.keys(choices) as T[];
    if (!this.given.has(key)) return names[0] as T;
    const parse = (text: string): T | undefined => names.find((name) => choices[name].test(text));
    // Do not suggest a choice that has digits, since a year that is one digit out is not a typo for an edition.
    const words = names.filter((name) => !/\d/.test(name));
    return this.lenient(key, names, parse, words) ?? (names[0] as T);
  }

  flag(key: SettingKey): boolean {
    return this.value(key, 'yes or no', parseFlag) ?? false;
  }

  positionOf = (key: string): Where => this.given.get(key)?.at ?? this.fence;

  report(
    make: typeof error,
    key: string,
    { ruleId = 'invalid-setting', typed, problem, meant, advice }: Problem,
  ): void {
    const { text = '', origin = '', valueAt } = this.given.get(key) ?? {};
    const fixes: Fix[] = meant && valueAt ? changeWord(text, valueAt, typed ?? text, meant) : [];
    const sentences = [
      `${quote(`${key}: ${typed ?? text}`)}${origin} ${problem}`,
      meant && `Did you mean “${meant}”?`,
      advice,
    ];
    this.messages.push(make(ruleId, this.positionOf(key), sentences.filter(Boolean).join(' '), fixes));
  }

  #read<T>(
    key: SettingKey,
    parse: (text: string) => T | undefined,
    words: readonly string[],
    make: typeof error,
    problem: string,
    expected: Expected,
  ): T | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    const plain = text.toLowerCase().replace(/(?<!ft)\.$/, '');
    const value = text.length > LONGEST_VALUE ? undefined : parse(plain);
    if (value === undefined)
      this.report(make, key, { problem, meant: nearest(plain, words), advice: `Write ${oneOf([expected].flat())}.` });
    return value;
  }
}

export function valuesIn(list: string): string[] {
  return list
    .toLowerCase()
    .split(/[,;]| and /, 100)
    .map((value) => value.replace(/[[\]"'.]/g, '').trim())
    .filter((value) => value !== '' && value !== 'none');
}

export function parseFlag(text: string): boolean | undefined {
  return /^(?:y|yes|true|on)$/i.test(text) ? true : /^(?:n|no|false|off)$/i.test(text) ? false : undefined;
}
