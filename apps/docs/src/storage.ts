/** A browser's store, which may be turned off or full. */
export interface Store {
  keys(): string[];
  get(key: string): string | undefined;
  /** Returns whether the value was saved. `undefined` removes the key. */
  set(key: string, value: string | undefined): boolean;
}

function attempt<Value>(act: () => Value, otherwise: Value): Value {
  try {
    return act();
  } catch {
    return otherwise;
  }
}

/** Returns a store whose keys are prefixed with `name`, since other sites may share the origin, as on GitHub Pages. */
export function store(kind: 'localStorage' | 'sessionStorage', name: string): Store {
  const prefix = `encumbrance:${name}:`;
  return {
    keys: () =>
      attempt(() => Object.keys(window[kind]), [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    get: (key) => attempt(() => window[kind].getItem(prefix + key) ?? undefined, undefined),
    set: (key, value) =>
      attempt(() => {
        if (value === undefined) window[kind].removeItem(prefix + key);
        else window[kind].setItem(prefix + key, value);
        return true;
      }, false),
  };
}

/** Makes the browser ask for confirmation before leaving the page, whenever there is unsaved work. */
export function guardLeaving(isUnkept: () => boolean): void {
  addEventListener('beforeunload', (event) => isUnkept() && event.preventDefault());
}
