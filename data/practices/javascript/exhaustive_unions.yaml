title: Model states as a union, and cover them all
keywords: [discriminated union, never, missing case]
language: typescript
description: >-
  Optional fields allow combinations that cannot happen. A union with a tag allows only the real states, and a switch
  with a declared return type stops compiling when a new state is not handled.
bad: |
  interface Upload {
    done?: boolean;
    url?: string;
    error?: string;
  }

  export function describe(upload: Upload): string {
    return (upload.done ? upload.url : upload.error) ?? '';
  }
good: |
  type Upload = { state: 'done'; url: string } | { state: 'failed'; error: string };

  export function describe(upload: Upload): string {
    switch (upload.state) {
      case 'done':
        return upload.url;
      case 'failed':
        return upload.error;
    }
  }
trade_offs: >-
  Types vanish at run time, so data from outside still needs validating.
links:
  - https://www.typescriptlang.org/docs/handbook/2/narrowing.html#discriminated-unions
related: [javascript/switch_fallthrough]
