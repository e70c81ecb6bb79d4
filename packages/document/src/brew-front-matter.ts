// The Homebrewery prints front matter as a large heading, so a brew keeps ours in a comment.
import type { Message } from '@encumbrance/core';
import { type FrontMatter, findFrontMatter, HIDDEN_CLOSING, HIDDEN_OPENING, RULE } from './front-matter.js';
import { hide } from './markers.js';
import { warning } from './messages.js';
import type { OffsetEdit } from './splice.js';
import { parseYaml } from './yaml.js';

/** Hides front matter whose only key is `encumbrance`, and warns about any other. */
export function hideFrontMatter(source: string): { edits: OffsetEdit[]; warnings: Message[] } {
  const found = findFrontMatter(source);
  if (!found) return { edits: [], warnings: [] };
  if (found.isHidden || hasOnlyOurKey(found))
    return { edits: [between(found, HIDDEN_OPENING, hide(found.yaml), HIDDEN_CLOSING)], warnings: [] };
  const at = { line: found.line, column: 1, endLine: found.line, endColumn: RULE.length + 1 };
  const reason =
    'The Homebrewery will print this front matter as a heading. It is hidden only if it is valid YAML whose one key is “encumbrance”, so delete the others or move them into a block.';
  return { edits: [], warnings: [warning('invalid-front-matter', at, reason)] };
}

/** Restores front matter that `hideFrontMatter` hid. */
export function restoreFrontMatter(source: string): OffsetEdit[] {
  const found = findFrontMatter(source);
  return found?.isHidden ? [between(found, RULE, found.yaml, RULE)] : [];
}

function between(
  { start, end, afterOpening }: FrontMatter,
  opening: string,
  yaml: string,
  closing: string,
): OffsetEdit {
  return { start, end, text: opening + afterOpening + yaml + closing };
}

function hasOnlyOurKey({ yaml }: FrontMatter): boolean {
  try {
    return (
      Object.keys(parseYaml(yaml) ?? {})
        .join()
        .toLowerCase() === 'encumbrance'
    );
  } catch {
    return false;
  }
}
