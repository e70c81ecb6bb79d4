/** Some or all of the pieces on one line of a haul or an inventory. */
export interface Portion {
  /** As typed, without its quantity. A coin's is `gp`, `sp` and so on. */
  name: string;
  quantity: number;
  /** The name with its quantity: `Javelin ×3`, `750 cp`. */
  label: string;
  /**
   * A line with its weight and price, to paste into a list. Undefined for coins and unknown items, where `label` is
   * enough.
   */
  text?: string;
  isCoin: boolean;
  /** The worth of them all in gold pieces, or null with no price. */
  value: number | null;
  /** The bag of holding, or the like, that it goes in. */
  into?: string;
}

/** A member of a party, with their share of the haul. */
export interface MemberResult {
  name: string;
  /** Their load. For a mount, this includes its riders' gear. */
  total: number;
  capacity: number | null;
  /** As in a `Result`. */
  totalLimit?: number | null;
  status: string | null;
  statusLabel: string | null;
  /** In feet, or null if the member's block gives none. */
  speed: number | null;
  /** How much more they can carry before the next status that slows them. Null if there is no such status. */
  room: number | null;
  /** Set if carrying exactly `room` more would already slow them. */
  isRoomShort?: boolean;
  /** The greatest load of each status that has one. */
  limits?: number[];
  /** The member that they ride. */
  rides: string | null;
  takes: Portion[];
  /** The worth of what they take, in gold pieces. */
  value: number;
}

export interface PartyResult {
  /** Set for the record of a haul that has been handed out. Each member's `total` is then only that of their share. */
  applied?: true;
  /** The speed in feet of the slowest member who is not riding. Null if one of those members has no speed. */
  speed: number | null;
  /** Set where speeds are drawn in scale inches. */
  feetPerInch?: number;
  /** The worth of what is taken, in gold pieces. */
  taken: number;
  /** The worth of what is left, in gold pieces. */
  left: number;
  /** An equal share of `taken` among the members who are not beasts. Null if all are. */
  each: number | null;
  /** In the order that the `party` setting names them. */
  members: MemberResult[];
  leaves: Portion[];
  /** Items that got room first, because they are marked `keep`, or are magic or special and have no price. */
  first: Portion[];
}

/** One way for a character to reach a lighter status. */
export interface Way {
  /** The status after dropping the items in `leave`. Null if dropping items cannot give a lighter status. */
  status: string | null;
  statusLabel: string | null;
  /** The value of the dropped items, in gold pieces. */
  value: number;
  /** Empty if the status is the lightest already. */
  leave: Portion[];
}

/** Things to pack away in order to reach a lighter status without leaving anything behind. */
export interface Stowing extends Pick<Way, 'status' | 'statusLabel'> {
  /** Each has `into` if it goes in a bag of holding. Otherwise it is to be marked `(stored)`. */
  things: Portion[];
}

/** Which priced items a character could leave behind to reach a lighter status. */
export interface Advice extends Way {
  /** Essential items that are in `leave` because there is no alternative, such as `the last weapon`. */
  essentials?: string[];
  /** A way that loses less, by leaving something heavy that has no price. */
  otherwise?: Way;
  stow?: Stowing;
}
