import type { Figure, Lexicon, Tags } from './reading.js';
import { FEET_IN, POUNDS_IN } from './vocabulary.js';

/** `12`, `1,200`, `1,5`, `.5`, `1/2`, `1 1/2`. */
export const NUMBER = String.raw`(?:(?:\d+ )?\d\/[1-9]\d?(?!\d)|\d+(?:[.,]\d+)*|\.\d+)`;

export function parseNumber(text: string): number {
  const fraction = text.includes('/') ? /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text) : null;
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  if (/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  if (/^[1-9]\d{0,2}(?:\.\d{3})+(?:\.\d{3}|,\d+)$/.test(text))
    return Number(text.replaceAll('.', '').replace(',', '.'));
  return Number(text.replace(',', '.'));
}

const METALS = 'gold|silver|copper|platinum|electrum';
export const COIN = `(?:[gscep]ps?|(?:${METALS})(?: (?:piece|coin)s?)?|plat|[gscp])`;

const BONUS = new RegExp(String.raw`(?<![\d+])\+ ?[1-5](?![\d,.]?\d|\w| ?${COIN}\b)`, 'gi');
const COMBAT_FIGURES =
  /(?<=\w) \d*d\d+(?: ?[+-] ?\d+)?(?: (?:slashing|piercing|bludgeoning|damage))*\b|(?<=\w) (?:AC \+?\d+|\+?\d+ AC)\b/gi;
const MEASURE = new RegExp(
  String.raw`(?<![\w.,/])(${NUMBER})[ -]?([a-z\xc0-\xd6\xd8-\u052f]+|'(?!s)|#)\.?(?: ?\/? ?(each|ea|apiece)\b\.?)?`,
  'gi',
);
/** `3 silver rings` is no price, so a metal needs `worth` before it or `pieces` after it. */
const MONEY = new RegExp(
  String.raw`(?<![\w.,/])(?:(?:worth|valued at|costing) (?:about |at least )?${NUMBER}k?\+? ?${COIN}|(${NUMBER}k? ?(?:[gscep]ps?|g|(?:${METALS}) pieces?)))\b\.?(?: (?:each|apiece)\b)?(?: worth)?`,
  'gi',
);

/** Takes a bonus, weight, cost or length out of a text and into the tags, and returns what is left. */
export function takeMeasures(text: string, tags: Tags, lexicon: Lexicon): string {
  if (!/\d/.test(text)) return tidy(text);
  let rest = /d\d|ac\b/i.test(text) ? text.replace(COMBAT_FIGURES, '') : text;
  if (rest.includes('+')) {
    rest = rest.replace(BONUS, () => {
      tags.magic = true;
      return ' ';
    });
  }
  return tidy(
    rest.replace(MEASURE, (all, number: string, word: string, each: string | undefined, at: number, whole: string) => {
      const unit = word.toLowerCase();
      const value = parseNumber(number);
      const pounds = POUNDS_IN.get(unit);
      const feet = FEET_IN.get(unit);
      const systems = lexicon.costUnits.get(unit);
      // In `two 10 lb sacks` and `3 x 5 lb` the figure comes after a count, so it is for one.
      const figure: Figure = {
        value,
        each:
          each || /^(?:\d+ ?[x×]?|two|three|four|five) ?$|(?:@|\bat) ?$/i.test(whole.slice(0, at)) ? true : undefined,
      };
      if (Number.isNaN(value)) return all;
      if (pounds) tags.weight = { ...figure, value: value * pounds };
      else if (feet) tags.feet = value * feet;
      // `2 units of oil` and `3 stone idols` are quantities: a cost ends its text.
      else if (systems && !/^ (?!each|total|ea\b)[a-z]/i.test(whole.slice(at + all.length))) {
        for (const system of systems) tags.costs = { ...tags.costs, [system]: { ...figure } };
      } else return all;
      return ' ';
    }),
  );
}

/** Takes sums of money out of a text, and returns what is left. */
export function takeMoney(text: string, tags: Tags): string {
  if (!/\d/.test(text)) return tidy(text);
  return tidy(
    text.replace(MONEY, (_, sum: string | undefined) => {
      if (sum) tags.money = [...(tags.money ?? []), sum];
      return ' ';
    }),
  );
}

export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
