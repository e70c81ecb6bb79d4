import { pathToFileURL } from 'node:url';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { VFile } from 'vfile';

const RELATIVE_PAGE = /^(?![a-z]+:|\/)[^#?]+\.mdx?(?:#.*)?$/i;

/** Pages link to each other's Markdown files, so that the links work on GitHub. This converts them to site URLs. */
export function remarkPageLinks({
  base,
  pagesFolder,
}: {
  base: string;
  pagesFolder: URL;
}): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    visit(tree, (node) => {
      if ((node.type !== 'link' && node.type !== 'definition') || !RELATIVE_PAGE.test(node.url)) return;
      const { pathname, hash } = new URL(node.url, pathToFileURL(file.path));
      if (!pathname.startsWith(pagesFolder.pathname)) file.fail(`The link “${node.url}” leaves the site's pages.`);
      const route = pathname.slice(pagesFolder.pathname.length).replace(/\.mdx?$/, '/');
      node.url = base + route.replace(/(^|\/)index\/$/, '$1') + hash;
    });
  };
}
