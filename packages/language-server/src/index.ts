import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { type Server, serve } from './server.js';

export { UPDATE_TABLES } from './actions.js';
export type { Server };

/** Starts a server on two streams, for an editor that runs it in its own process. */
export function startServer(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Server {
  // With streams themselves, the library would end the whole process when they close.
  return serve(createConnection(new StreamMessageReader(input), new StreamMessageWriter(output)));
}
