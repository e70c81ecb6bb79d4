import { setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Message } from '@encumbrance/core';
import type { Blank, LastWord } from '@encumbrance/editing';
import { button, element } from '../dom.ts';
import { capitalised, figure } from '../figures.ts';
import { problemsIn } from '../problems.ts';
import { helpOptions } from '../site.ts';
import { spanOf } from './places.ts';

const MOST_LISTED = 100;
/** Each fix is checked by reading its block again, so only this many listed problems get their fixes straight away. */
const FIXED_AT_ONCE = 10;

/** Applying a fix shifts the page, so the second click of a double click would hit the next fix or select a word. */
function ignoreSecondClick(): void {
  const done = new AbortController();
  const ignore = (event: MouseEvent): void => {
    if (event.detail > 1) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'mousedown') done.abort();
  };
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, ignore, { capture: true, signal: done.signal });
}

/**
 * Shows messages in and around an editor, and applies their fixes. An instance is valid for one version of the text.
 */
export class Problems {
  readonly #editor: EditorView;
  readonly #text: Text;
  #listed = 0;

  constructor(editor: EditorView) {
    this.#editor = editor;
    this.#text = editor.state.doc;
  }

  underline(messages: readonly Message[]): void {
    const actionsOf = ({ fixes = [] }: Message) =>
      fixes.map((fix) => ({ name: fix.title, apply: () => this.#apply(fix) }));
    const diagnostics = messages.map((message) => ({
      ...this.#words(message),
      severity: message.severity,
      message: message.reason,
      // Checking a fix takes time, so it waits until the tooltip is shown.
      get actions() {
        return actionsOf(message);
      },
    }));
    this.#editor.dispatch(setDiagnostics(this.#editor.state, diagnostics));
  }

  /** Each problem with its line and its fixes, errors first. */
  list(messages: readonly Message[]): HTMLElement[] {
    const problems = problemsIn(messages);
    const listed = problems.slice(0, MOST_LISTED).map((message) => {
      const paragraph = this.#withoutFixes(message);
      const addFixes = (): void => paragraph.append(this.#fixButtons(message));
      if (this.#listed++ < FIXED_AT_ONCE) addFixes();
      else this.#unlessEdited(addFixes);
      const line = button(`Line ${message.line}`, () => this.goTo(message), 'link');
      paragraph.prepend(line, ' ');
      return paragraph;
    });
    const rest = problems.length - listed.length;
    return rest > 0 ? [...listed, element('p', 'encumbrance-problem', `And ${figure(rest)} more.`)] : listed;
  }

  paragraph(message: Message): HTMLElement {
    const paragraph = this.#withoutFixes(message);
    paragraph.append(this.#fixButtons(message));
    return paragraph;
  }

  #withoutFixes({ severity, reason, ruleId }: Message): HTMLElement {
    const href = `${helpOptions(import.meta.env.BASE_URL).helpUrl}#${ruleId}`;
    return element(
      'p',
      `encumbrance-problem encumbrance-${severity}`,
      element('strong', '', `${severity === 'info' ? 'Note' : capitalised(severity)}:`),
      ` ${reason} `,
      Object.assign(element('a', '', ruleId), { href }),
    );
  }

  #fixButtons({ fixes = [] }: Message): HTMLElement {
    return element('span', 'fixes', ...fixes.map((fix) => button(fix.title, () => this.#apply(fix), 'fix')));
  }

  /** Does some work in a task of its own, so that a key press can come first. An edit cancels the work. */
  #unlessEdited(work: () => void): void {
    setTimeout(() => {
      if (this.#editor.state.doc === this.#text) work();
    });
  }

  /** Returns a button for each correction that the author can make to an item, such as "Not gear". */
  lastWords(words: readonly LastWord[]): HTMLElement[] {
    const [first] = words;
    if (!first) return [];
    const buttons = words.map(({ title, edit }) => button(title, () => this.#apply(edit()), 'link'));
    return [element('p', 'last-words', first.about ? `${first.about}:` : '', ...buttons)];
  }

  goTo(message: Message): void {
    const { from } = spanOf(this.#editor.state.doc, message);
    this.#editor.focus();
    this.#editor.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  }

  /**
   * Returns the range to underline. A message about a whole block or line has an empty range, so use the rest of its
   * line.
   */
  #words(message: Message): { from: number; to: number } {
    const { from, to } = spanOf(this.#text, message);
    return { from, to: to > from ? to : this.#text.lineAt(from).to };
  }

  #apply(fix: Blank): void {
    // Ignore the fix if the text has been edited since, because its range may now cover other words.
    if (this.#editor.state.doc !== this.#text) return;
    ignoreSecondClick();
    const { from, to } = spanOf(this.#text, fix);
    const insert = this.#editor.state.toText(fix.text);
    const { start = insert.length, end = start } = fix.select ?? {};
    this.#editor.focus();
    this.#editor.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + start, head: from + end },
      scrollIntoView: true,
    });
  }
}
