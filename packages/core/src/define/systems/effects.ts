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
  wordingIn,
} from '../../systems/kit/index.js';
import { Fault } from '../fault.js';
import { type Line, wrongWord } from './outline.js';
import { parseShare, plainSigns, SHARE, shareInWords, shareOf } from './shares.js';

/** What a status does. Only its bearing on speed is understood, and the rest is the author's text. */
export interface Effect {
  text: string;
  /** Feet off the speed, the most that it can be, or the share of it that is left. */
  speed?: { less?: number; most?: number; share?: number };
}

const LENGTH = String.raw`(\d{1,3}(?:\.\d)?)[ -]?(?:ft\.?|feet|foot|['’]|(m|met(?:re|er)s?)|(squares?))?`;
const LESS = '(?:reduced|reduces|drops|falls|lowered|decreased|decreases|slowed|cut|down)';
const whole = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`);

// These patterns see every word for speed as `speed`.
const STOPPED =
  /^(?:(?:can(?:not| not|['’]?t)|unable to|may not) (?:speed|walk)(?: at all| or .*)?|no speed|speed (?:is )?zero|immobile|immobili[sz]ed)$/;
const UNCHANGED =
  /^(?:(?:full|normal|usual) speed|speed (?:is )?(?:normal(?:ly)?|unchanged|unaffected|freely)|no speed penalty|no (?:penalty|change) to speed)$/;
const SLOWER = whole(
  `speed:? ?(?:-|(?:is )?${LESS} by|penalty(?: of)? -?) ?${LENGTH}`,
  `- ?${LENGTH} (?:penalty )?(?:to |of )?speed`,
  `(?:speed )?${LENGTH} (?:slower|less speed)`,
  `(?:lose|reduce speed by|slowed by) ${LENGTH}(?: (?:of )?speed)?`,
);
const FASTER = whole(String.raw`speed:? ?\+ ?${LENGTH}`, String.raw`\+ ?${LENGTH} (?:to )?speed`);
const AT_MOST = whole(
  String.raw`speed:? ?(?:(?:is|of|=|becomes|at|at most|(?:is )?(?:${LESS} |limited )?to) )?${LENGTH}(?: \(\d+(?:['’]| ?ft)?\))?`,
  `${LENGTH} speed`,
);
const SHARE_LOST = whole(`speed:? ?(?:-|(?:is )?${LESS} by) ?(${SHARE})`, `- ?(${SHARE}) speed`);
const SHARE_LEFT = whole(
  `(?:speed )?(?:at )?(${SHARE})(?: of)?(?: normal)? speed`,
  `halve speed()`,
  `speed:? ?(?:is |[x*] ?|(?:is )?(?:${LESS} )?(?:to|at|in) )?(${SHARE})`,
  String.raw`speed ?/ ?(\d)()`,
);
const OF_SPEED = /\b(?:speed|moving|slow(?:ed|er|ly)?|crawl\w*)\b|^-\d+$|^-? ?\d+ ?(?:ft\.?|feet|['’]|m)$/;

/** `doubts` is told of an effect that speaks of speed and cannot be worked out. */
export function readEffects(texts: readonly string[], line: Line, doubts: Fault[]): Effect[] {
  return texts.filter(Boolean).flatMap((text): Effect[] => {
    const [, asWritten] = /^["“](.*)["”]$/.exec(text) ?? [];
    if (asWritten) return [{ text: asWritten }];
    // A change of speed must not be lost for standing after a comma.
    const pieces = text
      .split(/, (?:and )?| and |(?<!ft)\. /)
      .map((piece) => ({ text: piece, speed: speedIn(plainly(piece)) }));
    const effects = pieces.some(({ speed }) => speed) ? pieces : [{ text, speed: undefined }];
    for (const effect of effects) if (!effect.speed) checkText(effect.text, line, doubts);
    return effects;
  });
}

function plainly(text: string): string {
  return plainSigns(text)
    .replace(/(?<!ft)\.$|\b(?:you|they|your|their|the|all|walking|base|only) /g, '')
    .replace(/\b(?:move(?:ment|s)?(?: speed| rate)?|speeds|pace|mv)\b/g, 'speed')
    .replace(/^can speed/, 'speed');
}

function speedIn(text: string): Effect['speed'] {
  if (STOPPED.test(text)) return { most: 0 };
  const feetIn = (pattern: RegExp): number | undefined => {
    const [figure, unit = ''] = pattern.exec(text)?.slice(1).filter(Boolean) ?? [];
    return figure === undefined ? undefined : exact(Number(figure) * (unit.startsWith('m') ? 1 / 0.3 : unit ? 5 : 1));
  };
  const shareIn = (pattern: RegExp): number | undefined => {
    const parts = pattern
      .exec(text)
      ?.slice(1)
      .filter((part) => part !== undefined);
    if (!parts) return undefined;
    return parts.length > 1 ? 1 / Number(parts[0]) : parseShare(parts[0] || 'half');
  };
  const isShare = /[x*] ?\d|\b0?\.\d+ speed|speed 0?\.\d/.test(text);
  const [less, more, most] = isShare ? [] : [feetIn(SLOWER), feetIn(FASTER), feetIn(AT_MOST)];
  if (less !== undefined || more !== undefined) return { less: less ?? -(more ?? 0) };
  if (most !== undefined) return { most };
  const lost = shareIn(SHARE_LOST);
  const share = lost === undefined ? shareIn(SHARE_LEFT) : 1 - lost;
  return share !== undefined && share >= 0 && share < 1 ? { share } : undefined;
}

function checkText(text: string, line: Line, doubts: Fault[]): void {
  const [, word = ''] = /^([a-z]+) ?[−–-] ?\d+(?: ?ft\.?)?$/i.exec(text) ?? [];
  if (nearest(word.toLowerCase(), ['speed'])) throw wrongWord(line, word, 'changes no speed.', 'speed', '');
  if (!OF_SPEED.test(plainly(text)) || UNCHANGED.test(plainly(text))) return;
  const advice = `Write it like “speed -10”, “speed 15”, “half speed” or “cannot move”. To have it only printed, put it in quotes: "${text}".`;
  doubts.push(new Fault(`${quote(text)} in ${quote(line.text)} changes nobody's speed. ${advice}`, line.at));
}

/** The effects on one character, with the speed that they leave. */
export function workOut(effects: readonly Effect[], context: Context): Pick<Status, 'effects' | 'speed' | 'slows'> {
  const wording = wordingIn(context);
  const status: Pick<Status, 'speed' | 'slows'> = {};
  const told = effects.map((effect) => {
    if (!effect.speed) return effect.text;
    const { less, most, share = 1 } = effect.speed;
    const before = status.speed ?? context.character.speed;
    status.slows = less === undefined || less > 0;
    if (most === 0) status.speed = 0;
    else if (before !== undefined)
      status.speed = less === undefined ? Math.min(before, most ?? exact(before * share)) : speedLess(before, less);

    if (less !== undefined && less > 0) return slowed(before, less, wording);
    if (status.speed === undefined || (most === 0 && !/speed/i.test(effect.text))) return inWords(effect, wording);
    const why = share === 1 ? '' : ` (${share === 0.5 ? 'halved' : shareInWords(share)})`;
    return `Speed ${wording.length(Math.round(status.speed * 100) / 100)}${why}`;
  });
  return { ...status, effects: inSentence(told) };
}

/** An effect, for a character whose speed is not known. */
export function inWords({ text, speed }: Effect, { length }: Wording): string {
  const { less, most, share } = speed ?? {};
  if (less !== undefined) return `Speed ${less < 0 ? '+' : '−'}${length(Math.abs(less))}`;
  if (share !== undefined) return shareOf(share, 'speed').replace(' of ', ' of normal ');
  return most ? `Speed at most ${length(most)}` : text;
}

export function inSentence(effects: readonly string[]): string[] {
  return effects.map((text, index) => (index === 0 ? capitalise(text) : text.replace(/^Speed/, 'speed')));
}
