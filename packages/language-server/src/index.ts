import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { Server } from './server.js';

export { RESTORE_BLOCKS, UPDATE_ALL_TABLES, UPDATE_TABLES } from './commands.js';
export type { Server };

/** Starts a server on two streams, for an editor that runs it in its own process. */
export function startServer(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Server {
  // Wrap the streams, because if it is given them directly the library exits the whole process when they close.
  return new Server(createConnection(new StreamMessageReader(input), new StreamMessageWriter(output)));
}
