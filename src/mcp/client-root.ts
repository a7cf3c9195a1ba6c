import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { isRecord } from '../core/documents/document.ts';
import { orElse } from '../core/errors.ts';
import { log } from '../core/log.ts';
import { namedRoot, type RootOptions } from '../core/workspace/root.ts';

const ANSWER_TIMEOUT_MS = 5000;

function isLocalFolder(uri: string): boolean {
  return orElse(() => statSync(fileURLToPath(uri)).isDirectory(), false);
}

function firstFolder(roots: readonly { uri: string }[]): string | undefined {
  const root = roots.find(({ uri }) => isLocalFolder(uri));
  return root && fileURLToPath(root.uri);
}

/**
 * The folder that a client has open. Until the protocol of 2026 the server asks for it once;
 * from then on it answers a request with the question, and the client repeats the request with its roots.
 */
export class ClientRoot {
  private readonly server: Server;
  private readonly isModern: boolean;
  private readonly isWanted: boolean;
  private known: Promise<string | undefined> | undefined;

  constructor(server: Server, era: 'legacy' | 'modern', options: RootOptions & { trustsClientRoot: boolean }) {
    this.server = server;
    this.isModern = era === 'modern';
    this.isWanted = options.trustsClientRoot && namedRoot(options) === undefined;
    server.setNotificationHandler('notifications/roots/list_changed', () => {
      this.known = undefined;
    });
  }

  /** What to answer instead of the request, if the client must first be asked for its roots. */
  question({ mcpReq }: ServerContext): InputRequiredResult | undefined {
    const envelope: Record<string, unknown> = { ...mcpReq.envelope };
    const capabilities = envelope[CLIENT_CAPABILITIES_META_KEY];
    const canAnswer = this.isModern && isRecord(capabilities) && capabilities.roots !== undefined;
    if (!this.isWanted || !canAnswer || mcpReq.inputResponses !== undefined) return undefined;
    return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
  }

  async folder({ mcpReq }: ServerContext): Promise<string | undefined> {
    if (!this.isWanted) return undefined;
    const answer = inputResponse(mcpReq.inputResponses, 'roots');
    if (answer.kind === 'roots') this.known = Promise.resolve(firstFolder(answer.roots));
    if (!this.isModern) this.known ??= this.ask();
    return this.known;
  }

  private async ask(): Promise<string | undefined> {
    if (!this.server.getClientCapabilities()?.roots) return undefined;
    try {
      return firstFolder((await this.server.listRoots(undefined, { timeout: ANSWER_TIMEOUT_MS })).roots);
    } catch (error) {
      log('warning', `the client did not list its roots, so the working folder is used: ${error}`);
      return undefined;
    }
  }
}
