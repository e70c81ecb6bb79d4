import { quote } from '../basics/text.js';
import { limits } from '../model/limits.js';
import { error, hasError } from '../model/messages.js';
import { withMembers } from '../party/members.js';
import { isEveryone } from '../settings/block-names.js';
import type { Carrier, Sheet } from '../sheets/carrier.js';
import type { Address, Directory, Page } from './directory.js';
import { lookUp, type Role } from './lookup.js';
import { readBlock } from './read-block.js';

const TANGLED: Record<Role, string> = {
  rider: `The riders of this block carry each other in a circle, or are more than ${limits.nesting} deep. Remove a “rider”.`,
  member: `The members of this party lead round in a circle, or are more than ${limits.nesting} deep. Remove a name from a “party” or a “rider”.`,
};

/** Follows `rider` and `party` from block to block. Only the blocks that are named are kept in memory. */
export class Links {
  readonly #named = new Map<Page, Map<number, { sheet: Sheet; carrier?: Carrier }>>();

  constructor(private readonly directory: Directory) {}

  /** A block of the document, with an error for each name that cannot be followed. */
  at(index: number): Carrier {
    const address = { page: this.directory.home, index };
    const known = this.#named.get(address.page)?.get(index);
    return known?.carrier ?? this.link(known?.sheet ?? readBlock(address, this.directory), address);
  }

  /** As `at`, for a sheet that is already read. */
  link(sheet: Sheet, address: Address): Carrier {
    const carrier = this.#follow(sheet, address, []);
    if (carrier) return carrier;
    const tangled = unlinked(sheet, address);
    const role = sheet.settings.party === undefined ? 'rider' : 'member';
    refuse(tangled, role, TANGLED[role]);
    return tangled;
  }

  /** Undefined if the names lead round in a circle, or too deep. */
  #follow(sheet: Sheet, address: Address, above: readonly Sheet[]): Carrier | undefined {
    const carrier = unlinked(sheet, address);
    const { rider, party } = sheet.settings;
    if (rider === undefined && party === undefined) return carrier;
    if (above.includes(sheet) || above.length >= limits.nesting) return undefined;
    const named = this.#resolve(carrier, address.page, party === undefined ? 'rider' : 'member', [...above, sheet]);
    if (!named) return undefined;
    if (party === undefined) return { ...carrier, riders: named };
    if (rider !== undefined) refuse(carrier, 'rider', "A party has no rider. Put “rider” in the mount's own block.");
    return withMembers(carrier, named);
  }

  #resolve(carrier: Carrier, page: Page, role: Role, path: readonly Sheet[]): Carrier[] | undefined {
    const text = carrier.settings.party ?? carrier.settings.rider ?? '';
    const addresses =
      role === 'member' && isEveryone(text)
        ? page.source.blocks
            .map((_, index) => ({ page, index }))
            .filter((address) => this.#open(address).sheet.settings.party === undefined)
        : lookUp(text, role, page, this.directory, (reason) => refuse(carrier, role, reason));
    const found = new Set<Carrier>();
    for (const address of addresses) {
      const known = this.#open(address);
      known.carrier ??= this.#follow(known.sheet, address, path);
      const named = known.carrier;
      if (!named || path.length + named.depth > limits.nesting) return undefined;
      carrier.depth = Math.max(carrier.depth, named.depth + 1);
      if (hasError(named.messages)) refuse(carrier, role, broken(named, role, page));
      if (!named.onlyDefines) for (const each of named.members ?? [named]) found.add(each);
    }
    return [...found];
  }

  #open(address: Address): { sheet: Sheet; carrier?: Carrier } {
    const blocks = this.#named.get(address.page) ?? new Map();
    if (!blocks.has(address.index)) blocks.set(address.index, { sheet: readBlock(address, this.directory) });
    this.#named.set(address.page, blocks);
    return blocks.get(address.index);
  }
}

function unlinked(sheet: Sheet, address: Address): Carrier {
  // With the new keys after the sheet's, V8 would give each carrier a shape of its own, which is slow.
  return { address, riders: [], depth: 0, ...sheet, messages: [...sheet.messages] };
}

function refuse({ messages, settings }: Carrier, role: Role, reason: string): void {
  const at = settings.positionOf(role === 'rider' ? 'rider' : 'party');
  messages.push(error(role === 'rider' ? 'invalid-rider' : 'invalid-party', at, reason));
}

function broken({ settings: { name }, address: { page } }: Carrier, role: Role, from: Page): string {
  const block = name === undefined ? 'Another block' : `The block of the ${role}, ${quote(name)},`;
  return `${block} has an error${page === from ? '' : ` in ${page.source.file}`}. Mend that one first.`;
}
