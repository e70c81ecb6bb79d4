import { store } from '../storage.ts';

/** One text in the editor. Saved lists outlive a release, so changing this shape needs a new name for the store. */
export interface SavedList {
  /** Ids sort in the order that their lists were made. */
  id: string;
  text: string;
  title: string;
  /** The times of the last edit, and of the last edit or opening. */
  edited: number;
  used: number;
}

/** Each list has its own key, so that two tabs never overwrite each other's lists. */
const lists = store('localStorage', 'list-v1');

export function newList(text: string): SavedList {
  const now = Date.now();
  return { id: `${now}-${Math.random().toString(36).slice(2, 8)}`, text, title: '', edited: now, used: now };
}

export function keptList(id: string): SavedList | undefined {
  try {
    const list: SavedList = JSON.parse(lists.get(id) ?? '');
    return typeof list.text === 'string' ? list : undefined;
  } catch {
    return undefined;
  }
}

/** Newest first. */
export function keptLists(): SavedList[] {
  return lists
    .keys()
    .sort()
    .reverse()
    .flatMap((id) => keptList(id) ?? []);
}

export function lastUsed(): SavedList | undefined {
  return keptLists().sort((a, b) => b.used - a.used)[0];
}

/** Saves a list, and returns whether that succeeded. */
export function keep(list: SavedList): boolean {
  return lists.set(list.id, JSON.stringify(list));
}

export function forget({ id }: SavedList): void {
  lists.set(id, undefined);
}
