import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { MOST_CHARACTERS } from '../../analysis/analysis';
import type { EngineName } from '../../engines/names';
import { joinCharacters } from '../../features/manuscript/characters';
import type { Manuscript, ManuscriptFile, UnreadFile } from '../../features/manuscript/manuscript';
import type { Character as Declared, Project } from '../../project/format';
import type { OpenDocument } from '../open-document';
import { PendingRequests } from '../pending-requests';
import { type Errand, type ReportProgress, withProgress } from '../progress';
import type { Workspace } from '../workspace';
import { FileReader, FINAL, SKETCH } from './file-reader';
import { type Source, sourcesOf, type Sources } from './manuscript-sources';

export interface WorkspaceFile extends ManuscriptFile {
  uri: string;
  /** Null for a file that is not open. */
  version: number | null;
  /** The same text, to turn offsets into positions. Later edits leave it as it is. */
  lines: TextDocument;
}

export interface WorkspaceManuscript extends Manuscript<WorkspaceFile>, Omit<Sources, 'sources'> {
  /** Listed files that are missing from `files`. */
  unread: UnreadFile[];
  /** The one that read the files. */
  engine: EngineName;
}

type Files = Pick<WorkspaceManuscript, 'files' | 'unread'>;

/**
 * Reads the manuscript that a document belongs to, with progress. The answer is for the texts as they are by then.
 * It is null if the document is left alone or cannot be read, and it throws if the errand is cancelled.
 * A listed manuscript is read on if the document closes meanwhile, as one does when the writer looks at the next chapter.
 */
export class Manuscripts {
  private readonly requests: PendingRequests;
  private readonly finalReader: FileReader;
  private readonly sketchReader: FileReader;
  /** Held weakly, since it would keep chains that the readers have let go. */
  private latest: WeakRef<{ inputs: unknown[]; manuscript: Manuscript<WorkspaceFile> }> | undefined;

  constructor(private readonly workspace: Workspace) {
    this.requests = new PendingRequests(workspace.scheduler);
    this.finalReader = new FileReader(workspace, this.requests, FINAL);
    this.sketchReader = new FileReader(workspace, this.requests, SKETCH);
  }

  /** With every file's final chains. */
  final(document: OpenDocument, errand: Errand): Promise<WorkspaceManuscript | null> {
    return this.workspace.borrowLanguageModel(() => this.read(this.finalReader, document, errand));
  }

  /** With skeletons of provisional chains, for which no language model is started. */
  sketch(document: OpenDocument, errand: Errand): Promise<WorkspaceManuscript | null> {
    return this.read(this.sketchReader, document, errand);
  }

  private read(reader: FileReader, document: OpenDocument, errand: Errand): Promise<WorkspaceManuscript | null> {
    const projectNow = (): Project => this.workspace.projects.of(document.text.uri).file.project;
    const engineNow = (): EngineName => reader.engineFor(document.settings.engine);
    return withProgress(this.workspace.connection, 'Reading the manuscript', errand, async (token, report) => {
      // It waits for the document's settings, and tells the writer if the document is refused.
      if (!await document.answerThroughEdits(token, { slow: true, deliberate: true }, async () => true)) return null;
      for (;;) {
        const [project, engine] = [projectNow(), engineNow()];
        const { sources, listed, scope } = await sourcesOf(document, this.workspace);
        if (document.closed && !listed) return null;
        const { files, unread } = await readAll(reader, sources, document, token, report);
        const joined = await this.join(files, project.characters ?? [], token);
        if (project !== projectNow() || engine !== engineNow() || !this.areCurrent(sources, files)) continue;
        return files.length > 0 ? { ...joined, listed, scope, unread, engine } : null;
      }
    });
  }

  /** Stepping from mention to mention asks for the same manuscript again and again. */
  private async join(files: WorkspaceFile[], declared: Declared[], token: CancellationToken): Promise<Manuscript<WorkspaceFile>> {
    const inputs = [JSON.stringify(declared), ...files.flatMap(({ uri, name, version, chains }) => [uri, name, version, chains])];
    const known = this.latest?.deref();
    if (known?.inputs.length === inputs.length && known.inputs.every((input, index) => input === inputs[index])) return known.manuscript;
    const manuscript = await this.requests.run(token, { slow: true }, (pause) => joinCharacters(files, declared, pause));
    this.latest = new WeakRef({ inputs, manuscript });
    return manuscript;
  }

  /** Whether none of the files has been opened, closed or edited since it was listed and read. */
  private areCurrent(sources: Source[], files: WorkspaceFile[]): boolean {
    const { documents } = this.workspace;
    return sources.every(({ uri, document }) => document === documents.get(uri))
      && files.every(({ uri, version }) => version === (documents.get(uri)?.text.version ?? null));
  }
}

async function readAll(
  reader: FileReader, sources: Source[], origin: OpenDocument, token: CancellationToken, reportAll: ReportProgress,
): Promise<Files> {
  const read: Files = { files: [], unread: [] };
  let room = MOST_CHARACTERS;
  for (const [index, source] of sources.entries()) {
    const { uri, name } = source;
    const report: ReportProgress = (share) => reportAll((index + share) / sources.length);
    try {
      const job = { source, wanted: origin.settings.engine, room, token, report };
      const { inputs: { text, format }, chains, version } = await reader.read(job);
      read.files.push({ uri, name, version, text, format, chains, lines: TextDocument.create(uri, format, version ?? 0, text) });
      room -= text.length;
    } catch (error) {
      if (error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled) throw error;
      read.unread.push({ name, cause: (error as Error).message });
    }
  }
  return read;
}
