// The last stage of reading a line. This is the only place where unclaimed text becomes a note.
import { flatMap } from '../../basics/lists.js';
import type { Doubt } from '../../model/doubt.js';
import type { Stock } from '../layout/role.js';
import { phrasesOfLine, type Segment } from '../layout/segments.js';
import { piecesOf } from '../resolve/separators.js';
import type { Claim } from '../tokens/claims.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { leavesOf, type Offsets, type Token, type Tokens, trimmed } from '../tokens/token.js';
import { doubtLabel } from './labels.js';
import { doubtName } from './names.js';
import { doubtNote } from './notes.js';
import { doubtRemark, doubtTally, doubtTickBoxes } from './remarks.js';

export interface Unaccounted {
  /** Every token of the line that is not markup. */
  content: Tokens;
  /** The same tokens with their brackets grouped, in one list for each cell of a table row. */
  parts: readonly Tokens[];
  segments: readonly Segment[];
  claims: readonly Claim[];
  /** The line is a description, a table row or a sheet's field, so stray words in it are expected, and not doubted. */
  isDescriptive: boolean;
  stock?: Stock;
}

/** Whether each token has an owner, indexed by the offset at which it starts. */
type Owned = boolean[];

/**
 * Assigns an owner to every unclaimed token, and raises a doubt for any that could change the load. A doubt about an
 * item is added to its phrase, and the others are returned.
 */
export function account(
  { content, parts, segments, claims, isDescriptive, stock }: Unaccounted,
  lexicon: Lexicon,
): { claims: Claim[]; doubts: Array<Doubt<Offsets>> } {
  const phrases = phrasesOfLine(segments);
  const doubts = flatMap(segments, (segment) => doubtLabel(segment, stock, lexicon));
  if (!isDescriptive) doubts.push(...doubtTally(content), ...doubtTickBoxes(content));
  const understood = [...claims, ...phrases.map(({ claimed }): Claim => ({ owner: 'item', tokens: claimed }))];
  const owned: Owned = [];
  for (const { tokens } of understood) for (const { start } of leavesOf(tokens)) owned[start] = true;

  const [names, notes, remarks]: [Token[], Token[], Token[]] = [[], [], []];
  const own = (into: Token[], tokens: Tokens): void => {
    for (const token of leavesOf(tokens)) {
      if (!owned[token.start]) into.push(token);
      owned[token.start] = true;
    }
  };
  for (const phrase of phrases) {
    doubtName(phrase, lexicon);
    own(names, phrase.words);
  }
  const runs: Tokens[] = [];
  for (const tokens of parts) runs.push(...runsIn(tokens, owned));
  for (const run of runs) {
    // A note belongs to the innermost phrase that contains it.
    const { start = 0 } = trimmed(run)[0] ?? {};
    const phrase = phrases.findLast((each) => each.start <= start && start < each.end);
    if (phrase) doubtNote(phrase, run, lexicon);
    else doubts.push(...doubtRemark(run, isDescriptive, lexicon));
    own(phrase ? notes : remarks, trimmed(run));
  }
  const punctuation = content.filter((token) => !owned[token.start]);
  return {
    claims: [
      ...understood,
      { owner: 'item', tokens: names },
      { owner: 'note', tokens: notes },
      { owner: 'remark', tokens: remarks },
      { owner: 'markup', tokens: punctuation },
    ],
    doubts,
  };
}

/** The runs of tokens that have no owner, split into clauses. Runs with only punctuation are left out. */
function runsIn(tokens: Tokens, owned: Readonly<Owned>): Tokens[] {
  if (leavesOf(tokens).every((token) => token.kind === 'mark' || owned[token.start])) return [];
  const runs: Tokens[] = [];
  for (const piece of piecesOf(tokens, true)) {
    let run: Token[] = [];
    for (const token of [...piece.tokens, undefined]) {
      if (token && token.kind !== 'group' && !leavesOf([token]).some((leaf) => owned[leaf.start])) {
        run.push(token);
        continue;
      }
      if (trimmed(run).length > 0) runs.push(run);
      if (token?.kind === 'group') runs.push(...runsIn(token.inner ?? [], owned));
      run = [];
    }
  }
  return runs;
}
