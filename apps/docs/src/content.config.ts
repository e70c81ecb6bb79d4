import { defineCollection, z } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { strictly } from './markdown/strict-loader.ts';

export const collections = {
  docs: defineCollection({
    loader: strictly(docsLoader()),
    // A tool is named in the front matter, so that every page can stay plain Markdown.
    schema: docsSchema({ extend: z.object({ tool: z.enum(['playground', 'catalogue']).optional() }) }),
  }),
};
