import { groupBy } from '../core/strings.ts';
import { projectFiles } from '../core/workspace/project-files.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import { review } from '../features/review/review.ts';
import { unsavedScope } from '../features/review/unsaved.ts';
import { importLanguageOf } from '../languages/index.ts';

/** Reviews a file in the project's main language, so that the first edit finds the rules read and an analyser started. */
export async function warmUp(workspace: Workspace): Promise<void> {
  const { files } = await projectFiles({ workspace });
  const [main = []] = [...groupBy([...files].filter(importLanguageOf), importLanguageOf).values()].sort(
    (a, b) => b.length - a.length,
  );
  const path = main[main.length >> 1];
  if (path) await review(unsavedScope(workspace, path, workspace.read(path).text, {}));
}
