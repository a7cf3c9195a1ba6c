import type { Socket } from 'node:net';

/** What the resident takes on, so that it does what the caller would have done. */
export interface Surroundings {
  cwd: string;
  env: NodeJS.ProcessEnv;
  isTTY: { stdout: boolean; stderr: boolean };
}

export type Work =
  | { kind: 'command'; args: string[]; input: string }
  /** An editor's text of a file. */
  | { kind: 'buffer'; path: string; text: string };

export type Request = { kind: 'status' } | { kind: 'stop' } | (Work & Surroundings);

export interface Printed {
  stdout: string;
  stderr: string;
}

/** An empty message says that the resident is alive. One that ends without an answer leaves the work to the caller. */
export interface Message {
  progress?: string;
  answer?: Printed & { value: unknown };
}

export interface Status {
  pid: number;
  root: string;
  version: string;
  startedAt: string;
  /** How many requests it has worked on. */
  requests: number;
  /** With its analysers. */
  memoryBytes: number;
}

export function send(socket: Socket, message: Request | Message): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

/** Hears each line of JSON. The caller starts for every edit, and loading readline would cost it more than this. */
export function receive<Value>(socket: Socket, hear: (value: Value) => void): void {
  let started = '';
  socket.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = started + lines[0];
    started = lines.pop() ?? '';
    try {
      for (const line of lines) hear(JSON.parse(line));
    } catch {
      socket.destroy();
    }
  });
}
