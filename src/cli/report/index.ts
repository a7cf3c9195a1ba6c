import type { Workspace } from '../../core/workspace/workspace.ts';
import type { ProjectReview } from '../../features/review/project/review-project.ts';
import { githubReport } from './github.ts';
import { sarifReport } from './sarif.ts';
import { textReport } from './text.ts';

export async function formatReview(
  format: 'text' | 'json' | 'sarif' | 'github',
  review: ProjectReview,
  workspace: Workspace,
  { staged = false }: { staged?: boolean },
): Promise<string> {
  switch (format) {
    case 'text':
      return textReport(review, workspace, staged);
    case 'json':
      return JSON.stringify(review, null, 2);
    case 'sarif':
      return JSON.stringify(sarifReport(review, workspace), null, 2);
    case 'github':
      return githubReport(review, workspace);
  }
}
