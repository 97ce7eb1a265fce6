import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { URI } from 'vscode-uri';

/** A temporary folder. Make it in the body of a suite: it is then empty for each test, and gone afterwards. */
export class Folder {
  readonly path = join(tmpdir(), `antecedent-${randomUUID()}`);

  constructor() {
    setup(() => void mkdirSync(this.path));
    teardown(() => rmSync(this.path, { recursive: true, maxRetries: 5 }));
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  uriOf(name: string): string {
    return URI.file(this.pathOf(name)).toString();
  }

  /** Writes files, by their paths from the folder. An object is written as JSON. */
  save(files: Record<string, string | Buffer | object>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.pathOf(name)), { recursive: true });
      writeFileSync(this.pathOf(name), typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
    }
  }

  read(name: string): string {
    return readFileSync(this.pathOf(name), 'utf8');
  }
}
