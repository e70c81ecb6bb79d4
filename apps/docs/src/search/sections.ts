import type { Element, ElementContent, RootContent } from 'hast';
import { fromHtml } from 'hast-util-from-html';

/** What a search can find: the text under one heading. */
export interface SearchSection {
  /** Its address, from the site's base. */
  id: string;
  page: string;
  heading: string;
  text: string;
}

const INLINE = /^(?:a|code|em|strong|span)$/;

function hasClass({ properties }: Element, name: string): boolean {
  return [properties.className].flat().includes(name);
}

function textOf(node: RootContent | ElementContent): string {
  if (node.type === 'text') return node.value;
  if (node.type !== 'element' || /^(?:script|style|button)$/.test(node.tagName)) return '';
  // Leave examples out, so that their item names do not match searches of the manual.
  if (hasClass(node, 'example') || hasClass(node, 'sr-only')) return '';
  return node.children.map(textOf).join('') + (INLINE.test(node.tagName) ? '' : ' ');
}

function headingIn(node: RootContent): Element | undefined {
  if (node.type !== 'element') return undefined;
  if (/^h[23]$/.test(node.tagName)) return node;
  return hasClass(node, 'sl-heading-wrapper') ? node.children.map(headingIn).find(Boolean) : undefined;
}

/** Splits a page's HTML at its headings. */
export function sectionsOf(route: string, page: string, html: string): SearchSection[] {
  let section: SearchSection = { id: route, page, heading: '', text: '' };
  const sections = [section];
  for (const node of fromHtml(html, { fragment: true }).children) {
    const heading = headingIn(node);
    if (heading) {
      section = { id: `${route}#${heading.properties.id}`, page, heading: textOf(heading).trim(), text: '' };
      sections.push(section);
    } else section.text += textOf(node);
  }
  return sections.map((each) => ({ ...each, text: each.text.replace(/\s+/g, ' ').trim() }));
}
