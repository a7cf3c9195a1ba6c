import type { VNode } from 'preact';
import { plural } from '../../../core/strings.ts';
import type { ProjectStatus } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { count, label } from '../words.ts';
import { Badge, Card } from './layout.tsx';

const MOST_LANGUAGES = 6;

function Meter({ name, percent, text }: { name: string; percent: number | null; text: string }): VNode {
  return (
    <div class="meter">
      <span>{name}</span>
      <div class="bar">{percent !== null && <i style={{ width: `${percent}%` }} />}</div>
      <span class={percent === null ? 'muted' : undefined}>{text}</span>
    </div>
  );
}

export function Scores({ scores: { overall, ...parts } }: Pick<ProjectStatus, 'scores'>): VNode {
  return (
    <Card title="Scores" aside={overall !== null && `${Math.round(overall)} of 100 overall`}>
      <div class="padded">
        {Object.entries(parts).map(([name, score]) => (
          <Meter
            key={name}
            name={label(name)}
            percent={score}
            text={score === null ? 'unknown' : `${Math.round(score)}`}
          />
        ))}
        <small>
          A score is unknown where the project has nothing to measure it by. <code>bylaw call smart_score</code> gives
          the formulas.
        </small>
      </div>
    </Card>
  );
}

export function MakeUp({ code }: Pick<ProjectStatus, 'code'>): VNode {
  const { technologies = [], hotspots = [] } = useFeed('report')?.value ?? {};
  return (
    <>
      <Card title="Stack">
        <div class="padded">
          {code.languages.slice(0, MOST_LANGUAGES).map(({ name, percent }) => (
            <Meter key={name} name={name} percent={percent} text={percent < 1 ? '<1%' : `${Math.round(percent)}%`} />
          ))}
          <div class="tags">
            {technologies.map(({ name }) => (
              <Badge key={name} tone="plain">
                {name}
              </Badge>
            ))}
          </div>
        </div>
      </Card>
      {hotspots.length > 0 && (
        <Card title="Hotspots" aside="Complex, and often changed">
          <div class="rows">
            {hotspots.slice(0, 4).map(({ file, commits, complexity }) => (
              <div key={file} class="row">
                <span>
                  <span class="path">{file}</span>
                  <small>
                    {plural(commits, 'recent commit')}, complexity {count(complexity)}
                  </small>
                </span>
              </div>
            ))}
          </div>
        </Card>
      )}
    </>
  );
}
