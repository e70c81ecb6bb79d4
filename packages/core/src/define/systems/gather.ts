import { error, type RuleId, warning } from '../../model/messages.js';
import { faultInSystem, isSystemId } from '../../systems/define-system.js';
import { builtInSystems } from '../../systems/index.js';
import { idOf, quote, type System } from '../../systems/kit/index.js';
import { type DefinitionSource, START } from '../drafts.js';
import { definedTwice, Fault } from '../fault.js';
import type { Counting } from '../figures.js';
import type { Fields } from './fields.js';
import { MOST_SYSTEMS } from './limits.js';
import { type SystemDraft, wholeText } from './outline.js';
import { dataRules } from './rule.js';

/** A system in code, or a definition that has yet to be built into a system. */
export interface Planned extends Counting {
  system?: System;
  draft?: SystemDraft;
  source?: DefinitionSource;
  /** The earlier system with the same id, which this one replaces. */
  replaced?: Planned;
  fields?: Fields;
  base?: Planned;
  isSettled: boolean;
  /** Its first mistake. */
  fault?: string;
}

function inCode(system: System): Planned {
  const { id, unit, tags, settings, counts } = system;
  return { id, unit, tags, settings, counts, builtOn: basesOf(system), system, isSettled: true };
}

/** The ids of a system's bases that count in the same unit. Used for a system that another document defined. */
function basesOf(system: System): string[] {
  const base = dataRules.get(system)?.base;
  return base?.unit.many === system.unit.many ? [base.id, ...basesOf(base)] : [];
}

export function report(
  { draft, source }: Pick<Planned, 'draft' | 'source'>,
  { problem, at, fixes }: Fault,
  ruleId: RuleId = 'invalid-definition',
): void {
  const subject = draft?.title ? `the system ${quote(draft.title)}` : 'a system';
  const reason = `In the definition of ${subject}${source?.origin}, ${problem}`;
  source?.messages.push(
    (ruleId === 'invalid-definition' ? error : warning)(ruleId, at ?? draft?.head.at ?? START, reason, fixes),
  );
}

/** The last definition of each id. */
export function gatherSystems(sources: readonly DefinitionSource[]): Map<string, Planned> {
  const all = new Map(builtInSystems.map((system) => [system.id, inCode(system)]));
  for (const source of sources)
    for (const draft of source.systems) (draft.code ? addCode : addDefinition)(draft, source, all);
  return all;
}

/** Whether another system fits within the limit. If not, reports an error. */
function hasRoom(id: string, draft: SystemDraft, source: DefinitionSource, all: ReadonlyMap<string, Planned>): boolean {
  if (all.has(id) || all.size < builtInSystems.length + MOST_SYSTEMS) return true;
  report({ draft, source }, new Fault(`the limit of ${MOST_SYSTEMS} systems is exceeded. Remove some.`));
  return false;
}

function addCode(draft: SystemDraft, source: DefinitionSource, all: Map<string, Planned>): void {
  const system = draft.code as System;
  const misnamed =
    draft.title !== system.id && `The system “${system.id}” is listed as ${quote(draft.title)}. Use its id.`;
  // A system from another document has been checked there.
  const fault = !source.lentItems && (faultInSystem(system) ?? misnamed);
  if (fault) source.messages.push(error('invalid-definition', START, fault));
  else if (hasRoom(system.id, draft, source, all)) all.set(system.id, inCode(system));
}

function addDefinition(draft: SystemDraft, source: DefinitionSource, all: Map<string, Planned>): void {
  const id = idOf(draft.title);
  if (!hasRoom(id, draft, source, all)) return;
  if (!isSystemId(id) || id.length > 60) {
    const problem = 'the name must be a short one of letters and digits, such as “pockets”, and not “all” or “none”.';
    report({ draft, source }, new Fault(problem));
    return;
  }
  const earlier = all.get(id);
  const rival = earlier?.source?.origin === '' ? earlier.draft : undefined;
  if (rival && wholeText(rival.head) !== wholeText(draft.head))
    source.messages.push(definedTwice(`The system ${quote(id)}`, draft.head.at ?? START));
  const replaced = rival ? earlier?.replaced : earlier;
  all.set(id, { id, unit: { one: 'lb', many: 'lb' }, draft, source, replaced, isSettled: false });
}
