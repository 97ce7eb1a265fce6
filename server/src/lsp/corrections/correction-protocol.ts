// What the server and the VS Code client share for corrections. The client bundles this file, so it imports only types.
import { type Position, RequestType } from 'vscode-languageserver-protocol';
import type { Choice } from '../../features/corrections/dialogue';
import type { Topic } from '../../features/corrections/topics';

/** For `workspace/executeCommand`, with one `CorrectionRequest` as its argument. It asks what it needs to, and changes antecedent.json. */
export const AMEND_COMMAND = 'antecedent.amend';

export interface CorrectionRequest {
  uri: string;
  /** Of the text that the position belongs to. */
  version: number;
  position: Position;
  topic: Topic;
  /** For a topic that asks one question, the label of the answer. */
  answer?: string;
}

/** A client with this among its experimental capabilities answers the requests below, and runs `AMEND_COMMAND` from links in hovers. */
export const CORRECTIONS_CAPABILITY = 'antecedentCorrections';

/** The answer is the index of a choice. Questions and choices have the user's words, unescaped. */
export const PickRequest = new RequestType<{ question: string; choices: Choice[] }, number | null, void>('antecedent/pick');

export const InputRequest = new RequestType<{ question: string; value: string }, string | null, void>('antecedent/input');

/** Saves a document, and answers whether that worked. */
export const SaveRequest = new RequestType<{ uri: string }, boolean, void>('antecedent/save');
