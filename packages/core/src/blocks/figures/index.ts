// Figures in a sentence: the code span `encumbrance: Bruce capacity` becomes 36.
import { groupBy, quote } from '../../basics/text.js';
import type { OptionsInput } from '../../define/options.js';
import { unresolved, type Where, warning } from '../../model/messages.js';
import type { Block } from '../../model/result.js';
import { adviceOnName, meantName, nameKey } from '../../settings/block-names.js';
import type { Campaign } from '../calculate.js';
import { Directory } from '../directory.js';
import type { DocumentSource } from '../header.js';
import type { Answer, Figure } from './figure.js';
import { endsBlockFigure, figureOfBlock } from './of-block.js';
import { RuleFigures } from './of-rule.js';

export type { Figure };

/** Takes a code span's text, without its backticks, and its position. Returns undefined if the span is not a figure. */
export type FigureReader = (code: string, at?: Where) => Figure | undefined;

const OF_A_LIST = /^(load|price) of (.+)$/i;
const FORMS =
  'Write a figure like “Ada total”, “load of 5 torches” or “price of a tent”, or write a system and one of its values.';

/**
 * Returns a function that works out figures from a document's blocks. Names that are not among them are looked up in
 * the campaign. Figures such as `load of` need the `document`, and also the `options` if there is no campaign.
 */
export function figuresFrom(
  blocks: readonly Block[],
  campaign?: Pick<Campaign, 'named'> & Partial<Pick<Campaign, 'ruleFigures'>>,
  document?: DocumentSource,
  options: OptionsInput = {},
): FigureReader {
  const named = new BlockFigures(blocks, campaign);
  const rule =
    document &&
    (campaign?.ruleFigures?.(document) ?? new RuleFigures((each) => Directory.alone(each, options), document));
  // Hosts ask for each span twice: once to check it, and once to draw it.
  const answers = new Map<string, Answer>();
  return (code, at = { line: 1, column: 1 }) => {
    const words = wordsIn(code);
    if (words.length === 0) return undefined;
    const typed = words.join(' ');
    const answer = answers.get(typed) ?? answerTo(words, named, rule);
    answers.set(typed, answer);
    const { reason, isMissing, ...figure } = answer;
    if (reason === undefined) return figure;
    const verdict = figure.text === undefined ? 'gives no figure' : 'may be too low';
    const problem = warning('invalid-figure', at, `${quote(`encumbrance: ${typed}`)} ${verdict}. ${reason}`);
    return { ...figure, problem: isMissing ? unresolved(problem) : problem };
  };
}

function answerTo(
  words: readonly string[],
  named: BlockFigures,
  rule: ReturnType<Campaign['ruleFigures']> | undefined,
): Answer {
  const [, form, list = ''] = OF_A_LIST.exec(words.join(' ')) ?? [];
  const ofBlock = named.answer(words);
  // Try the blocks first, since a block may be called “Load of hay” or have the same name as a system.
  if (ofBlock?.text !== undefined) return ofBlock;
  if (form && !rule) return { reason: 'The program did not give figuresFrom the document.' };
  if (form && rule) return form.toLowerCase() === 'load' ? rule.load(list) : rule.price(list);
  const value = rule?.value(words);
  // A note often has the same name as its system. The last word shows whether a block's figure or a system's value is
  // meant.
  const isOfBlock = value?.text === undefined && endsBlockFigure(words.at(-1)?.toLowerCase() ?? '');
  return (isOfBlock ? (ofBlock ?? value) : (value ?? ofBlock)) ?? named.unknown(words);
}

/** Finds the block that a span's first words name. */
class BlockFigures {
  #byName: Map<string, Block[]> | undefined;

  constructor(
    private readonly blocks: readonly Block[],
    private readonly campaign: Pick<Campaign, 'named'> | undefined,
  ) {}

  /**
   * Tries the longest name first, except that using all the words as the name is tried last. Returns undefined if no
   * block matches.
   */
  answer(words: readonly string[]): Answer | undefined {
    const lengths = [...words.keys()].slice(1).reverse();
    for (const length of [...lengths, words.length]) {
      const name = words.slice(0, length).join(' ');
      const [block, rival] = this.#find(name);
      if (!block) continue;
      if (rival) return { reason: ambiguity(name, block), isMissing: true };
      const lack = block.messages.find((message) => message.unresolved);
      if (lack && !this.blocks.includes(block))
        return { reason: `Something that its block needs is missing. ${lack.reason}`, isMissing: true };
      const answer = figureOfBlock(block, words.slice(length).join(' ').toLowerCase());
      // In `Bruce junior total`, a block called Bruce must not be used in place of the missing Bruce junior.
      const isOtherName = answer.text === undefined && length < nameLengthIn(words);
      return isOtherName ? undefined : answer;
    }
    return undefined;
  }

  unknown(words: readonly string[]): Answer {
    const length = nameLengthIn(words);
    const name = words.slice(0, length || -1).join(' ');
    const names = this.blocks.flatMap((block) => block.name ?? []);
    const meant = meantName(name, names);
    if (length === 0) return { reason: meant ? `Did you mean ${quote(meant)}?` : FORMS, mayBeElsewhere: true };
    const advice = adviceOnName(name, names, 'a block', this.campaign !== undefined);
    const where = `this document${this.campaign ? ' or the other inputs' : ''}`;
    return { reason: `No block in ${where} is named ${quote(name)}. ${advice}`, isMissing: true };
  }

  #find(typed: string): readonly Block[] {
    this.#byName ??= groupBy(this.blocks, (block) => nameKey(block.name ?? ''));
    for (const name of new Set([typed, typed.replace(/(?:['’]s?|\s*[,:–—-])$/i, '')])) {
      const found = name ? (this.#byName.get(nameKey(name)) ?? this.campaign?.named(name)) : undefined;
      if (found?.length) return found;
    }
    return [];
  }
}

/** Returns the message for a name that matches several blocks, either by their names or by their note's name. */
function ambiguity(name: string, found: Block): string {
  return nameKey(found.name ?? '') === nameKey(name)
    ? `Several blocks are named ${quote(name)}. Give them different names.`
    : `${quote(name)} could be any of several blocks. Give the one that you mean a “name”, and use that.`;
}

/**
 * Returns the number of words in the block's name, judging by the last word. Returns 0 if that word is not a block's
 * figure.
 */
function nameLengthIn(words: readonly string[]): number {
  const last = words.at(-1)?.toLowerCase() ?? '';
  if (last === 'limit') return Math.min(1, words.length - 1);
  return endsBlockFigure(last) ? words.length - 1 : 0;
}

function wordsIn(code: string): string[] {
  const rest = /^\s*encumbrance\s*:(.{1,300})$/is.exec(code)?.[1]?.trim() ?? '';
  const words = rest.split(/\s+/).filter(Boolean);
  const isFigure = OF_A_LIST.test(words.join(' ')) || endsBlockFigure(words.at(-1)?.toLowerCase() ?? '');
  // Ignore a code span that shows front matter, such as `encumbrance: { system: 5e }`. It has a brace, a second colon,
  // or a value that is not words.
  const isSample = rest.startsWith('{') || (!isFigure && /:|^[^\p{L}\p{N}]|^(?:true|false|null)$/u.test(rest));
  return isSample ? [] : words;
}
