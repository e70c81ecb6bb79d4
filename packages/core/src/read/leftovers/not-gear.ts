// The “Not gear” fix, which turns an unknown name into a comment.
import type { Segment } from '../layout/segments.js';
import { after, type Phrase } from '../resolve/phrase.js';

/** A line with only one item is commented out whole. On a line with several, only the unknown item is. */
export function offerNotGear(raw: string, segments: readonly Segment[], phrases: readonly Phrase[]): void {
  const isWholeLine = phrases.length === 1 && !segments[0]?.label && !raw.includes('\n');
  for (const phrase of phrases) {
    if (!phrase.doubts.some(({ code }) => code === 'unknown')) continue;
    const [{ start, end }, margin] = [phrase, raw.search(/\S/)];
    phrase.doubts = phrase.doubts.map((doubt) => {
      if (doubt.code !== 'unknown') return doubt;
      const edit = isWholeLine
        ? after({ start: margin, end: margin }, '// ')
        : { at: { start, end }, text: commentedOut(raw.slice(start, end)) };
      const { edits = [], ...others } = doubt;
      return { edits: [...edits, edit], ...others };
    });
  }
}

export function commentedOut(text: string): string {
  return text.replace(/.+/g, '%%$&%%');
}
