import { oneOf } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import type { RuleId } from '../../model/messages.js';
import { brokenSystem, faultOf } from '../../settings/broken-system.js';
import { capitalise, idOf, quote, type System } from '../../systems/kit/index.js';
import type { DefinitionSource } from '../drafts.js';
import { attempt, Fault } from '../fault.js';
import type { Counting } from '../figures.js';
import { buildSystem } from './build.js';
import { type Fields, readFields, readUnit, readWords } from './fields.js';
import { isFormulaWord } from './formula-grammar.js';
import { gatherSystems, type Planned, report } from './gather.js';
import { fullBudget, MOST_WORDS, type WorkLeft } from './limits.js';
import { split, type TextLine, wrongLine, wrongWord } from './outline.js';

/**
 * The result of the first pass over a document's systems: the words that they add, and a function that builds them once
 * the items are known.
 */
export interface Plan {
  counting: readonly Counting[];
  build(catalogue: Catalogue): System[];
}

export function planSystems(sources: readonly DefinitionSource[]): Plan {
  const all = gatherSystems(sources);
  const budget = fullBudget();
  for (const planned of all.values()) settle(planned, all, []);
  return {
    counting: [...all.values()],
    build: (catalogue) => [...all.values()].map((planned) => build(planned, catalogue, budget)),
  };
}

/**
 * Reads a definition's base and unit. `chain` holds the definitions that are waiting for this one, to detect a cycle.
 */
function settle(planned: Planned, all: ReadonlyMap<string, Planned>, chain: readonly Planned[]): void {
  if (planned.isSettled) return;
  const fault = attempt(() => {
    if (planned.draft?.fault) throw planned.draft.fault;
    const fields = readFields(planned.draft?.head.children ?? []);
    const line = fields['based on'];
    const base = line && findBase(line, planned, all, [...chain, planned]);
    if (base) settle(base, all, [...chain, planned]);
    const unit = fields.unit ? readUnit(fields.unit) : base?.unit;
    if (!unit) throw new Fault('“unit” is missing. Indent a line such as “unit: slot” or “based on: 5e” under it.');
    Object.assign(planned, { fields, base }, wordsOfSystem(fields, unit, base));
  });
  if (fault) report(planned, fault);
  planned.fault = fault?.problem;
  planned.isSettled = true;
}

/** The words that a system adds to what the reader knows, with its base's. */
function wordsOfSystem(fields: Fields, unit: System['unit'], base: Planned | undefined): Omit<Counting, 'id'> {
  const labels = fields.counts?.children.slice(0, MOST_WORDS).map((count) => split(count)[0]);
  return {
    unit,
    builtOn: base?.unit.many === unit.many ? [base.id, ...(base.builtOn ?? [])] : [],
    tags: { ...base?.tags, ...readWords(fields.tags, () => false) },
    settings: { ...base?.settings, ...readWords(fields.settings, isFormulaWord) },
    counts: labels ? Object.fromEntries(labels.map((label) => [idOf(label), label])) : base?.counts,
  };
}

function findBase(
  line: TextLine,
  planned: Planned,
  all: ReadonlyMap<string, Planned>,
  chain: readonly Planned[],
): Planned {
  const [, typed] = split(line);
  const id = idOf(typed.replace(/ad&d/i, 'adnd'));
  // A system called `slots` that is based on `slots` builds on the earlier system of that name.
  const base = (id === planned.id && planned.replaced) || all.get(id);
  const others = [...all.keys()].filter((other) => other !== planned.id);
  if (!base) throw wrongWord(line, typed, 'is not a known system.', others, `Use ${oneOf(others)}.`);
  if (!chain.includes(base)) return base;
  const circle = [...chain.slice(chain.indexOf(base)), base].map((link) => quote(link.id)).join(' on ');
  throw wrongLine(line, `makes a cycle: ${circle}. Base one of them on another system.`);
}

function reportAll(planned: Planned, faults: readonly Fault[], ruleId?: RuleId): void {
  for (const fault of faults) report(planned, fault, ruleId);
}

function build(planned: Planned, catalogue: Catalogue, budget: WorkLeft): System {
  if (planned.system) return planned.system;
  const { id, unit, tags, settings, fields, draft } = planned;
  const base = planned.base && build(planned.base, catalogue, budget);
  const line = fields?.['based on'];
  const inBase = base && faultOf(base);
  if (line && inBase) {
    report(planned, wrongLine(line, `names a system with an error: ${inBase}`));
    planned.fault = inBase;
  } else if (fields) {
    const name = fields.name ? split(fields.name)[1] : capitalise(draft?.title.replaceAll('-', ' ') ?? id);
    const { system, faults, unused, doubts } = buildSystem(
      { id, name, unit, tags, settings, fields, base },
      catalogue,
      budget,
    );
    reportAll(planned, faults);
    reportAll(planned, unused, 'unused-cost');
    reportAll(planned, doubts, 'unclear-definition');
    Object.assign(planned, { system, fault: faults[0]?.problem });
  }
  planned.system ??= brokenSystem(id, unit, planned.fault ?? '');
  return planned.system;
}
