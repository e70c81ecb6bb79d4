import { limits, type Message, overLimit, type Part, presentProblems, toHtml } from '@encumbrance/core';
import { restore, rewrite } from '@encumbrance/document';
import { find } from '../dom.ts';
import { counted } from '../figures.ts';
import { helpOptions } from '../site.ts';
import { copy } from './clipboard.ts';

const BLOCKS = { one: 'block', many: 'blocks' };

interface Conversion {
  text: string;
  summary: string;
  messages: readonly Message[];
}

export function startConverter(root: HTMLElement): void {
  const input = find<HTMLTextAreaElement>(root, '#brew');
  const picker = find<HTMLInputElement>(root, '[type="file"]');
  const backwards = find<HTMLInputElement>(root, '[type="checkbox"]');
  const copyOutcome = find(root, '.copy-outcome');
  // Kept apart from the text areas, which would change a file's line ends.
  let brew = '';
  let converted = '';
  let fileName = 'brew.txt';

  const show = ({ text, summary, messages }: Conversion): void => {
    converted = text;
    find<HTMLTextAreaElement>(root, '#converted').value = text;
    find(root, '.converter-report').innerHTML = toHtml(report(summary, messages));
    copyOutcome.replaceChildren();
    for (const button of root.querySelectorAll('button')) button.disabled = text === '';
  };
  const update = (): void => show(convert(brew, backwards.checked));
  const refuse = (summary: string, messages: Message[] = []): void => {
    brew = input.value = '';
    show({ text: '', summary, messages });
  };

  input.addEventListener('input', () => {
    brew = input.value;
    update();
  });
  backwards.addEventListener('change', update);
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > limits.fileMegabytes * 2 ** 20) {
      return refuse('Nothing was converted.', [overLimit('fileMegabytes', { line: 1, column: 1 })]);
    }
    try {
      brew = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await file.arrayBuffer());
    } catch {
      return refuse('That file cannot be read as UTF-8 text. Open the brew’s source, or paste it.');
    }
    input.value = brew;
    fileName = file.name;
    update();
  });
  find(root, '[data-action="copy"]').addEventListener('click', () => copy(converted, copyOutcome));
  find(root, '[data-action="download"]').addEventListener('click', () => download(converted, fileName));
}

function convert(brew: string, backwards: boolean): Conversion {
  if (brew === '') return { text: '', summary: '', messages: [] };
  if (backwards) {
    const { text, restored, messages } = restore(brew);
    return { text, summary: `Restored ${counted(restored, BLOCKS)}.`, messages };
  }
  const { text, blocks, problems, messages } = rewrite(brew);
  if (problems.length > 0) return { text: '', summary: 'Nothing was converted. Mend this first:', messages };
  if (blocks.length === 0) {
    return { text, summary: 'There is no block here. One starts with a line that reads ```encumbrance.', messages };
  }
  const done = blocks.filter(({ results }) => results).length;
  const share = done < blocks.length ? `${done} of ` : '';
  return { text, summary: `Converted ${share}${counted(blocks.length, BLOCKS)}.`, messages };
}

function report(summary: string, messages: readonly Message[]): Part[] {
  const placed = messages.map((message) => ({ ...message, reason: `Line ${message.line}: ${message.reason}` }));
  return [
    { type: 'paragraph', classes: [], spans: [{ text: summary }] },
    ...presentProblems(placed, helpOptions(import.meta.env.BASE_URL)),
  ];
}

function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
