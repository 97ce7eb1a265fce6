import {
  type CancellationToken, type Connection, ErrorCodes, ResponseError, type WorkDoneProgressReporter,
} from 'vscode-languageserver/node';

/** The arguments are as the editor sent them, and may be anything. */
export type Command = (given: unknown[], token: CancellationToken, progress: WorkDoneProgressReporter) => Promise<unknown>;

export function answerCommands(connection: Connection, commands: Record<string, Command>): void {
  connection.onExecuteCommand(async ({ command, arguments: given }, token, progress) => {
    if (!Object.hasOwn(commands, command)) throw new ResponseError(ErrorCodes.InvalidParams, `There is no command ${command}.`);
    return await commands[command](given ?? [], token, progress) ?? null;
  });
}
