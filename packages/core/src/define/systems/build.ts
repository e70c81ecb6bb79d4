import type { Catalogue } from '../../catalogue/catalogue.js';
import { quote, type System } from '../../systems/kit/index.js';
import { attempt, Fault } from '../fault.js';
import { capacityAndStatusesOf } from './capacity.js';
import { type CostLine, readCostLine } from './cost.js';
import { counterOf } from './count.js';
import { type Fields, poundsIn } from './fields.js';
import { type Formula, readFormula, type Variable } from './formula.js';
import { type Budget, MOST_NAMES } from './limits.js';
import { matchesAll } from './match.js';
import { split, wrongLine } from './outline.js';
import { readStatuses } from './statuses.js';
import { unreachable } from './unreachable.js';

/** A definition whose name, unit and base are settled. */
export interface Outline extends Pick<System, 'id' | 'name' | 'unit'> {
  fields: Fields;
  base: System | undefined;
}

export interface Built {
  /** There is none where there are faults. */
  system?: System;
  faults: Fault[];
  /** Lines that can never match. */
  doubts: Fault[];
}

export function buildSystem(outline: Outline, catalogue: Catalogue, budget: Budget): Built {
  const { id, name, unit, fields, base } = outline;
  const faults: Fault[] = [];
  /** Each part is read though another is wrong, so that an author sees all the mistakes at once. */
  const read = <T>(part: () => T): T | undefined => {
    const value = attempt(part);
    if (!(value instanceof Fault)) return value;
    faults.push(value);
    return undefined;
  };
  const variables: Variable[] = base ? ['base'] : [];
  const { capacity: capacityLine, costs, statuses: statusLines } = fields;
  const formula = capacityLine && read(() => readFormula(split(capacityLine)[1], capacityLine, { unit, variables }));
  const statuses =
    read(() => readStatuses(statusLines?.children ?? [], { unit, variables: [...variables, 'capacity'] })) ?? [];
  const lines: CostLine[] = [];
  for (const line of costs?.children ?? []) {
    budget.names -= line.text.split(/,| (?:and|or|except) /).length;
    if (budget.names < 0)
      faults.push(wrongLine(line, `is over the limit of ${MOST_NAMES} names in the costs of a document.`));
    if (budget.names < 0 || faults.length > 10) break;
    lines.push(...(read(() => [readCostLine(line, unit, catalogue)]) ?? []));
  }
  if (faults.length > 0) return { faults, doubts: [] };
  const doubts = doubtsOf(lines, budget);

  const takesAll = lines.some((line) => !line.cost.isSurcharge && line.names.some(matchesAll));
  // If the unit is a weight, an item that no line of `costs` matches counts its own weight.
  if (!base && !takesAll && poundsIn(unit.many))
    lines.push(readCostLine({ text: 'anything else: weight', children: [] }, unit, catalogue));
  read(() => checkWhole(outline, lines.length > 0, takesAll, formula));
  if (faults.length > 0) return { faults, doubts };

  const counter = counterOf(id, lines, takesAll ? undefined : base);
  const system = {
    ...inherited(base),
    id,
    name,
    unit,
    ...counter,
    ...capacityAndStatusesOf(id, formula, statuses, base),
  };
  return { system, faults, doubts };
}

/** A base's hooks may be methods that use `this`. */
function inherited(base: System | undefined): Partial<System> {
  return {
    ...base,
    statuses: base?.statuses?.bind(base),
    verdict: base?.verdict?.bind(base),
    weigh: base?.weigh?.bind(base),
    strengthFrom: base?.strengthFrom?.bind(base),
  };
}

function doubtsOf(lines: readonly CostLine[], budget: Budget): Fault[] {
  const reasons = unreachable(lines, budget);
  return lines.flatMap((costLine) => {
    const { line, label, cost } = costLine;
    const reason = reasons.get(costLine);
    const advice = 'YAML may drop a plus sign, so put the cost in quotes: "+1" for a surcharge.';
    const mayHaveLostSign = line.isNumber && cost.amount > 0;
    if (reason) return new Fault(mayHaveLostSign ? `${reason} ${advice}` : reason, line.at);
    return mayHaveLostSign && /^attunement$/i.test(label)
      ? wrongLine(line, `is a cost, and no surcharge. ${advice}`)
      : [];
  });
}

function checkWhole({ unit, fields, base }: Outline, hasCosts: boolean, takesAll: boolean, formula?: Formula): void {
  if (!base && !formula) throw new Fault('“capacity” is missing. Add a line such as “capacity: 10 + str mod”.');
  if (!base && !hasCosts)
    throw new Fault('“costs” is missing. Add it, with a line such as “anything else: 1” under it.');
  // A base's unit can be renamed (slot to pocket), but units of weight differ in size (pound and stone).
  const isConverted = base && poundsIn(base.unit.many) !== poundsIn(unit.many);
  if (fields.unit && isConverted && !(takesAll && formula)) {
    throw wrongLine(
      fields.unit,
      `is not what ${quote(base.id)} counts in. Remove it, or give “capacity” and a cost for “anything else”.`,
    );
  }
}
