import type { Answer, Feed } from '../feeds.ts';

export type Connection = 'connecting' | 'live' | 'lost' | 'locked';

const TOKEN_KEY = 'bylaw-token';
const RETRY_MS = 2000;

/** Keeps the feeds that are on screen up to date with the server. */
export class ServerLink {
  connection: Connection = 'connecting';
  readonly answers: Partial<Record<Feed, Answer>> = {};
  private readonly etags = new Map<Feed, string>();
  /** The feeds that are being read, and whether each has changed again meanwhile. */
  private readonly reading = new Map<Feed, boolean>();
  private readonly retries = new Map<Feed, number>();
  private readonly onChange: () => void;
  private feeds: readonly Feed[] = [];
  private stream?: AbortController;

  constructor(onChange: () => void) {
    this.onChange = onChange;
    document.addEventListener('visibilitychange', () => this.follow(this.feeds));
  }

  get hasToken(): boolean {
    return sessionStorage.getItem(TOKEN_KEY) !== null;
  }

  unlock(token: string): void {
    sessionStorage.setItem(TOKEN_KEY, token);
    this.setConnection('connecting');
    this.follow(this.feeds);
  }

  follow(feeds: readonly Feed[]): void {
    this.feeds = feeds;
    for (const feed of feeds) if (!this.answers[feed]) void this.read(feed);
    this.listenAnew();
  }

  private setConnection(connection: Connection): void {
    if (connection === this.connection) return;
    this.connection = connection;
    this.onChange();
  }

  private ask(path: string, headers: Record<string, string>, signal?: AbortSignal): Promise<Response> {
    const token = sessionStorage.getItem(TOKEN_KEY);
    return fetch(path, { signal, headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) } });
  }

  private async read(feed: Feed): Promise<void> {
    if (this.reading.has(feed)) return void this.reading.set(feed, true);
    this.reading.set(feed, false);
    try {
      const response = await this.ask(`feeds/${feed}`, { 'if-none-match': this.etags.get(feed) ?? '' });
      if (response.status === 200) this.accept(feed, await response.json(), response.headers.get('etag') ?? '');
    } catch {
      // The stream is lost too, and names every feed when it is back.
    }
    const isOutdated = this.reading.get(feed);
    this.reading.delete(feed);
    if (isOutdated) await this.read(feed);
  }

  private accept(feed: Feed, answer: Answer, etag: string): void {
    this.answers[feed] = answer;
    this.etags.set(feed, etag);
    this.onChange();
    clearTimeout(this.retries.get(feed));
    // The server tells of no change from one error to another of its kind.
    const retry = (): unknown => this.feeds.includes(feed) && !document.hidden && this.read(feed);
    if (answer.error) this.retries.set(feed, window.setTimeout(retry, RETRY_MS));
    // Its watch may never have seen this version, and would then miss an undo. A new watch starts from it.
    else this.listenAnew();
  }

  private listenAnew(): void {
    this.stream?.abort();
    // A browser allows six connections to a server, so a hidden tab gives up its own.
    if (document.hidden) return;
    this.stream = new AbortController();
    void this.listen(this.stream.signal);
  }

  /** `EventSource` cannot send a token. */
  private async listen(signal: AbortSignal): Promise<void> {
    try {
      const response = await this.ask(`changes?${this.feeds.map((feed) => `feed=${feed}`).join('&')}`, {}, signal);
      if (response.status === 401) return this.setConnection('locked');
      if (response.ok && response.body) await this.readChanges(response.body);
    } catch {
      // Whatever ended the stream, the cure is to open another.
    }
    if (signal.aborted) return;
    this.setConnection('lost');
    setTimeout(() => this.listen(signal), RETRY_MS);
  }

  private async readChanges(body: NonNullable<Response['body']>): Promise<void> {
    this.setConnection('live');
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + chunk.value).split('\n');
      unfinished = lines.pop() ?? '';
      for (const feed of this.feeds) if (lines.includes(`data: ${feed}`)) void this.read(feed);
    }
  }
}
