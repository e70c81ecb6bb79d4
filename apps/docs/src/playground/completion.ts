import {
  acceptCompletion,
  autocompletion,
  type Completion,
  CompletionContext,
  type CompletionResult,
  closeCompletion,
  completionKeymap,
  completionStatus,
  insertCompletionText,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { annotate, builtInSystems, catalogueItems, houseRulesOf, settingKeys, sizes } from '@encumbrance/core';
import { stem } from '../spelling.ts';

const YES_OR_NO = ['yes', 'no'];
const VALUES: Readonly<Record<string, readonly string[]>> = {
  system: [...builtInSystems.map(({ id }) => id), 'all'],
  rules: [...new Set(builtInSystems.flatMap((system) => Object.keys(houseRulesOf(system))))],
  size: sizes,
  layout: ['summary', 'itemised'],
  footnotes: ['all', 'none'],
  spelling: ['british', 'american'],
  edition: ['2014', '2024'],
  measures: ['imperial', 'metric', 'gp'],
  advice: YES_OR_NO,
  list: YES_OR_NO,
  swimming: YES_OR_NO,
};
const ITEMS: readonly Completion[] = catalogueItems().map(({ name, kind }) => ({ label: name, detail: kind }));
const KEYS: readonly Completion[] = settingKeys.map((key) => ({ label: `${key}: `, detail: 'setting' }));

const plain = (text: string): string => text.trim().split(/\s+/).map(stem).join(' ');
const WHOLE_NAMES = new Set(catalogueItems().flatMap(({ name, aliases }) => [name, ...aliases].map(plain)));

/** Those that start with what was typed, then those with a later word that does, the shortest first. */
function matching(options: readonly Completion[], typed: string): Completion[] {
  const has = (label: string, lead: string): number => ` ${label}`.toLowerCase().indexOf(` ${lead}`);
  const placeIn = (label: string): number =>
    Math.max(has(label, typed.toLowerCase()), has(plain(label), typed.toLowerCase()));
  return options
    .map((option) => ({ option, place: Math.min(1, placeIn(option.label)) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place || a.option.label.length - b.option.label.length)
    .map(({ option }) => option);
}

/** Offers a setting's values after its key, and item names anywhere else. What is whole already is left alone. */
function complete(context: CompletionContext): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  // Add a letter, so that a value which is still empty is recognised as a value.
  const { role, key } = annotate(`${line.text.slice(0, context.pos - line.from).trimStart()}x`).at(-1) ?? {};
  if (role === 'comment') return null;
  const { from = context.pos, text = '' } = context.matchBefore(key ? /[\w-]+/ : /\b[a-z][a-z' -]+/i) ?? {};
  const values = key ? (VALUES[key] ?? []) : undefined;
  const isWhole = values ? values.includes(text) : text === '' || (WHOLE_NAMES.has(plain(text)) && !text.endsWith(' '));
  if (isWhole && !context.explicit) return null;
  const offered = values?.map((label) => ({ label })) ?? (from === line.from ? [...ITEMS, ...KEYS] : ITEMS);
  const options = matching(offered, text);
  return options.length > 0 ? { from, options, filter: false } : null;
}

/** Takes the chosen name, or else the first. With nothing on offer, Tab leaves the editor. */
function takeCompletion(editor: EditorView): boolean {
  const { state } = editor;
  if (completionStatus(state) === null) return false;
  if (acceptCompletion(editor)) return true;
  // A quick typist can press Tab before the suggestions have appeared.
  const { head } = state.selection.main;
  const { from = head, options = [] } = complete(new CompletionContext(state, head, false)) ?? {};
  if (options[0]) editor.dispatch(insertCompletionText(state, options[0].label, from, head));
  return options.length > 0;
}

/** The Up key moves the cursor as usual, unless Down has already selected a suggestion. */
function leaveUpwards(editor: EditorView): boolean {
  if (!selectedCompletion(editor.state)) closeCompletion(editor);
  return false;
}

export const completion: Extension = [
  // Nothing is chosen until the author chooses, so that Enter never swaps their item for a near match.
  autocompletion({
    override: [complete],
    selectOnOpen: false,
    icons: false,
    defaultKeymap: false,
    interactionDelay: 0,
  }),
  Prec.highest(
    keymap.of([
      { key: 'Tab', run: takeCompletion },
      { key: 'ArrowUp', run: leaveUpwards },
      ...completionKeymap.filter(({ key }) => !key?.startsWith('Page')),
    ]),
  ),
];
