import { type ClientCapabilities, type Connection, CreateFile, MessageType } from 'vscode-languageserver/node';
import { writeProject } from '../../host/project';
import type { Amendment } from '../../project/amendments';
import { withChanges } from '../../project/changes';
import { PROJECT_FILE } from '../../project/name';
import { parseProject } from '../../project/parse';
import { showMessage } from '../messages';
import { CORRECTIONS_CAPABILITY, SaveRequest } from './correction-protocol';
import type { ProjectFile } from './project-file';

const FLEETING = 'This document is in no open folder on disk, so its corrections last until you close it.';

/** Changes antecedent.json, one amendment at a time, and tells the writer whenever a change is not on disk afterwards. */
export class ProjectWriter {
  private queue = Promise.resolve();

  constructor(private readonly connection: Connection, private readonly client: () => ClientCapabilities) {}

  /** Whether the editor is ours, and so asks questions and saves on request. */
  get isAssisted(): boolean {
    return Boolean(this.client().experimental?.[CORRECTIONS_CAPABILITY]);
  }

  /** Another editor may keep an edit to the file in an unsaved buffer, and never show that to the server. */
  seesAllOf(file: ProjectFile): boolean {
    return !file.folder || file.isOpen || this.isAssisted;
  }

  amend(file: ProjectFile, amendment: Amendment): Promise<void> {
    return this.queue = this.queue.then(() => this.write(file, amendment)).catch(({ message }: Error) => {
      showMessage(this.connection, `Antecedent has left ${PROJECT_FILE} as it was. ${message}.`, MessageType.Error);
    });
  }

  private async write(file: ProjectFile, amendment: Amendment): Promise<void> {
    await file.reread();
    const { folder, current } = file;
    if (current.fault) throw new Error(current.fault.message);
    const amended = parseProject(withChanges(current.text, amendment(current.project)));
    if (amended.fault) throw new Error(amended.fault.message);
    if (amended.text === current.text) return;

    if (!folder) {
      if (!file.exists) showMessage(this.connection, FLEETING, MessageType.Info);
      file.keep(amended);
    } else if (this.seesAllOf(file)) {
      await this.writeInEditor(file, amended.text);
    } else {
      await writeProject(folder, amended.text);
    }
    await file.reread();
  }

  private async writeInEditor(file: ProjectFile, text: string): Promise<void> {
    const { document: { uri }, current, saved, isOpen } = file;
    const hadUnsavedChanges = current.text !== (saved?.text ?? '');
    const creation = saved || isOpen ? [] : [CreateFile.create(uri, { ignoreIfExists: true })];
    const edit = { documentChanges: [...creation, file.editTo(text)] };
    const { applied, failureReason } = await this.connection.workspace.applyEdit({ label: 'Correction', edit });
    if (!applied) throw new Error(failureReason ?? 'The editor refused the change');
    const isSaved = this.isAssisted && !hadUnsavedChanges && await this.connection.sendRequest(SaveRequest, { uri }).catch(() => false);
    if (!isSaved) showMessage(this.connection, `${PROJECT_FILE} has unsaved changes. Save it to keep this one.`);
  }
}
