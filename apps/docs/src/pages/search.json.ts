import { getCollection } from 'astro:content';
import { catalogueItems } from '@encumbrance/core';
import { type SearchSection, sectionsOf } from '../search/sections.ts';

interface ManualPage {
  id: string;
  data: { title: string };
  rendered?: { html: string };
}

/** Serves the search index. It is a page of the site, so it is also available on the development server. */
export async function GET(): Promise<Response> {
  const entries: ManualPage[] = await getCollection('docs');
  const pages = entries.flatMap(({ id, data, rendered }) => {
    const route = `${id}/`.replace(/(^|\/)index\/$/, '$1');
    return sectionsOf(route, data.title, rendered?.html ?? '');
  });
  const converter: SearchSection = {
    id: 'playground/#convert-my-brew',
    page: 'Playground',
    heading: 'Convert my brew',
    text: 'The converter puts tables in a whole Homebrewery brew, or takes them out.',
  };
  const items = catalogueItems().map(({ name, aliases }) => ({
    id: `reference/catalogue/?item=${encodeURIComponent(name)}`,
    page: 'Item catalogue',
    heading: name,
    text: aliases.join(' · '),
  }));
  return Response.json([...pages, converter, ...items]);
}
