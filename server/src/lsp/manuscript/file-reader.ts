import type { CancellationToken } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { Analysis, MOST_CHARACTERS } from '../../analysis/analysis';
import type { Chains } from '../../analysis/chains';
import type { Pause } from '../../analysis/pause';
import type { Readings } from '../../analysis/readings';
import { counted } from '../../base/display';
import type { EngineName } from '../../engines/names';
import { skeletonOf } from '../../features/manuscript/skeleton';
import { formatOf, readText } from '../../host/files';
import { LanguageModelError } from '../../host/language-model/client';
import { resolverFor } from '../../host/models';
import type { OpenDocument } from '../open-document';
import type { Pace, PendingRequests } from '../pending-requests';
import type { ReportProgress } from '../progress';
import { reporting } from '../scheduler';
import type { Workspace } from '../workspace';
import type { Source } from './manuscript-sources';
import { type Inputs, Shelf, type Shelved } from './shelf';

/** How thoroughly the files of a manuscript are read. */
interface Depth {
  pace: Pace;
  engineFor(wanted: EngineName): EngineName;
  chainsOf(readings: Readings, pause: Pause): Promise<Chains>;
  /** In milliseconds: how long a file's chains are kept unused. */
  lifetime?: number;
}

/** The engine's last word, with every sentence's syntax. That takes much memory, but may have taken minutes to find. */
export const FINAL: Depth = {
  pace: { patient: true },
  engineFor: (wanted) => wanted,
  chainsOf: (readings, pause) => readings.final.whole(pause),
  lifetime: 20 * 60_000,
};

const SKELETONS = new WeakMap<Chains, Chains>();

/** Who is mentioned where, as far as that can be known without starting a language model. */
export const SKETCH: Depth = {
  pace: { slow: true },
  engineFor: (wanted) => (wanted === 'accurate' ? 'fast' : wanted),
  async chainsOf(readings, pause) {
    const chains = await readings.wholeSketch(pause);
    const skeleton = SKELETONS.get(chains) ?? await skeletonOf(chains, pause);
    SKELETONS.set(chains, skeleton);
    return skeleton;
  },
};

interface ReadFile extends Shelved {
  /** Null for a file that is not open. */
  version: number | null;
}

/** One file to read. */
interface Job {
  source: Source;
  /** The engine that the settings name. */
  wanted: EngineName;
  /** In characters: what is left of a manuscript's limit. */
  room: number;
  token: CancellationToken;
  report: ReportProgress;
}

/** Finds the chains of a file, open or not, and analyses none again that is unchanged. */
export class FileReader {
  private readonly shelf: Shelf;

  constructor(private readonly workspace: Workspace, private readonly requests: PendingRequests, private readonly depth: Depth) {
    this.shelf = new Shelf(depth.lifetime);
  }

  /** The engine that reads the files where the settings name this one. */
  engineFor(wanted: EngineName): EngineName {
    return this.depth.engineFor(this.workspace.engineFor(wanted));
  }

  /** An error's message is the cause alone. */
  async read(job: Job): Promise<ReadFile> {
    const { source: { uri, document }, token, report } = job;
    const version = document?.text.version ?? null;
    const inputs = await this.inputsOf(job);
    const shelved = this.shelf.find(uri, inputs);
    try {
      // An open document's sketch improves as the language model reads on.
      if (document?.analysis && (!shelved || this.depth === SKETCH)) return this.shelf.keep(uri, await this.readOpen(document, job));
      if (shelved) return { ...shelved, version };
      const chains = await this.requests.run(token, this.depth.pace, (pause) => this.analyse(inputs, pause, report));
      report(1);
      return this.shelf.keep(uri, { inputs, chains, version });
    } catch (error) {
      if (!(error instanceof LanguageModelError)) throw error;
      this.workspace.languageModelFailed(error);
      return this.read(job);
    }
  }

  private async inputsOf({ source: { uri, document }, wanted, room }: Job): Promise<Inputs> {
    const { fsPath } = URI.parse(uri);
    const format = document?.method?.format ?? formatOf(fsPath);
    const text = document?.text.getText() ?? await readText(fsPath, format);
    if (text.length > room) throw new Error(`takes the manuscript past the limit of ${counted(MOST_CHARACTERS, 'character')}`);
    return { text, format, engine: this.engineFor(wanted), guidance: this.workspace.projects.guidanceFor(uri) };
  }

  private async readOpen(document: OpenDocument, { token, report }: Job): Promise<ReadFile> {
    const file = await document.answerThroughEdits(token, this.depth.pace, async (readings, pause) => {
      // Any of these may have changed since the job began, and the chains must be shelved under what they were made from.
      const { text: { version }, method } = document;
      const { text, guide: { guidance } } = readings.final.parsed;
      const chains = await this.chainsOf(readings, pause, report);
      return method && { version, chains, inputs: { text, guidance, format: method.format, engine: this.engineFor(method.engine) } };
    });
    if (!file) throw new Error('cannot be analysed');
    return file;
  }

  private async analyse({ text, format, engine, guidance }: Inputs, pause: Pause, report: ReportProgress): Promise<Chains> {
    const analysis = new Analysis(resolverFor(engine));
    await analysis.prepare(text, format, pause, guidance);
    return this.chainsOf(analysis.update(text, format, guidance), pause, report);
  }

  private chainsOf(readings: Readings, pause: Pause, report: ReportProgress): Promise<Chains> {
    return this.depth.chainsOf(readings, reporting(pause, () => report(readings.progress)));
  }
}
