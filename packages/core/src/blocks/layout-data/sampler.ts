import type { Shared } from '../../define/options.js';
import type { Wording } from '../../model/display.js';
import type { Entry } from '../../model/entry.js';
import type { Result } from '../../model/result.js';
import type { System } from '../../model/system.js';
import { score } from '../../score/score.js';
import type { Carrier, Sheet } from '../../sheets/carrier.js';
import { wordingOf } from '../../words/wording.js';
import type { InventoryInput } from '../from-object.js';
import type { Page } from '../page.js';
import { readObject } from '../read-document.js';

/** Scores made-up characters and items under one system, with a block's edition, house rules and measures. */
export class Sampler {
  readonly wording: Wording;
  readonly #shared: Shared;

  constructor(
    private readonly carrier: Carrier,
    readonly system: System,
  ) {
    this.wording = wordingOf(carrier.settings.display);
    // Drop the front matter's defaults, since a Strength or a size there must not apply to the sample.
    this.#shared = { ...(carrier.address.page as Page).document.shared, defaults: new Map() };
  }

  entriesOf(item: string): readonly Entry[] {
    return this.#read({ items: [item] }).inventory.entries;
  }

  score(input: InventoryInput): Result {
    return score(this.#read(input), this.system, [], []);
  }

  #read(input: InventoryInput): Sheet {
    const { edition, rules, display, own } = this.carrier.settings;
    const sheet = readObject({ ...input, edition, system: this.system.id }, this.#shared);
    return { ...sheet, settings: { ...sheet.settings, rules, display, own } };
  }
}
