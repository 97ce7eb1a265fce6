import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/paths';
import { NATIVE_LIBRARIES, nativeFiles } from '../../scripts/runtimes';
import { Project, withTarball } from './project';

const STORY = 'Maria thanked Tom when she left.';

const PROGRAM = `
  import { type Entity, resolve } from 'antecedent';
  const entities: Entity[] = await resolve('${STORY}');
  console.log(entities[0].mentions.map((mention) => mention.text).join());`;

/** Git gives the last commit, whatever the working tree holds. `npm ci` has cached all that its build needs. */
function withRepository(): Project {
  const project = new Project();
  project.run('npm', 'install', '--offline', `git+${pathToFileURL(ROOT)}`);
  return project;
}

for (const [source, install] of [['its tarball', withTarball], ['a Git address', withRepository]] as const) {
  suite(`The package, installed from ${source}`, () => {
    let project: Project;
    suiteSetup(() => {
      project = install();
    });

    test('has a command that resolves a file with the default engine', () => {
      assert.match(project.run('antecedent', 'resolve', project.save('story.txt', STORY)), /she \[→ Maria\]/);
    });

    test('has a library with types', () => {
      const tsc = join(ROOT, 'node_modules', '@typescript', 'native', 'bin', 'tsc');
      project.run(process.execPath, tsc, '--strict', '--module', 'nodenext', project.save('program.mts', PROGRAM));
      assert.equal(project.run(process.execPath, 'program.mjs'), 'Maria,she\n');
    });

    test('brings the native runtime of every platform, and no other package', () => {
      const modules = join(project.folder, 'node_modules');
      const files = Object.keys(NATIVE_LIBRARIES).flatMap(nativeFiles);
      assert.deepEqual(files.filter((file) => !existsSync(join(modules, 'antecedent', 'dist', file))), []);
      assert.deepEqual(readdirSync(modules).filter((name) => !name.startsWith('.')), ['antecedent']);
    });
  });
}
