import { nearest } from '../../catalogue/suggest.js';
import { type Context, capitalise, exact, type Status, slowed, speedLess, wordingIn } from '../../systems/kit/index.js';
import { type Line, wrongWord } from './outline.js';

/** What a status does. Only its bearing on speed is understood, and the rest is the author's text. */
export interface Effect {
  text: string;
  /** Feet off the speed, the most that it can be, or else a half. */
  speed?: { less?: number; most?: number };
}

const SPEED =
  /^speed:? ?(?:([+−–-]) ?|(?:is|of|(?:drops |reduced )?to|at most) |((?:reduced|drops) by) )?(\d{1,3}(?:\.\d)?) ?(?:ft\.?|feet|'|(m))?$/;
const HALVED = /^(?:half speed|speed (?:is )?halved)$/;
const STOPPED = /^(?:can(?:not|'t|’t) move(?: at all| or .*)?|immobile)$/;

export function readEffects(texts: readonly string[], line: Line): Effect[] {
  const effects = texts.filter(Boolean).flatMap((text): Effect[] => {
    // A change of speed must not be lost for standing after a comma.
    const pieces = text.split(/, (?:and )?| and /).map(readEffect);
    return pieces.some(({ speed }) => speed) ? pieces : [{ text }];
  });
  for (const { text, speed } of effects) {
    const [, word = ''] = /^([a-z]+) ?[−–-] ?\d+(?: ?ft\.?)?$/i.exec(text) ?? [];
    if (!speed && nearest(word.toLowerCase(), ['speed'])) throw wrongWord(line, word, 'changes no speed.', 'speed', '');
  }
  return effects;
}

function readEffect(text: string): Effect {
  const plain = text
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/^([+−–-] ?\d+(?: ?(?:ft|feet|m))?) speed$/, 'speed $1');
  if (STOPPED.test(plain)) return { text, speed: { most: 0 } };
  if (HALVED.test(plain)) return { text, speed: {} };
  const [, sign, by, figure, metres] = SPEED.exec(plain) ?? [];
  if (figure === undefined) return { text };
  const feet = exact(Number(figure) / (metres ? 0.3 : 1));
  return { text, speed: sign || by ? { less: sign === '+' ? -feet : feet } : { most: feet } };
}

/** The effects on one character, with the speed that they leave. */
export function workOut(effects: readonly Effect[], context: Context): Pick<Status, 'effects' | 'speed' | 'slows'> {
  const wording = wordingIn(context);
  const status: Pick<Status, 'speed' | 'slows'> = {};
  const told = effects.map(({ text, speed: change }) => {
    if (!change) return text;
    const { less, most } = change;
    const before = status.speed ?? context.character.speed;
    status.slows = less === undefined || less > 0;
    if (most === 0) status.speed = 0;
    else if (before !== undefined)
      status.speed = less === undefined ? Math.min(before, most ?? before / 2) : speedLess(before, less);

    if (less !== undefined && less > 0) return slowed(before, less, wording);
    if (!/speed/i.test(text)) return text;
    if (status.speed !== undefined)
      return `Speed ${wording.length(status.speed)}${(less ?? most) === undefined ? ' (halved)' : ''}`;
    return most === undefined ? text : `Speed at most ${wording.length(most)}`;
  });
  return {
    ...status,
    effects: told.map((text, index) => (index === 0 ? capitalise(text) : text.replace(/^Speed/, 'speed'))),
  };
}
