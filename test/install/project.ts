import assert from 'node:assert/strict';
import { spawnSync } from 'cross-spawn';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ROOT } from '../../scripts/paths';
import { once } from '../../server/src/base/once';

/** A user's own project, outside the checkout. It goes when this process ends. */
export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), 'antecedent café '));

  constructor() {
    process.on('exit', () => rmSync(this.folder, { recursive: true, maxRetries: 5 }));
    this.save('package.json', '{}');
  }

  save(name: string, content: string): string {
    writeFileSync(join(this.folder, name), content);
    return name;
  }

  /** The standard output of a program that must succeed. The project's own commands come first on the PATH. */
  run(command: string, ...args: string[]): string {
    const env = { ...process.env, PATH: join(this.folder, 'node_modules', '.bin') + delimiter + process.env.PATH };
    const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: this.folder, env, encoding: 'utf8' });
    assert.equal(status, 0, error ?? stdout + stderr);
    return stdout;
  }
}

export const withTarball = once(() => {
  const project = new Project();
  const tarball = project.run('npm', 'pack', '--silent', ROOT).trim();
  project.run('npm', 'install', '--offline', `./${tarball}`);
  return project;
});
