import { type Block, calculateBlocks, presentWorking, toHtml } from '@encumbrance/core';
import { settingsIn } from '@encumbrance/document';
import type { Code, Parent, Root, RootContent } from 'mdast';
import remarkEncumbrance from 'remark-encumbrance';
import type { Processor } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { drawnResults } from '../drawn.ts';
import { companionsOf } from '../examples/companions.ts';
import { playgroundFragment } from '../examples/link.ts';
import { comparisonBars } from '../pictures/load-bars.ts';
import { helpOptions, siteOptions } from '../site.ts';
import { elementNode, exampleFrame } from './example-frame.ts';
import { expectationIn, mismatches } from './expectation.ts';
import { frameHandouts, isRuleBlock } from './rule-blocks.ts';

interface Example {
  code: Code;
  parent: Parent;
  /** The node after the fence, which should be its expected answer. */
  next: RootContent | undefined;
}

/**
 * Checks each `encumbrance` block against its written answer, and sets it in an editable frame beside the
 * table that remark-encumbrance makes of it.
 */
export function remarkLiveExamples(this: Processor, { base }: { base: string }): (tree: Root, file: VFile) => void {
  const makeTables = remarkEncumbrance.call(this, { ...siteOptions, ...helpOptions(base) }) as (
    tree: Root,
    file: VFile,
  ) => void;

  return (tree, file) => {
    const examples = examplesIn(tree);
    const frontMatter = settingsIn((file.data.astro as { frontmatter?: unknown } | undefined)?.frontmatter);
    const sources = examples.map(({ code }) => ({ text: code.value, meta: code.meta }));
    const blocks = calculateBlocks(sources, siteOptions, frontMatter);
    const faults = examples.flatMap((example, index) => faultIn(example, blocks[index] as Block) ?? []);
    if (faults.length > 0) file.fail(faults.join('\n'));

    // Do this first, since framing an example removes the comment that distinguishes it from a handout.
    frameHandouts(tree, file);
    const answers = examples.map(({ code, parent, next }, index) => {
      const companions = companionsOf(index, sources, frontMatter);
      const taken = sources.filter((_, other) => companions.includes(other));
      const { frame, answer } = exampleFrame(code, {
        number: index + 1,
        frontMatter,
        companions,
        playgroundUrl: `${base}playground/${playgroundFragment(taken, frontMatter)}`,
      });
      parent.children = parent.children.flatMap((child) => (child === code ? frame : child === next ? [] : child));
      return answer;
    });
    markFigures(tree);
    makeTables(tree, file);
    for (const [index, answer] of answers.entries()) {
      // A block with an error repeats its source, which the frame shows already.
      answer.children = answer.children.filter(({ type }) => type !== 'code');
      const block = blocks[index] as Block;
      const working = toHtml(presentWorking(block, helpOptions(base)));
      answer.children.push({ type: 'html', value: working + comparisonBars(drawnResults(block)) });
    }
  };
}

/** Wraps each figure in a sentence, so that the page's script can work it out again when an example is edited. */
function markFigures(tree: Root): void {
  visit(tree, 'inlineCode', (code, index = 0, parent) => {
    if (!parent || !/^encumbrance: \w/.test(code.value)) return undefined;
    (parent.children as RootContent[])[index] = elementNode('span', { dataFigure: code.value }, code);
    return SKIP;
  });
}

function examplesIn(tree: Root): Example[] {
  const examples: Example[] = [];
  visit(tree, 'code', (code, index = 0, parent) => {
    if (parent && code.lang?.toLowerCase() === 'encumbrance' && !isRuleBlock(code, parent.children[index + 1])) {
      examples.push({ code, parent, next: parent.children[index + 1] });
    }
  });
  return examples;
}

function faultIn({ code, next }: Example, block: Block): string | undefined {
  const expectation = next?.type === 'html' ? expectationIn(next.value) : undefined;
  const faults = expectation
    ? mismatches(block, expectation)
    : ['it has no expected answer. Follow it with a comment such as <!-- expect: total=3 clean -->'];
  if (faults.length === 0) return undefined;
  return `The example “${code.value.slice(0, 70).replaceAll('\n', ' / ')}”: ${faults.join('; ')}`;
}
