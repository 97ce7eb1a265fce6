import { CodeActionTriggerKind, ErrorCodes, MessageType, Position, ResponseError, ShowMessageRequest } from 'vscode-languageserver/node';
import { nameOf } from '../../analysis/chain';
import { occurrenceAt } from '../../analysis/chains';
import { glanceAt } from '../../features/highlights';
import { hasName } from '../../features/manuscript/characters';
import { changePronouns, mayHavePronouns, offeredSets, setsUntilNow } from '../../features/rewriting/change-pronouns';
import { knownNames } from '../../features/rewriting/known-names';
import { Refusal } from '../../features/rewriting/proposal';
import { parsePronouns, PRONOUNS_HINT, type PronounSet, writePronouns } from '../../project/pronoun-sets';
import { type CodeActionSource, isWanted } from '../code-actions';
import type { Command } from '../commands';
import { ScopeNotification } from '../manuscript/cast-protocol';
import { PendingRequests } from '../pending-requests';
import { fieldsOf } from '../settings';
import type { Workspace } from '../workspace';
import type { Previewer } from './previewer';
import { NO_PREVIEW, originIn, refusable, TEXT_CHANGED } from './refusals';
import { PRONOUNS_KIND, type PronounsArgument, REWRITE_PRONOUNS_COMMAND } from './rewriting-protocol';

/** An action for each set of pronouns. They come only when asked for, so that no light bulb follows the cursor. */
export function pronounActions({ projects }: Workspace): CodeActionSource {
  return async (document, params, token) => {
    const { textDocument, range: { start: position }, context } = params;
    if (context.triggerKind === CodeActionTriggerKind.Automatic || !isWanted(PRONOUNS_KIND, params)) return null;
    const finding = await document.answer(token, {}, (readings, pause) => glanceAt(readings, document.text.offsetAt(position), pause));
    if (!finding || !mayHavePronouns(finding.occurrence)) return null;
    return offeredSets(projects.of(textDocument.uri).file.project).map(writePronouns).map((pronouns) => {
      const title = `Change this character's pronouns to ${pronouns}`;
      const argument: PronounsArgument = { textDocument, position, pronouns };
      return { title, kind: PRONOUNS_KIND, command: { title, command: REWRITE_PRONOUNS_COMMAND, arguments: [argument] } };
    });
  };
}

/** The command answers whether the writer applied any edits. */
export function rewritePronounsCommand(workspace: Workspace, previewer: Previewer): Command {
  const { connection, documents, manuscripts, projects } = workspace;
  const requests = new PendingRequests(workspace.scheduler);

  /** After a first change or a declaration, the old pronouns are no longer linked to the character. */
  async function askForOld(choices: PronounSet[]): Promise<PronounSet[]> {
    const message = 'Which pronouns are to be replaced?';
    const actions = choices.map((set) => ({ title: writePronouns(set) }));
    return parsePronouns((await connection.sendRequest(ShowMessageRequest.type, { type: MessageType.Info, message, actions }))?.title ?? '');
  }

  return ([given], token, offered) => refusable(async () => {
    const { textDocument, position, pronouns } = fieldsOf(given);
    const document = documents.get(String(fieldsOf(textDocument).uri));
    if (!document || !Position.is(position) || typeof pronouns !== 'string') {
      throw new ResponseError(ErrorCodes.InvalidParams, `${REWRITE_PRONOUNS_COMMAND} takes an open textDocument, a position and pronouns.`);
    }
    if (!previewer.supports.command) throw new Refusal(NO_PREVIEW);
    const [to] = parsePronouns(pronouns);
    if (!to) throw new Refusal(`${PRONOUNS_HINT}.`);

    const { uri, version } = document.text;
    const manuscript = await manuscripts.final(document, { token, offered });
    if (!manuscript) return false;
    const origin = originIn(manuscript, uri, version);
    const chosen = occurrenceAt(origin.chains, origin.lines.offsetAt(position));
    const character = chosen && mayHavePronouns(chosen) && manuscript.characterOf.get(chosen);
    if (!character) throw new Refusal('Put the cursor on a character\'s name or pronoun.');
    const { project } = projects.of(uri).file;
    const isOld = (set: PronounSet): boolean => writePronouns(set) !== writePronouns(to);
    const known = setsUntilNow(character, project).filter(isOld);
    const from = known.length > 0 ? known : await askForOld(offeredSets(project).filter(isOld));
    if (from.length === 0) return false;

    const engine = workspace.engineFor(document.settings.engine);
    const proposals = await requests.run(token, { slow: true }, (pause) => changePronouns(
      manuscript, { character, from, to, engineOf: (file) => documents.get(file.uri)?.method?.engine ?? engine }, pause,
    ));
    const declaration = { names: knownNames(character), pronouns: hasName(character) ? pronouns : undefined };
    const edit = await requests.run(token, { slow: true }, (pause) => previewer.editFor(proposals, declaration, pause));
    if (manuscript.scope) void connection.sendNotification(ScopeNotification, { scope: manuscript.scope });
    const label = `Change the pronouns of ${nameOf(character)}`;
    const { applied } = await connection.workspace.applyEdit({ label, edit, metadata: { isRefactoring: true } });
    const hasChanged = proposals.keys().some((file) => (documents.get(file.uri)?.text.getText() ?? file.text) !== file.text);
    if (!applied && hasChanged) throw new Refusal(TEXT_CHANGED);
    return applied;
  });
}
