title: Prefer unknown to any
keywords: [type safety, narrowing, type guard]
language: typescript
description: >-
  `any` turns the checker off for a value and for all that is made from it. `unknown` accepts the same values but must
  be narrowed before use, which is where a wrong assumption gets caught.
bad: |
  export function lengthOf(value: any): number {
    return value.length;
  }
good: |
  export function lengthOf(value: unknown): number {
    return typeof value === 'string' || Array.isArray(value) ? value.length : 0;
  }
trade_offs: >-
  Narrowing costs a check at each boundary. In generic constraints, `any` is sometimes the only type that fits.
links:
  - https://www.typescriptlang.org/docs/handbook/2/functions.html#unknown
related: [javascript/honest_types]
