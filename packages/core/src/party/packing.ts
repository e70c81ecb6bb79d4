// Some systems put loose gear in the backpack. A share must not overfill it, so what does not fit is carried in hand.

import { exact } from '../basics/numbers.js';
import type { Entry } from '../model/entry.js';
import type { System } from '../model/system.js';
import { measure } from '../score/measure.js';
import type { ScoreInput } from '../score/score.js';
import { type GoodsLine, goodsOf } from './goods.js';
import { poundsInBag } from './lots.js';
import { greatest } from './solver/fitter.js';
import { at, type BinShare } from './solver/problem.js';

/** A pack's room is searched in hundredths of a pound, up to a weight that would overfill any pack. */
const [GRAINS, FAR_TOO_MUCH] = [100, 10_000];

/** Some pieces of some goods. */
export type Pieces = readonly [goods: GoodsLine, count: number];

/** Works out which parts of each member's share go in their pack, and which are carried in hand. */
export class SharePacking {
  /** For each member, the pounds that their pack has room for. Undefined if nothing can overfill it. */
  readonly #rooms: Array<number | undefined>;
  /**
   * For each lot that would go in a pack: the weight of one piece, and a copy of the goods marked as carried in hand.
   */
  readonly #packed: Array<{ pounds: number; inHand: GoodsLine } | undefined>;

  constructor(
    readonly haul: readonly GoodsLine[],
    members: readonly ScoreInput[],
    system: System,
  ) {
    const testOf = ({ inventory: { entries }, settings }: ScoreInput) => {
      const overfillsOf = (all: readonly Entry[]): string =>
        measure({ inventory: { entries: all }, settings }, system).overfills.join();
      const before = overfillsOf(entries);
      return (entry: Entry, pounds: number): boolean =>
        overfillsOf([...entries, { ...entry, quantity: 1, pounds, poundsEach: pounds, weightStated: true }]) !== before;
    };
    const sample = haul[0]?.entry;
    const gear: Entry | undefined = sample && {
      ...sample,
      item: { ...sample.item, id: '', baseId: '', kind: 'gear', holds: undefined, contents: undefined },
      place: undefined,
      costs: undefined,
    };
    const tests = members.map(testOf);
    this.#rooms = tests.map((overfills) =>
      gear && overfills(gear, FAR_TOO_MUCH)
        ? greatest(GRAINS, FAR_TOO_MUCH * GRAINS, (grains) => !overfills(gear, grains / GRAINS)) / GRAINS
        : undefined,
    );
    const place = this.#rooms.findIndex((room) => room !== undefined);
    this.#packed = haul.map((goods) => {
      if (place < 0 || goods.entry.item.contents || !at(tests, place)(goods.entry, FAR_TOO_MUCH)) return undefined;
      const pounds = poundsInBag(goods.entriesOf(1), system, at(members, place).settings.rules);
      const note = goods.note === 'unattuned' ? 'unattuned, in hand' : 'in hand';
      return { pounds, inHand: { ...goodsOf({ ...goods.entry, place: 'easy-access' }), note, sources: goods.sources } };
    });
  }

  /** A member's share and what is assigned to them, with their pack filled in the haul's order. */
  piecesOf(member: number, share: BinShare): Pieces[] {
    const pieces: Pieces[] = [];
    let room = this.#rooms[member];
    for (let lot = 0; lot < this.haul.length; lot++) {
      const { bearer, bag, pieces: all } = this.haul[lot] as GoodsLine;
      const count = bearer === undefined ? share[lot] : bearer === member && !bag && all;
      if (!count) continue;
      const packed = this.#packed[lot];
      let inside = count;
      if (packed && room !== undefined && packed.pounds > 0) {
        inside = Math.min(count, Math.floor(exact(room / packed.pounds)));
        room = exact(room - inside * packed.pounds);
        if (inside < count) pieces.push([packed.inHand, count - inside]);
      }
      if (inside > 0) pieces.push([this.haul[lot] as GoodsLine, inside]);
    }
    return pieces;
  }

  /** A member's list with a share added at its end. */
  entriesWith(entries: readonly Entry[], member: number, share: BinShare): Entry[] {
    const all = entries.slice();
    for (const [goods, count] of this.piecesOf(member, share)) all.push(...goods.entriesOf(count));
    return all;
  }
}
