// Writes a block's parts in the form that the Homebrewery needs.
import { type Block, escapeMarkdown, type Part, present, toHtml, toMarkdown, unbroken } from '@encumbrance/core';
import type { FoundBlock } from './found.js';
import { type Frame, framed, type Renderer } from './frames.js';

export function toBrewTable(
  block: Block,
  { divs = 0, inList, margin }: FoundBlock,
  wanted: readonly Frame[],
  renderer: Renderer | undefined,
): string {
  // A block with an error keeps its source in the comment: a visible fence would be hidden, or break the page.
  const parts = unbroken(present(block)).filter(({ type }) => type !== 'source');
  // The legacy renderer reads no Markdown inside a second `<div>`, and no Markdown table inside a list.
  if (renderer !== 'V3' && (divs > 1 || inList)) {
    const drawn = parts.map((part) => (divs > 1 || part.type === 'table' ? toBrewHtml(part) : toMarkdown([part])));
    return framed(drawn.join('\n\n'), wanted, renderer);
  }
  const standsAlone = divs === 0 && wanted.length === 0 && !inList && !margin.includes('>');
  return standsAlone && renderer !== 'legacy' ? withTitlesHeld(parts) : framed(toMarkdown(parts), wanted, renderer);
}

/** The space that the Homebrewery's theme puts after a table. It adds none after a `<div>` around a table. */
export const GAP = ' style="margin-bottom:0.325cm"';

/**
 * V3 may leave a title at the foot of one column and put its table in the next, so this wraps both in a `block` div.
 */
function withTitlesHeld(parts: readonly Part[]): string {
  const pieces: string[] = [];
  let waiting: Part[] = [];
  const release = (): void => {
    if (waiting.length > 0) pieces.push(toMarkdown(waiting));
    waiting = [];
  };
  let isHeld = false;
  for (const [index, part] of parts.entries()) {
    // A rule's paragraph introduces the table under it.
    const leads = isTitle(part) || (part.classes.includes('encumbrance-rule') && parts[index + 1]?.type === 'table');
    if (leads && !isHeld) release();
    isHeld ||= leads;
    waiting.push(part);
    if (part.type === 'table' && isHeld) {
      isHeld = false;
      pieces.push(`<div class="block"${GAP}>\n\n${toMarkdown(waiting)}\n\n</div>`);
      waiting = [];
    }
  }
  release();
  return pieces.join('\n\n');
}

function isTitle(part: Part): boolean {
  return part.classes.some((name) => name === 'encumbrance-title' || name === 'encumbrance-subtitle');
}

function toBrewHtml(part: Part): string {
  // Escape the text as Markdown too, since the Homebrewery looks for page breaks and variables before it reads HTML.
  return toHtml([part])
    .trimEnd()
    .replace(/(<[^>]*>)|(&#?\w+;|\n)|[^<&\n]+/g, (text, tag?: string, safe?: string) =>
      tag ? tag.replace(/ class="[^"]*"/, '') : (safe ?? escapeMarkdown(text)),
    );
}
