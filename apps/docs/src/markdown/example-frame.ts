import type { Properties } from 'hast';
import type { Code, Parent, RootContent } from 'mdast';

interface FrameOptions {
  /** Its place on the page, counted from 1. */
  number: number;
  frontMatter: unknown;
  /** The indexes of the examples that open with it in the playground, including its own. */
  companions: readonly number[];
  playgroundUrl: string;
}

/** A node that remark-rehype turns into this element, and that other remark plugins can still look inside. */
export function elementNode(
  hName: string,
  hProperties: Properties,
  ...content: Array<RootContent | string>
): RootContent {
  const children = content.map((child) => (typeof child === 'string' ? { type: 'text', value: child } : child));
  return { type: 'element', data: { hName, hProperties }, children } as unknown as RootContent;
}

/** The markup of a live example. `answer` holds the block itself, for remark-encumbrance to replace. */
export function exampleFrame(
  code: Code,
  { number, frontMatter, companions, playgroundUrl }: FrameOptions,
): { frame: RootContent; answer: Parent } {
  const answer = elementNode('div', { className: ['example-answer', 'answer', 'scrolls'] }, code);
  const input = elementNode('textarea', {
    ariaLabel: `Inventory of example ${number}`,
    // Read-only until the page's script has loaded and can update the table.
    readOnly: true,
    rows: 1,
    autoComplete: ['off'],
    autoCapitalize: 'off',
    spellCheck: 'false',
  });
  // Set the text as an HTML child, since a Markdown text node would lose the indents that show what is in a container.
  // It starts with a line break because HTML drops the first one in a text area.
  input.data = { ...input.data, hChildren: [{ type: 'text', value: code.value.replace(/^\n/, '\n\n') }] };
  const bar = elementNode(
    'div',
    { className: ['example-bar'] },
    elementNode('span', { className: ['example-fence'] }, ['encumbrance', code.meta].filter(Boolean).join(' ')),
    elementNode('span', { className: ['example-hint'], hidden: true }, 'Edit to try it'),
    elementNode('button', { type: 'button', hidden: true }, 'Reset'),
    elementNode('a', { href: playgroundUrl }, 'Open in playground'),
  );
  const frame = elementNode(
    'div',
    {
      className: ['example', 'not-content'],
      dataMeta: code.meta ?? undefined,
      dataCompanions: companions.join(' '),
      dataFrontMatter: JSON.stringify(frontMatter),
    },
    bar,
    elementNode('div', { className: ['example-source'], dataText: code.value }, input),
    answer,
    elementNode('span', { className: ['sr-only'], role: 'status' }),
  );
  return { frame, answer: answer as Parent };
}
