import { basename, join } from 'node:path';
import { OptionalVersionedTextDocumentIdentifier, TextDocumentEdit, type TextDocumentContentChangeEvent } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { pathWithin, readProject } from '../../host/project';
import type { Project } from '../../project/format';
import { PROJECT_FILE } from '../../project/name';
import { type ParsedProject, parseProject } from '../../project/parse';
import { changeBetween } from '../../text/change';
import { rangeIn } from '../positions';

const UNWRITTEN = parseProject('');

/** One antecedent.json, whether or not it exists: as the editor has it if it is open there, and else as it is on disk. */
export class ProjectFile {
  readonly uri: string | undefined;
  /** Absent if there is no such file. */
  saved: ParsedProject | undefined;
  private open: { document: TextDocument; parsed: ParsedProject } | undefined;
  private reading = Promise.resolve();

  /** @param folder Its path. Without one, the project is a single document's, and is only ever in memory. */
  constructor(readonly folder: string | undefined, private readonly announce: () => void) {
    this.uri = folder && URI.file(join(folder, PROJECT_FILE)).toString();
    void this.reread();
  }

  get current(): ParsedProject {
    return this.open?.parsed ?? this.saved ?? UNWRITTEN;
  }

  get project(): Project {
    return this.current.project;
  }

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  /** On disk, or unsaved in the editor. */
  get exists(): boolean {
    return this.current !== UNWRITTEN;
  }

  get document(): TextDocument {
    return this.open?.document ?? TextDocument.create(this.uri ?? '', 'json', 0, this.current.text);
  }

  /** What the project calls a file or folder: its path with forward slashes. Absent if it lies outside. */
  pathOf(uri: string): string | undefined {
    const { scheme, fsPath } = URI.parse(uri);
    if (!this.folder) return basename(fsPath);
    return scheme === 'file' ? pathWithin(this.folder, fsPath) : undefined;
  }

  /** Settles when the disk has been read. */
  ready(): Promise<void> {
    return this.reading;
  }

  reread(): Promise<void> {
    const { folder } = this;
    return this.reading = this.reading.then(async () => {
      if (folder) this.keep(await readProject(folder));
    });
  }

  keep(saved: ParsedProject | undefined): void {
    if (saved?.text === this.saved?.text && saved?.fault?.message === this.saved?.fault?.message) return;
    // An editor may go on holding a deleted file, out of the writer's sight.
    if (!saved && this.open && this.open.parsed.text === this.saved?.text) this.open.parsed = UNWRITTEN;
    this.saved = saved;
    this.announce();
  }

  opened(document: TextDocument): void {
    this.open = { document, parsed: parseProject(document.getText()) };
    this.announce();
  }

  change(changes: TextDocumentContentChangeEvent[], version: number): void {
    if (this.open) this.opened(TextDocument.update(this.open.document, changes, version));
  }

  closed(): void {
    this.open = undefined;
    this.announce();
    void this.reread();
  }

  /** The one edit that leads from the current text to this one. */
  editTo(text: string): TextDocumentEdit {
    const { document } = this;
    const { start, end, shift } = changeBetween(document.getText(), text);
    // An editor cannot cut between the two halves of a line break, or of a character.
    const from = /[\r\uD800-\uDBFF]/.test(text.charAt(start - 1)) ? start - 1 : start;
    const to = /[\n\uDC00-\uDFFF]/.test(text.charAt(end)) ? end + 1 : end;
    return TextDocumentEdit.create(
      OptionalVersionedTextDocumentIdentifier.create(document.uri, this.open ? document.version : null),
      [{ range: rangeIn(document, { start: from, end: to - shift }), newText: text.slice(from, to) }],
    );
  }
}
