import { button, find, onAction } from '../dom.ts';
import { guardLeaving } from '../storage.ts';
import { forget, keep, keptList, keptLists, lastUsed, newList, type SavedList } from './lists.ts';
import { OpenList, type Requested } from './open-list.ts';
import { starters } from './starters.ts';

const FIRST_STARTER = [...starters.values()][0] ?? '';

const titleOf = ({ title }: SavedList): string => title || 'Unnamed list';

/** The controls for choosing a list, and the notices about the previous list, such as that it was deleted. */
export class ListControls {
  readonly openList = new OpenList();
  readonly #root: HTMLElement;
  readonly #show: (list: SavedList) => void;
  /** The lists that were deleted on this visit and not brought back, oldest first. */
  readonly #deleted: SavedList[] = [];

  /** `show` puts a list in the editor. */
  constructor(root: HTMLElement, show: (list: SavedList) => void) {
    this.#root = root;
    this.#show = show;
  }

  start(): void {
    const starter = find<HTMLSelectElement>(this.#root, '.starters');
    const picker = find<HTMLSelectElement>(this.#root, '.lists');
    starter.addEventListener('change', () => {
      const text = starters.get(starter.value);
      if (text !== undefined) this.openNew(text);
    });
    // Reset the menu, so that the same starter can be chosen again.
    starter.addEventListener('blur', () => {
      starter.value = '';
    });
    picker.addEventListener('change', () => this.#choose(keptList(picker.value) ?? this.openList.list));
    // The second click of a double click would delete the list that the first one opened.
    onAction(this.#root, 'delete', ({ detail: clicks }) => clicks < 2 && this.#delete());
    addEventListener('popstate', () => this.#follow(this.openList.requested() ?? { list: this.openList.list }));
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#catchUp());
    guardLeaving(() => this.openList.isAtRisk);
    this.#follow(
      this.openList.reloaded() ?? this.openList.requested() ?? { list: lastUsed() ?? newList(FIRST_STARTER) },
    );
  }

  /** Opens text as a new list, without changing any other list. */
  openNew(text: string, ...news: string[]): void {
    this.#choose(newList(text));
    this.#offerWayBack(news);
  }

  edit(text: string): void {
    const isFirst = !keptList(this.openList.list.id);
    this.openList.edit(text);
    if (isFirst) this.#drawPicker();
    this.warn(
      this.openList.isAtRisk
        ? 'This browser is not keeping your list: its storage is full or turned off. Download the list, or copy its share link.'
        : '',
    );
  }

  retitle(title: string): void {
    this.openList.retitle(title);
    this.#drawPicker();
  }

  tell(...content: Array<Node | string>): void {
    find(this.#root, '.notice').replaceChildren(...content);
  }

  warn(problem: string): void {
    const alert = find(this.#root, '.list-problem');
    if (alert.textContent !== problem) Object.assign(alert, { textContent: problem, hidden: problem === '' });
  }

  #open(list: SavedList): void {
    this.openList.open(list);
    this.tell();
    this.warn('');
    this.#show(this.openList.list);
  }

  #choose(list: SavedList): void {
    // The open list could not be saved, so leave it in the browser's history, where Back finds it.
    if (this.openList.isAtRisk) history.pushState(null, '', this.openList.link());
    this.#open(list);
    this.openList.link();
  }

  #follow(requested: Requested): void {
    if ('problem' in requested) {
      // A bad link opens an empty list, so that the reader does not mistake another inventory for the one that was
      // sent.
      this.#open(newList(''));
      this.warn(requested.problem);
      this.#offerWayBack([]);
      return;
    }
    if (requested.list !== this.openList.list) this.#open(requested.list);
    this.openList.note();
    if (requested.isShared) this.#offerWayBack([]);
  }

  #offerWayBack(news: readonly string[]): void {
    const own = this.openList.previousList();
    const back = (list: SavedList): Node =>
      button('Go back to it', () => this.#choose(keptList(list.id) ?? list), 'link');
    const said = news.map((sentence) => `${sentence} `);
    this.tell(...said, ...(own ? [`Your list “${titleOf(own)}” is kept. `, back(own)] : []));
  }

  #catchUp(): void {
    const changed = this.openList.changedElsewhere();
    if (changed) {
      this.openList.open(changed, true);
      this.#show(this.openList.list);
      this.openList.link();
    }
    this.#drawPicker();
  }

  #delete(): void {
    const { list } = this.openList;
    this.#deleted.push(list);
    forget(list);
    this.#choose(lastUsed() ?? newList(FIRST_STARTER));
    this.#offerUndo();
  }

  /** Each Undo brings back one list, and then offers the one that was deleted before it. */
  #offerUndo(): void {
    const list = this.#deleted.at(-1);
    if (!list) return;
    const undo = (): void => {
      this.#deleted.pop();
      keep(list);
      this.#choose(list);
      this.#offerUndo();
    };
    const offer = button('Undo', undo, 'link');
    this.tell(`Deleted “${titleOf(list)}”. `, offer);
    offer.focus();
  }

  #drawPicker(): void {
    const { list: open } = this.openList;
    const kept = keptLists();
    const isKept = kept.some(({ id }) => id === open.id);
    const options = kept.map((list) => {
      // Number lists that have the same title, oldest first, since their edit times may be in the same minute.
      const twins = kept.filter(({ title }) => title === list.title).reverse();
      const when = new Date(list.edited).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
      return new Option(titleOf(list) + (twins.length > 1 ? ` ${twins.indexOf(list) + 1} (${when})` : ''), list.id);
    });
    const picker = find<HTMLSelectElement>(this.#root, '.lists');
    picker.replaceChildren(...(isKept ? [] : [new Option(`${titleOf(open)} (not kept yet)`, open.id)]), ...options);
    picker.value = open.id;
    find<HTMLButtonElement>(this.#root, '[data-action="delete"]').disabled = !isKept;
  }
}
