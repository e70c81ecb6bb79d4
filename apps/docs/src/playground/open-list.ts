import { store } from '../storage.ts';
import { keep, keptList, keptLists, lastUsed, newList, type SavedList } from './lists.ts';
import { fromFragment, toFragment } from './share-link.ts';

/** Browsers limit how often a page may change its URL, so updates are delayed by this long. */
const ADDRESS_DELAY_MS = 700;

const tab = store('sessionStorage', 'playground');

/** The list that the URL asks for. `isShared` is set if the link matches none of the user's saved lists. */
export type Requested = { list: SavedList; isShared?: boolean } | { problem: string };

/**
 * The list that is open in the editor. It is saved at every edit; a starter or a shared link is not saved until it is
 * edited. The address bar is updated after a delay, so the list is also put in `history.state`, which a reload opens.
 */
export class OpenList {
  list: SavedList = newList('');
  /** There are edits that could not be saved, because storage is full or turned off. */
  isAtRisk = false;
  #addressTimer: number | undefined;
  /** Another tab is editing this list. Saving it from here could overwrite that tab's next keystroke. */
  #isFollowing = false;

  /**
   * The list that the history entry or the address asks for. Undefined if there is none, as with a link to a heading.
   */
  requested(): Requested | undefined {
    const noted: SavedList | undefined = history.state?.list;
    if (noted?.id === this.list.id) return { list: this.list };
    if (noted) {
      const kept = keptList(noted.id);
      // The copy in the history is newer than the saved one only if storage was full.
      return { list: kept && kept.edited >= noted.edited ? kept : noted };
    }
    const shared = fromFragment(location.hash);
    if (!shared || 'problem' in shared) return shared;
    const own = keptLists().find(({ text }) => text === shared.text);
    return own ? { list: own } : { list: newList(shared.text), isShared: true };
  }

  /**
   * After a reload, returns the saved list that this tab had open. This is needed because, if the URL changes during a
   * reload, the browser loads the older URL and drops `history.state`.
   */
  reloaded(): Requested | undefined {
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const list = navigation?.type === 'reload' && !history.state?.list && keptList(tab.get('open') ?? '');
    return list ? { list } : undefined;
  }

  /** Returns the most recently used saved list, unless it is the one that is open. */
  previousList(): SavedList | undefined {
    const latest = lastUsed();
    return latest?.id === this.list.id ? undefined : latest;
  }

  open(list: SavedList, isFollowing = false): void {
    clearTimeout(this.#addressTimer);
    this.list = { ...list, used: Date.now() };
    tab.set('open', list.id);
    const kept = keptList(list.id);
    this.isAtRisk = kept !== undefined && kept.text !== list.text && !isFollowing;
    this.#isFollowing = isFollowing;
    this.#touch();
  }

  edit(text: string): void {
    // If another tab has changed the list meanwhile, save under a new id, so that both versions survive.
    const { id } = this.changedElsewhere() ? newList(text) : this.list;
    const needsNote = id !== history.state?.list?.id;
    this.list = { ...this.list, id, text, edited: Date.now(), used: Date.now() };
    this.isAtRisk = !keep(this.list);
    tab.set('open', id);
    this.#isFollowing = false;
    const isOutdated = this.#hasOtherLink();
    if (needsNote || isOutdated) this.#record(isOutdated);
    this.#linkSoon();
  }

  retitle(title: string): void {
    if (title === this.list.title) return;
    this.list = { ...this.list, title };
    this.#touch();
  }

  /** Saves a list's title and time. It does nothing if that would overwrite different text. */
  #touch(): void {
    if (!this.#isFollowing && keptList(this.list.id)?.text === this.list.text) keep(this.list);
  }

  /** The saved list, if another tab has changed it. */
  changedElsewhere(): SavedList | undefined {
    const kept = keptList(this.list.id);
    return kept && kept.text !== this.list.text && !this.isAtRisk ? kept : undefined;
  }

  /** Whether the address is a share link to anything but the text in the editor. */
  #hasOtherLink(): boolean {
    return fromFragment(location.hash) !== undefined && location.hash !== toFragment(this.list.text);
  }

  /** Records the list in the current history entry, and removes any outdated share link from the address bar. */
  note(): void {
    const isOutdated = this.#hasOtherLink();
    this.#record(isOutdated);
    if (isOutdated) this.#linkSoon();
  }

  #record(dropsLink: boolean): void {
    this.#setAddress(dropsLink ? location.pathname + location.search : location.href);
  }

  /** Puts the list's share link in the address bar, and returns it. */
  link(): string {
    const { href } = new URL(toFragment(this.list.text), location.href);
    this.#setAddress(href);
    // The browser may have refused to update the URL, which leaves an outdated link in it.
    if (location.href !== href && this.#hasOtherLink()) this.#record(true);
    return href;
  }

  #linkSoon(): void {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => this.link(), ADDRESS_DELAY_MS);
  }

  #setAddress(address: string): void {
    try {
      history.replaceState({ list: this.list }, '', address);
    } catch {
      // Browsers limit a URL's length and how often it changes. The list is still saved if the URL cannot be updated.
    }
  }
}
