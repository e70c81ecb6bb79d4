/** For work that is done on every block or item, where `Array#flatMap` takes twenty times as long. */
export function flatMap<T, Part>(values: Iterable<T>, partsOf: (value: T) => readonly Part[]): Part[] {
  const all: Part[] = [];
  for (const value of values) for (const part of partsOf(value)) all.push(part);
  return all;
}

/** For a loop by index. An iterator is slow in code that has only just started, or that sees many kinds of list. */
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
