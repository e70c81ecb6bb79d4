// Reads a status's effects. Only changes of speed are understood, and any other effect is kept as text.
import { nearest } from '../../catalogue/suggest.js';
import {
  type Context,
  capitalise,
  exact,
  quote,
  type Status,
  slowed,
  speedLess,
  type Wording,
} from '../../systems/kit/index.js';
import { TokenCursor, tokensOf } from '../cursor.js';
import { Fault } from '../fault.js';
import { type EffectPart, effectText, partsOfEffect } from './effect-values.js';
import { type Formula, formulaOf, isOperation, type Lookup, operation, type Term } from './formula.js';
import { operandAt, type Scope } from './formula-grammar.js';
import { formulaInWords } from './formula-prose.js';
import { type TextLine, wrongWord } from './outline.js';
import { shareAt, shareInWords, shareOf } from './shares.js';

/** How an effect changes speed: `less` subtracts feet, `most` sets a maximum, and `share` multiplies by a fraction. */
type Change = 'less' | 'most' | 'share';

export interface Effect {
  text: string;
  /** Its text with the system's values picked out. Not set for a change of speed, or for text in quotes. */
  parts?: readonly EffectPart[];
  speed?: { change: Change; size: Formula };
}

const FILLER = /^(?:you|they|your|their|the|all|walking|base|only)$/;
const SPEED = /^(?:move|movement|speed|pace|mv)$/;
const REDUCED = 'is? reduced|reduces|drops|falls|lowered|decreased|decreases|slowed|cut|down';
const FEET = { "ft|feet|' .?": 1, 'm|metres|meters': 1 / 0.3, squares: 5, '': 1 };

// In these phrases `speed` stands for any word for speed, and `#` for a length or a share.
const STOPPED = "cannot|can_not|can't|unable_to|may_not speed|walk at_all?";
const FIXED: Readonly<Record<string, [Change, number]>> = {
  'no_speed|speed_zero|speed_is_zero|immobile|immobilised|immobilized': ['most', 0],
  'halve speed': ['share', 0.5],
};
const LENGTHS: Readonly<Record<string, [Change, sign: number]>> = {
  'speed :? - #': ['less', 1],
  [`speed :? ${REDUCED} by #`]: ['less', 1],
  'speed :? penalty of? -? #': ['less', 1],
  '- # penalty? to|of? speed': ['less', 1],
  'speed? # slower|less_speed': ['less', 1],
  'lose|reduce_speed_by|slowed_by # of_speed|speed?': ['less', 1],
  'speed :? + #': ['less', -1],
  '+ # to? speed': ['less', -1],
  [`speed :? ${REDUCED}|limited to #`]: ['most', 1],
  'speed :? is_to|is|of|=|becomes|at_most|at|to? #': ['most', 1],
  '# speed': ['most', 1],
};
/** Phrases that change speed by a fraction. True means that the fraction is lost, and false that it remains. */
const SHARES: Readonly<Record<string, boolean>> = {
  'speed :? - #': true,
  [`speed :? ${REDUCED} by #`]: true,
  '- # speed': true,
  'speed? at? # of? normal? speed': false,
  [`speed :? ${REDUCED} to|at|in #`]: false,
  'speed :? is? x|*|to|at|in? #': false,
};
const UNCHANGED = [
  'full|normal|usual speed',
  'speed is? normal|normally|unchanged|unaffected|freely',
  'no speed_penalty|penalty_to_speed|change_to_speed',
];

/** A cursor without the words that add nothing, in which every word for speed is `speed`. */
function effectCursor(text: string): TokenCursor {
  const tokens = tokensOf(text)
    .filter(({ key }) => !FILLER.test(key))
    .map((token) => (SPEED.test(token.key) ? { ...token, key: 'speed' } : token))
    .filter(({ key }, at, all) => !(all[at - 1]?.key === 'speed' && (key === 'speed' || key === 'rate')));
  return new TokenCursor(text, tokens[0]?.key === 'can' && tokens[1]?.key === 'speed' ? tokens.slice(1) : tokens);
}

