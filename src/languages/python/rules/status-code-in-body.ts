import { quote, replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { routeByHandler } from '../semantic/fastapi.ts';

export const statusCodeInBody: Rule = {
  name: 'status-code-in-body',
  *check(file) {
    for (const handler of routeByHandler(file).keys()) {
      for (const value of handler.own('return_statement').flatMap(({ children }) => children)) {
        const [body, status] = value.is('expression_list', 'tuple') ? value.children : [];
        if (body && status && /^[2-5]\d\d$|HTTP_\d{3}/.test(status.text)) {
          const response = `JSONResponse(${body.text}, status_code=${status.text})`;
          yield {
            at: value,
            issue: `FastAPI sends this tuple as a JSON list with a success status, and not with ${quote(status)}.`,
            rewrite: replace(
              value,
              response,
              'Set the status on a response',
              'from fastapi.responses import JSONResponse',
            ),
          };
        }
        const message =
          /^\{\s*["']error["']:/.test(value.text) && value.children.length === 1 && value.children[0]?.field('value');
        if (!message || !value.parent || handler.body.text.includes('.status_code = ')) continue;
        const raised = `raise HTTPException(status_code=400, detail=${message.text})`;
        const rewrite = replace(
          value.parent,
          raised,
          'Raise with the status that fits',
          'from fastapi import HTTPException',
        );
        yield { at: value, issue: 'This error is sent with a success status.', severity: 'nice-to-have', rewrite };
      }
    }
  },
};
