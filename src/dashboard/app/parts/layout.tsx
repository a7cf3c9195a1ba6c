import type { ComponentChildren, VNode } from 'preact';
import { plural } from '../../../core/strings.ts';
import type { Answer } from '../../feeds.ts';
import { link } from '../store.ts';
import { count, label } from '../words.ts';
import { Message } from './markdown.tsx';

interface Titled {
  title: string;
  children?: ComponentChildren;
}

export function Header({ title, children }: Titled): VNode {
  return (
    <div class="header">
      <h1>
        <Message text={title} />
      </h1>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Card({ title, aside, children }: Titled & { aside?: ComponentChildren }): VNode {
  return (
    <section class="card">
      <div class="card-title">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Empty({ title, command, children }: Titled & { command?: string }): VNode {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{children}</p>
      {command && <kbd>{command}</kbd>}
    </div>
  );
}

/** The styles give each status and severity its colour by name. */
export function Badge({ tone, children }: { tone: string; children?: ComponentChildren }): VNode {
  return (
    <span class="badge" data-tone={tone}>
      {children ?? label(tone)}
    </span>
  );
}

/** A bar in parts, with a legend of those that are not empty. */
export function Shares({ parts }: { parts: Readonly<Record<string, number>> }): VNode {
  const present = Object.entries(parts).filter(([, size]) => size > 0);
  return (
    <div class="shares">
      <div class="bar">
        {present.map(([tone, size]) => (
          <i key={tone} data-tone={tone} style={{ flexGrow: size }} />
        ))}
      </div>
      {present.map(([tone, size]) => (
        <span key={tone} data-tone={tone}>
          <i class="dot" /> {count(size)} {label(tone).toLowerCase()}
        </span>
      ))}
    </div>
  );
}

const MOST_NOTES = 100;
const LONGEST_OPEN_NOTE = 240;

/** What is wrong beside a page's content, folded away unless it is one short note. */
export function Notes({ noun, notes = [] }: { noun: string; notes?: readonly string[] }): VNode | null {
  const [first, second] = notes;
  if (!first) return null;
  if (!second && first.length <= LONGEST_OPEN_NOTE) return <p class="notice">{first}</p>;
  return (
    <details class="notice">
      <summary>{plural(notes.length, noun)}</summary>
      {notes.slice(0, MOST_NOTES).map((note) => (
        <p key={note}>{note}</p>
      ))}
      {notes.length > MOST_NOTES && <p>And {count(notes.length - MOST_NOTES)} more.</p>}
    </details>
  );
}

interface LoadedProps<Value> {
  answer: Answer<Value> | undefined;
  children(value: Value): ComponentChildren;
}

/** A feed's content with its warnings, or else why there is none. Its error stands at the top of the page. */
export function Loaded<Value extends { warnings?: string[] }>({ answer, children }: LoadedProps<Value>): VNode {
  if (!answer)
    return (
      <p class="loading" role="status">
        {link?.connection === 'lost' ? 'This page was not read before the server stopped.' : 'Reading the project…'}
      </p>
    );
  if (answer.error) return <p class="loading">This cannot be shown until the error above is mended.</p>;
  return (
    <>
      <Notes noun="warning" notes={answer.value.warnings} />
      {children(answer.value)}
    </>
  );
}
