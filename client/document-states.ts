import { type Disposable, type Event, type TextDocument, window, workspace } from 'vscode';

/** The server's last word on each open document. */
export class DocumentStates<State extends { uri: string }> {
  private readonly states = new Map<string, State>();
  readonly subscriptions: Disposable[];

  /** @param render Called whenever a state changes, or other editors come into view. */
  constructor(onState: Event<State>, onVoid: Event<void>, render: () => void) {
    this.subscriptions = [
      onState((state) => {
        this.states.set(state.uri, state);
        render();
      }),
      onVoid(() => {
        this.states.clear();
        render();
      }),
      // A change of language also closes the document.
      workspace.onDidCloseTextDocument((document) => {
        if (this.states.delete(document.uri.toString())) render();
      }),
      window.onDidChangeActiveTextEditor(render),
      window.onDidChangeVisibleTextEditors(render),
    ];
  }

  of(document: TextDocument | undefined): State | undefined {
    return document && this.states.get(document.uri.toString());
  }
}
