import { type Location, LSPErrorCodes, ResponseError, type TextDocumentPositionParams } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { inSource, type Occurrence } from '../../analysis/chain';
import type { Pause } from '../../analysis/pause';
import type { Readings } from '../../analysis/readings';
import type { Span } from '../../base/span';
import { maySpanFiles } from '../../features/manuscript/characters';
import { type MentionInFile, mentionsAcross, startingPointAt, stepFrom } from '../../features/manuscript/navigation';
import { references, referentAt } from '../../features/references';
import { rangeIn } from '../positions';
import type { Errand } from '../progress';
import { Reporter } from '../reporter';
import type { Workspace } from '../workspace';
import { ScopeNotification, StepRequest } from './cast-protocol';
import { sourcesOf } from './manuscript-sources';

type File = { lines: TextDocument };
type Find = (readings: Readings, offset: number, pause: Pause) => Promise<Occurrence | undefined>;

/** The mention at the cursor, and all those of the same entity. */
interface Trail {
  from: MentionInFile<File>;
  mentions: MentionInFile<File>[];
}

/** Answers for references, and for the next, previous and first mention. Those of a character span the manuscript. */
export function answerNavigation(workspace: Workspace): void {
  const { connection, documents, manuscripts } = workspace;
  const reporter = new Reporter(connection);

  async function trailAt(params: TextDocumentPositionParams, errand: Errand, find: Find): Promise<Trail | undefined> {
    const { textDocument: { uri }, position } = params;
    const document = documents.get(uri);
    if (!document) return undefined;
    const { text, text: { version } } = document;
    const offset = text.offsetAt(position);
    const occurrence = await document.answer(errand.token, { slow: true, deliberate: true }, (readings, pause) => (
      find(readings, offset, pause)
    ));
    if (!occurrence) return undefined;

    const sources = maySpanFiles(occurrence.chain) ? await sourcesOf(document, workspace) : undefined;
    const manuscript = sources?.listed ? await manuscripts.sketch(document, errand) : undefined;
    if (text.version !== version) throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed.');
    if (sources?.scope) void connection.sendNotification(ScopeNotification, { scope: sources.scope });
    if (manuscript?.unread.length) {
      reporter.complain(`Antecedent left out ${manuscript.unread.map(({ name, cause }) => `${name}: ${cause}`).join('; ')}.`);
    }
    const listed = manuscript?.files.find((file) => file.uri === uri);
    if (manuscript && listed) {
      const from = { file: listed, occurrence };
      return { from, mentions: mentionsAcross(manuscript, from) };
    }
    const file = { lines: text };
    return { from: { file, occurrence }, mentions: occurrence.chain.occurrences.map((each) => ({ file, occurrence: each })) };
  }

  connection.onReferences(async (params, token, offered) => {
    const trail = await trailAt(params, { token, offered }, referentAt);
    if (!trail) return null;
    return references(trail.mentions, params.context.includeDeclaration).map(({ file, occurrence }) => locate(file, occurrence));
  });

  connection.onRequest(StepRequest, async (params, token) => {
    const offered = connection.window.attachWorkDoneProgress(params.workDoneToken);
    const trail = await trailAt(params, { token, offered }, startingPointAt);
    if (!trail) return null;
    const goal = stepFrom(trail.mentions, trail.from, params.direction);
    // With the cursor on its core, the next step starts from this mention, and not from one nested in it.
    return { location: goal && locate(goal.file, inSource(goal.occurrence, goal.occurrence.mention.core)) };
  });
}

function locate({ lines }: File, span: Span): Location {
  return { uri: lines.uri, range: rangeIn(lines, span) };
}