/** Reads a distance in feet from `10`, `6 m`, `120' (40')` or a named value. It rejects a fraction below 1. */
function lengthAt(cursor: TokenCursor, scope: Scope): Term | undefined {
  const size = operandAt(cursor, { ...scope, unit: undefined });
  if (size === undefined || (typeof size === 'number' && size > 0 && size < 1)) return undefined;
  const feet = cursor.around('-? #', () => cursor.choose(FEET)) ?? 1;
  cursor.around("( # ft|'? )", () => cursor.number());
  return feet === 1 ? size : operation('*', size, feet);
}

function speedIn(text: string, scope: Scope): [Change, Term] | undefined {
  const cursor = effectCursor(text);
  if (cursor.attempt(() => cursor.take(STOPPED) && (cursor.isDone || cursor.take('or')))) return ['most', 0];
  for (const [phrase, [change, sign]] of Object.entries(LENGTHS)) {
    const feet = cursor.whole(() => cursor.around(phrase, () => lengthAt(cursor, scope)));
    if (feet !== undefined) return [change, sign < 0 ? operation('-', 0, feet) : feet];
  }
  const left = shareLeft(cursor) ?? 1;
  return left >= 0 && left < 1 ? ['share', left] : cursor.whole(() => cursor.choose(FIXED));
}

function shareLeft(cursor: TokenCursor): number | undefined {
  for (const [phrase, isLost] of Object.entries(SHARES)) {
    const share = cursor.whole(() => cursor.around(phrase, () => shareAt(cursor)));
    if (share !== undefined) return isLost ? 1 - share : share;
  }
  const parts = cursor.whole(() => cursor.around('speed /|÷ #', () => cursor.number()));
  return parts ? 1 / parts : undefined;
}

export function isSpeedEffect(text: string, scope: Scope): boolean {
  return speedIn(text, scope) !== undefined;
}

/** Reads a status's effects. One that mentions speed but cannot be understood adds a warning to `doubts`. */
export function readEffects(texts: readonly string[], line: TextLine, scope: Scope, doubts: Fault[]): Effect[] {
  const effectOf = (text: string): Effect => {
    const [change, size = 0] = speedIn(text, scope) ?? [];
    return { text, speed: change && { change, size: formulaOf(size, line) } };
  };
  return texts.filter(Boolean).flatMap((text): Effect[] => {
    const [, asWritten] = /^["“](.*)["”]$/.exec(text) ?? [];
    if (asWritten) return [{ text: asWritten }];
    // Split at commas and `and`, so that a change of speed is found anywhere in the text.
    const pieces = text.split(/, (?:and )?| and |(?<!ft)\. /).map(effectOf);
    const effects = pieces.some(({ speed }) => speed) ? pieces : [{ text, speed: undefined }];
    for (const effect of effects) if (!effect.speed) checkText(effect.text, line, doubts);
    return effects.map((effect) =>
      effect.speed ? effect : { ...effect, parts: partsOfEffect(effect.text, line, scope, doubts) },
    );
  });
}

