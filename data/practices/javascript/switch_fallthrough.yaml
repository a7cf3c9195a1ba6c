title: End every case of a switch
keywords: [missing break, fall through]
description: >-
  A `case` without `break` or `return` runs on into the next. Returning from each case makes that impossible. Where
  falling through is meant, say so in a `// falls through` comment.
bad: |
  export function fee(plan) {
    let cents = 0;
    switch (plan) {
      case 'team':
        cents = 900;
      case 'solo':
        cents = 400;
    }
    return cents;
  }
good: |
  export function fee(plan) {
    switch (plan) {
      case 'team':
        return 900;
      case 'solo':
        return 400;
      default:
        return 0;
    }
  }
trade_offs: >-
  For a plain mapping from keys to values, an object or a `Map` is shorter than any switch.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/switch#breaking_and_fall-through
related: [javascript/exhaustive_unions]
