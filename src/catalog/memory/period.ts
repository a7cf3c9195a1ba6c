import * as z from 'zod';

export const moment = z
  .string()
  .refine((text) => !Number.isNaN(Date.parse(text)), 'expected a date such as 2026-03-01, or an ISO time');

/** Both ends count, and an end that is only a date takes in the whole of that day, in UTC. */
export function isWithin(time: string | undefined, start?: string, end?: string): boolean {
  const at = Date.parse(time ?? '');
  const last = end && /^\d{4}-\d\d-\d\d$/.test(end) ? `${end}T23:59:59.999Z` : end;
  return (!start || at >= Date.parse(start)) && (!last || at <= Date.parse(last));
}
