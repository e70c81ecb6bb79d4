import type { FigureReader } from '@encumbrance/core';
import { codeOf, keptCode, typedFigure } from '@encumbrance/document';
import type { Parent, Root, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Replacement } from './replacement.js';
import { toText } from './to-mdast.js';

/** An HTML tag, as MDX represents it in the tree. */
interface Element {
  attributes?: ReadonlyArray<{ name?: string; value?: unknown }>;
}

/** Replaces each figure's code span, and the text of each figure that was rewritten in place. */
export function replaceFigures(tree: Root, figureOf: FigureReader): Replacement[] {
  const replacements: Replacement[] = [];
  visit(tree, (node, index = 0, parent) => {
    if (!parent || (node.type !== 'inlineCode' && node.type !== 'text')) return;
    const code = node.type === 'inlineCode' ? node.value : codeAround(parent, index);
    if (code === undefined) return;
    const text = figureOf(code)?.text;
    if (text === undefined && node.type === 'inlineCode') return;
    const shown: RootContent = text === undefined ? { type: 'inlineCode', value: code } : toText(text);
    replacements.push({ parent, node, nodes: [shown] });
  });
  return replacements;
}

function codeAround(parent: Parent, index: number): string | undefined {
  const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
  if (before?.type === 'html' && after?.type === 'html') return keptCode(before.value);
  const value = (parent as Element).attributes?.find(({ name }) => name === 'data-encumbrance')?.value;
  return typeof value === 'string' && parent.children.length === 1 ? codeOf(typedFigure(value)) : undefined;
}
