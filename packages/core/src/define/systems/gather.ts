import { error, type RuleId, warning } from '../../model/messages.js';
import { faultIn, isSystemId } from '../../systems/define-system.js';
import { builtInSystems } from '../../systems/index.js';
import { idOf, quote, type System } from '../../systems/kit/index.js';
import { type Source, START } from '../drafts.js';
import { definedTwice, Fault } from '../fault.js';
import type { Counting } from '../figures.js';
import type { Fields } from './fields.js';
import { MOST_SYSTEMS } from './limits.js';
import type { Line, SystemDraft } from './outline.js';
import { rules } from './rule.js';

/** A system in code, or a definition on its way to being one. */
export interface Planned extends Counting {
  system?: System;
  draft?: SystemDraft;
  source?: Source;
  /** The system of the same id that it takes the place of. */
  replaced?: Planned;
  fields?: Fields;
  base?: Planned;
  isSettled: boolean;
  /** Its first mistake. */
  fault?: string;
}

function inCode(system: System): Planned {
  const { id, unit, tags, settings } = system;
  return { id, unit, tags, settings, builtOn: basesOf(system), system, isSettled: true };
}

/** The bases in the same unit of a system that another document defined. */
function basesOf(system: System): string[] {
  const base = rules.get(system)?.base;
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
export function gather(sources: readonly Source[]): Map<string, Planned> {
  const all = new Map(builtInSystems.map((system) => [system.id, inCode(system)]));
  const textOf = ({ text, children }: Line): string => [text, ...children.map(textOf)].join('\n');
  for (const source of sources) {
    for (const draft of source.systems) {
      const { title, head, code } = draft;
      const id = code ? (code as System).id : idOf(title);
      const fault =
        code &&
        !source.lentItems &&
        (faultIn(code) ?? (title === id ? undefined : `The system “${id}” is listed as ${quote(title)}. Use its id.`));
      const earlier = all.get(id);
      if (fault) source.messages.push(error('invalid-definition', START, fault));
      else if (!earlier && all.size >= builtInSystems.length + MOST_SYSTEMS)
        report({ draft, source }, new Fault(`the limit of ${MOST_SYSTEMS} systems is passed. Remove some.`));
      else if (code) all.set(id, inCode(code as System));
      else if (!isSystemId(id) || id.length > 60)
        report(
          { draft, source },
          new Fault('the name must be a short one of letters and digits, such as “pockets”, and not “all” or “none”.'),
        );
      else {
        const rival = earlier?.source?.origin === '' ? earlier.draft : undefined;
        if (rival && textOf(rival.head) !== textOf(head))
          source.messages.push(definedTwice(`The system ${quote(id)}`, head.at ?? START));
        all.set(id, {
          id,
          unit: { one: 'lb', many: 'lb' },
          draft,
          source,
          replaced: rival ? earlier?.replaced : earlier,
          isSettled: false,
        });
      }
    }
  }
  return all;
}
