import type { Rule } from '../rule.ts';
import { calledName } from '../semantic/expressions.ts';
import { routesOf } from '../semantic/fastapi.ts';

export const missingResponseModel: Rule = {
  name: 'missing-response-model',
  *check(file) {
    const undeclared = routesOf(file).filter(({ decorator, handler }) => {
      if (
        handler.node.field('return_type') ||
        /response_(model|class)|include_in_schema|\.websocket\(/.test(decorator.text)
      )
        return false;
      // A literal shows all that is sent. An object from elsewhere sends whatever it has.
      const values = handler
        .own('return_statement')
        .flatMap(({ children }) => children.map((value) => file.valueOf(value)));
      return values.some((value) => value.is('call', 'identifier') && !/Response$/.test(calledName(value)));
    });
    const [first] = undeclared;
    if (!first) return;
    const others = undeclared.length > 1 ? ` The same goes for ${undeclared.length - 1} more in this file.` : '';
    yield {
      at: first.handler.heading,
      issue: `\`${first.handler.name}\` declares no response model, so whatever it returns is sent unfiltered.${others}`,
    };
  },
};
