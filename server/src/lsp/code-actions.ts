import type { CancellationToken, CodeAction, CodeActionParams, Connection } from 'vscode-languageserver/node';
import type { OpenDocument } from './open-document';

export type CodeActionSource = (document: OpenDocument, params: CodeActionParams, token: CancellationToken) => Promise<CodeAction[] | null>;

/** Offers the actions of all the sources, in their order, as far as they are of the kinds that the editor asks for. */
export function answerCodeActions(connection: Connection, documents: ReadonlyMap<string, OpenDocument>, sources: CodeActionSource[]): void {
  connection.onCodeAction(async (params, token) => {
    const document = documents.get(params.textDocument.uri);
    if (!document) return null;
    const offered = await Promise.all(sources.map((source) => source(document, params, token)));
    return offered.flatMap((actions) => actions ?? []).filter(({ kind = '' }) => isWanted(kind, params));
  });
}

export function isWanted(kind: string, { context: { only } }: CodeActionParams): boolean {
  return only?.some((wanted) => wanted === '' || `${kind}.`.startsWith(`${wanted}.`)) ?? true;
}
