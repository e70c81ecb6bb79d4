import { failOnProblems, type Options, prepareText, renderFences } from '@encumbrance/adapter';
import { Lexer, type MarkedExtension, type MarkedOptions, type Token } from 'marked';
import { fencesIn, indexAtLine } from './lines.js';

export type { Options };

/** Turns each fenced `encumbrance` block into a breakdown table. */
export default function markedEncumbrance(settings?: Readonly<Options> | null): MarkedExtension {
  const options = settings ?? {};

  function lex(source: string, markedOptions?: MarkedOptions): Token[] {
    const prepared = prepareText(source);
    const tokens = Lexer.lex(prepared.text, markedOptions);
    const { blocks, notices, messages } = renderFences(prepared, fencesIn(tokens), options);
    failOnProblems(messages, options);

    for (const { token, html } of blocks) Object.assign(token, { type: 'encumbrance', html });
    for (const { line, html } of notices)
      tokens.splice(indexAtLine(tokens, line), 0, { type: 'encumbrance', raw: '', html });
    return tokens;
  }

  return {
    hooks: {
      // The one hook that sees both text and tokens. State kept between two would mix up documents under `async`.
      provideLexer(isBlock) {
        return (isBlock ?? this.block) ? lex : Lexer.lexInline;
      },
    },
    extensions: [{ name: 'encumbrance', renderer: (token) => token.html }],
  };
}
