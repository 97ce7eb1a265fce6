import * as v from 'valibot';
import {
  type CancellationToken, type CodeAction, type CodeActionParams, CodeActionTriggerKind, ErrorCodes, MessageType, type Position,
  ResponseError, ShowMessageRequest,
} from 'vscode-languageserver/node';
import { isPhrase } from '../../analysis/chain';
import { shorten } from '../../base/display';
import { type Asker, canAsk, type Choice, DIALOGUES, LONGEST_CHOICE } from '../../features/corrections/dialogue';
import { offersAt, quoted } from '../../features/corrections/offers';
import { referentsFor, type Site } from '../../features/corrections/referents';
import { type Topic, TOPICS } from '../../features/corrections/topics';
import { isWanted } from '../code-actions';
import type { Command } from '../commands';
import { showMessage } from '../messages';
import type { OpenDocument } from '../open-document';
import type { Workspace } from '../workspace';
import { AMEND_COMMAND, type CorrectionRequest, InputRequest, PickRequest } from './correction-protocol';
import type { ProjectWriter } from './project-writer';

const KIND = 'refactor.correct';
const MOST_DIRECT_ANSWERS = 3;

const OFFSET = v.pipe(v.number(), v.integer(), v.minValue(0));
const REQUEST: v.GenericSchema<CorrectionRequest> = v.object({
  uri: v.string(),
  version: v.number(),
  position: v.object({ line: OFFSET, character: OFFSET }),
  topic: v.picklist(TOPICS),
  answer: v.optional(v.string()),
});

/** Takes the writer's word, from a hover, a code action or a command. */
export class Corrections {
  constructor(private readonly workspace: Workspace, private readonly writer: ProjectWriter) {}

  /** The address of a link in a hover, if the editor can follow one. Nothing in it can end the link. */
  linksAt({ text: { uri, version } }: OpenDocument, position: Position): ((topic: Topic) => string) | undefined {
    if (!this.writer.isAssisted) return undefined;
    // VS Code decodes the address twice, so a percent sign must survive that.
    const argumentOf = (topic: Topic): string => JSON.stringify([{ uri, version, position, topic }]).replaceAll('%', '\\u0025');
    const escaped = (mark: string): string => `%${mark.charCodeAt(0).toString(16)}`;
    return (topic) => `command:${AMEND_COMMAND}?${encodeURIComponent(argumentOf(topic)).replace(/[()'*!~]/g, escaped)}`;
  }

  /** There are none unasked, or a light bulb would follow the cursor over every noun. */
  readonly actions = async (document: OpenDocument, params: CodeActionParams, token: CancellationToken): Promise<CodeAction[]> => {
    if (params.context.triggerKind === CodeActionTriggerKind.Automatic || !isWanted(KIND, params)) return [];
    const { text: { uri, version } } = document;
    const position = params.range.start;
    const site = await this.siteAt(document, position, token);
    if (!site) return [];
    const { occurrence } = site;
    const others = isPhrase(occurrence) ? [] : referentsFor(site).filter(({ nearest }) => nearest?.chain !== occurrence.chain);
    const answers = new Set(others.slice(0, MOST_DIRECT_ANSWERS).map(({ label }) => label));
    const direct = [...answers].map((answer) => (
      { title: `${quoted(occurrence.mention.text)} refers to ${quoted(answer)}`, topic: 'refersTo', answer }
    ));
    return [...direct, ...offersAt(site).filter(({ topic }) => canAsk(topic, this.asker()))].map(({ title, ...about }) => (
      { title, kind: KIND, command: { title, command: AMEND_COMMAND, arguments: [{ uri, version, position, ...about }] } }
    ));
  };

  readonly command: Command = async ([given], token) => {
    const { success, output } = v.safeParse(REQUEST, given);
    if (!success) throw new ResponseError(ErrorCodes.InvalidParams, `${AMEND_COMMAND} takes a URI, a version, a position and a topic.`);
    const { uri, version, position, topic, answer } = output;
    const { documents, projects, connection } = this.workspace;
    const complain = (message: string): void => showMessage(connection, message);
    const document = documents.get(uri);
    if (document?.text.version !== version) return complain('The text has changed, so nothing was corrected. Try again.');
    await projects.reread();
    const site = await this.siteAt(document, position, token);
    if (!site) return complain('Put the cursor on a name, a noun phrase or a pronoun to correct it.');
    if (topic !== 'menu' && !offersAt(site).some((offer) => offer.topic === topic)) return complain('That does not apply here any more.');
    const { file } = projects.of(uri);
    const amendment = await DIALOGUES[topic](site, answer === undefined ? this.asker() : answering(answer));
    if (amendment) await this.writer.amend(file, amendment);
  };

  private siteAt(document: OpenDocument, position: Position, token: CancellationToken): Promise<Site | null> {
    const offset = document.text.offsetAt(position);
    return document.answer(token, { deliberate: true }, async (readings, pause) => {
      const finding = await readings.find(offset, pause);
      const { text, guide: { guidance } } = readings.final.parsed;
      const { path } = this.workspace.projects.of(document.text.uri);
      return finding && { ...finding, text, path, guidance, fullestChainOf: (occurrence) => readings.fullestChainOf(occurrence) };
    });
  }

  private asker(): Asker {
    const { connection } = this.workspace;
    if (this.writer.isAssisted) {
      return {
        pick: async (question, choices) => await connection.sendRequest(PickRequest, { question, choices }) ?? undefined,
        input: async (question, value) => await connection.sendRequest(InputRequest, { question, value }) ?? undefined,
      };
    }
    return {
      async pick(message, choices) {
        const actions = choices.map(({ label, detail }) => ({ title: detail ? `${label}: ${shorten(detail, LONGEST_CHOICE)}` : label }));
        const chosen = await connection.sendRequest(ShowMessageRequest.type, { type: MessageType.Info, message, actions });
        return indexOf(actions.map(({ title }) => title), chosen?.title);
      },
    };
  }
}

function answering(answer: string): Asker {
  return { pick: async (_, choices: Choice[]) => indexOf(choices.map(({ label }) => label), answer) };
}

function indexOf(labels: string[], chosen: string | undefined): number | undefined {
  return chosen !== undefined && labels.includes(chosen) ? labels.indexOf(chosen) : undefined;
}
