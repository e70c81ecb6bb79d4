/** Caches a pure function's result for each object. Planning a haul counts the same entry thousands of times. */
export function remembering<Key extends object, Answer extends object | string>(
  work: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = work(key);
      answers.set(key, answer);
    }
    return answer;
  };
}
