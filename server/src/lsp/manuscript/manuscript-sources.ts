import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { listFiles } from '../../host/globs';
import { PROJECT_FILE } from '../../project/name';
import type { OpenDocument } from '../open-document';
import type { Workspace } from '../workspace';

/** One file of a manuscript, before it is read. */
export interface Source {
  uri: string;
  name: string;
  /** If it is open. */
  document?: OpenDocument;
}

export interface Sources {
  sources: Source[];
  /** Whether antecedent.json lists them. If not, the document that was asked about is the only one. */
  listed: boolean;
  /** Tells the writer why they may be fewer than expected. It is empty if there is nothing to say. */
  scope: string;
}

/** The files of the manuscript that a document belongs to, in reading order. The document need not be open any more. */
export async function sourcesOf(document: OpenDocument, { projects, documents }: Workspace): Promise<Sources> {
  const { uri } = document.text;
  await projects.ready(uri);
  const { file, path } = projects.of(uri);
  const { folder, project: { manuscript = [] } } = file;
  const alone = (cause: string): Sources => ({ sources: [{ uri, name: path, document }], listed: false, scope: `This file only: ${cause}.` });
  if (file.current.fault) return alone(`${PROJECT_FILE} has a fault`);
  if (!folder) return alone('it is in no open folder');
  if (manuscript.length === 0) return alone(`${PROJECT_FILE} lists no manuscript`);

  const { paths, idle } = await listFiles(folder, manuscript);
  // Editors spell the same URI in different ways, and some systems write accents in paths decomposed.
  if (!paths.some((name) => name.normalize() === path.normalize())) return alone(`it is not in the manuscript that ${PROJECT_FILE} lists`);
  const open = new Map([...documents.values()].map((each) => [file.pathOf(each.text.uri)?.normalize(), each]));
  const sources = paths.map((name) => {
    const opened = open.get(name.normalize());
    return { uri: opened?.text.uri ?? URI.file(join(folder, name)).toString(), name, document: opened };
  });
  await Promise.all(sources.map((source) => projects.ready(source.uri)));
  return { sources, listed: true, scope: idle.map((glob) => `No file in the folder matches “${glob}”.`).join(' ') };
}
