// Marks `Carried by Ada` as carried in Ada's own list. In any other list it means that the item is elsewhere.
import { keyOf } from '../../catalogue/words.js';
import type { ItemFacts } from '../english/facts.js';
import type { Segment } from '../layout/segments.js';

export function forBearer(segments: readonly Segment[], name: string | undefined): readonly Segment[] {
  const hasBearer = ({ label, phrases }: Segment): boolean =>
    label?.facts.bearer !== undefined || phrases?.some(({ facts }) => facts.bearer) === true;
  if (!name || !segments.some(hasBearer)) return segments;
  const keys = name.split(' ').map((word) => keyOf(word));
  const own = <Said extends { facts: ItemFacts }>(said: Said): Said => {
    const { bearer } = said.facts;
    if (!bearer?.length) return said;
    const isOwn = bearer.every((key) => keys.includes(key));
    return {
      ...said,
      facts: { ...said.facts, ...(isOwn ? { place: undefined, carried: true } : { place: 'dropped' }) },
    };
  };
  return segments.map((segment) => ({
    ...segment,
    label: segment.label && own(segment.label),
    phrases: segment.phrases?.map(own),
  }));
}
