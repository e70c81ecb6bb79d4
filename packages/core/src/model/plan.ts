/** Some or all of the pieces on one line of a haul or an inventory. */
export interface Portion {
  /** As typed, without its quantity. A coin's is `gp`, `sp` and so on. */
  name: string;
  quantity: number;
  /** As it is read out: `Javelin ×3`, `750 cp`. */
  label: string;
  /** With its weight and price, to paste into a list. Coins and unknown items have none, since `label` is enough. */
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
  /** A mount's includes its riders' gear. */
  total: number;
  capacity: number | null;
  status: string | null;
  statusLabel: string | null;
  /** In feet, or null if the member's block gives none. */
  speed: number | null;
  /** How much more they could carry before the next status that slows them. Null where there is none. */
  room: number | null;
  /** Set where that much would itself slow them, so that they can carry only less. */
  isRoomShort?: boolean;
  /** The member that they ride. */
  rides: string | null;
  takes: Portion[];
  /** The worth of what they take, in gold pieces. */
  value: number;
}

export interface PartyResult {
  /** Set for the record of a haul that has been handed out. Each member's `total` is then only that of their share. */
  applied?: true;
  /** That of the slowest who is not riding, in feet. Null if one of them has no speed. */
  speed: number | null;
  /** Set where speeds are drawn in scale inches. */
  feetPerInch?: number;
  /** The worth of what is taken, in gold pieces. */
  taken: number;
  /** The worth of what is left, in gold pieces. */
  left: number;
  /** An equal share of `taken` among the members who are not beasts. Null if all are. */
  each: number | null;
  /** In the order named. */
  members: MemberResult[];
  leaves: Portion[];
  /** What was given room before anything else, since it is marked to keep, or is magic or special and has no price. */
  first: Portion[];
}

/** One way for a character to reach a lighter status. */
export interface Way {
  /** The status with `leave` left. Null if nothing that may be left gives a lighter one. */
  status: string | null;
  statusLabel: string | null;
  /** The loss, in gold pieces. */
  value: number;
  /** Empty if the status is the lightest already. */
  leave: Portion[];
}

/** Things to pack away, which reaches a lighter status with nothing left behind. */
export interface Stowing extends Pick<Way, 'status' | 'statusLabel'> {
  /** Each has `into` if it goes in a bag of holding. Otherwise it is to be marked `(stored)`. */
  things: Portion[];
}

/** What one character could leave behind, of the things that have a price, to reach a lighter status. */
export interface Advice extends Way {
  /** What `leave` takes that the character needs, since nothing else will do: `the last weapon`. */
  essentials?: string[];
  /** A way that loses less, by leaving something heavy that has no price. */
  otherwise?: Way;
  stow?: Stowing;
}
