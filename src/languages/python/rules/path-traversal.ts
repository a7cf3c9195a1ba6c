import type { Node } from '../../../core/syntax/tree.ts';
import { inputsThroughHelpers } from '../calls/passes.ts';
import { inputsHandedOn } from '../calls/sinks.ts';
import { quote } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import type { Binding } from '../semantic/bindings.ts';
import { argument, calledName, positional, receiver } from '../semantic/expressions.ts';
import { handlesRequests, routeByHandler, uncheckedInput } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';

const TAKE_A_PATH = ['open', 'FileResponse', 'remove', 'unlink', 'rmtree', 'listdir', 'copy', 'copyfile', 'move'];
const FILE_FUNCTION = /^(open|(io|os|aiofiles|shutil|anyio)\.[\w.]+|.*\.FileResponse)$/;
const PATH_METHODS = ['read_text', 'read_bytes', 'write_text', 'write_bytes', 'iterdir'];

function pathsOf(file: PythonFile, call: Node): (Node | undefined)[] {
  if (!FILE_FUNCTION.test(file.callee(call))) {
    const owner = receiver(call);
    const isPath = owner && /\/|Path\(|joinpath\(/.test(file.valueOf(owner).text);
    return isPath || PATH_METHODS.includes(calledName(call)) ? [owner] : [];
  }
  return /copy|move/.test(calledName(call)) ? positional(call) : [argument(call, 'path', 0) ?? argument(call, 'file')];
}

/** Without `:path`, a parameter is one segment of the URL, and holds no slash. */
function isHarmlessSegment(file: PythonFile, call: Node, name: string): boolean {
  const path = routeByHandler(file).get(file.scopeOf(call))?.path ?? '';
  return path.includes(`{${name}}`);
}

function* throughHelpers(file: PythonFile, call: Node): Generator<Hit> {
  for (const { origin, when } of pathsOf(file, call).flatMap((path) =>
    path ? inputsThroughHelpers(file, path, call) : [],
  )) {
    const issue = `${quote(origin.node)} comes from the request and becomes a file path unchecked, by way of {}.`;
    if (!isHarmlessSegment(file, call, origin.node.text)) yield { at: call, issue, when };
  }
}

export const pathTraversal: Rule = {
  name: 'path-traversal',
  *check(file) {
    if (!handlesRequests(file)) return;
    for (const { call, origin, question } of inputsHandedOn(file)) {
      const issue = `${quote(origin.node)} comes from the request and becomes a file path unchecked: {}.`;
      if (!isHarmlessSegment(file, call, origin.node.text)) yield { at: call, issue, when: question('path') };
    }
    const reported = new Set<Binding | undefined>();
    for (const call of file.callsNamed(...TAKE_A_PATH, ...PATH_METHODS)) {
      const origin = pathsOf(file, call)
        .map((path) => path && uncheckedInput(file, path, call))
        .find(Boolean);
      if (!origin) yield* throughHelpers(file, call);
      if (!origin || reported.has(origin.binding) || isHarmlessSegment(file, call, origin.node.text)) continue;
      reported.add(origin.binding);
      const issue = `${quote(origin.node)} comes from the request and becomes a file path unchecked, so \`../\` or an absolute path leads anywhere.`;
      yield { at: call, issue };
    }
  },
};
