// Prepares a system's description for one block: applies its house rules, and keeps only the `parts` that it asks for.
import { oneOf, quote } from '../../basics/text.js';
import { nearest } from '../../catalogue/suggest.js';
import type { Entry } from '../../model/entry.js';
import { rulesUnder } from '../../model/house-rules.js';
import { error, type Message } from '../../model/messages.js';
import type { Result } from '../../model/result.js';
import type { RuleLine, RuleSection, StatedRule, StatedSection } from '../../model/rule.js';
import type { System } from '../../model/system.js';
import type { Carrier } from '../../sheets/carrier.js';
import { wordingOf } from '../../words/wording.js';
import { characterOf, sampledBeasts, sampledParts } from './sampled-rule.js';
import { Sampler } from './sampler.js';

const PARTS = ['capacity', 'costs', 'statuses'] as const;
/** Every system has this part, but it is drawn only when a block asks for it. */
const BEASTS = 'beasts';

/** A blank sheet has enough lines for a character with this score in every ability. */
const HIGH_SCORE = 18;

const WEIGHTLESS_COINS: RuleSection = {
  part: 'costs',
  id: 'coins',
  title: 'Coins',
  sentences: ['Coins count for nothing, however many you carry.'],
  replaces: ({ item }) => item.kind === 'coin',
};

export function ruleOf(carrier: Carrier, system: System, messages: Message[]): StatedRule {
  const sampler = new Sampler(carrier, system);
  const { credit, sections, ids } = describe(carrier, system, sampler);
  const asked = partsIn(carrier.given.get('parts')?.text ?? carrier.given.get('part')?.text ?? '');
  if (asked.length === 0) return { credit, sections, isWhole: true };

  const names = [...new Set([...PARTS, ...ids, BEASTS])];
  for (const name of asked.filter((each) => !names.includes(each))) {
    const meant = nearest(name, names);
    const reason = `${quote(name)} is not a part of ${quote(system.id)}. ${meant ? `Did you mean “${meant}”? ` : ''}Use ${oneOf(names)}.`;
    messages.push(
      error('invalid-setting', carrier.given.get('parts')?.at ?? carrier.settings.positionOf('layout'), reason),
    );
  }
  const chosen = asked.flatMap((name) => {
    if (name === BEASTS) return [stated(sampledBeasts(sampler), [], sampler)];
    const own = sections.filter(({ part, id }) => part === name || id === name);
    // A house rule that changes the requested costs must be kept, even if its own part was not requested.
    const bearsOn = ({ changed, part }: StatedSection): boolean =>
      changed === true && part === 'costs' && ids.includes(name) && own.every((section) => section.part === part);
    return sections.filter((section) => own.includes(section) || bearsOn(section));
  });
  return { sections: [...new Set(chosen)], isWhole: false };
}

/** A sheet with no capacity states the rule's limits in words, so that a player can fill it in by hand. */
export function sheetRuleOf(carrier: Carrier, system: System, { capacity, places }: Result): Partial<Result> {
  if (capacity !== null) return {};
  const sampler = new Sampler(carrier, system);
  const { sections } = describe(carrier, system, sampler);
  // A sheet that has its own sections, as under `slots`, fills the page, so leave out the rule for capacity.
  return {
    sampleThresholds: sampler.score(characterOf(HIGH_SCORE)).thresholds,
    rule: {
      sections: sections.filter(({ part }) => part === 'statuses' || (part === 'capacity' && !places)),
      isWhole: false,
    },
  };
}

function partsIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[,;]| and /, 100)
    .map((name) =>
      name
        .replace(/[[\]"'.]/g, '')
        .trim()
        .replace(/[\s_]+/g, '-')
        .replace('armor', 'armour'),
    )
    .filter((name) => name !== '' && name !== 'all');
}

function describe(
  { settings: { rules: chosen, edition, display } }: Carrier,
  system: System,
  sampler: Sampler,
): { credit?: string; sections: StatedSection[]; ids: string[] } {
  const rules = rulesUnder(system, chosen);
  const { credit, sections: own = [] } = system.describe?.({ rules, edition, wording: wordingOf(display) }) ?? {};
  const sections = PARTS.flatMap((part) => {
    const given = own.filter((section) => section.part === part);
    // If only a house rule describes the costs, the base has no description, so add a table of sampled costs.
    const isStated = given.some(({ changed }) => !changed || part !== 'costs');
    const all = isStated ? given : [...given, sampledParts[part](sampler)];
    return part === 'costs' && rules.has('weightless-coins') ? [WEIGHTLESS_COINS, ...all] : all;
  });
  const settled = sections.map((section, index) => stated(section, sections.slice(0, index), sampler));
  return {
    credit,
    sections: readingOrder(sections, sampler)
      .flatMap((index) => settled[index] ?? [])
      .filter(({ sentences, table }) => sentences.length + table.length > 0),
    ids: sections.flatMap(({ id }) => id ?? []),
  };
}

/**
 * Returns the order in which to print the sections. Each house rule goes just above the first section that has a line
 * which it replaces.
 */
function readingOrder(sections: readonly RuleSection[], sampler: Sampler): number[] {
  const samplesIn = ({ sentences = [], table = [] }: RuleSection): string[] =>
    [...sentences, ...table].flatMap((line) => asLine(line).samples ?? []);
  const places = sections.map(({ replaces }, index) => {
    const isReplaced = (sample: string): boolean => sampler.entriesOf(sample).every((entry) => replaces?.(entry));
    const target = replaces ? sections.findIndex((other, at) => at > index && samplesIn(other).some(isReplaced)) : -1;
    return target < 0 ? index : target - 0.5;
  });
  return [...sections.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
}

function asLine(line: string | readonly string[] | RuleLine): RuleLine {
  return typeof line === 'object' && 'text' in line ? line : { text: line };
}

/**
 * Returns a section without the lines that house rules above it have replaced. A line that is only partly replaced is
 * narrowed or marked.
 */
function stated(section: RuleSection, before: readonly RuleSection[], sampler: Sampler): StatedSection {
  const { part, id, title, changed, sentences = [], table = [] } = section;
  const changes = before.filter(({ replaces }) => replaces);
  const isReplaced = (entry: Entry): boolean => changes.some((change) => change.replaces?.(entry));
  const settle = (line: string | readonly string[] | RuleLine): string[][] => {
    const { text, samples = [], partly } = asLine(line);
    const [first = '', ...cells] = [text].flat();
    const replaced = changes.length > 0 ? samples.filter((sample) => sampler.entriesOf(sample).every(isReplaced)) : [];
    if (replaced.length === 0) return [[first, ...cells]];
    if (replaced.length === samples.length) return [];
    return partly?.flatMap(settle) ?? [[first.replace(/\.?$/, ' (but see the house rule)$&'), ...cells]];
  };
  const rows = table.flatMap(settle);
  return { part, id, title, changed, sentences: sentences.flatMap(settle).flat(), table: rows.length > 1 ? rows : [] };
}
