import { partyParts } from '../party.js';
import { type Drawing, type Scored, underEach } from './layout.js';

/** What the summary and itemised layouts give a block that has `party`. */
export function party({ name, results, wording }: Scored): Drawing {
  return {
    title: name ?? 'The party',
    parts: underEach(results, (result) => partyParts(result, wording)),
  };
}
