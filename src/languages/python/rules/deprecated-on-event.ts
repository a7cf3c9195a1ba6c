import type { Rule } from '../rule.ts';
import { argument, calledName, stringValue } from '../semantic/expressions.ts';

export const deprecatedOnEvent: Rule = {
  name: 'deprecated-on-event',
  *check(file) {
    for (const call of file.callsNamed('on_event', 'add_event_handler')) {
      const event = stringValue(argument(call, 'event_type', 0));
      if ((event !== 'startup' && event !== 'shutdown') || call.text.startsWith('self.add_')) continue;
      yield {
        at: call,
        issue: `\`${calledName(call)}("${event}")\` is deprecated, and is ignored once the app has a lifespan.`,
      };
    }
    for (const call of file.callsTo('fastapi.FastAPI', 'fastapi.APIRouter')) {
      const handlers = argument(call, 'on_startup') ?? argument(call, 'on_shutdown');
      if (handlers?.is('list'))
        yield { at: handlers, issue: 'Start-up and shutdown handlers are deprecated in favour of a lifespan.' };
    }
  },
};
