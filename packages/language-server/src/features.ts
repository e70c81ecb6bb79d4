// Converts the results of the editing package to the protocol's types.
import { escapeMarkdown, type Message, present, presentWorking, toMarkdown } from '@encumbrance/core';
import { type Analysis, completionsIn, hintsBetween, inFull, loadOf } from '@encumbrance/editing';
import {
  CompletionItemKind,
  type CompletionList,
  type Diagnostic,
  DiagnosticSeverity,
  type Hover,
  type InlayHint,
  type Position,
  type Range,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { endOf, lineOf, rangeOf } from './places.js';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Hint,
};
/** The most items to show for one line, which could list thousands. */
const MOST_ON_A_LINE = 30;

export function diagnosticOf(message: Message, document: TextDocument): Diagnostic {
  const { start, end } = rangeOf(message);
  // A message about a whole block or line has an empty range, so extend it to make the underline visible.
  const isEmpty = start.line === end.line && start.character === end.character;
  return {
    range: { start, end: isEmpty ? endOf(document, start.line) : end },
    severity: SEVERITIES[message.severity],
    source: 'encumbrance',
    code: message.ruleId,
    message: message.reason,
  };
}

/** A block's total on its opening line, what each line adds at its end, and each figure after its span. */
export function hintsIn(analysis: Analysis, document: TextDocument, { start, end }: Range): InlayHint[] {
  const figures = analysis.figures().filter(({ endLine }) => start.line < endLine && endLine <= end.line + 1);
  return [
    ...hintsBetween(analysis, start.line + 1, end.line + 1).map(({ line, text, why }) => ({
      position: endOf(document, line - 1),
      label: text,
      ...(why && { tooltip: why }),
      paddingLeft: true,
    })),
    ...figures.map((figure) => ({ position: rangeOf(figure).end, label: figure.text, paddingLeft: true })),
  ];
}

/** The total comes first, since an editor cuts a tall hover short. The line's readings follow, and then the table. */
export function hoverAt(analysis: Analysis, { line }: Position, takesMarkdown: boolean): Hover | null {
  const block = analysis.blocks[analysis.indexAt(line + 1)];
  if (!block?.results) return null;
  const items = analysis.readings(line + 1, line + 1).filter(({ adds }) => adds !== '');
  const lines = [loadOf(block), ...items.slice(0, MOST_ON_A_LINE).map(inFull)].filter(Boolean);
  if (!takesMarkdown) return lines[0] ? { contents: { kind: 'plaintext', value: lines.join('\n') } } : null;
  const parts = [...present(block), ...presentWorking(block)];
  const table = toMarkdown(parts.filter(({ classes }) => !classes.includes('encumbrance-problem')));
  const value = [...lines.map((text) => escapeMarkdown(text, true)), table].join('\n\n');
  return value === '' ? null : { contents: { kind: 'markdown', value } };
}

export function completionsFor(analysis: Analysis, document: TextDocument, position: Position): CompletionList {
  const { line, character } = position;
  const [before, after] = [lineOf(document, line).slice(0, character), lineOf(document, line).slice(character)];
  // Editors ask on every keystroke, and many accept the first suggestion on Enter, so a finished name must get none.
  const found = completionsIn(analysis, line + 1, before, /^\W*$|:\s*$/.test(before), after);
  const { typed = '', options = [] } = found?.typed.endsWith(' ') ? {} : (found ?? {});
  const range = { start: { line, character: character - typed.length }, end: position };
  return {
    // This makes the editor use our matching and order instead of its own.
    isIncomplete: true,
    items: options.map(({ label, detail, text = label }, index) => ({
      label,
      detail,
      kind: detail === 'setting' ? CompletionItemKind.Property : CompletionItemKind.Value,
      filterText: typed || label,
      sortText: String(index).padStart(4, '0'),
      textEdit: { range, newText: text },
    })),
  };
}
