import picocolors from 'picocolors';
import { Analysis } from '../analysis/analysis';
import type { Pause } from '../analysis/pause';
import { entityOf } from '../analysis/resolve';
import { isCorpusFormat } from '../formats/names';
import { CorpusWriter } from '../formats/writer';
import { corpusFormatOf, formatOf, readText } from '../host/files';
import { languageModel, resolverFor } from '../host/models';
import { corpusReadings } from './corpus-readings';
import { guidanceOnDisk } from './guidance';
import { faultIn, type Input, labelOf, readDocuments } from './input';
import type { ResolveOptions } from './options';
import { inReadingOrder, Page } from './page';
import { numbered, withProgress } from './progress';
import { readableReport } from './readable';
import { print, printable, printableJson, reportError } from './terminal';

type Report = (input: Input, pause: Pause) => Promise<string | undefined>;

/** Left to itself, picocolors also colours pipes on Windows and in CI. */
const colours = picocolors.createColors(picocolors.isColorSupported && (process.stdout.isTTY || process.env.FORCE_COLOR === '1'));

/** A file that fails is reported, and the rest are still done. */
export async function resolveFiles(files: string[], options: ResolveOptions): Promise<void> {
  languageModel.threads = options.threads;
  const page = options.format === 'html' ? new Page(files, options.engine) : undefined;
  const report: Report = page ? (input, pause) => page.add(input, pause) : reportFor(options);
  for (const [index, file] of (page ? inReadingOrder(files) : files).entries()) {
    try {
      for await (const input of inputsIn(file, options)) {
        const label = numbered(titleOf(input), index, files.length);
        await print(await withProgress(label, () => input.readings.progress, (pause) => report(input, pause)) ?? '');
      }
    } catch (error) {
      reportError(faultIn(file, error));
      page?.leaveOut(file, error);
    }
  }
  await page?.print();
}

async function* inputsIn(file: string, options: ResolveOptions): AsyncGenerator<Input> {
  const { engine, inputFormat = corpusFormatOf(file) ?? formatOf(file), goldMentions = false } = options;
  if (isCorpusFormat(inputFormat)) {
    for (const document of await readDocuments(file, inputFormat)) {
      yield { file, document: document.name, readings: corpusReadings(document, engine, goldMentions) };
    }
  } else {
    if (goldMentions) throw new Error('--gold-mentions needs a .conll or .conllu file, or --input-format');
    const text = await readText(file, inputFormat);
    yield { file, readings: new Analysis(resolverFor(engine)).update(text, inputFormat, await guidanceOnDisk(file, text)) };
  }
}

function reportFor({ engine, format, singletons }: ResolveOptions): Report {
  if (isCorpusFormat(format)) {
    const writer = new CorpusWriter(format, singletons);
    return async ({ file, document, readings }, pause) => {
      const written = await writer.write(readings.final, document || labelOf(file), pause);
      // In a file or a pipe, a corpus's own columns stay as they were.
      return process.stdout.isTTY ? written.replace(/[^\n]+/g, printable) : written;
    };
  }
  return async (input, pause) => {
    const { file, document, readings: { final } } = input;
    const { text } = final.parsed;
    const { chains } = await final.whole(pause);
    if (format === 'text') return `${readableReport(titleOf(input), text, chains, colours)}\n`;
    const entities = chains.filter((chain) => singletons || chain.occurrences.length > 1).map(entityOf);
    return `${printableJson({ file, engine, ...document !== undefined && { document, text }, entities })}\n`;
  };
}

function titleOf({ file, document }: Input): string {
  return document ? `${labelOf(file)}: ${document}` : labelOf(file);
}
