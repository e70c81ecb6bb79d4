// VS Code says which document it is showing only while rendering, not while parsing. So blocks are calculated during
// rendering here, unlike in markdown-it-encumbrance.
import { prepareText } from '@encumbrance/adapter';
import { escapeHtml, present, presentProblems, presentWorking, toHtml } from '@encumbrance/core';
import type { Analysis } from '@encumbrance/editing';
import type { Server } from '@encumbrance/language-server';

interface Token {
  type: string;
  content: string;
  map: [number, number] | null;
  children: Token[] | null;
}

type Render = (
  tokens: Token[],
  index: number,
  options: unknown,
  env: { currentDocument?: object } | undefined,
  self: unknown,
) => string;
type Rule = (state: { src: string; tokens: Token[] }) => void;

/** The part of markdown-it that the preview uses. */
export interface PreviewEngine {
  core: { ruler: { before(rule: string, name: string, run: Rule): void; push(name: string, run: Rule): void } };
  renderer: { rules: Record<'fence' | 'code_inline', Render> };
}

type Draw = (analysis: Analysis, token: Token) => string | undefined;

/** What a preview shows of a text. */
interface Shown {
  text: string;
  drawn: Map<Token, { draw: Draw; html: string | undefined }>;
}

const MOST_FOLLOWED = 8;

/** Draws tables and figures in the Markdown preview, and has it drawn again when another file changes them. */
export class Preview {
  #server: Server | undefined;
  readonly #shown = new Map<string, Shown>();

  constructor(private readonly refresh: () => void) {}

  follow(server: Server): void {
    this.#server = server;
    server.onSettled(() => {
      const isStale = [...this.#shown].some(([uri, { text, drawn }]) =>
        [...drawn].some(([token, { draw, html }]) => draw(server.analyse(uri, text), token) !== html),
      );
      if (!isStale) return;
      this.#shown.clear();
      this.refresh();
    });
  }

  extend(md: PreviewEngine): PreviewEngine {
    const texts = new WeakMap<object, string>();
    md.core.ruler.before('normalize', 'encumbrance_prepare', (state) => {
      if (!/encumbrance/i.test(state.src)) return;
      texts.set(state, state.src);
      state.src = prepareText(state.src).text;
    });
    md.core.ruler.push('encumbrance', (state) => {
      const text = texts.get(state);
      if (text === undefined) return;
      for (const token of state.tokens.flatMap((each) => each.children ?? each)) texts.set(token, text);
    });
    for (const [type, draw] of [
      ['fence', table],
      ['code_inline', figure],
    ] as const) {
      const usual = md.renderer.rules[type];
      md.renderer.rules[type] = (tokens, index, options, env, self) => {
        const token = tokens[index];
        const text = token && texts.get(token);
        const html = token && text && this.#draw(String(env?.currentDocument ?? ''), text, token, draw);
        return html ?? usual(tokens, index, options, env, self);
      };
    }
    return md;
  }

  #draw(uri: string, text: string, token: Token, draw: Draw): string | undefined {
    const html = this.#server && draw(this.#server.analyse(uri, text), token);
    const known = this.#shown.get(uri);
    const shown = known?.text === text ? known : { text, drawn: new Map() };
    shown.drawn.set(token, { draw, html });
    this.#shown.delete(uri);
    this.#shown.set(uri, shown);
    if (this.#shown.size > MOST_FOLLOWED) this.#shown.delete(this.#shown.keys().next().value ?? '');
    return html;
  }
}

function table(analysis: Analysis, { map, content }: Token): string | undefined {
  const [line = 0] = map ?? [];
  const block = analysis.blocks[analysis.indexAt(line + 1)];
  const problems = analysis.messages.filter((each) => each.line === line + 1 && each.ruleId === 'unclosed-block');
  if (!block && problems.length === 0) return undefined;
  const parts = block
    ? [...present(block), ...presentWorking(block)]
    : [...presentProblems(problems), { type: 'source' as const, classes: [], text: content }];
  // With these attributes, the preview scrolls along with the editor.
  return `<div class="code-line" data-line="${line}">${toHtml(parts)}</div>\n`;
}

function figure(analysis: Analysis, { content }: Token): string | undefined {
  const text = analysis.figureOf(content)?.text;
  return text && escapeHtml(text);
}
