import { snakeCase } from '../../../core/strings.ts';
import { contains, type Node } from '../../../core/syntax/tree.ts';
import { addArgument, replace } from '../rewrites.ts';
import type { Hit, Rewrite, Rule } from '../rule.ts';
import { readAnnotation } from '../semantic/annotations.ts';
import type { Binding } from '../semantic/bindings.ts';
import { lastName } from '../semantic/expressions.ts';
import { handlersOf, markerOf } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { classNamed, fieldsOf } from '../semantic/models.ts';

const PAGE_SIZE = /^(limit|page_size|per_page|page_limit|max_results)$/;
const QUERIES = /\.limit\(|\bLIMIT\b|\.objects\b|(\b|_)(db|session|conn|repo|repository)\b/;

function isBounded(file: PythonFile, { name, node, annotation, value }: Binding, body: Node): boolean {
  const declaration = [node, ...readAnnotation(file, annotation).metadata, ...(value ? [file.valueOf(value)] : [])];
  if (declaration.some(({ text }) => /\bl[et]\s*=|\bL[et]\(|Depends\(|Validator\(/.test(text))) return true;
  // A default made by the application's own function is probably a dependency that checks the value.
  if (value?.is('call') && !/^(Query|Body|Form|Path|Header|Field)$/.test(lastName(file.callee(value)))) return true;
  // A value that is only put into another service's request is bounded by that service.
  if (
    new RegExp(`\\[["']\\w+["']\\] = ${name}\\b|params=\\{.*\\b${name}\\b`).test(body.text) &&
    !/\.limit\(|LIMIT/.test(body.text)
  )
    return true;
  const word = `\\b${name}\\b`;
  return new RegExp(
    `(min|clamp\\w*|cap\\w*|valid\\w*)\\([^\\n]*${word}|${word} *(>=? *[A-Za-z2-9]|>=? *1\\d|<=? *([A-Za-z]|\\d\\d))|<=? *${word} *<`,
  ).test(body.text);
}

function isPlainInteger(file: PythonFile, { annotation, value }: Binding): boolean {
  const { types } = readAnnotation(file, annotation);
  return annotation
    ? types.some((type) => /^(int|pydantic\.(Positive|NonNegative)Int)$/.test(type))
    : value?.is('integer') === true;
}

function addBound(file: PythonFile, parameter: Binding): Rewrite | undefined {
  const marker = markerOf(file, parameter);
  const description = 'Set an upper bound';
  if (marker)
    return contains(parameter.node, marker.call)
      ? { description, edits: [addArgument(marker.call, 'le=100')] }
      : undefined;
  const { annotation } = parameter;
  const bounded = `Annotated[${annotation?.text}, Query(ge=1, le=100)]`;
  return (
    annotation && replace(annotation, bounded, description, 'from typing import Annotated', 'from fastapi import Query')
  );
}

/** The fields of a parameter's model, where the model is in this file and the route passes them to `limit`. */
function limitFields(file: PythonFile, { annotation, name }: Binding, body: Node): Binding[] {
  const model = classNamed(file, readAnnotation(file, annotation).types[0]);
  if (!model || /validator/.test(model.node.text)) return [];
  return fieldsOf(model).filter((field) => body.text.includes(`.limit(${name}.${field.name})`));
}

/** Without a database in sight, the rows may be few, or another service's. */
function severityOf(file: PythonFile, handler: Node): Hit['severity'] {
  return file.isPasted || QUERIES.test(handler.text) ? undefined : 'nice-to-have';
}

export const unboundedLimit: Rule = {
  name: 'unbounded-limit',
  *check(file) {
    for (const { parameters, body, node } of handlersOf(file)) {
      const isPaged =
        parameters.some(({ name }) => /^(page|skip|offset|cursor)$/.test(name)) || /\bLIMIT\b/.test(body.text);
      const isPageSize = ({ name }: Binding): boolean =>
        ((PAGE_SIZE.test(snakeCase(name)) || (isPaged && /^(size|count|take|top)$/.test(name))) &&
          new RegExp(`\\b${name}\\b`).test(body.text)) ||
        [`.limit(${name})`, `limit=${name})`, `limit=${name},`].some((use) => body.text.includes(use));
      const severity = severityOf(file, node);
      const fields = parameters.flatMap((parameter) => limitFields(file, parameter, body));
      for (const size of [...parameters.filter(isPageSize), ...fields]) {
        if (!isPlainInteger(file, size) || isBounded(file, size, body)) continue;
        const issue = `\`${size.name}\` has no upper bound, so one request can ask for every row.`;
        yield { at: size.node, issue, severity, rewrite: fields.includes(size) ? undefined : addBound(file, size) };
      }
    }
  },
};
