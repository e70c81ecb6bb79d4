import {
  failOnProblems,
  type Host,
  type OptionsInput,
  type PreparedText,
  prepareText,
  renderFences,
} from '@encumbrance/adapter';
import type { MarkdownIt, MarkdownItToken, State } from './engine.js';

export type { OptionsInput };

/** VitePress has the front matter in `frontmatter`. Eleventy's `env` is the page's data itself. */
interface Environment {
  frontmatter?: unknown;
  relativePath?: string;
  page?: { inputPath?: string };
}

/** Turns each fenced `encumbrance` block into a breakdown table. */
export default function markdownItEncumbrance(md: MarkdownIt, settings?: Readonly<OptionsInput> | null): void {
  const options = settings ?? {};
  const prepared = new WeakMap<State, PreparedText>();
  const figures = new WeakMap<State, (code: string) => string | undefined>();

  md.core.ruler.before('block', 'encumbrance_prepare', (state) => {
    if (state.inlineMode) return;
    const text = prepareText(state.src, hostOf(state, options));
    prepared.set(state, text);
    state.src = text.text;
  });

  md.core.ruler.after('block', 'encumbrance', (state) => {
    const text = prepared.get(state);
    if (!text) return;
    const fences = state.tokens
      .filter(({ type }) => type === 'fence')
      .map((token) => ({
        token,
        info: md.utils.unescapeAll(token.info),
        text: token.content.replace(/\n$/, ''),
        line: lineOf(token),
      }));
    const host = hostOf(state, options);
    const { blocks, notices, messages, figureHtml } = renderFences(text, fences, host);
    failOnProblems(messages, options, host.file);
    if (figureHtml) figures.set(state, figureHtml);

    // A custom token type stops hosts from adding the highlighting and copy buttons that they give to fences.
    for (const { token, html } of blocks) Object.assign(token, { type: 'encumbrance', content: html });
    for (const { line, html } of notices) {
      const index = state.tokens.findLastIndex((token) => token.level === 0 && token.map && lineOf(token) <= line);
      state.tokens.splice(
        Math.max(index, 0),
        0,
        Object.assign(new state.Token('encumbrance', '', 0), { content: html }),
      );
    }
  });

  md.core.ruler.after('inline', 'encumbrance_figures', (state) => {
    const figureHtml = figures.get(state);
    if (!figureHtml) return;
    for (const token of state.tokens.flatMap(({ children }) => children ?? [])) {
      const html = token.type === 'code_inline' && figureHtml(token.content);
      if (html) Object.assign(token, { type: 'encumbrance', content: html });
    }
  });

  Object.assign(md.renderer.rules, {
    encumbrance: (tokens: MarkdownItToken[], index: number) => tokens[index]?.content,
  });
}

function hostOf(state: State, options: OptionsInput): Host {
  const env: Environment = state.env ?? {};
  return { options, frontMatter: env.frontmatter ?? env, file: env.relativePath ?? env.page?.inputPath };
}

function lineOf({ map }: MarkdownItToken): number {
  return (map?.[0] ?? 0) + 1;
}
