// Word lists are written as plain text, so that adding a word is easy. `_` joins the words of one term.
import { keyOfWord } from '../../catalogue/words.js';
import type { Token, Tokens } from '../tokens/token.js';

/** A node in a trie of words: the meaning of a term that ends here, and the words that may follow. */
interface Node<Meaning> {
  meaning: Meaning | undefined;
  next: Index<Meaning> | undefined;
}
type Index<Meaning> = Map<string, Node<Meaning>>;

/** Terms and what each means. They are indexed on first use, since a short run needs few of them. */
export class Terms<Meaning = true> {
  readonly #groups: Readonly<Record<string, Meaning>>;
  #index: Index<Meaning> | undefined;

  constructor(groups: Readonly<Record<string, Meaning>>) {
    this.#groups = groups;
  }

  #build(): Index<Meaning> {
    this.#index = new Map();
    for (const [terms, meaning] of Object.entries(this.#groups)) {
      for (const term of terms.trim().split(/\s+/)) {
        let node: Node<Meaning> = { meaning: undefined, next: this.#index };
        for (const word of term.split('_')) {
          const key = keyOfWord(word) || word;
          node.next ??= new Map();
          const child = node.next.get(key) ?? { meaning: undefined, next: undefined };
          node.next.set(key, child);
          node = child;
        }
        node.meaning = meaning;
      }
    }
    return this.#index;
  }

  /** The first word of each term. */
  keys(): Iterable<string> {
    return (this.#index ?? this.#build()).keys();
  }

  get(word: Token | string | undefined): Meaning | undefined {
    return word === undefined
      ? undefined
      : (this.#index ?? this.#build()).get(typeof word === 'string' ? word : word.key)?.meaning;
  }

  has(word: Token | string | undefined): boolean {
    return this.get(word) !== undefined;
  }

  /** The longest term that starts at a token. A hyphen between its words is as good as a space. */
  at(tokens: Tokens, start: number): { meaning: Meaning; end: number } | undefined {
    let found: { meaning: Meaning; end: number } | undefined;
    let index: Index<Meaning> | undefined = this.#index ?? this.#build();
    for (let at = start; index && at < tokens.length; at++) {
      const { key } = tokens[at] as Token;
      if (key === '-' && at > start) continue;
      const node: Node<Meaning> | undefined = index.get(key);
      if (node?.meaning !== undefined) found = { meaning: node.meaning, end: at + 1 };
      index = node?.next;
    }
    return found;
  }

  isIn(tokens: Tokens): boolean {
    return tokens.some((_, index) => this.at(tokens, index));
  }
}

export function terms(words: string): Terms {
  return new Terms({ [words]: true });
}