function checkText(text: string, line: TextLine, doubts: Fault[]): void {
  const cursor = effectCursor(text);
  const [word, sign] = cursor.tokens;
  if (word && word.key !== 'speed' && sign?.key === '-' && nearest(word.key, ['speed']))
    throw wrongWord(line, word.text, 'changes no speed.', 'speed', '');
  const isOnlyLength = /^[−–-]\d+$|^[−–-]? ?\d+ ?(?:ft\.?|feet|['’]|m)$/i.test(text);
  const isOfSpeed = cursor.tokens.some(({ key }) => /^(?:speed|moving|slow(?:ed|er|ly)?|crawl\w*)$/.test(key));
  if (!(isOfSpeed || isOnlyLength) || isUnchanged(cursor)) return;
  const advice = `Write it like “speed -10”, “speed 15”, “half speed” or “cannot move”. To have it only printed, put it in quotes: "${text}".`;
  doubts.push(new Fault(`${quote(text)} in ${quote(line.text)} changes nobody's speed. ${advice}`, line.at));
}

function isUnchanged(cursor: TokenCursor): boolean {
  return UNCHANGED.some((phrase) => cursor.whole(() => cursor.take(phrase)));
}

const USUAL_SPEED = 30;

/** Whether an effect is a penalty. Setting a normal speed, such as 120 ft in an old game's lightest status, is not. */
export function isIll({ text, speed }: Effect): boolean {
  const size = speed?.size.term;
  if (typeof size === 'number') return speed?.change === 'most' ? size < USUAL_SPEED : size >= 0;
  const cursor = effectCursor(text);
  return !isUnchanged(cursor) && !cursor.sees('none|normal|no_penalty|no_effect|no_ill|advantage|bonus|+');
}

/** Returns the effects for one character, and the character's resulting speed. */
export function effectsOn(
  effects: readonly Effect[],
  lookup: Lookup,
  context: Context,
): Pick<Status, 'effects' | 'speed' | 'slows'> {
  const status: Pick<Status, 'speed' | 'slows'> = {};
  const told = effects.map(({ text, parts = [text], speed }) => {
    if (!speed) return effectText(parts, (figure) => figure.value(lookup));
    const [change, size] = [speed.change, speed.size.value(lookup)];
    const before = status.speed ?? context.character.speed;
    const after = speedAfter(before, change, size);
    status.slows = change !== 'less' || size > 0;
    if (after !== undefined) status.speed = after;
    if (context.quiet) return '';
    return (
      speedInWords(text, change, size, before, context.wording) +
      (after === undefined || after === size ? asideOf(text) : '')
    );
  });
  return Object.assign(status, { effects: inSentence(told) });
}

/** The second figure in `move 90' (30')`, which old games use in a fight. */
function asideOf(text: string): string {
  return /. (\(\d+(?:['’]| ?ft)?\))\.?$/.exec(text)?.[1]?.replace(/^/, ' ') ?? '';
}

function speedAfter(before: number | undefined, change: Change, size: number): number | undefined {
  if (change === 'less') return speedLess(before, size);
  if (change === 'most' && size <= 0) return 0;
  return before === undefined ? undefined : Math.min(before, exact(change === 'most' ? size : before * size));
}

function speedInWords(
  text: string,
  change: Change,
  size: number,
  before: number | undefined,
  wording: Wording,
): string {
  if (change === 'less' && size > 0) return slowed(before, exact(size), wording);
  const after = speedAfter(before, change, size);
  if (change === 'most' && size === 0 && !/speed/i.test(text)) return text;
  if (after === undefined) return changeInWords(change, size, wording);
  const why = change === 'share' ? ` (${size === 0.5 ? 'halved' : shareInWords(size)})` : '';
  return `Speed ${wording.length(Math.round(after * 100) / 100)}${why}`;
}

function changeInWords(change: Change, size: number, { length }: Wording): string {
  if (change === 'share') return shareOf(size, 'speed').replace(' of ', ' of normal ');
  return change === 'most'
    ? `Speed at most ${length(exact(size))}`
    : `Speed ${size < 0 ? '+' : '−'}${length(exact(Math.abs(size)))}`;
}

/** Returns an effect's text in general terms, for the handout. */
export function effectInWords({ text, parts = [text], speed }: Effect, wording: Wording): string {
  if (!speed)
    return effectText(parts, ({ term }) =>
      typeof term === 'number' ? term : formulaInWords(term).replace(/^0 minus/, 'minus'),
    );
  const {
    change,
    size: { term },
  } = speed;
  if (typeof term === 'number')
    return change === 'most' && term === 0 ? text : changeInWords(change, term, wording) + asideOf(text);
  const gain = isOperation(term) && term.apply === '-' && term.to[0] === 0 ? term.to[1] : undefined;
  const lead = change === 'most' ? 'is at most' : gain ? 'rises by' : 'falls by';
  return `Speed ${lead} ${formulaInWords(gain ?? term)}, in feet`;
}

export function inSentence(effects: readonly string[]): string[] {
  return effects.map((text, index) => (index === 0 ? capitalise(text) : text.replace(/^Speed/, 'speed')));
}
