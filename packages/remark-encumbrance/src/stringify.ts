import { isInventoryText } from '@encumbrance/adapter';
import { escapeMarkdown } from '@encumbrance/core';
import type { Text } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import type { Options as Extension } from 'mdast-util-to-markdown';

/** Lets remark-stringify write our tables, and keeps their text as text in whatever reads them next. */
export function stringifyExtension(): Extension {
  const tables = gfmTableToMarkdown();
  return {
    // The other escapes keep text from becoming a table. Without remark-gfm, the author's own tables are such text.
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
