import type { EditorState } from '@codemirror/state';
import { findBlocks } from '@encumbrance/document';
import { layoutOf } from './workings.ts';

/** Removes the fences from a block that is pasted inside another, unless its opening fence has settings. */
export function withoutFence(pasted: string, { doc, selection }: EditorState): string {
  const { isFenced, sources } = layoutOf(doc.toString());
  const line = doc.lineAt(selection.main.from).number;
  if (isFenced && !sources.some(({ firstLine, lastLine }) => firstLine < line && line < lastLine)) return pasted;
  return loneBlockIn(pasted) ?? pasted;
}

/** Returns the text inside the fences, if the whole text is one block with no settings on its fence. */
export function loneBlockIn(text: string): string | undefined {
  const [block] = findBlocks(text).blocks;
  const isAlone = block && (text.slice(0, block.start) + text.slice(block.end)).trim() === '';
  return isAlone && !block.meta ? block.text : undefined;
}
