import { existsSync, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { BylawError, isNotFound } from '../errors.ts';
import type { LimitName } from '../limits.ts';
import { abbreviate } from '../strings.ts';
import { writeAtomically } from './durable.ts';
import { encodeText, UTF8 } from './encoding.ts';
import { explainFileError, notRegularFile } from './file-errors.ts';
import { withLock } from './lock.ts';
import { isInside, projectPath, realPath } from './paths.ts';
import { refuseProtectedPath } from './protected-paths.ts';
import { readTextFile, type TextFile, textFileOf } from './text-file.ts';

/** By project path, the bytes that stand in for a file, or null for one that is not there. */
export type Overlay = ReadonlyMap<string, Buffer | null>;

/** What one request has seen of the disk. */
interface Moment {
  /** Files are held weakly, so that a large project is never all in memory. */
  files: Map<string, WeakRef<TextFile>>;
  /** Files that must not be collected, and how many more characters of them may be. */
  held?: { files: TextFile[]; room: number };
}

interface WorkspaceOptions {
  moment?: Moment;
  overlay?: Overlay;
  root: string;
  allowed?: readonly string[];
  isProject?: boolean;
  /** Hears the absolute path of each file just before it is read or looked for. */
  onLook?: (absolute: string) => void;
}

/**
 * A project's files, confined to its root and the folders that the operator allowed.
 * Methods take and give project paths: relative to the root with `/`, or absolute in another allowed folder.
 */
export class Workspace {
  /** Absolute, with links resolved. */
  readonly root: string;
  readonly allowed: readonly string[];
  /** False when Bylaw started in `/` or the home folder and nobody named a root. */
  readonly isProject: boolean;
  readonly overlay: Overlay | undefined;
  readonly moment: Moment | undefined;
  private readonly decoded = new Map<string, TextFile>();
  readonly onLook: WorkspaceOptions['onLook'];

  constructor({ root, allowed = [], isProject = true, onLook, overlay, moment }: WorkspaceOptions) {
    this.moment = moment;
    this.root = root;
    this.allowed = allowed;
    this.isProject = isProject;
    this.onLook = onLook;
    this.overlay = overlay;
  }

  /** Every folder that paths may lead into. */
  get roots(): string[] {
    return this.isProject ? [this.root, ...this.allowed] : [...this.allowed];
  }

  /** The root and the allowed folders above it. What one of them protects stays so in a project inside it. */
  get enclosingRoots(): string[] {
    return [this.root, ...this.allowed.filter((folder) => isInside(folder, this.root))];
  }

  /** The absolute path that `path` leads to after links are resolved. Throws if that is outside the roots. */
  locate(path: string): string {
    if (path.includes('\0')) {
      throw new BylawError('invalid_argument', 'A path cannot hold a NUL character.', ['Remove it from the path.']);
    }
    const given = resolve(this.root, path);
    let real = given;
    try {
      real = realPath(given);
    } catch (error) {
      if (this.contains(given)) throw explainFileError(error, abbreviate(this.name(given), 200));
    }
    if (this.contains(real)) return real;
    throw this.outsideError(given);
  }

  /** The project path of an absolute path. */
  name(absolute: string): string {
    return projectPath(this.root, absolute);
  }

  /** The same permissions, rooted in a folder inside them. */
  within(folder: string): Workspace {
    const root = this.locate(folder);
    if (this.stat(folder)?.isDirectory()) {
      return root === this.root ? this : new Workspace({ root, allowed: this.roots });
    }
    throw new BylawError('not_found', `${this.name(root)} is not a folder.`, ['Name the folder of a project.']);
  }

  /** The project with files laid over it, as it is in the index or was in a commit. Reads and listings follow; writes do not. */
  showing(overlay: Overlay): Workspace {
    return this.with({ overlay: new Map([...(this.overlay ?? []), ...overlay]) });
  }

  /** The project for one piece of work that only reads: it looks at the listing, and at each file, once. */
  asOfNow(): Workspace {
    return this.moment ? this : this.with({ moment: { files: new Map() } });
  }

  /**
   * The same, for work that goes over all files many times. Each pass would push out of the reader's cache what the
   * next one needs first, so this holds on to the files, up to so many characters.
   */
  holding(room: number): Workspace {
    return this.with({ moment: { files: new Map(), held: { files: [], room } } });
  }

  with(changes: Partial<WorkspaceOptions>): Workspace {
    const { root, allowed, isProject, onLook, overlay, moment } = this;
    return new Workspace({ root, allowed, isProject, onLook, overlay, moment, ...changes });
  }

  exists(path: string): boolean {
    return this.overlay?.has(path) ? this.overlay.get(path) !== null : existsSync(resolve(this.root, path));
  }

  stat(path: string): Stats | undefined {
    const absolute = this.locate(path);
    this.onLook?.(resolve(this.root, path));
    return existsSync(absolute) ? statSync(absolute) : undefined;
  }

  read(path: string, sizeLimit?: LimitName): TextFile {
    const laid = this.overlay?.get(path);
    if (laid === null) throw new BylawError('not_found', `${path} does not exist.`, ['Check the path.']);
    if (!laid) return sizeLimit ? this.readSaved(path, sizeLimit) : this.readOnce(path);
    const file = this.decoded.get(path) ?? textFileOf(laid, path, sizeLimit);
    this.decoded.set(path, file);
    return file;
  }

  private readOnce(path: string): TextFile {
    const seen = this.moment?.files.get(path)?.deref();
    if (seen) return seen;
    const file = this.readSaved(path);
    this.moment?.files.set(path, new WeakRef(file));
    const held = this.moment?.held;
    if (held && file.text.length <= held.room) {
      held.files.push(file);
      held.room -= file.text.length;
    }
    return file;
  }

  private readSaved(path: string, sizeLimit?: LimitName): TextFile {
    const absolute = this.locate(path);
    this.onLook?.(resolve(this.root, path));
    return readTextFile(absolute, path, sizeLimit);
  }

  /** For Bylaw's optional files, which are also absent when there is no project. */
  readIfPresent(path: string, sizeLimit?: LimitName): TextFile | undefined {
    if (!this.isProject) return undefined;
    const given = resolve(this.root, path);
    this.onLook?.(given);
    if (!this.exists(path)) return undefined;
    try {
      return this.read(path, sizeLimit);
    } catch (error) {
      if (isNotFound(error)) return undefined;
      throw error;
    }
  }

  /** Runs `work` with the absolute path of a file that may be written, under that file's lock. */
  async lock<Result>(path: string, work: (absolute: string) => Promise<Result>): Promise<Result> {
    const absolute = this.locate(path);
    const stats = this.stat(path);
    if (stats && !stats.isFile()) throw notRegularFile(path, stats.isDirectory());
    for (const root of this.enclosingRoots) await refuseProtectedPath(root, [resolve(this.root, path), absolute], path);
    try {
      return await withLock(absolute, () => work(absolute));
    } catch (error) {
      throw explainFileError(error, path);
    }
  }

  /**
   * Reads, changes and durably replaces a text file under one lock, keeping its encoding and mode.
   * `change` gets nothing for a new file, and returns nothing to leave the file alone. Resolves to whether it wrote.
   */
  async update(
    path: string,
    change: (current: TextFile | undefined) => string | undefined | Promise<string | undefined>,
  ): Promise<boolean> {
    return this.lock(path, async (absolute) => {
      const current = existsSync(absolute) ? this.readSaved(path, 'readBytes') : undefined;
      const text = await change(current);
      if (text === undefined || text === current?.text) return false;
      this.moment?.files.delete(path);
      const encoding = current?.encoding ?? UTF8;
      await writeAtomically(absolute, encodeText(encoding.bom ? text.replace(/^\ufeff/, '') : text, encoding, path));
      return true;
    });
  }

  private contains(absolute: string): boolean {
    return this.roots.some((root) => isInside(root, absolute));
  }

  private outsideError(given: string): BylawError {
    if (!this.isProject) {
      return new BylawError('permission_denied', 'Bylaw was started outside any project, so it needs --root.', [
        'Start it with --root DIR, or set PROJECT_PATH.',
      ]);
    }
    const message = this.contains(given)
      ? `${this.name(given)} is a link that leads outside the project root.`
      : 'The path is outside the project root.';
    return new BylawError('permission_denied', message, [
      'Use a path inside the project, or start Bylaw with --allow-path DIR.',
    ]);
  }
}
