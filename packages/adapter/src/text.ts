// For engines that turn text into tokens, and tokens into HTML.
import { type BlockSource, escapeHtml, type Message, toHtml } from '@encumbrance/core';
import { isOurLanguage, readFrontMatter, readNote, settingsIn } from '@encumbrance/document';
import type { PluginOptions } from './options.js';
import { type Drawable, type Head, presentPage, type Survey, survey, withHostProperties } from './page.js';

export interface PreparedText extends Survey {
  /** What the engine should read. */
  text: string;
  /** Whether `text` contains the stored tables instead of their fences. */
  keepsStored: boolean;
}

/** A fenced block in any language, and the engine's token for it. */
export interface Fence<Token> {
  token: Token;
  /** The fence's info string: everything after its opening backticks or tildes. */
  info: string;
  text: string;
  line: number;
}

export interface RenderedText<Token> {
  /** The HTML to show in place of each `encumbrance` fence. */
  blocks: Array<{ token: Token; html: string }>;
  /** The HTML to show above each damaged marker. */
  notices: Array<{ line: number; html: string }>;
  messages: Message[];
  /** Returns the HTML for a code span that is a figure. Set only if the document has figures. */
  figureHtml?: (code: string) => string | undefined;
}

/** What the engine knows about a document. `frontMatter` is set if the engine has parsed the front matter itself. */
export interface Host {
  options: PluginOptions;
  frontMatter?: unknown;
  file?: string;
}

function headOf(text: string, { frontMatter, file }: Host): Head {
  return {
    settings: settingsIn(frontMatter) ?? readFrontMatter(text),
    note: withHostProperties(readNote(text, file), frontMatter),
  };
}

/**
 * Turns each block that was rewritten in place into a plain fence, and each figure into its code span. If the host
 * cannot calculate them again, they become their stored tables and numbers instead. Blank lines are added so that later
 * text keeps its line numbers.
 */
export function prepareText(source: string, host?: Host): PreparedText {
  const found = survey(source);
  const written = (found.figures ?? []).filter(({ shown }) => typeof shown === 'string');
  const keepsStored =
    host !== undefined &&
    found.kept.length + written.length > 0 &&
    presentPage(found.findings?.blocks ?? [], found, () => headOf(source, host), host.options).keepsStored;
  let text = '';
  let at = 0;
  const fences = found.kept.map(({ start, end, fence, margin, firstLine, lastLine, kept }) => {
    const shown = keepsStored ? (kept?.table ?? '').replace(/^[\s>]+/, '').trimEnd() : fence;
    const spare = lastLine - firstLine + 1 - shown.split(/\r\n?|\n/).length;
    return { start, end, plain: shown + `\n${margin.trimEnd()}`.repeat(spare) };
  });
  const spans = written.map(({ start, end, code, shown }) => ({
    start,
    end,
    plain: keepsStored ? shown : `\`${code}\``,
  }));
  for (const { start, end, plain } of [...fences, ...spans].sort((a, b) => a.start - b.start)) {
    text += source.slice(at, start) + plain;
    at = end;
  }
  // Remove a byte order mark, since neither markdown-it nor marked finds a fence directly after one.
  return { ...found, keepsStored, text: (text + source.slice(at)).replace(/^\ufeff/, '') };
}

/** Draws the blocks among a prepared text's fences. */
export function renderFences<Token>(
  prepared: PreparedText,
  fences: Iterable<Fence<Token>>,
  host: Host,
): RenderedText<Token> {
  const { text, kept, damaged } = prepared;
  // `prepareText` has moved each stored block's fence up to the line of its marker.
  const typedOn = new Map(kept.map(({ firstLine, line }) => [firstLine, line]));
  const tokens = new Map<BlockSource, Token>();
  for (const { token, info, text, line } of fences) {
    const [, language, meta] = /^(\S*)\s*(.*)/s.exec(info.trim()) ?? [];
    if (isOurLanguage(language)) tokens.set({ text, meta, line: typedOn.get(line) ?? line }, token);
  }
  const stored = prepared.keepsStored ? kept : [];
  const sources = [...stored, ...tokens.keys()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const { parts, messages, figureOf } = presentPage(sources, prepared, () => headOf(text, host), host.options);
  const htmlOf = (subject: Drawable): string => toHtml(parts.get(subject) ?? []);
  return {
    blocks: [...tokens].map(([source, token]) => ({ token, html: htmlOf(source) })),
    notices: damaged.map((problem) => ({ line: problem.line, html: htmlOf(problem) })),
    messages,
    figureHtml:
      figureOf &&
      ((code) => {
        const figure = figureOf(code)?.text;
        return figure && escapeHtml(figure);
      }),
  };
}
