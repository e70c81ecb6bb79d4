/** How far back to look. A heading and the blank lines under it are shorter than this. */
const REACH = 400;
const HEADING_AT_END = /(?:^|[\r\n\ufeff]) {0,3}#{1,6}[ \t]+([^\r\n]*)[\r\n]\s*$/;

/** Returns the text of the heading directly above an offset, if only blank lines come between them. */
export function headingAbove(source: string, offset: number): string | undefined {
  return HEADING_AT_END.exec(source.slice(Math.max(0, offset - REACH), offset))?.[1];
}
