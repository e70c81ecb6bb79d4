// As much of markdown-it as the plugin uses. Its own types differ between versions 14 and 15, and hosts bring either.

export interface Token {
  type: string;
  info: string;
  content: string;
  level: number;
  children: Token[] | null;
  /** Its first line and the one after its last, counted from 0. */
  map: [number, number] | null;
}

export interface State {
  src: string;
  env: unknown;
  inlineMode: boolean;
  tokens: Token[];
  Token: new (type: string, tag: string, nesting: 0) => Token;
}

export interface MarkdownIt {
  core: {
    ruler: {
      before(rule: string, name: string, run: (state: State) => void): void;
      after(rule: string, name: string, run: (state: State) => void): void;
    };
  };
  renderer: { rules: object };
  utils: { unescapeAll(text: string): string };
}
