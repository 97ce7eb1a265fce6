import { LSPErrorCodes, ResponseError } from 'vscode-languageserver/node';
import { literal } from '../../base/display';
import { Refusal } from '../../features/rewriting/proposal';
import type { WorkspaceFile, WorkspaceManuscript } from '../manuscript/manuscripts';

export const TEXT_CHANGED = 'The text has changed meanwhile, so nothing was edited. Try again.';
export const NO_PREVIEW = 'Antecedent changes no text unseen, and this editor has no preview in which to tick each edit.';

/** Runs a rewriting. If it is refused, the request fails with the reason. */
export async function refusable<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    // Editors pass over ContentModified in silence.
    const isOutdated = error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified;
    if (isOutdated) throw new ResponseError(LSPErrorCodes.RequestFailed, TEXT_CHANGED);
    throw error instanceof Refusal ? new ResponseError(LSPErrorCodes.RequestFailed, literal(error.message)) : error;
  }
}

/** The file that a rewriting starts from. Left-out files would keep the old words, so there must be none. */
export function originIn({ files, unread }: WorkspaceManuscript, uri: string, version: number): WorkspaceFile {
  if (unread.length > 0) throw new Refusal(`Nothing was edited, because ${unread[0].name} ${unread[0].cause}.`);
  const origin = files.find((file) => file.uri === uri && file.version === version);
  if (!origin) throw new Refusal(TEXT_CHANGED);
  return origin;
}
