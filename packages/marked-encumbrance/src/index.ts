import { failOnProblems, type OptionsInput, prepareText, renderFences } from '@encumbrance/adapter';
import type { Lexer, MarkedExtension, Token } from 'marked';
import { fencesIn, indexAtLine } from './lines.js';

export type { OptionsInput };

const CODE_SPAN = /^(`+)([^`]+)\1(?!`)/;

/** Turns each fenced `encumbrance` block into a breakdown table. */
export default function markedEncumbrance(settings?: Readonly<OptionsInput> | null): MarkedExtension {
  const options = settings ?? {};
  const started = new WeakSet<Lexer>();
  const figures = new WeakMap<Lexer, (code: string) => string | undefined>();

  /** Adds the tokens of all the text that is left, since a mount may come before its rider. */
  function lexRest(lexer: Lexer, rest: string, tokens: Token[]): void {
    // Another extension may already have consumed the first tokens.
    const done = tokens.map(({ raw }) => raw).join('');
    const prepared = prepareText(done + rest, { options });
    lexer.blockTokens(prepared.text.slice(done.length), tokens);
    const { blocks, notices, messages, figureHtml } = renderFences(prepared, fencesIn(tokens), { options });
    if (figureHtml) figures.set(lexer, figureHtml);
    failOnProblems(messages, options);

    for (const { token, html } of blocks) Object.assign(token, { type: 'encumbrance', html });
    for (const { line, html } of notices)
      tokens.splice(indexAtLine(tokens, line), 0, { type: 'encumbrance', raw: '', html });
  }

  // Do not use hooks. With any hook, marked 16 mixes up a `parse` and a `parseInline` that run at the same time under
  // `async`.
  return {
    extensions: [
      {
        name: 'encumbrance',
        level: 'block',
        tokenizer(rest, tokens) {
          if (tokens !== this.lexer.tokens || started.has(this.lexer)) return undefined;
          started.add(this.lexer);
          lexRest(this.lexer, rest, tokens);
          return { type: 'space', raw: rest };
        },
        renderer: (token) => token.html,
      },
      {
        name: 'encumbranceFigure',
        level: 'inline',
        tokenizer(rest) {
          if (!rest.startsWith('`')) return undefined;
          const [raw = '', , code] = CODE_SPAN.exec(rest) ?? [];
          const html = code && figures.get(this.lexer)?.(code);
          return html ? { type: 'encumbrance', raw, html } : undefined;
        },
      },
      {
        // A block reaches this renderer only if another extension tokenised the whole document.
        name: 'code',
        renderer(token) {
          const { blocks, messages } = renderFences(prepareText(''), fencesIn([token]), { options });
          failOnProblems(messages, options);
          return blocks[0]?.html ?? false;
        },
      },
    ],
  };
}
