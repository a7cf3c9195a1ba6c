import type { Node } from '../../../core/syntax/tree.ts';
import { argument, calledName, receiver } from './expressions.ts';
import { type PythonFile, perPythonFile } from './file.ts';
import { calleeOf } from './types.ts';

export interface HttpCall {
  call: Node;
  /** Such as `requests.get` or `httpx.AsyncClient.post`. */
  callee: string;
  url: Node | undefined;
}

export const USES_HTTP = /\b(requests|httpx|aiohttp|urllib3|urlopen|urlretrieve)\b/;
const HTTP_VERBS = ['get', 'post', 'put', 'patch', 'delete', 'head', 'options', 'request', 'stream'];
const CLIENT =
  /^(requests(\.(sessions\.)?[Ss]ession)?|httpx(\.(Async)?Client)?|aiohttp(\.ClientSession)?|urllib3(\.PoolManager)?|urllib\.request)\.\w+$/;

/** A client that the application keeps in its state has no visible type. */
function isStoredClient(call: Node): boolean {
  return /\.state\.\w*(client|http|session)\w*$/.test(receiver(call)?.text ?? '');
}

/** The requests that a file sends, through a library's functions or through one of its clients. */
export const httpCalls = perPythonFile((file: PythonFile): HttpCall[] =>
  file.callsNamed(...HTTP_VERBS, 'urlopen', 'urlretrieve').flatMap((call) => {
    const callee = calleeOf(file, call);
    if (!CLIENT.test(callee) && !isStoredClient(call)) return [];
    return [{ call, callee, url: argument(call, 'url', /^(request|stream)$/.test(calledName(call)) ? 1 : 0) }];
  }),
);
