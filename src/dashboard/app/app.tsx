import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PAGES } from './pages/index.ts';
import { Empty, Header } from './parts/layout.tsx';
import { currentRoute, returnTo, useRoute } from './route.ts';
import { Sidebar } from './sidebar.tsx';
import { link, useFailures, useFeed } from './store.ts';

function Unlock(): VNode {
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    link?.unlock(field.current?.value.trim() ?? '');
  };
  return (
    <>
      <Header title="Token needed">This dashboard was started with BYLAW_TOKEN set. Enter its value.</Header>
      <form class="toolbar" onSubmit={submit}>
        <input ref={field} type="password" aria-label="Token" required pattern="[ -~]+" autocomplete="off" />
        <button type="submit">Open</button>
        <span role="status">{link?.hasToken && 'That is not the token.'}</span>
      </form>
    </>
  );
}

function NoSuchPage(): VNode {
  return (
    <>
      <Header title="Not found" />
      <Empty title="There is no such page">
        Start from the <a href="#/">overview</a>.
      </Empty>
    </>
  );
}

function Failures(): VNode {
  return (
    <>
      {useFailures().map(({ message, suggestions }) => (
        <div key={message} class="notice" data-tone="critical" role="alert">
          <b>{message}</b>
          {suggestions.map((suggestion) => (
            <p key={suggestion}>{suggestion}</p>
          ))}
        </div>
      ))}
    </>
  );
}

export function App(): VNode {
  const { page: path, params } = useRoute();
  const status = useFeed('status')?.value;
  const page = PAGES.find((candidate) => candidate.path === path);
  const View = link?.connection === 'locked' ? Unlock : (page?.View ?? NoSuchPage);
  const main = useRef<HTMLElement>(null);
  const isFirstView = useRef(true);

  useLayoutEffect(() => {
    document.title = [page?.title, status?.name, 'Bylaw'].filter(Boolean).join(' · ');
  }, [page, status?.name]);
  // As after loading a page, the keyboard and a screen reader go on from its top.
  useLayoutEffect(() => {
    if (!isFirstView.current) main.current?.focus({ preventScroll: true });
    isFirstView.current = false;
    if (!currentRoute().params.at) scrollTo(0, 0);
  }, [path, params.id, params.file]);
  useLayoutEffect(() => {
    if (returnTo !== undefined) scrollTo(0, returnTo);
  }, [params]);

  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <Sidebar current={path} status={status} connection={link?.connection} />
      <main ref={main} tabIndex={-1}>
        {link?.connection === 'lost' && (
          <p class="notice" role="alert">
            The server does not answer, so this may be out of date. Start <code>bylaw ui</code> again to reconnect.
          </p>
        )}
        <Failures />
        <View params={params} />
      </main>
    </>
  );
}
