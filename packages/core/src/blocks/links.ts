import { quote } from '../basics/text.js';
import { limits } from '../model/limits.js';
import { error, hasError, type Message, unresolved, warning } from '../model/messages.js';
import { namesOfMembers } from '../party/member-names.js';
import { withMembers } from '../party/members.js';
import type { Line } from '../read/lines/line.js';
import { withMembersMarked } from '../read/lines/members.js';
import { isEveryone } from '../settings/block-names.js';
import type { Carrier, Sheet } from '../sheets/carrier.js';
import type { Directory } from './directory.js';
import { lookUpBlocks, type Role } from './lookup.js';
import type { Address, Page } from './page.js';
import { readBlock } from './read-block.js';

const TANGLED: Record<Role, string> = {
  rider: `The riders of this block carry each other in a circle, or are more than ${limits.nesting} deep. Remove a “rider”.`,
  member: `The members of this party refer to each other in a circle, or are more than ${limits.nesting} deep. Remove a name from a “party” or a “rider”.`,
};

/** Follows `rider` and `party` from block to block. Only the blocks that are named are kept in memory. */
export class Links {
  readonly #named = new Map<Page, Map<number, { sheet: Sheet; carrier?: Carrier }>>();

  constructor(private readonly directory: Directory) {}

  /** A block of the document, with an error for each name that cannot be followed. */
  at(index: number): Carrier {
    const address = { page: this.directory.home, index };
    const known = this.#named.get(address.page)?.get(index);
    const sheet = known?.sheet ?? readBlock(address, this.directory);
    // A record does not need its members, unless another party names it.
    if (sheet.settings.applied) return unlinked(sheet, address);
    return this.#underMembersSystem(known?.carrier ?? this.link(sheet, address), index);
  }

  /** A party may take a system from its members' notes. Its haul is then read again with that system's tags and units. */
  #underMembersSystem(party: Carrier, index: number): Carrier {
    const { home } = this.directory;
    const { systems } = party.settings;
    const member = party.members?.find(({ settings }) => settings.systems === systems);
    if (!member || systems.every(({ id }) => home.shared.systems.some((own) => own.id === id))) return party;
    const address = { page: this.directory.homeWithSystemsOf(member.address.page.source.file), index };
    return this.link(readBlock(address, this.directory), address);
  }

  /** Like `at`, but for a sheet that has already been read. */
  link(sheet: Sheet, address: Address): Carrier {
    const carrier = this.#follow(sheet, address, []);
    if (carrier) return carrier;
    const tangled = unlinked(sheet, address);
    const role = sheet.settings.party === undefined ? 'rider' : 'member';
    tangled.messages.push(problemWith(tangled, role, TANGLED[role]));
    return tangled;
  }

  /** Returns undefined if the names form a cycle, or are nested too deeply. */
  #follow(sheet: Sheet, address: Address, above: readonly Sheet[]): Carrier | undefined {
    const carrier = unlinked(sheet, address);
    const { rider, party } = sheet.settings;
    if (rider === undefined && party === undefined)
      return sheet.settings.applied ? { ...carrier, members: [] } : carrier;
    if (above.includes(sheet) || above.length >= limits.nesting) return undefined;
    const named = this.#resolve(carrier, address.page, party === undefined ? 'rider' : 'member', [...above, sheet]);
    if (!named) return undefined;
    if (party === undefined) return { ...carrier, riders: named };
    if (rider !== undefined)
      carrier.messages.push(
        problemWith(carrier, 'rider', "A party cannot have a rider. Put “rider” in the mount's own block."),
      );
    return withMembers(this.#withAssignments(sheet, carrier, named, address), named);
  }

  /** Reads a haul again now that its members are known, if it assigns things to any of them by name. */
  #withAssignments(sheet: Sheet, haul: Carrier, members: readonly Carrier[], address: Address): Carrier {
    const names = namesOfMembers(members);
    const namesMember = (line: Line): boolean => withMembersMarked(line, names) !== line;
    if (sheet.settings.applied || !sheet.parsed?.layout.lines.some(namesMember)) return haul;
    const assigned = readBlock(address, this.directory, names);
    return { ...haul, ...assigned, messages: [...assigned.messages, ...haul.messages.slice(sheet.messages.length)] };
  }

  #resolve(carrier: Carrier, page: Page, role: Role, path: readonly Sheet[]): Carrier[] | undefined {
    const text = carrier.settings.party ?? carrier.settings.rider ?? '';
    const addresses =
      role === 'member' && isEveryone(text)
        ? page.source.blocks
            .map((_, index) => ({ page, index }))
            .filter((address) => !isHaul(this.#open(address).sheet))
        : lookUpBlocks(text, role, page, this.directory, (reason) =>
            carrier.messages.push(unresolved(problemWith(carrier, role, reason))),
          );
    const found = new Set<Carrier>();
    for (const address of addresses) {
      const known = this.#open(address);
      known.carrier ??= this.#follow(known.sheet, address, path);
      const named = known.carrier;
      if (!named || path.length + named.depth > limits.nesting) return undefined;
      carrier.depth = Math.max(carrier.depth, named.depth + 1);
      carrier.messages.push(...problemsFrom(named, carrier, role));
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

function isHaul({ settings }: Sheet): boolean {
  return settings.party !== undefined || settings.applied;
}

function unlinked(sheet: Sheet, address: Address): Carrier {
  // The new keys come first. Otherwise V8 gives each carrier its own hidden class, which is slow.
  return { address, riders: [], depth: 0, ...sheet, messages: [...sheet.messages] };
}

function problemWith({ settings }: Carrier, role: Role, reason: string, make = error): Message {
  const at = settings.positionOf(role === 'rider' ? 'rider' : 'party');
  return make(role === 'rider' ? 'invalid-rider' : 'invalid-party', at, reason);
}

/** Returns the problems to pass on when a named block has an error or needs something from another file. */
function problemsFrom(named: Carrier, carrier: Carrier, role: Role): Message[] {
  const { name } = named.settings;
  const block = name === undefined ? 'Another block' : `The block of the ${role}, ${quote(name)},`;
  const isElsewhere = named.address.page !== carrier.address.page;
  const where = isElsewhere ? ` in ${named.address.page.source.file}` : '';
  const lacks = named.messages.filter((message) => message.unresolved);
  if (hasError(named.messages)) {
    const problem = problemWith(carrier, role, `${block} has an error${where}. Fix that one first.`);
    return [lacks.length > 0 ? unresolved(problem) : problem];
  }
  const lack = lacks.find(({ ruleId }) => ruleId !== 'needs-use') ?? lacks[0];
  if (!lack || !isElsewhere) return [];
  const problem = problemWith(carrier, role, `${block} has a problem${where}. ${lack.reason}`, warning);
  return [unresolved({ ...problem, ruleId: lack.ruleId })];
}
