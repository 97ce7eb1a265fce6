import type { CancellationToken, TextDocumentPositionParams } from 'vscode-languageserver/node';
import { knownNames } from '../../features/rewriting/known-names';
import { renamed } from '../../features/rewriting/name-change';
import { Refusal } from '../../features/rewriting/proposal';
import { renameCharacter } from '../../features/rewriting/rename';
import { nameAt, type WrittenName } from '../../features/rewriting/written-name';
import { ScopeNotification } from '../manuscript/cast-protocol';
import { showMessage } from '../messages';
import type { OpenDocument } from '../open-document';
import { PendingRequests } from '../pending-requests';
import type { Workspace } from '../workspace';
import type { Previewer } from './previewer';
import { NO_PREVIEW, originIn, refusable } from './refusals';

/** Off a name both requests answer null, and VS Code then asks its next provider, which is Markdown's own. */
export function answerRenames(workspace: Workspace, previewer: Previewer): void {
  const { connection, documents, manuscripts } = workspace;
  const requests = new PendingRequests(workspace.scheduler);

  async function nameIn(
    document: OpenDocument, { position }: TextDocumentPositionParams, token: CancellationToken,
  ): Promise<WrittenName | null> {
    const offset = document.text.offsetAt(position);
    const name = await document.answer(token, { deliberate: true }, (readings, pause) => nameAt(readings.final.parsed, offset, pause));
    if (name && !previewer.supports.rename) throw new Refusal(NO_PREVIEW);
    return name;
  }

  connection.onPrepareRename((params, token) => refusable(async () => {
    const document = documents.get(params.textDocument.uri);
    const name = document && await nameIn(document, params, token);
    return name ? { range: document.rangeOf(name), placeholder: name.text } : null;
  }));

  connection.onRenameRequest((params, token, offered) => refusable(async () => {
    const document = documents.get(params.textDocument.uri);
    if (!document) return null;
    const { uri, version } = document.text;
    const name = await nameIn(document, params, token);
    // Names are joined by their words, so the language model would add minutes and little else.
    const manuscript = name && await manuscripts.sketch(document, { token, offered });
    if (!manuscript) return null;
    const origin = originIn(manuscript, uri, version);
    const { proposals, change, character, warning } = await requests.run(token, { slow: true }, (pause) => (
      renameCharacter(manuscript, origin, name, params.newName, pause)
    ));
    const renaming = { names: knownNames(character), rename: (known: string): string => renamed(known, change) };
    const edit = await requests.run(token, { slow: true }, (pause) => previewer.editFor(proposals, renaming, pause));
    if (warning) showMessage(connection, warning);
    if (manuscript.scope) void connection.sendNotification(ScopeNotification, { scope: manuscript.scope });
    return edit;
  }));
}
