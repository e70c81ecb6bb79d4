import { flatMap } from '../basics/lists.js';
import { capitalise } from '../basics/text.js';
import { type Message, rangeOf } from '../model/messages.js';
import type { Result } from '../model/result.js';
import type { RowInput, System } from '../model/system.js';
import { type ScoreInput, score } from '../score/score.js';
import type { Resolved } from '../settings/resolve.js';
import type { Carrier } from '../sheets/carrier.js';

/** Scores blocks under one system, each with its riders' gear as a row. */
export class Scorer {
  readonly #scored = new Map<Carrier, { result: Result; messages: Message[] }>();

  /** `subjectOf` gives what is to be scored for a block. */
  constructor(
    private readonly system: System,
    private readonly subjectOf: (carrier: Carrier) => ScoreInput = (carrier) => under(system, carrier),
  ) {}

  score(carrier: Carrier): Result {
    const known = this.#scored.get(carrier);
    if (known) return known.result;
    const rows = carrier.riders.map(
      (rider): RowInput => ({
        id: 'rider',
        label: `${carrierName(rider)}'s gear`,
        amount: this.score(rider).total,
        shares: [],
        detail: "the rider's gear, not counting their body",
      }),
    );
    const messages: Message[] = [];
    const result = score(this.subjectOf(carrier), this.system, rows, messages);
    this.#scored.set(carrier, { result, messages });
    return result;
  }

  /**
   * Returns the scoring messages so far that the block `asker` should show. It skips other blocks that use this system
   * themselves, since they show their own messages.
   */
  messagesFor(asker: Carrier): Message[] {
    return flatMap(this.#scored, ([carrier, { messages }]) => {
      if (carrier !== asker && isOwn(this.system, carrier)) return [];
      const { page } = carrier.address;
      if (page === asker.address.page) return messages;
      const at = rangeOf(asker.settings.positionOf(asker.members ? 'party' : 'rider'));
      const origin = `For ${carrierName(carrier)}, in ${page.source.file}:`;
      return messages.map((message) => ({ ...message, ...at, fixes: [], reason: `${origin} ${message.reason}` }));
    });
  }
}

export function isOwn(system: System, { settings }: Carrier): boolean {
  return settings.systems.some(({ id }) => id === system.id);
}

export function carrierName({ settings: { name, character }, address }: Carrier): string {
  return name ?? capitalise(character.race ?? `block ${address.index + 1}`);
}

/**
 * A block ready to score under `system`. Stated capacities are matched by id, since each document has its own system
 * objects.
 */
export function under(system: System, carrier: Carrier, overrides?: Partial<Resolved>): ScoreInput {
  const { inventory, catalogue, settings } = carrier;
  if (!overrides && settings.systems.includes(system)) return carrier;
  const rekeyed = (figures: ReadonlyMap<System, number>): Map<System, number> =>
    new Map(flatMap(figures, ([{ id }, figure]) => (id === system.id ? [[system, figure] as const] : [])));
  const [capacities, capacityBonuses] = [rekeyed(settings.capacities), rekeyed(settings.capacityBonuses)];
  return { inventory, catalogue, settings: { ...settings, capacities, capacityBonuses, ...overrides } };
}
