import type { Loader } from 'astro/loaders';

/** Astro logs a Markdown page that fails, publishes it empty and exits 0. This stops the build instead. */
export function strictly(loader: Loader): Loader {
  return {
    ...loader,
    async load(context) {
      // Astro keeps a page while its text is unchanged, but its tables also depend on the calculator.
      context.store.clear();
      await loader.load(context);
      const failed = context.store.values().filter((page) => !page.rendered && !page.deferredRender);
      if (failed.length > 0) {
        throw new Error(`Fix ${failed.map((page) => page.filePath).join(', ')}. The reasons are logged above.`);
      }
    },
  };
}
