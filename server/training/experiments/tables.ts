import type { Read, Tables } from './corpora';
import { hybridTables } from './hybrid/tables';
import { classifierTables } from './semantic-class/classifier-tables';
import { coreferenceTable } from './semantic-class/coreference-table';
import { corpusTables } from './semantic-class/corpus-tables';

/** Every table of both papers. Nothing is read until one is asked for. */
export function tablesOf(read: Read): Tables {
  return { ...corpusTables(read), ...classifierTables(read), ...coreferenceTable(read), ...hybridTables(read) };
}
