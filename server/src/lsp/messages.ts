import { type Connection, MessageType, ShowMessageNotification } from 'vscode-languageserver/node';
import { literal } from '../base/display';

/** Has the editor show a message, which may hold the user's words and the names of their files. */
export function showMessage(connection: Connection, message: string, type: MessageType = MessageType.Warning): void {
  void connection.sendNotification(ShowMessageNotification.type, { type, message: literal(message) });
}
