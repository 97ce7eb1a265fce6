import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/paths';
import { VECTOR } from '../../server/src/engines/ranker/network';
import { Editor, type EditorOptions } from './editor';
import { Folder } from './folder';

const MOCK_MODEL = `
  process.on('message', function answer({ id, window }) {
    if (require('fs').existsSync(__dirname + '/held')) setTimeout(answer, 20, { id, window });
    else process.send({ id, vectors: new Float32Array(window.pointers.length / 3 * ${VECTOR}) });
  });
  process.on('disconnect', () => process.exit());`;

const MODEL = 'dist/runtime/process.js';
const HELD = 'dist/runtime/held';
const PID = 'dist/runtime/pid';

/** A fresh copy of the built package for each test, to watch and to spoil. */
export class Installation extends Folder {
  constructor() {
    super();
    setup(() => {
      for (const name of ['package.json', 'dist', 'server/models']) cpSync(join(ROOT, name), this.pathOf(name), { recursive: true });
      this.replaceModel(this.read(MODEL));
    });
  }

  /** Has the language model's process run another program. */
  replaceModel(program = MOCK_MODEL): void {
    this.save({ [MODEL]: `require('fs').writeFileSync(__dirname + '/pid', String(process.pid));\n${program}` });
  }

  /** The mock model answers nothing while it is held. */
  hold(held: boolean): void {
    if (held) this.save({ [HELD]: '' });
    else rmSync(this.pathOf(HELD));
  }

  /** The id of the language model's process, while that runs. */
  get model(): number | undefined {
    const pid = existsSync(this.pathOf(PID)) ? Number(this.read(PID)) : 0;
    try {
      return pid && process.kill(pid, 0) ? pid : undefined;
    } catch {
      return undefined;
    }
  }

  resolve(input: string, ...options: string[]) {
    return spawnSync(process.execPath, [this.pathOf('dist/cli.js'), 'resolve', ...options, '-'], { input, encoding: 'utf8' });
  }

  startEditor(options?: EditorOptions): Promise<Editor> {
    return Editor.start({ command: [this.pathOf('dist/server.js')], ...options });
  }
}
