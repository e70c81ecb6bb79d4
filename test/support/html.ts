import { fromHtml } from 'hast-util-from-html';
import { selectAll } from 'hast-util-select';
import { toString as textOf } from 'hast-util-to-string';

export function elements(html: string, selector: string): ReturnType<typeof selectAll> {
  return selectAll(selector, fromHtml(html));
}

export function texts(html: string, selector: string): string[] {
  return elements(html, selector).map((element) => textOf(element).trim());
}

/** The last cell of each table, such as `33 / 36`. */
export function totals(html: string): string[] {
  return texts(html, '.encumbrance-total td:last-child');
}

/** What a reader and a stylesheet see of the blocks, without the ways in which engines spell HTML. */
export function appearance(html: string): string[] {
  const ours = '[class*="encumbrance-"]';
  return elements(html, `${ours}, ${ours} :is(tr, th, td, li, strong, a)`).map((element) => {
    const { className = [], align, style, href } = element.properties;
    const side = align ?? /left|right/.exec(String(style))?.[0];
    const tag = [element.tagName, ...(className as string[])].join('.');
    return [tag, side, href, textOf(element).replace(/\s/g, '')].filter(Boolean).join(' ');
  });
}
