const BARE_BLOCK = /^\s*(`{3,}|~{3,})encumbrance[ \t]*\r?\n((?:(?!\1).)*?)\r?\n\1\s*$/is;
const OPENING_FENCE = /^[ \t>]*(?:`{3,}|~{3,}) ?encumbrance/im;

/** The editor holds only the inside of a block. This takes the fence off a pasted one, if no setting is lost with it. */
export function withoutFence(pasted: string): string {
  return BARE_BLOCK.exec(pasted)?.[2] ?? pasted;
}

/** An opening fence that is left in the editor would be counted as an item. */
export function hasFence(text: string): boolean {
  return OPENING_FENCE.test(text);
}
