import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { plural } from '../../../core/strings.ts';
import { findingFilter, foldersOf, SEVERITIES, worstFirst } from '../lists.ts';
import { Chips, Choice, NoMatch, Paged, Search } from '../parts/filters.tsx';
import { FindingList } from '../parts/finding.tsx';
import { Empty, Header, Loaded, Notes } from '../parts/layout.tsx';
import { SilentRules } from '../parts/verdict.tsx';
import type { Params } from '../route.ts';
import type { ShownFinding } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { count } from '../words.ts';

function Filtered({ findings, params }: { findings: readonly ShownFinding[]; params: Params }): VNode {
  const sorted = useMemo(() => worstFirst(findings), [findings]);
  const passing = findingFilter(sorted, params);
  const shown = passing();
  return (
    <>
      <div class="toolbar">
        <Search params={params} what="findings" />
        <Chips
          params={params}
          name="severity"
          order={SEVERITIES}
          values={passing('severity').map(({ severity }) => severity)}
        />
        <Choice params={params} name="rule" values={passing('rule').map(({ rule }) => rule)} />
        <Choice params={params} name="folder" values={passing('folder').flatMap(foldersOf)} />
      </div>
      {shown.length === 0 ? (
        <NoMatch page="findings" />
      ) : (
        <Paged params={params} items={shown}>
          {(page) => (
            <div class="card">
              <FindingList findings={page} />
            </div>
          )}
        </Paged>
      )}
    </>
  );
}

function NoFindings({ files, baselined }: { files: number; baselined: number }): VNode {
  if (files === 0)
    return <Empty title="Nothing to review yet">No file here is of a kind that a check or a rule covers.</Empty>;
  if (baselined === 0)
    return <Empty title="No findings">The code keeps every rule and practice that is checked.</Empty>;
  return (
    <Empty title="No new findings" command="bylaw review --no-baseline">
      The baseline holds the older ones. To list them:
    </Empty>
  );
}

export function Findings({ params }: { params: Params }): VNode {
  const answer = useFeed('findings');
  const review = answer?.value;
  return (
    <>
      <Header title="Findings">
        {review && `${plural(review.violations.length, 'finding')} in a review of ${plural(review.files, 'file')}.`}
        {review?.baselined ? ` The baseline holds ${count(review.baselined)} more.` : ''}
      </Header>
      <SilentRules />
      <Loaded answer={answer}>
        {({ violations, skipped, files, baselined }) => (
          <>
            <Notes
              noun="skipped file"
              notes={skipped.map(
                ({ file, reason }) => `Skipped: ${reason.includes(file) ? reason : `${file}. ${reason}`}`,
              )}
            />
            {violations.length > 0 ? (
              <Filtered findings={violations} params={params} />
            ) : (
              <NoFindings files={files} baselined={baselined} />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
