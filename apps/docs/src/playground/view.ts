import type { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { byPlace } from '@encumbrance/core';
import { inFull, otherLastWordsAt } from '@encumbrance/editing';
import { spokenAnswer } from '../answer.ts';
import { button, element, find, focusScrollingBoxes } from '../dom.ts';
import { offsetOf } from '../editor/places.ts';
import { Problems } from '../editor/problems.ts';
import { counted } from '../figures.ts';
import { problemCount, problemsIn } from '../problems.ts';
import { addStrength } from './additions.ts';
import { answers } from './answers.ts';
import { applyButton } from './applying.ts';
import { type CapacityHistory, unclearCapacities } from './capacity-units.ts';
import { lineReadings, textStyles } from './line-readings.ts';
import { type MarginEntry, marginFor } from './margin.ts';
import { tally } from './tally.ts';
import { blockAt, type Workings, workOut } from './workings.ts';

/** Everything that the page shows for one state of the editor's text. */
export class View {
  readonly text: Text;
  readonly workings: Workings;
  readonly capacities: CapacityHistory;
  readonly #root: HTMLElement;
  readonly #editor: EditorView;
  readonly #problems: Problems;
  readonly #readings: ReadonlyMap<number, readonly MarginEntry[]>;

  /** `previous` is the view before the last edit to the same list. */
  constructor(root: HTMLElement, editor: EditorView, previous?: View) {
    this.#root = root;
    this.#editor = editor;
    this.text = editor.state.doc;
    const workings = workOut(this.text.toString());
    const { history, warnings } = unclearCapacities(this.text, workings, previous?.capacities);
    const { faults, messages } = workings;
    this.workings = { ...workings, faults: [...faults, ...warnings], messages: [...messages, ...warnings] };
    this.capacities = history;
    this.#problems = new Problems(editor);
    this.#readings = lineReadings(this.text, this.workings);
  }

  draw(): void {
    const { text, workings } = this;
    this.#problems.underline(workings.messages);
    this.#editor.dispatch({ effects: marginFor(text, this.#readings, textStyles(text, workings)) });
    find(this.#root, '.answers').replaceChildren(...answers(workings, this.#problems), ...this.#strayNote());
    focusScrollingBoxes();
    const count = problemCount(workings.messages);
    find(this.#root, '.tally-problems').replaceChildren(count && button(count, () => this.#goToNextProblem()));
    this.followCursor();
    // The note may have grown to cover the line that is being typed, so scroll that line into view.
    if (this.#editor.hasFocus) this.#editor.dispatch({ scrollIntoView: true });
  }

  /** Draws the total of the block that the cursor is in, and the note on its line. */
  followCursor(): void {
    const { analysis, sources, blocks, messages } = this.workings;
    const { head } = this.#editor.state.selection.main;
    const { number: line, from } = this.text.lineAt(head);
    const index = blockAt(this.workings, line);
    const [source, block] = [sources[index], blocks[index]];
    find(this.#root, '.tally-figures').replaceChildren(
      ...tally(block, () => source && addStrength(this.#editor, source)),
    );
    const spoken = find(this.#root, '.spoken');
    const words = block ? spokenAnswer(block) : problemCount(messages);
    if (spoken.textContent !== words) spoken.textContent = words;

    const items = this.#readings.get(line)?.filter(({ kind }) => kind !== 'other' && kind !== 'stray') ?? [];
    const own = messages.filter((message) => message.line === line).slice(0, 3);
    find(this.#root, '.line-note').replaceChildren(
      ...own.map((message) => this.#problems.paragraph(message)),
      ...(own.length === 0 && items.length > 0 ? [element('p', '', items.map(inFull).join(' · '))] : []),
      ...this.#problems.lastWords(otherLastWordsAt(analysis, { line, column: head - from + 1 }, own)),
      ...applyButton(this.#editor, analysis, line, find(this.#root, '.tidy-outcome')),
    );
  }

  /** Prose around a block is fine, but the author must be told about gear that is outside every block. */
  #strayNote(): HTMLElement[] {
    const count = [...this.#readings.values()].filter(([first]) => first?.kind === 'stray').length;
    const lines = counted(count, { one: 'line that is', many: 'lines that are' });
    return count > 0 ? [element('p', 'tool-hint', `Not counted: ${lines} in no block.`)] : [];
  }

  #goToNextProblem(): void {
    const { head } = this.#editor.state.selection.main;
    const problems = problemsIn(this.workings.messages).sort(byPlace);
    const next = problems.find((problem) => offsetOf(this.text, problem) > head) ?? problems[0];
    if (next) this.#problems.goTo(next);
  }
}
