import { rendererOf } from './frames.js';

const PAGE_BREAK = /^\\page(?:break)?(?: *\{[^\n{}]*\})?[ \t]*$/m;

/** Whether a text is, or holds, a line that starts a new page of a brew. */
export function hasPageBreak(text: string): boolean {
  return text.includes('\\page') && PAGE_BREAK.test(text);
}

export function isDownloadedBrew(source: string): boolean {
  return /^\ufeff?```metadata\r?\n/.test(source);
}

/**
 * Returns a function that says whether a line ends a page. The legacy renderer breaks at `\page` anywhere in a line.
 */
export function pageEndsOf(source: string): (line: string) => boolean {
  return rendererOf(source) === 'legacy' ? (line) => line.includes('\\page') : hasPageBreak;
}

const TAG = /<(\/?)(div|details|section|aside|[A-Z]\w*)\b[^<>]*>/g;

/** Counts the elements and `{{ }}` blocks that are open on a page. */
export class Wrappers {
  divs = 0;
  #others = 0;

  get isInside(): boolean {
    return this.divs + this.#others > 0;
  }

  /** Updates the counts for one line's content. */
  see(content: string): void {
    const first = content.charAt(0);
    if (first === '\\' && hasPageBreak(content)) this.divs = this.#others = 0;
    else if (first === '{' && content.startsWith('{{') && !content.includes('}}')) this.#others++;
    else if (first === '}' && content.startsWith('}}')) this.#others = Math.max(0, this.#others - 1);
    else if (first === '<' || content.charAt(content.length - 1) === '>') this.#countTags(content);
  }

  #countTags(content: string): void {
    for (const [tag, slash, name] of content.matchAll(TAG)) {
      const step = slash ? -1 : tag.endsWith('/>') ? 0 : 1;
      if (name === 'div') this.divs = Math.max(0, this.divs + step);
      else this.#others = Math.max(0, this.#others + step);
    }
  }
}
