// What a layout needs beyond the score. It is worked out only for a block that has that layout.
import type { Message } from '../../model/messages.js';
import type { Result } from '../../model/result.js';
import type { System } from '../../model/system.js';
import type { Carrier } from '../../sheets/carrier.js';
import { ruleOf, sheetRuleOf } from './rule.js';
import { gearOf, inAuthorWords, stockOf } from './things.js';

export function layoutData(
  carrier: Carrier,
  system: System,
  result: Result,
  messages: Message[],
): Partial<Result> | undefined {
  switch (carrier.settings.display.layout) {
    case 'line':
    case 'treasure':
      return { goods: gearOf(carrier, system, result) };
    case 'shop':
      return { goods: stockOf(carrier, system) };
    case 'sheet':
      return { ...inAuthorWords(carrier, result), ...sheetRuleOf(carrier, system, result) };
    case 'rules':
      return { rule: ruleOf(carrier, system, messages) };
    default:
      return undefined;
  }
}
