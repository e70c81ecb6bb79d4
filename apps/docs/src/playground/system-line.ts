export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** A `system` setting as far as the end of its line, or the next setting on that line. */
const SYSTEM = /(?<=^|[,;|] ?)system ?[:=].*?(?=[,;| ]+[a-z]+ ?[:=]|$)/gim;

/** The edits that set a block's system. They are made in its text, so that whatever is copied or shared agrees. */
export function systemChanges(text: string, system: string): Change[] {
  const insert = `system: ${system}`;
  const changes = [...text.matchAll(SYSTEM)].map(({ 0: old, index }) => ({
    from: index,
    to: index + old.length,
    insert,
  }));
  return changes.length > 0 ? changes : [{ from: 0, to: 0, insert: `${insert}\n` }];
}
