import { lazy } from '../../../core/async.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import type { Step } from '../../flow/graph.ts';
import { before } from '../../tree-rule.ts';
import { flowAround } from '../control.ts';
import { argumentsOf, asyncFunctionsOf, calleeName, ownNodes, quote } from '../expressions.ts';
import type { Hit, ScriptRule } from '../rule.ts';

const USER_INTERFACE = /\.([jt]sx|vue|svelte)$|(^|\/)(hooks|composables|stores|components|frontend|renderer)\//;
/** Work that nobody is meant to wait for. */
const IN_BACKGROUND =
  /background|track|analytics|telemetry|prefetch|preload|^(start|run|poll|watch|emit|publish|broadcast|log|init|setup|schedule|refresh|warm)/i;

const SAYS_SO =
  /\/\/.*(background|forget|n.t (a?wait|block)|no need to|non-?blocking|asynchronously|floating).*\n(\s*\/\/.*\n)*\s*$/i;
/** Code that runs in a page, an extension or an editor. */
const IN_BROWSER =
  /\b(window\.\w|document\.(body|query|create|getEl|add)|chrome\.\w|localStorage\.)|from ['"](react|vue|svelte|obsidian|vscode|@angular|@reduxjs|@tauri-apps)\b/;
const CHANGES_DATA =
  /^(create|save|write|update|delete|remove|insert|upsert|set(?![a-z])|store|add|move|rename|rm|unlink|mkdir|copy|commit|fetch$)/;

function isLastAct(statement: Node): boolean {
  const flow = flowAround(statement);
  const step = flow.stepAt(statement);
  return !step || ![...flow.reach(step)].some(({ kind, node }) => kind === 'runs' && node?.text !== 'return;');
}

/** Whether the code counts on the call: by trying to catch its failure, or by awaiting more work after it. */
function isRelied(statement: Node): boolean {
  if (/queue|job|cache|notif|event|analytic|metric|webhook/i.test(statement.text.split('(')[0] ?? '')) return false;
  const flow = flowAround(statement);
  const step = flow.stepAt(statement);
  const awaits = ({ kind, node }: Step): boolean => kind === 'runs' && /\bawait\b/.test(node?.text ?? '');
  return step !== undefined && (step.handlers.length > 0 || [...flow.reach(step)].some(awaits));
}

function hitAt(statement: Node, isInterface: boolean): Hit | undefined {
  const [call] = statement.children;
  if (!call?.is('call_expression') || /^(console|logger|log|Logger)\.|^set[A-Z]/.test(call.text)) return undefined;
  const name = calleeName(call);
  const rewrite: Hit['rewrite'] = { description: 'Await it', edits: [[before(call), 'await ']] };
  // In a browser, a rejection that nobody handles ends nothing.
  const severity = isInterface || IN_BACKGROUND.test(name) ? 'nice-to-have' : undefined;
  if (name === 'then') {
    if (argumentsOf(call).length !== 1 || /\.catch\(/.test(call.text)) return undefined;
    const issue =
      'This promise chain is neither awaited nor caught, so it races with what follows, and its failure is unhandled.';
    return { at: call, issue, severity: isRelied(statement) ? severity : 'nice-to-have', rewrite };
  }
  if (isInterface && isLastAct(statement)) return undefined;
  const isLeft = !isRelied(statement);
  const issue = `${quote(call.field('function'))} returns a promise that nothing awaits, so it may not have finished, and its failure is unhandled.`;
  return {
    at: call,
    issue,
    severity,
    rewrite,
    ifPromise: call,
    isDropped: true,
    // What is started and left is often meant to be, unless it is this module's own change of data.
    isMinorIfImported: isLeft,
    isMinor: isLeft && !CHANGES_DATA.test(name),
  };
}

export const floatingPromise: ScriptRule = {
  name: 'floating-promise',
  *check(file) {
    const isInterface = lazy(() => USER_INTERFACE.test(file.path) || IN_BROWSER.test(file.text));
    for (const fn of asyncFunctionsOf(file)) {
      for (const statement of ownNodes(fn, 'expression_statement')) {
        if (
          /^(await|void) /.test(statement.text) ||
          SAYS_SO.test(file.text.slice(Math.max(statement.start - 200, 0), statement.start))
        )
          continue;
        const hit = hitAt(statement, isInterface());
        if (hit) yield hit;
      }
    }
  },
};
