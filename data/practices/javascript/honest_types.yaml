title: Do not overrule the type checker
keywords: [type assertion, cast, ts-ignore, non-null]
language: typescript
description: >-
  `@ts-ignore` hides every later error on its line, and `!` after an optional chain denies what the chain admits. Use
  `@ts-expect-error` with a reason, which fails when it is no longer needed, and lower-case primitive types.
bad: |
  export function city(user?: { city: string }): String {
    return user?.city!;
  }
good: |
  export function city(user?: { city: string }): string {
    return user?.city ?? 'unknown';
  }
trade_offs: >-
  An assertion is shorter when you do know more than the checker. Then a check that throws documents it.
links:
  - https://www.typescriptlang.org/docs/handbook/declaration-files/do-s-and-don-ts.html
related: [javascript/unknown_over_any]
