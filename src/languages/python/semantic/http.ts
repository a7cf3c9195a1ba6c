import type { Node } from '../../../core/syntax/tree.ts';
import { argument, calledName, receiver } from './expressions.ts';
import { type PythonFile, perPythonFile } from './file.ts';
import type { Hole } from './templates.ts';
import { calleeOf } from './types.ts';

export interface HttpCall {
  call: Node;
  /** Such as `requests.get` or `httpx.AsyncClient.post`. */
  callee: string;
  url: Node | undefined;
}

const LIBRARIES = ['requests', 'httpx', 'aiohttp', 'urllib3', 'urllib'];
const HTTP_VERBS = ['get', 'post', 'put', 'patch', 'delete', 'head', 'options', 'request', 'stream'];
const CLIENT =
  /^(requests(\.(sessions\.)?[Ss]ession)?|httpx(\.(Async)?Client)?|aiohttp(\.ClientSession)?|urllib3(\.PoolManager)?|urllib\.request)\.\w+$/;

/** A client that the application keeps in its state has no visible type. */
const STORED_CLIENT = /\.state\.\w*(client|http|session)\w*$/;

/** The requests that a file sends, through a library's functions or through one of its clients. */
export const httpCalls = perPythonFile((file: PythonFile): HttpCall[] => {
  if (!LIBRARIES.some((library) => file.mayUse(library)) && !file.mayHold('.state.')) return [];
  return file.callsNamed(...HTTP_VERBS, 'urlopen', 'urlretrieve').flatMap((call) => {
    const callee = calleeOf(file, call);
    if (!CLIENT.test(callee) && !STORED_CLIENT.test(receiver(call)?.text ?? '')) return [];
    return [{ call, callee, url: argument(call, 'url', /^(request|stream)$/.test(calledName(call)) ? 1 : 0) }];
  });
});

/** Once the scheme, the host and a slash are written, the rest of a URL cannot change where it goes. */
export function choosesHost({ before }: Hole): boolean {
  return /^((https?|…):\/\/[^/?#]*)?$/.test(before);
}
