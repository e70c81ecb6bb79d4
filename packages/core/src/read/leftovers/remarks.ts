import { clip } from '../../basics/text.js';
import type { Doubt } from '../../model/doubt.js';
import { NUMBER_WORDS } from '../english/figures.js';
import { wordsIn } from '../names/look-up.js';
import { mayChangeList } from '../resolve/sentence.js';
import { likelyTypo } from '../resolve/slips.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, type Offsets, spanOf, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { commentedOut } from './not-gear.js';

/**
 * Returns the doubts about a remark, which adds no weight. It gets a warning if it is a lone number, looks like a typo
 * for an item, or may be meant to change the list.
 */
export function doubtRemark(run: Tokens, isDescriptive: boolean, lexicon: Lexicon): Array<Doubt<Offsets>> {
  const tokens = trimmed(run);
  const words = wordsIn(tokens);
  const whole: Doubt<Offsets> = { code: 'remark-item', at: spanOf(tokens), text: clip(textOf(tokens)) };
  if (tokens.some(({ kind }) => kind === 'prose')) return [{ ...whole, code: 'too-long', name: whole.text }];
  const isStray =
    !isDescriptive &&
    (words.every((word) => word.kind === 'number' || NUMBER_WORDS.has(word))
      ? words.length === 1 && words[0]?.text !== '0'
      : words.length <= 3 && likelyTypo(words, lexicon.catalogue));
  if (isStray || (!isDescriptive && mayChangeList(words, lexicon.catalogue)))
    return [{ ...whole, edits: [{ at: whole.at, text: commentedOut(textOf(tokens)) }] }];
  return isDescriptive || words.length === 0 ? [] : [{ ...whole, code: 'remark' }];
}

/** Warns about the tally in `Torches: ||||`, whose strokes are read as the empty cells of a table. */
export function doubtTally(line: Tokens): Array<Doubt<Offsets>> {
  if (line.at(-1)?.key !== '|' || line.at(-1)?.gap !== 0) return [];
  const start = line.findIndex(({ key }) => key === '|');
  const [name, strokes] = [textOf(trimmed(line.slice(0, start))), line.slice(start)];
  if (name === '' || strokes.length < 2 || !strokes.every(({ key }) => key === '|')) return [];
  const at = spanOf(strokes);
  return [{ code: 'figure-unread', at, name, text: textOf(strokes), edits: [{ at, text: `x${strokes.length}` }] }];
}

/** Warns about a row of tick boxes, as in `Rations [x][x][ ]`, which may say how many are left. */
export function doubtTickBoxes(line: Tokens): Array<Doubt<Offsets>> {
  if (line.at(-1)?.key !== ']') return [];
  const start = line.findLastIndex((token) => !isKey(token, '[', ']', 'x')) + 1;
  const [name, boxes] = [textOf(trimmed(line.slice(0, start))), line.slice(start)];
  if (name === '' || boxes.filter(({ key }) => key === '[').length < 3) return [];
  const [at, text] = [spanOf(boxes), textOf(boxes)];
  return [{ code: 'figure-unread', at, name, text, edits: [{ at, text: commentedOut(text) }] }];
}
