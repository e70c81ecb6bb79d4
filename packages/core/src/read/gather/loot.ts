// `In the vault:` puts a character's things out of the count. In a haul it only says where the loot lies.
import type { Doubt } from '../../model/doubt.js';
import type { ItemFacts } from '../english/facts.js';
import type { Segment } from '../layout/segments.js';
import type { Phrase } from '../resolve/phrase.js';
import type { Span } from '../tokens/token.js';

function present<Said extends { facts: ItemFacts }>(said: Said): Said {
  return said.facts.lies ? { ...said, facts: { ...said.facts, place: undefined } } : said;
}

function withExtras(phrase: Phrase): Phrase {
  return present({ ...phrase, extras: phrase.extras.map(withExtras) });
}

export function asLoot(segments: readonly Segment[]): readonly Segment[] {
  return segments.map(({ label, phrases, ...rest }) => ({
    ...rest,
    label: label && present({ ...label, holder: label.holder && present(label.holder) }),
    phrases: phrases?.map(withExtras),
  }));
}

const OPENS_AS_PLACE = /^(?:in|inside|on|under|beneath|behind|beside|near|around|among) /i;

/** Whether a doubt is only of a label such as `In the cellar` or `Under the altar`, which changes nothing in a haul. */
export function isOfPlace({ code, text = '' }: Doubt<Span>): boolean {
  return (code === 'maybe-elsewhere' || code === 'label-item') && OPENS_AS_PLACE.test(text);
}
