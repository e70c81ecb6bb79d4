/*
 * The stored format of a figure that was rewritten in place. A comment would swallow a paragraph that it starts.
 *
 *     <span data-encumbrance="Bruce capacity">36</span>
 *
 * A code span that was typed in any but the usual way is kept whole, with its backticks.
 */
const USUAL = /^`encumbrance: ([^`]*)`$/;

export const KEPT_OPENING = /<span data-encumbrance="([^"<>]*)">/;

export function keepFigure(typed: string, shown: string): string {
  // Nothing in the attribute may be read as a table's cell, a page break, a variable or a template.
  const value = (USUAL.exec(typed)?.[1] ?? typed).replace(
    /[^\p{L}\p{N} '’.,-]/gu,
    (mark) => `&#${mark.codePointAt(0)};`,
  );
  return `<span data-encumbrance="${value}">${shown}</span>`;
}

/** The code span that an attribute's value stands for. */
export function typedFigure(value: string): string {
  const text = value.replace(/&#(\d{1,6});/g, (_, code: string) => String.fromCodePoint(Number(code)));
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
