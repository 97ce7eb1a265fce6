// VS Code's Refactor Preview, as rename and the change of pronouns need it.
import { commands, type Disposable, type Uri, workspace } from 'vscode';

/** In milliseconds. Nothing tells an extension that the preview has opened. */
const OPENING = 500;

let watching: Disposable | undefined;

/** Call it just before VS Code is handed edits to these files. */
export function attendPreview(uris: Uri[]): void {
  // The preview starts out grouped by file, which hides what each group of edits is, and why it is unticked.
  setTimeout(() => void commands.executeCommand('refactorPreview.groupByType'), OPENING);

  // VS Code refuses the edits after a change to a file that is open now. One that is opened later would get them in the wrong places.
  const unwatched = new Set(uris.map(String));
  for (const { uri } of workspace.textDocuments) unwatched.delete(String(uri));
  watching?.dispose();
  watching = workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (contentChanges.length === 0 || !unwatched.has(String(document.uri))) return;
    watching?.dispose();
    void commands.executeCommand('refactorPreview.discard');
  });
}
