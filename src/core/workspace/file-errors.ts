import { BylawError, type ErrorType, errorCode } from '../errors.ts';

type Explanation = [type: ErrorType, problem: string, fix: string];

const DENIED: Explanation = ['permission_denied', 'is closed to this user', 'Check its owner and mode.'];
const NOT_A_FOLDER: Explanation = ['not_found', 'has a file where a folder should be', 'Check each part of the path.'];
const NO_ROOM: Explanation = [
  'unavailable',
  'could not be written: the disk is full',
  'Free some space and try again.',
];

const EXPLANATIONS: Record<string, Explanation> = {
  ENOENT: ['not_found', 'does not exist', 'Check the path; a relative one starts at the project root.'],
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EISDIR: ['invalid_argument', 'is a folder', 'Name a file inside it.'],
  ELOOP: ['invalid_file', 'is a loop of symbolic links', 'Remove or repair the link.'],
  ENAMETOOLONG: ['invalid_argument', 'is too long a name', 'Use a shorter path.'],
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: ['permission_denied', 'is on a read-only file system', 'Write somewhere else.'],
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  EIO: ['unavailable', 'could not be reached: the device failed', 'Check the disk or the mount.'],
  EFBIG: ['unavailable', 'could not be written: it would pass the file size limit', 'Raise the limit and try again.'],
};

/** Turns a failed system call into advice. Node's own message would leak the absolute path. */
export function explainFileError(error: unknown, path: string): unknown {
  const explanation = EXPLANATIONS[errorCode(error) ?? ''];
  if (!explanation) return error;
  const [type, problem, fix] = explanation;
  return new BylawError(type, `${path} ${problem}.`, [fix], { file: path });
}

export function notRegularFile(path: string, isFolder: boolean): BylawError {
  return isFolder
    ? new BylawError('invalid_argument', `${path} is a folder.`, ['Name a file inside it.'], { file: path })
    : new BylawError(
        'invalid_file',
        `${path} is not a regular file (it is a pipe, socket or device).`,
        ['Name a regular file.'],
        { file: path },
      );
}
