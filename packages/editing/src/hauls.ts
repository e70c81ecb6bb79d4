import type { Analysis } from './analysis.js';

export const APPLY_HAUL = 'Apply this haul';

/**
 * Returns the index of the haul that can be applied from this line. That is its `party` line, or its opening fence if
 * it has no such line.
 */
export function haulAt(analysis: Analysis, line: number): number | undefined {
  const index = analysis.indexAt(line);
  const party = analysis.blocks[index]?.results?.[0]?.party;
  if (!party || party.applied || !party.members.some(({ takes }) => takes.length > 0)) return undefined;
  const settings = analysis.annotations(index).filter(({ key }) => key === 'party');
  const lines = settings.length > 0 ? settings.map((setting) => setting.line) : [analysis.sources[index]?.line];
  return lines.includes(line) ? index : undefined;
}
