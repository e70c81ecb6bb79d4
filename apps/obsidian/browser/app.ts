// A stand-in for Obsidian, which cannot be run in a test: as much as the plugin uses, after the app's own types.
import * as state from '@codemirror/state';
import * as view from '@codemirror/view';

window.createEl = (tag, { cls = '', text = '' } = {}) =>
  Object.assign(document.createElement(tag), { className: cls, textContent: text });
window.createDiv = (options) => createEl('div', options);
window.createSpan = (options) => createEl('span', options);

const listeners = {};
const events = { on: (name, listener) => Object.assign(listeners, { [name]: listener }) };
const given = { extensions: [], commands: [], notices: [] };
let openFile = null;

class TFile {
  extension = 'md';
  constructor(path) {
    this.path = path;
  }
}

const obsidian = {
  TFile,
  editorInfoField: state.StateField.define({ create: () => ({ file: openFile }), update: (value) => value }),
  editorLivePreviewField: state.StateField.define({ create: () => true, update: (value) => value }),
  sanitizeHTMLToDom: (html) => document.createRange().createContextualFragment(html),
  Notice: class {
    constructor(text) {
      given.notices.push(text);
    }
  },
  MarkdownRenderChild: class {
    register(stop) {
      this.unload = stop;
    }
  },
  EditorSuggest: class {
    close() {}
  },
  PluginSettingTab: class {
    constructor(_app, plugin) {
      this.plugin = plugin;
    }
    async setControlValue(key, value) {
      given.data = Object.assign(this.plugin.settings, { [key]: value });
    }
  },
  Plugin: class {
    constructor(app) {
      this.app = app;
    }
    loadData = async () => given.data ?? null;
    registerEvent() {}
    registerDomEvent = (target, name, listener) => target.addEventListener(name, listener);
    registerEditorSuggest = (suggest) => Object.assign(given, { suggest });
    addSettingTab = (tab) => Object.assign(given, { tab });
    addCommand = (command) => given.commands.push(command);
    registerEditorExtension = (extension) => given.extensions.push(extension);
    registerMarkdownPostProcessor = (drawProse) => Object.assign(given, { drawProse });
    registerMarkdownCodeBlockProcessor = (_language, drawBlock) => Object.assign(given, { drawBlock });
  },
};

const SECTION = /^<!--[\s\S]*?-->|^```encumbrance.*\n([\s\S]*?)\n```$|^.+/gm;

window.app = {
  given,
  files: {},
  /** The note called `slow` cannot be read until `release` is called. */
  async load(code, files, slow) {
    const released = new Promise((release) => Object.assign(this, { release }));
    this.files = files;
    const module = {};
    const modules = { obsidian, '@codemirror/state': state, '@codemirror/view': view };
    new Function('module', 'require', code)(module, (name) => modules[name]);
    const vault = {
      ...events,
      getMarkdownFiles: () => Object.keys(files).flatMap((path) => (path.endsWith('.md') ? new TFile(path) : [])),
      cachedRead: async ({ path }) => (path === slow ? released.then(() => files[path]) : files[path]),
      adapter: {
        list: async (folder) => ({
          files: folder === '/' ? Object.keys(files).filter((path) => !path.includes('/')) : [],
        }),
        read: async (path) => files[path] ?? Promise.reject(new Error('No such file')),
      },
      getFileByPath: (path) => (path in files ? new TFile(path) : null),
      process: async ({ path }, change) => {
        this.save(path, change(files[path]));
        return files[path];
      },
    };
    const workspace = { ...events, onLayoutReady: (ready) => setTimeout(ready) };
    await new module.exports.default({ vault, metadataCache: events, workspace }).onload();
  },
  save(path, text) {
    this.files[path] = text;
    listeners.changed(new TFile(path), text);
  },
  rename(from, to) {
    this.files[to] = this.files[from];
    listeners.rename(new TFile(to), from);
  },
  remove: (path) => listeners.delete(new TFile(path)),
  /** The app reports no change to a hidden file. */
  saveHidden(path, text) {
    this.files[path] = text;
    window.dispatchEvent(new Event('focus'));
  },

  /** Reading view, a paragraph or a block at a time. An embed or an export is told no sections. */
  read(sourcePath, hasSections = true) {
    const text = this.files[sourcePath];
    for (const { 0: whole, 1: source, index } of text.matchAll(SECTION)) {
      if (whole.startsWith('<!--')) continue;
      const lineStart = text.slice(0, index).split('\n').length - 1;
      const section = { text, lineStart, lineEnd: lineStart + whole.split('\n').length - 1 };
      const context = { sourcePath, addChild() {}, getSectionInfo: () => (hasSections ? section : null) };
      const element = document.body.appendChild(createDiv());
      if (source !== undefined) given.drawBlock(source, element, context);
      else {
        element.append(...whole.split('`').map((part, at) => (at % 2 ? createEl('code', { text: part }) : part)));
        given.drawProse(element, context);
      }
    }
  },
  edit(path) {
    openFile = new TFile(path);
    const extensions = [
      obsidian.editorInfoField,
      obsidian.editorLivePreviewField,
      view.EditorView.lineWrapping,
      given.extensions,
    ];
    this.editor = new view.EditorView({ doc: this.files[path], extensions, parent: document.body });
  },
  text: () => app.editor.state.doc.toString(),
  command(id) {
    const replaceRange = (insert, from, to) => this.editor.dispatch({ changes: { from, to, insert } });
    const editor = { getValue: this.text, offsetToPos: (offset) => offset, replaceRange };
    const { callback, editorCallback = callback } = given.commands.find((command) => command.id === id);
    return editorCallback(editor, { file: openFile });
  },
  /** Takes the first suggestion at the cursor, if there is one. */
  complete() {
    const { doc, selection } = this.editor.state;
    const offsetOf = ({ line, ch }) => doc.line(line + 1).from + ch;
    const editor = {
      getValue: this.text,
      getLine: (line) => doc.line(line + 1).text,
      replaceRange: (insert, from, to) =>
        this.editor.dispatch({ changes: { from: offsetOf(from), to: offsetOf(to), insert } }),
      setCursor: ({ line, ch }) =>
        this.editor.dispatch({ selection: { anchor: this.editor.state.doc.line(line + 1).from + ch } }),
    };
    const { number, from } = doc.lineAt(selection.main.head);
    const { suggest } = given;
    const found = suggest.onTrigger({ line: number - 1, ch: selection.main.head - from }, editor, openFile);
    suggest.context = found && { ...found, editor };
    if (found) suggest.selectSuggestion(suggest.getSuggestions(suggest.context)[0]);
  },
};
