/*
 * The stored format of a figure that was rewritten in place. A comment would swallow a paragraph that it starts.
 *
 *     <span data-encumbrance="Bruce capacity">36</span>
 *
 * A status of the author's own is repeated in `data-status`, so that after a rename we still know that we wrote it.
 * A code span that was typed in any but the usual way is kept whole, with its backticks.
 */
const USUAL = /^`encumbrance: ([^`]*)`$/;

export const KEPT_OPENING = /<span data-encumbrance="([^"<>]*)"(?: data-status="([^"<>]*)")?>/;

export function keepFigure(typed: string, shown: string, status?: string): string {
  const more = status === undefined ? '' : ` data-status="${escaped(status)}"`;
  return `<span data-encumbrance="${escaped(USUAL.exec(typed)?.[1] ?? typed)}"${more}>${shown}</span>`;
}

/** Escapes anything in an attribute that could be read as a table cell, a page break, a variable or a template. */
function escaped(text: string): string {
  return text.replace(/[^\p{L}\p{N} '’.,-]/gu, (mark) => `&#${mark.codePointAt(0)};`);
}

export function unescaped(value: string): string {
  return value.replace(/&#(\d{1,6});/g, (_, code: string) => String.fromCodePoint(Number(code)));
}

/** Converts the attribute's value back to the original code span. */
export function typedFigure(value: string): string {
  const text = unescaped(value);
  return text.startsWith('`') ? text : `\`encumbrance: ${text}\``;
}

/** A code span's text, on one line and without the marks of a quote that it wraps in. */
export function codeOf(typed: string): string {
  return typed.replace(/^`+|`+$/g, '').replace(/[\r\n][\s>]*/g, ' ');
}

/** The text of the code span that an opening tag keeps, if it is one of ours. */
export function keptCode(html: string): string | undefined {
  const [tag, value] = KEPT_OPENING.exec(html) ?? [];
  return tag === html && value !== undefined ? codeOf(typedFigure(value)) : undefined;
}
