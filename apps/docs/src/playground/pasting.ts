import type { EditorState } from '@codemirror/state';
import { findBlocks } from '@encumbrance/document';
import { layoutOf } from './workings.ts';

/** Takes the fence off one block that is pasted into another, unless a setting would be lost with it. */
export function withoutFence(pasted: string, { doc, selection }: EditorState): string {
  const { isFenced, sources } = layoutOf(doc.toString());
  const line = doc.lineAt(selection.main.from).number;
  if (isFenced && !sources.some(({ firstLine, lastLine }) => firstLine < line && line < lastLine)) return pasted;
  return loneBlockIn(pasted) ?? pasted;
}

/** The list of a text that is one block and nothing else, with no setting on its fence. */
export function loneBlockIn(text: string): string | undefined {
  const [block] = findBlocks(text).blocks;
  const isAlone = block && (text.slice(0, block.start) + text.slice(block.end)).trim() === '';
  return isAlone && !block.meta ? block.text : undefined;
}
