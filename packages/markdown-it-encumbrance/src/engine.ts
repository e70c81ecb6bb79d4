// The part of markdown-it that the plugin uses. Its own types differ between versions 14 and 15, and hosts use either.

export interface MarkdownItToken {
  type: string;
  info: string;
  content: string;
  level: number;
  children: MarkdownItToken[] | null;
  /** Its first line and the one after its last, counted from 0. */
  map: [number, number] | null;
}

export interface State {
  src: string;
  env: unknown;
  inlineMode: boolean;
  tokens: MarkdownItToken[];
  Token: new (type: string, tag: string, nesting: 0) => MarkdownItToken;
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
