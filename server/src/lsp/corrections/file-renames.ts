import type { RenameFilesParams } from 'vscode-languageserver/node';
import { followRename } from '../../project/follow';
import type { ProjectWriter } from './project-writer';
import type { Projects } from './projects';

/** Has each antecedent.json that names a renamed file or folder call it by its new path. */
export async function followFileRenames({ files }: RenameFilesParams, projects: Projects, writer: ProjectWriter): Promise<void> {
  const { convertPathToPattern } = await import('globby');
  // A folder may have taken its own antecedent.json along.
  await projects.reread();
  for (const { oldUri, newUri } of files) {
    await projects.ready(oldUri);
    for (const file of projects.above(oldUri)) {
      const [from, to] = [oldUri, newUri].map((uri) => file.pathOf(uri)).map((path) => path && { path, glob: convertPathToPattern(path) });
      if (!from || !to || followRename(file.project, from, to).length === 0) continue;
      await writer.amend(file, (project) => followRename(project, from, to));
    }
  }
}
