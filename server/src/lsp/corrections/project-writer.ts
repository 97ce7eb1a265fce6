import { type ClientCapabilities, type Connection, CreateFile, MessageType } from 'vscode-languageserver/node';
import { writeProject } from '../../host/project';
import type { Amendment } from '../../project/amendments';
import { withChanges } from '../../project/changes';
import { PROJECT_FILE } from '../../project/name';
import { parseProject } from '../../project/parse';
import { showMessage } from '../messages';
import { CORRECTIONS_CAPABILITY, SaveRequest } from './correction-protocol';
import type { ProjectFile } from './project-file';

/** Changes antecedent.json, one amendment at a time, and tells the writer whenever a change is not on disk afterwards. */
export class ProjectWriter {
  private queue = Promise.resolve();

  constructor(private readonly connection: Connection, private readonly client: () => ClientCapabilities) {}

  amend(file: ProjectFile, amendment: Amendment): Promise<void> {
    return this.queue = this.queue.then(() => this.write(file, amendment))
      .catch(({ message }: Error) => this.tell(MessageType.Error, `Antecedent has left ${PROJECT_FILE} as it was. ${message}.`));
  }

  private async write(file: ProjectFile, amendment: Amendment): Promise<void> {
    await file.reread();
    const { folder, uri, current, saved } = file;
    if (current.fault) throw new Error(current.fault.message);
    const amended = parseProject(withChanges(current.text, amendment(current.project)));
    if (amended.fault) throw new Error(amended.fault.message);
    if (amended.text === current.text) return;

    const savesOnRequest = Boolean(this.client().experimental?.[CORRECTIONS_CAPABILITY]);
    if (!folder || !uri) {
      if (!saved) this.tell(MessageType.Info, 'This document is in no open folder on disk, so its corrections last until you close it.');
      file.keep(amended);
    } else if (file.isOpen || savesOnRequest) {
      const hadUnsavedChanges = current.text !== (saved?.text ?? '');
      const creation = saved || file.isOpen ? [] : [CreateFile.create(uri, { ignoreIfExists: true })];
      const edit = { documentChanges: [...creation, file.editTo(amended.text)] };
      const { applied, failureReason } = await this.connection.workspace.applyEdit({ label: 'Correction', edit });
      if (!applied) throw new Error(failureReason ?? 'The editor refused the change');
      const isSaved = savesOnRequest && !hadUnsavedChanges && await this.connection.sendRequest(SaveRequest, { uri }).catch(() => false);
      if (!isSaved) this.tell(MessageType.Warning, `${PROJECT_FILE} has unsaved changes. Save it to keep this one.`);
    } else {
      // Such an editor would hide the edit in an unsaved buffer, and never show that to the server.
      await writeProject(folder, amended.text);
    }
    await file.reread();
  }

  private tell(type: MessageType, message: string): void {
    showMessage(this.connection, message, type);
  }
}
