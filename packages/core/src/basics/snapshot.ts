/** The objects, keys and values that could be reached from a value at one moment. */
export type Snapshot = readonly unknown[];

const MOST_PARTS = 200_000;

/** Records some values and everything inside them. Returns undefined if they are too large to record. */
export function snapshotOf(values: readonly unknown[]): Snapshot | undefined {
  const parts = [...values];
  // Collect the objects in a set, so that each is visited once even if it is shared or circular.
  const objects = new Set(values.filter(isObject));
  for (const object of objects) {
    const keys = Object.keys(object);
    if (parts.length + keys.length > MOST_PARTS) return undefined;
    parts.push(keys.length);
    for (const key of keys) {
      const value = object[key];
      parts.push(key, value);
      if (isObject(value)) objects.add(value);
    }
  }
  return parts;
}

/** Whether two snapshots are of the very same objects, and nothing inside those has changed. */
export function isUnchanged(before: Snapshot | undefined, now: Snapshot | undefined): boolean {
  return now !== undefined && before?.length === now.length && now.every((part, at) => Object.is(part, before[at]));
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}
