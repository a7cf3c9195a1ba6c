import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PAGES } from './pages/index.ts';
import { Icon } from './parts/icon.tsx';
import { href } from './route.ts';
import type { Connection } from './server-link.ts';
import type { ProjectStatus } from './shapes.ts';
import { snapshot } from './store.ts';
import { count, label } from './words.ts';

const THEME_KEY = 'bylaw-theme';

/** A browser may refuse storage to a file or a frame, and the choice then lasts until the page is closed. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

function ThemeSwitch(): VNode {
  const [chosen, setChosen] = useState(() => withStorage((storage) => storage.getItem(THEME_KEY)) ?? '');
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen;
  }, [chosen]);
  const flip = (): void => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const other = (chosen || system) === 'dark' ? 'light' : 'dark';
    const next = other === system ? '' : other;
    withStorage((storage) => storage.setItem(THEME_KEY, next));
    setChosen(next);
  };
  return (
    <button type="button" class="quiet" aria-label="Switch between light and dark" title="Light or dark" onClick={flip}>
      <Icon name="theme" />
    </button>
  );
}

function Freshness({ connection = 'connecting' }: { connection?: Connection }): VNode {
  if (snapshot) {
    const time = new Date(snapshot.exported).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    return <span>Exported {time}</span>;
  }
  return (
    <span role="status" data-tone={connection}>
      <i class="dot" /> {connection === 'lost' ? 'Offline' : label(connection)}
    </span>
  );
}

interface Props {
  current: string;
  status?: ProjectStatus;
  connection?: Connection;
}

export function Sidebar({ current, status, connection }: Props): VNode {
  return (
    <header class="sidebar">
      <a class="brand" href="#/">
        <Icon name="bylaw" />
        <span>
          <b>Bylaw</b>
          <small>{status?.name ?? '\u00a0'}</small>
        </span>
      </a>
      <nav aria-label="Pages">
        {PAGES.map(({ path, title, icon, tally }) => {
          const number = status && tally?.(status);
          return (
            <a key={path} href={href(path)} aria-current={path === current ? 'page' : undefined}>
              <Icon name={icon} />
              {title}
              {number ? <small>{count(number)}</small> : null}
            </a>
          );
        })}
      </nav>
      <div class="freshness">
        <Freshness connection={connection} />
        <ThemeSwitch />
      </div>
    </header>
  );
}
