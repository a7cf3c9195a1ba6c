import type { Workspace } from '../../core/workspace/workspace.ts';
import { githubReport } from './github.ts';
import { gitlabReport } from './gitlab.ts';
import type { Report } from './report.ts';
import { sarifReport } from './sarif.ts';
import { textReport } from './text.ts';

export async function formatReview(
  format: 'text' | 'json' | 'sarif' | 'github' | 'gitlab',
  review: Report,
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
    case 'gitlab':
      return JSON.stringify(gitlabReport(review, workspace), null, 2);
    case 'github':
      return githubReport(review, workspace);
  }
}
