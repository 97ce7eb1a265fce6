import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { ROOT } from '../../scripts/paths';
import { VECTOR } from '../../server/src/engines/ranker/network';
import { Editor, type EditorOptions } from './editor';

const MOCK_MODEL = `
  process.on('message', function answer({ id, window }) {
    if (require('fs').existsSync(__dirname + '/held')) setTimeout(answer, 20, { id, window });
    else process.send({ id, vectors: new Float32Array(window.pointers.length / 3 * ${VECTOR}) });
  });
  process.on('disconnect', () => process.exit());`;

/** A copy of the built package, for a test to watch and to spoil. */
export class Installation {
  private readonly folder = mkdtempSync(join(tmpdir(), 'antecedent-'));

  constructor() {
    for (const path of ['package.json', 'dist', 'server/models']) cpSync(join(ROOT, path), this.path(path), { recursive: true });
    this.replaceModel(readFileSync(this.path('dist/runtime/process.js'), 'utf8'));
  }

  path(path: string): string {
    return join(this.folder, path);
  }

  /** Has the language model's process run another program. */
  replaceModel(program = MOCK_MODEL): void {
    writeFileSync(this.path('dist/runtime/process.js'), `require('fs').writeFileSync(__dirname + '/pid', String(process.pid));\n${program}`);
  }

  /** The mock model answers nothing while it is held. */
  hold(held: boolean): void {
    if (held) writeFileSync(this.path('dist/runtime/held'), '');
    else rmSync(this.path('dist/runtime/held'));
  }

  /** The id of the language model's process, while that runs. */
  get model(): number | undefined {
    const file = this.path('dist/runtime/pid');
    const pid = existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0;
    try {
      return pid && process.kill(pid, 0) ? pid : undefined;
    } catch {
      return undefined;
    }
  }

  resolve(input: string, ...options: string[]) {
    return spawnSync(process.execPath, [this.path('dist/cli.js'), 'resolve', ...options, '-'], { input, encoding: 'utf8' });
  }

  startEditor(options?: EditorOptions): Promise<Editor> {
    return Editor.start({ command: [relative(join(ROOT, 'dist'), this.path('dist/server.js'))], ...options });
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }
}
