// The protocol counts lines and columns from 0, and core from 1.
import type { Position as Place, Range as Stretch } from '@encumbrance/core';
import { type Position, Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';

export function placeOf({ line, character }: Position): Place {
  return { line: line + 1, column: character + 1 };
}

export function rangeOf({ line, column, endLine = line, endColumn = column }: Place & Partial<Stretch>): Range {
  return Range.create(line - 1, column - 1, endLine - 1, endColumn - 1);
}

export function lineOf(document: TextDocument, line: number): string {
  return document.getText(Range.create(line, 0, line + 1, 0)).replace(/[\r\n]+$/, '');
}

export function endOf(document: TextDocument, line: number): Position {
  return { line, character: lineOf(document, line).length };
}
