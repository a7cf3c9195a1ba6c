import * as z from 'zod';

export const moment = z
  .string()
  .refine((text) => !Number.isNaN(Date.parse(text)), 'expected a date such as 2026-03-01, or an ISO time');

/** The last moment of a time, so a date alone takes in the whole of that day, in UTC. */
export function endOf(time: string): Date {
  return new Date(/^\d{4}-\d\d-\d\d$/.test(time) ? `${time}T23:59:59.999Z` : time);
}

/** Both ends count. */
export function isWithin(time: string | undefined, start?: string, end?: string): boolean {
  const at = Date.parse(time ?? '');
  return (!start || at >= Date.parse(start)) && (!end || at <= endOf(end).getTime());
}
