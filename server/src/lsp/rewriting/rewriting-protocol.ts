// What the server and the VS Code client share for rewriting. The client bundles this file, so it imports no models.
import type { TextDocumentPositionParams } from 'vscode-languageserver-protocol';

/** For `workspace/executeCommand`, with a `PronounsArgument`. The edits come by `workspace/applyEdit`. */
export const REWRITE_PRONOUNS_COMMAND = 'antecedent.rewritePronouns';

/** The kind of the code actions that run that command. */
export const PRONOUNS_KIND = 'refactor.rewrite.pronouns';

/** The position is on a mention of the character. */
export interface PronounsArgument extends TextDocumentPositionParams {
  /** As antecedent.json would have them: "they/them". */
  pronouns: string;
}
