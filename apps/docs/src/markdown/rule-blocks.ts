import { calculate, present, toMarkdown, unbroken } from '@encumbrance/core';
import type { Code, Root, RootContent } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { elementNode } from './example-frame.ts';
import { expectationIn } from './expectation.ts';

/**
 * Whether a block prints game rules (`layout: rules`) and has no expected answer after it. Such a block is page
 * content, not an example.
 */
export function isRuleBlock({ lang, value }: Code, next: RootContent | undefined): boolean {
  return (
    lang === 'encumbrance' && /^layout: rules$/m.test(value) && !(next?.type === 'html' && expectationIn(next.value))
  );
}

/**
 * Checks each `layout: rules` block. One that prints a whole rule is wrapped in a frame with Print and Copy buttons.
 */
export function frameHandouts(tree: Root, file: VFile): void {
  visit(tree, 'code', (code, index = 0, parent) => {
    if (!parent || !isRuleBlock(code, parent.children[index + 1])) return undefined;
    const block = calculate(code.value);
    if (block.messages[0]) file.fail(block.messages[0].reason);
    if (!block.results?.[0]?.rule?.isWhole) return undefined;
    const bar = elementNode(
      'div',
      { className: ['example-bar', 'tool'] },
      elementNode('button', { type: 'button', dataAction: 'print' }, 'Print'),
      elementNode('button', { type: 'button', dataAction: 'copy' }, 'Copy for a brew'),
      elementNode('span', { role: 'status' }),
    );
    (parent.children as RootContent[])[index] = elementNode(
      'div',
      { className: ['handout', 'not-content'], dataMarkdown: `${toMarkdown(unbroken(present(block)))}\n` },
      bar,
      elementNode('div', { className: ['handout-page', 'answer'] }, code),
    );
    return SKIP;
  });
}
