// The protocol allows the server to use only the features that the client has declared.
import {
  type ClientCapabilities,
  type CodeAction,
  type Command,
  MarkupKind,
  type TextDocumentEdit,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';

/** The server's command for a client whose code actions cannot hold an edit. Its argument is that edit. */
export const APPLY_FIX = 'encumbrance.applyFix';

export class Client {
  readonly appliesEdits: boolean;
  readonly takesActions: boolean;
  readonly takesSnippets: boolean;
  readonly takesMarkdown: boolean;

  constructor(readonly declared: ClientCapabilities = {}) {
    const { workspace, textDocument } = declared;
    const edits = workspace?.workspaceEdit;
    this.appliesEdits = workspace?.applyEdit === true;
    this.takesActions = textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
    this.takesSnippets = edits?.documentChanges === true && edits.snippetEditSupport === true;
    this.takesMarkdown = textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) === true;
  }

  /**
   * Includes document versions if the client supports them, so that it refuses the edit if the author has typed since.
   */
  edit(documentChanges: TextDocumentEdit[]): WorkspaceEdit {
    if (this.declared.workspace?.workspaceEdit?.documentChanges) return { documentChanges };
    const changes = documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits as TextEdit[]] as const);
    return { changes: Object.fromEntries(changes) };
  }

  /** Our commands all need `workspace/applyEdit`, so they are left out for a client that lacks it. */
  actions(all: readonly CodeAction[]): Array<CodeAction | Command> {
    if (this.takesActions) return all.filter(({ command }) => this.appliesEdits || !command);
    if (!this.appliesEdits) return [];
    return all.map(({ title, command, edit }) => command ?? { title, command: APPLY_FIX, arguments: [edit] });
  }
}
