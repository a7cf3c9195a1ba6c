import type { Node } from '../../../core/syntax/tree.ts';
import { addArgument, quote } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import { argument, hasSplat } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { httpCalls } from '../semantic/http.ts';

/** Other clients that wait forever by default, with the position of their timeout. */
const CLIENTS = new Map<string, number | undefined>([
  ['smtplib.SMTP', 3],
  ['smtplib.SMTP_SSL', undefined],
  ['imaplib.IMAP4', 2],
  ['imaplib.IMAP4_SSL', undefined],
  ['poplib.POP3', 2],
  ['ftplib.FTP', 4],
  ['http.client.HTTPConnection', 2],
  ['http.client.HTTPSConnection', undefined],
  ['socket.create_connection', 1],
]);

function* otherClients(file: PythonFile): Generator<Hit> {
  for (const call of file.callsTo(...CLIENTS.keys())) {
    if (hasSplat(call) || argument(call, 'timeout', CLIENTS.get(file.callee(call)))) continue;
    yield {
      at: call,
      issue: `${quote(call.field('function'))} has no timeout, so a stalled server blocks it forever.`,
      advice: 'Pass `timeout=`, in seconds.',
      rewrite: { description: 'Add a timeout', edits: [addArgument(call, 'timeout=10')] },
    };
  }
}

/** A session that an object keeps can be given its timeout anywhere, by an adapter or by a patch. */
function mayBeConfigured(file: PythonFile, call: Node): boolean {
  return call.text.startsWith('self.') && /\.mount\(|\.timeout = /.test(file.text);
}

/** Ruff sees the functions of `requests`, but not a session's methods or `urlopen`. */
export const requestWithoutTimeout: Rule = {
  name: 'request-without-timeout',
  *check(file) {
    // An adapter, or the socket module, can set a timeout for every request.
    if (/setdefaulttimeout|Timeout\w*Adapter/.test(file.text)) return;
    yield* otherClients(file);
    for (const { call, callee } of httpCalls(file)) {
      const isUrlopen = callee === 'urllib.request.urlopen';
      if (!isUrlopen && !/^requests\.(sessions\.)?[Ss]ession\./.test(callee)) continue;
      if (hasSplat(call) || argument(call, 'timeout', isUrlopen ? 2 : undefined)) continue;
      yield {
        at: call,
        issue: `${quote(call.field('function'))} has no timeout, so a stalled server blocks it forever.`,
        // Outside any function, it runs once in a script.
        severity:
          file.isPasted || (file.scopeOf(call).parent && !mayBeConfigured(file, call)) ? undefined : 'nice-to-have',
        rewrite: { description: 'Add a timeout', edits: [addArgument(call, 'timeout=10')] },
      };
    }
  },
};
