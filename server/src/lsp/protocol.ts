// What the server and the VS Code client share beyond the standard protocol. The client bundles this file, so it imports no models.
import { NotificationType, type Position, type Range, RequestType, type TextDocumentIdentifier } from 'vscode-languageserver-protocol';
import { DEFAULT_ENGINE, type EngineName } from '../engines/names';
import type { HoverScope } from '../features/hover-scope';
import type { CorpusFormat } from '../formats/names';
import type { Format } from '../text/block';

/** The server asks for this section by `workspace/configuration`, with each document's URI as the scope. */
export const SETTINGS_SECTION = 'antecedent';

export interface Settings {
  engine: EngineName;
  enable: boolean;
  hover: HoverScope;
  inlayHints: boolean;
  /** How to read each language id. Entries are added to the default ones; a language without an entry is left alone. */
  languages: Record<string, Format>;
}

export const DEFAULT_SETTINGS: Settings = {
  engine: DEFAULT_ENGINE,
  enable: true,
  hover: 'all',
  inlayHints: false,
  languages: { plaintext: 'plaintext', markdown: 'markdown' },
};

export type Status = { uri: string } & (
  /** Closed, turned off by the settings, or of a language that they do not list. */
  | { state: 'off' }
  /** Requests are answered meanwhile. `percent` is how much of the document has been analysed. */
  | { state: 'reading'; engine: EngineName; percent: number }
  | { state: 'ready'; engine: EngineName }
  /** `message` is a plain sentence, such as why a document is refused. */
  | { state: 'error'; engine: EngineName; message: string }
);

/** From the server, whenever a document's status changes. */
export const StatusNotification = new NotificationType<Status>('antecedent/status');

interface PinParams {
  textDocument: TextDocumentIdentifier;
  /** Null takes the document's pin away. */
  position: Position | null;
}

/**
 * Pins the chain at a position, in place of the document's earlier pin, and answers whether there is a chain there.
 * Off a mention, the earlier pin stays. The server follows the chain through edits for as long as one of its mentions lasts.
 */
export const PinRequest = new RequestType<PinParams, boolean, void>('antecedent/pin');

export interface Pinned {
  uri: string;
  /** The version of the text that the ranges belong to. A newer version gets a notification of its own. */
  version: number;
  /** Null when the pin is gone. The name is the user's own words, unescaped. */
  chain: { name: string; ranges: Range[] } | null;
}

/** From the server, whenever a document's pinned chain changes. */
export const PinnedNotification = new NotificationType<Pinned>('antecedent/pinned');

/**
 * For `workspace/executeCommand`, with a document's URI as the one argument: has the engine read all of it, and answers when that is done.
 * It reports work-done progress, goes on through edits, and keeps what it has read if it is cancelled.
 */
export const READ_WHOLE_COMMAND = 'antecedent.readWhole';

interface ExportParams {
  textDocument: TextDocumentIdentifier;
  format: CorpusFormat;
  /** What the corpus calls the document. */
  name: string;
}

/** The whole document with its chains, as a corpus file. It is null if the document is left alone or cannot be read. */
export const ExportRequest = new RequestType<ExportParams, string | null, void>('antecedent/export');
