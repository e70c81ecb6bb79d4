import { isInventoryText } from '@encumbrance/adapter';
import { escapeMarkdown } from '@encumbrance/core';
import type { Text } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import type { Options as Extension } from 'mdast-util-to-markdown';

/** Lets remark-stringify write our tables, and escapes their text so that it is not read as markup afterwards. */
export function stringifyExtension(): Extension {
  const tables = gfmTableToMarkdown();
  return {
    // Keep only the escapes for inside tables. Without remark-gfm, the others would escape the author's own tables.
    extensions: [{ ...tables, unsafe: tables.unsafe?.filter(({ inConstruct }) => inConstruct) }],
    handlers: {
      text(node: Text, _parent, state, info) {
        return isInventoryText(node)
          ? escapeMarkdown(node.value, info.before.endsWith('\n'), info.after.trim().charAt(0))
          : state.safe(node.value, info);
      },
    },
  };
}
