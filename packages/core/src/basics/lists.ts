/** A faster `Array#flatMap`, for code that runs on every block or item. The built-in takes twenty times as long. */
export function flatMap<T, Part>(values: Iterable<T>, partsOf: (value: T) => readonly Part[]): Part[] {
  const all: Part[] = [];
  for (const value of values) for (const part of partsOf(value)) all.push(part);
  return all;
}

/**
 * Returns an array for an indexed loop. Iterators are slow before the JIT warms up, or when given many types of list.
 */
export function toArray<T>(values: Iterable<T>): readonly T[] {
  return Array.isArray(values) ? values : [...values];
}

/** Tries each rule in order, and returns the first answer that is not undefined. */
export function firstAnswer<Inputs extends unknown[], Answer>(
  rules: ReadonlyArray<(...inputs: Inputs) => Answer | undefined>,
  ...inputs: Inputs
): Answer | undefined {
  for (const rule of rules) {
    const answer = rule(...inputs);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
