// What the server and the VS Code client share for the cast. The client bundles this file, so it imports no models.
import {
  type Location, NotificationType, NotificationType0, type Range, RequestType, type TextDocumentIdentifier,
  type TextDocumentPositionParams, type WorkDoneProgressParams,
} from 'vscode-languageserver-protocol';
import type { CastGroup } from '../../features/manuscript/cast-groups';
import type { Excerpt } from '../../features/manuscript/excerpt';
import type { UnreadFile } from '../../features/manuscript/manuscript';
import type { Direction } from '../../features/manuscript/navigation';
import type { Paint } from '../../features/manuscript/palette';

/** From the server, whenever an open document's chains have changed, or an antecedent.json has. */
export const ChainsChangedNotification = new NotificationType0('antecedent/chainsChanged');

/** From the server, when an answer about a character covers fewer files than the writer may expect. It is a plain sentence. */
export const ScopeNotification = new NotificationType<{ scope: string }>('antecedent/scope');

interface ManuscriptParams extends WorkDoneProgressParams {
  /** Any open file of the manuscript. */
  textDocument: TextDocumentIdentifier;
}

/** All its strings are the user's own words, unescaped. */
export interface Member {
  id: string;
  name: string;
  group: CastGroup;
  aliases: string[];
  pronouns?: string;
  count: number;
  /** Each file that mentions it, by its place in the cast's files. */
  appearances: { file: number; count: number }[];
}

export interface Cast {
  files: { uri: string; name: string }[];
  unread: UnreadFile[];
  /** A plain sentence, or empty. */
  scope: string;
  /** The most mentioned first. */
  members: Member[];
}

/** The provisional cast of a document's manuscript. It is null if the document is left alone or cannot be read. */
export const CastRequest = new RequestType<ManuscriptParams, Cast | null, void>('antecedent/cast');

export interface MentionInContext {
  range: Range;
  excerpt: Excerpt;
}

/** The mentions in one file of a member of the cast that was last sent. */
export const MentionsRequest = new RequestType<{ id: string; uri: string }, MentionInContext[], void>('antecedent/mentions');

interface StepParams extends TextDocumentPositionParams, WorkDoneProgressParams {
  direction: Direction;
}

/** Another mention of whoever is mentioned at a position. It is null off a mention, and has no location past the last or the first. */
export const StepRequest = new RequestType<StepParams, { location?: Location } | null, void>('antecedent/step');

interface Colours {
  /** The version of the text that the ranges belong to. */
  version: number;
  chains: (Paint & { ranges: Range[] })[];
}

export const ColoursRequest = new RequestType<{ textDocument: TextDocumentIdentifier; range: Range }, Colours | null, void>('antecedent/colours');

/** The report on a document's manuscript, as one HTML page. It is null if the document is left alone or cannot be read. */
export const ReportRequest = new RequestType<ManuscriptParams, string | null, void>('antecedent/report');
