// For engines that turn text into tokens, and tokens into HTML.
import { type BlockSource, type Message, toHtml } from '@encumbrance/core';
import { readFrontMatter, settingsIn } from '@encumbrance/document';
import type { Options } from './options.js';
import { findRewrites, isOurLanguage, presentPage, type Rewrites, type Subject } from './page.js';

export interface PreparedText extends Rewrites {
  /** What the engine should read. */
  text: string;
}

/** A fenced block in any language, and the engine's token for it. */
export interface Fence<Token> {
  token: Token;
  /** All that follows the opening marks. */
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
}

/** Turns each block that was rewritten in place into a plain fence. Blank lines keep what follows on its own line. */
export function prepareText(source: string): PreparedText {
  const rewrites = findRewrites(source);
  let text = '';
  let at = 0;
  for (const { start, end, fence, margin, firstLine, lastLine } of rewrites.kept) {
    const spare = lastLine - firstLine + 1 - fence.split(/\r\n?|\n/).length;
    text += source.slice(at, start) + fence + `\n${margin.trimEnd()}`.repeat(spare);
    at = end;
  }
  // Neither markdown-it nor marked sees a fence behind a byte order mark.
  return { ...rewrites, text: (text + source.slice(at)).replace(/^\ufeff/, '') };
}

/** Draws the blocks among a prepared text's fences. `frontMatter` is the host's reading of it, if it has one. */
export function renderFences<Token>(
  { text, kept, damaged }: PreparedText,
  fences: Iterable<Fence<Token>>,
  options: Options,
  frontMatter?: unknown,
): RenderedText<Token> {
  // Such a fence has moved up to its marker's line.
  const typedOn = new Map(kept.map(({ firstLine, line }) => [firstLine, line]));
  const tokens = new Map<BlockSource, Token>();
  for (const { token, info, text, line } of fences) {
    const [, language, meta] = /^(\S*)\s*(.*)/s.exec(info.trim()) ?? [];
    if (isOurLanguage(language)) tokens.set({ text, meta, line: typedOn.get(line) ?? line }, token);
  }
  const settings = (): unknown => settingsIn(frontMatter) ?? readFrontMatter(text);
  const { parts, messages } = presentPage([...tokens.keys()], damaged, settings, options);
  const htmlOf = (subject: Subject): string => toHtml(parts.get(subject) ?? []);
  return {
    blocks: [...tokens].map(([source, token]) => ({ token, html: htmlOf(source) })),
    notices: damaged.map((problem) => ({ line: problem.line, html: htmlOf(problem) })),
    messages,
  };
}
