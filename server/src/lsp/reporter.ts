import type { Connection } from 'vscode-languageserver/node';
import { showMessage } from './messages';
import { type Pinned, PinnedNotification, type Status, StatusNotification } from './protocol';

/** Tells the editor things unasked, and never the same twice in a row. */
export class Reporter {
  private lastStatus = '';
  private lastComplaint = '';

  constructor(private readonly connection: Connection) {}

  status(status: Status): void {
    const serialised = JSON.stringify(status);
    if (serialised === this.lastStatus) return;
    this.lastStatus = serialised;
    if (status.state === 'error') this.connection.console.error(`${status.uri}: ${status.message}`);
    void this.connection.sendNotification(StatusNotification, status);
  }

  complain(message: string): void {
    if (message === this.lastComplaint) return;
    this.lastComplaint = message;
    showMessage(this.connection, message);
  }

  pinned(pinned: Pinned): void {
    void this.connection.sendNotification(PinnedNotification, pinned);
  }
}
