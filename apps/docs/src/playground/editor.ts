import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, placeholder } from '@codemirror/view';
import { find } from '../dom.ts';
import { basics } from '../editor/basics.ts';
import { completion } from './completion.ts';
import type { SavedList } from './lists.ts';
import { margin } from './margin.ts';
import { withoutFence } from './pasting.ts';

/** An editor that has an undo history for each list, so that undoing never crosses from one to another. */
export function createEditor(
  root: HTMLElement,
  ...listeners: Extension[]
): { editor: EditorView; load(list: SavedList): void } {
  const extensions = [
    completion,
    basics('Inventory'),
    margin,
    placeholder('Type or paste some gear'),
    EditorView.clipboardInputFilter.of(withoutFence),
    // Add scroll margins, so that the cursor is not hidden under the sticky bars.
    EditorView.scrollMargins.of(() => {
      const [above, below] = [find(root, '.tally'), find(root, '.line-note')];
      return { top: Number.parseFloat(getComputedStyle(above).top) + above.offsetHeight, bottom: below.offsetHeight };
    }),
    listeners,
  ];
  const editor = new EditorView({ parent: find(root, '.editor') });
  const states = new Map<string, EditorState>();
  let openId = '';
  return {
    editor,
    load({ id, text }) {
      states.set(openId, editor.state);
      openId = id;
      const earlier = states.get(id);
      editor.setState(earlier?.doc.toString() === text ? earlier : EditorState.create({ doc: text, extensions }));
    },
  };
}
