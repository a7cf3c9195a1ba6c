import { isRecord } from '../../../core/documents/document.ts';
import { sha256 } from '../../../core/strings.ts';
import type { Request } from '../../call.ts';
import { openCall } from '../call-tool.ts';
import { maskerFor, maskingErrors } from '../mask.ts';
import type { Address } from './address.ts';

/** A resource as it was made and masked, before any filter or page. */
export interface Content {
  value: string | Record<string, unknown>;
  /** The Markdown with its warnings, or the JSON. */
  text: string;
  etag: string;
  related: string[];
  /** The URI that its reads are counted under. */
  canonical: string;
}

const RESOURCE_URI = /"((?:adr|bestpractices):\/\/[^"\s\\]+)"/g;

export const etagOf = (text: string): string => sha256(text).slice(0, 32);

export const withNotes = (markdown: string, notes: Iterable<string>): string =>
  [markdown, ...Array.from(notes, (note) => `> ${note}`)].join('\n\n');

export async function makeContent({ resource, variables, base }: Address, request: Request): Promise<Content> {
  const warnings = new Set<string>();
  const call = openCall({ ...request, permissions: { write: false, execute: false, network: false } }, warnings);
  const mask = maskerFor([request.workspace], call);
  return maskingErrors(mask, async () => {
    const made = await resource.read(variables, call);
    const list = isRecord(made) && resource.list !== undefined ? made[resource.list] : undefined;
    const value = await mask(
      typeof made === 'string'
        ? withNotes(made, warnings)
        : {
            ...made,
            ...(Array.isArray(list) && { total: list.length }),
            ...(warnings.size > 0 && { warnings: [...warnings] }),
          },
    );
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    const canonical = (await resource.canonical?.(variables, call)) ?? base;
    const related =
      (await mask(await resource.related?.(variables, call))) ??
      Array.from(text.matchAll(RESOURCE_URI), ([, uri = '']) => uri);
    return {
      value,
      text,
      etag: etagOf(text),
      canonical,
      related: [...new Set(related)].filter((uri) => uri !== canonical),
    };
  });
}
