import { keyOf, keyOfWord } from '../catalogue/words.js';
import { parseNumber } from '../read/grammar/number.js';
import type { Token, Tokens } from '../read/tokens/token.js';
import { tokenise } from '../read/tokens/tokenise.js';

/** One step of a phrase (see `TokenCursor`). Each choice is a sequence of token keys that would match it. */
interface Step {
  choices: string[][];
  isOptional: boolean;
}

const compiled = new Map<string, Step[]>();

function stepsOf(phrase: string): Step[] {
  let steps = compiled.get(phrase);
  if (steps) return steps;
  steps = (phrase.match(/\S+/g) ?? []).map((step) => ({
    choices: step
      .replace(/\?$/, '')
      .split('|')
      .map((choice) => choice.split('_').map((word) => keyOfWord(word) || word)),
    isOptional: step.endsWith('?'),
  }));
  compiled.set(phrase, steps);
  return steps;
}

/** The reader's tokens, without spaces, and with a dash as a minus sign. */
export function tokensOf(text: string): Token[] {
  return tokenise(text)
    .filter(({ kind }) => kind !== 'space' && kind !== 'address')
    .map((token) => (token.text === '–' || token.text === '—' ? { ...token, key: '-' } : token));
}

/**
 * Reads part of a definition from left to right. A method that finds nothing leaves the cursor where it was.
 *
 * A phrase is a list of steps with spaces between them: `rounded|round up`. In a step, `|` separates choices, which
 * are tried in order, `_` joins the words of one choice, and a last `?` makes the step optional.
 */
export class TokenCursor {
  at = 0;
  /** The furthest position that any attempt reached, which is where a mistake most likely is. */
  furthest = 0;

  constructor(
    readonly text: string,
    readonly tokens: Tokens = tokensOf(text),
  ) {}

  get next(): Token | undefined {
    return this.tokens[this.at];
  }

  /** Whether nothing is left, apart from a full stop. */
  get isDone(): boolean {
    return this.at >= this.tokens.length - (this.tokens.at(-1)?.key === '.' ? 1 : 0);
  }

  /** The text of some tokens, as typed. */
  slice(from: number, to = this.tokens.length): string {
    return from < to ? this.text.slice(this.tokens[from]?.start, this.tokens[to - 1]?.end) : '';
  }

  /** Runs a rule, and steps back if it returns undefined or false. */
  attempt<T>(rule: () => T | undefined | false): T | undefined {
    const start = this.at;
    const found = rule();
    if (found !== undefined && found !== false) return found;
    this.furthest = Math.max(this.furthest, this.at);
    this.at = start;
    return undefined;
  }

  /** Like `attempt`, but the rule must also read to the end of the text. */
  whole<T>(rule: () => T | undefined | false): T | undefined {
    return this.attempt(() => {
      const found = rule();
      return this.isDone && found;
    });
  }

  take(phrase: string): boolean {
    const start = this.at;
    for (const { choices, isOptional } of stepsOf(phrase)) {
      const run = choices.find((keys) => keys.every((key, index) => this.tokens[this.at + index]?.key === key));
      if (!run && !isOptional) {
        this.at = start;
        return false;
      }
      this.at += run?.length ?? 0;
    }
    return true;
  }

  /** Whether a phrase comes next, without taking it. */
  sees(phrase: string): boolean {
    const start = this.at;
    const isNext = this.take(phrase);
    this.at = start;
    return isNext;
  }

  /** Consumes a phrase in which `#` is a placeholder for whatever `rule` reads. Returns the rule's result. */
  around<T>(phrase: string, rule: () => T | undefined): T | undefined {
    const [before = '', after = ''] = phrase.split('#');
    return this.attempt(() => {
      const found = this.take(before) ? rule() : undefined;
      return found !== undefined && this.take(after) ? found : undefined;
    });
  }

  /** Takes the first of a table's phrases that comes next, and returns what it means. */
  choose<T>(table: Readonly<Record<string, T>>): T | undefined {
    for (const phrase in table) if (this.take(phrase)) return table[phrase];
    return undefined;
  }

  /** Takes the longest of some names that an author chose. Hyphens, letter case and plurals do not matter. */
  name(names: Iterable<string>): string | undefined {
    const byKey = new Map([...names].map((name) => [keyOf(name), name]));
    let [found, key]: [string | undefined, string] = [undefined, ''];
    for (let [at, last] = [this.at, this.at + 8]; at < last; at++) {
      const token = this.tokens[at];
      if (key && token?.key === '-' && token.gap === 0) continue;
      if (token?.kind !== 'word' && !(key && token?.kind === 'number')) break;
      key += token.key;
      if (byKey.has(key)) [found, this.at] = [byKey.get(key), at + 1];
    }
    return found;
  }

  /**
   * Reads a number such as `12`, `1,200`, `.5`, `½` or `1 1/2`. It reads a lone `1/2` only if `isFraction` is set,
   * since in a formula that is a division.
   */
  number(isFraction = true): number | undefined {
    const whole = isFraction ? (this.#fraction() ?? this.#digits()) : this.#digits();
    const part = Number.isInteger(whole) ? this.attempt(() => this.#part()) : undefined;
    return whole === undefined ? undefined : whole + (part ?? 0);
  }

  #digits(): number | undefined {
    const figure = this.next?.kind === 'number' ? parseNumber(this.next.text) : Number.NaN;
    if (Number.isNaN(figure)) return undefined;
    this.at++;
    return figure;
  }

  #fraction(): number | undefined {
    return this.attempt(() => {
      const top = this.#digits();
      const bottom = this.around('/ #', () => this.#digits());
      return top !== undefined && bottom ? top / bottom : undefined;
    });
  }

  /** The `½` of `1½`, or the `1/2` of `1 1/2`. */
  #part(): number | undefined {
    const part = /^[¼-⅔]$/.test(this.next?.text ?? '') ? this.#digits() : this.#fraction();
    return part !== undefined && part < 1 ? part : undefined;
  }
}
