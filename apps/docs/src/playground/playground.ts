import { EditorView } from '@codemirror/view';
import { element, find, onAction } from '../dom.ts';
import { paced } from '../editor/basics.ts';
import { copy, download } from '../export.ts';
import { onFiles } from '../files.ts';
import { addBeast, addCharacter, addHaul, blankCharacter, sameSystem, select } from './additions.ts';
import { createEditor } from './editor.ts';
import { formats } from './formats.ts';
import { ListControls } from './list-controls.ts';
import { openFiles, openPasted } from './opening.ts';
import { printedPages } from './printing.ts';
import { drawSwitch, systemChanges } from './system-switch.ts';
import { tidyEditor } from './tidying.ts';
import { View } from './view.ts';
import { asDocument, type Workings } from './workings.ts';

const NEW_NAME = 'New character';

export function startPlayground(root: HTMLElement): void {
  const copyOutcome = find(root, '.copy-outcome');
  const tidyOutcome = find(root, '.tidy-outcome');
  const systems = find(root, '.switch');
  const text = (): string => editor.state.doc.toString();
  let view: View | undefined;

  /** Returns the view of the current text, and draws it first if necessary. */
  function current(): View {
    if (view?.text === editor.state.doc) return view;
    view = new View(root, editor, view);
    view.draw();
    drawSwitch(systems, view.text, view.workings);
    listControls.retitle(titleOf(view.workings));
    copyOutcome.replaceChildren();
    return view;
  }
  const drawSoon = paced(current);

  const { editor, load } = createEditor(
    root,
    EditorView.domEventHandlers({ paste: (event): boolean => openPasted(event, editor, listControls) }),
    // Redraw first, or Tab could focus a link in a stale note, and lose the focus when that is replaced.
    EditorView.domEventObservers({
      keydown({ key }): void {
        if (key === 'Tab') current();
      },
    }),
    EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (docChanged) {
        // Save first, since drawing could be slow or fail.
        listControls.edit(text());
        // Remove the Undo button for tidying, since it would now undo this edit instead.
        tidyOutcome.replaceChildren();
        drawSoon();
      } else if (selectionSet && view?.text === state.doc) view.followCursor();
    }),
  );
  const listControls: ListControls = new ListControls(root, (list) => {
    load(list);
    tidyOutcome.replaceChildren();
    view = undefined;
    current();
  });

  systems.addEventListener('change', ({ target }) => {
    const { value } = target as HTMLInputElement;
    const { workings } = current();
    const changes = systemChanges(editor.state.doc, workings, value);
    if (changes.length > 0) editor.dispatch({ changes });
    // Redraw now, or the switch would jump back to the old system until the next redraw.
    drawSwitch(systems, editor.state.doc, current().workings);
  });
  onFiles(root, find(root, '[type="file"]'), (files) => openFiles(files, editor, listControls));
  for (const button of root.querySelectorAll<HTMLElement>('[data-copy]')) {
    const format = formats[button.dataset.copy ?? ''] ?? (() => listControls.openList.link());
    button.addEventListener('click', () => {
      // Draw before copying, since drawing clears the confirmation.
      current();
      void copy(format(text()), copyOutcome);
    });
  }
  onAction(root, 'new', () => {
    listControls.openNew(blankCharacter(NEW_NAME, sameSystem(current().workings, 'a new list')));
    select(editor, NEW_NAME);
  });
  onAction(root, 'add-character', () => addCharacter(editor, current().workings));
  onAction(root, 'add-beast', () => addBeast(editor, current().workings));
  onAction(root, 'add-haul', () => addHaul(editor, current().workings));
  onAction(root, 'tidy', () => tidyOutcome.replaceChildren(...tidyEditor(editor, current().workings)));
  onAction(root, 'download', () => download(asDocument(text()), `${titleOf(current().workings) || 'inventory'}.md`));
  onAction(root, 'print', () => print());
  // Add the sheets directly to the body, so that the stylesheet can hide everything else when printing.
  const sheets = document.body.appendChild(element('div', 'printed-sheets'));
  const drawSheets = (): void => {
    sheets.innerHTML = printedPages(editor.state, current().workings);
  };
  addEventListener('beforeprint', drawSheets);
  matchMedia('print').addEventListener('change', drawSheets);
  listControls.start();
}

function titleOf({ blocks }: Workings): string {
  const title = blocks.flatMap(({ name }) => name || []).join(', ');
  return title.length > 40 ? `${title.slice(0, 39)}…` : title;
}
