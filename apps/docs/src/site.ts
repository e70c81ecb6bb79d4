import type { OptionsInput, PresentOptions } from '@encumbrance/core';

/** A base path with a slash at each end, from one written in any way. */
export function basePath(given = ''): string {
  return `/${given}/`.replace(/\/+/g, '/');
}

/** Table titles are not headings here, so that they stay out of the page's outline. */
export const siteOptions: OptionsInput = { heading: 'none' };

export function helpOptions(base: string): PresentOptions {
  return { helpUrl: `${base}reference/messages/` };
}
