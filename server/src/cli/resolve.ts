import picocolors from 'picocolors';
import { Analysis } from '../analysis/analysis';
import type { Chain } from '../analysis/chain';
import { NO_PAUSE } from '../analysis/pause';
import { entityOf } from '../analysis/resolve';
import type { EngineName } from '../engines/names';
import { formatOf, readText, STANDARD_INPUT } from '../host/files';
import { languageModel, resolverFor } from '../host/models';
import { readableReport } from './readable';
import { messageOf, print, printableJson, reportError } from './terminal';

interface Resolved {
  file: string;
  engine: EngineName;
  text: string;
  chains: Chain[];
}

/** Left to itself, picocolors also colours pipes on Windows and in CI. */
const colours = picocolors.createColors(picocolors.isColorSupported && (process.stdout.isTTY || process.env.FORCE_COLOR === '1'));

export const OUTPUT_FORMATS = {
  text: ({ file, text, chains }: Resolved): string => readableReport(labelOf(file), text, chains, colours),
  json: ({ file, engine, chains }: Resolved): string => printableJson({ file, engine, entities: chains.map(entityOf) }),
};

interface ResolveOptions {
  engine: EngineName;
  threads: number;
  format: keyof typeof OUTPUT_FORMATS;
}

/** A file that fails is reported, and the rest are still done. */
export async function resolveFiles(files: string[], { engine, format, threads }: ResolveOptions): Promise<void> {
  languageModel.threads = threads;
  const resolver = resolverFor(engine);
  for (const file of files) {
    try {
      const text = await readText(file);
      const { chains } = await new Analysis(resolver).update(text, formatOf(file)).final.whole(NO_PAUSE);
      await print(`${OUTPUT_FORMATS[format]({ file, engine, text, chains })}\n`);
    } catch (error) {
      reportError(`${labelOf(file)}: ${messageOf(error)}`);
    }
  }
}

function labelOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}
