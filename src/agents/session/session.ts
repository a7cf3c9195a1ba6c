import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, orElse } from '../../core/errors.ts';
import { sha256 } from '../../core/strings.ts';
import { explainFileError } from '../../core/workspace/file-errors.ts';
import { userFolder } from '../../core/workspace/user-folders.ts';

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** `start` holds the project as the agent found it, `told` what it need not hear twice, and `turn` the rest. */
type Shelf = 'start' | 'told' | 'turn';

/**
 * What the guard remembers of one agent's work on one project, in the person's state folder.
 * Hooks run side by side, so each entry is a file of its own, and nothing needs a lock.
 */
export class Session {
  private readonly sessions: string;
  /** Absent for a sample event, of which nothing is kept. */
  private readonly folder: string | undefined;

  constructor(root: string, id: string | undefined) {
    this.sessions = join(userFolder('state', root), 'sessions');
    this.folder = id === undefined ? undefined : join(this.sessions, sha256(id).slice(0, 16));
  }

  has(shelf: Shelf, key: string): boolean {
    return this.folder !== undefined && existsSync(this.pathOf(shelf, key));
  }

  read(shelf: Shelf, key: string): Buffer | undefined {
    return this.has(shelf, key) ? orElse(() => readFileSync(this.pathOf(shelf, key)), undefined) : undefined;
  }

  write(shelf: Shelf, key: string, content: string | Buffer = ''): void {
    const path = this.pathOf(shelf, key);
    try {
      if (!this.makeShelf(shelf)) return;
      writeFileSync(`${path}.${process.pid}`, content);
      renameSync(`${path}.${process.pid}`, path);
    } catch (error) {
      throw explainFileError(error, "Bylaw's state folder");
    }
  }

  /** Keeps a text for this turn, if it can. No verdict waits on it. */
  note(key: string, text = ''): void {
    orElse(() => this.write('turn', key, text), undefined);
  }

  /** Whether this is the first time for `key`. Where nothing can be kept, every time is. */
  isFirst(shelf: Shelf, key: string): boolean {
    try {
      if (this.makeShelf(shelf)) writeFileSync(this.pathOf(shelf, key), '', { flag: 'wx' });
      return true;
    } catch (error) {
      return errorCode(error) !== 'EEXIST';
    }
  }

  forget(shelf: Shelf, key?: string): void {
    if (!this.folder || !existsSync(this.folder)) return;
    rmSync(key === undefined ? join(this.folder, shelf) : this.pathOf(shelf, key), { recursive: true, force: true });
  }

  /** Clients do not always say when a session ends. */
  forgetOldSessions(): void {
    for (const name of orElse(() => readdirSync(this.sessions), [])) {
      const folder = join(this.sessions, name);
      const age = Date.now() - (statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (age > KEPT_MS && folder !== this.folder) rmSync(folder, { recursive: true, force: true });
    }
  }

  private makeShelf(shelf: Shelf): boolean {
    // It holds pieces of the project's code.
    if (this.folder) mkdirSync(join(this.folder, shelf), { recursive: true, mode: 0o700 });
    return this.folder !== undefined;
  }

  private pathOf(shelf: Shelf, key: string): string {
    return join(this.folder ?? '', shelf, sha256(key).slice(0, 32));
  }
}

/** On the shelf `turn`: the agent is at work, and the shelf `start` shows what it found. */
export const AT_WORK = 'at work';
