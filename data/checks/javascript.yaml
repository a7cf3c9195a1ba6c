syntax-error:
  severity: critical
  practice: javascript/runtime_errors
  recommendation: >-
    Correct the syntax. The rest of the file cannot be reviewed until it parses.
  areas: [correctness]
throws-when-run:
  severity: important
  practice: javascript/runtime_errors
  recommendation: >-
    Change the declaration or the use. As it stands, this throws when it runs.
  areas: [correctness]
  codes:
    - no-const-assign
    - no-import-assign
    - no-this-before-super
    - no-obj-calls
    - no-new-native-nonconstructor
    - no-invalid-regexp
    - promise/no-new-statics
    - oxc/bad-replace-all-arg
    - oxc/bad-match-all-arg
    - oxc/bad-array-method-on-arguments
    - oxc/number-arg-out-of-range
    - unicorn/no-accessor-recursion
  inTests: nice-to-have
impossible-condition:
  severity: important
  practice: javascript/impossible_conditions
  recommendation: >-
    Rewrite the expression so that it tests what was meant. It always gives the same answer, or groups differently
    than it reads.
  areas: [correctness]
  codes:
    - use-isnan
    - valid-typeof
    - no-constant-binary-expression
    - no-unsafe-negation
    - for-direction
    - oxc/bad-comparison-sequence
    - oxc/bad-object-literal-comparison
    - oxc/bad-char-at-comparison
    - oxc/bad-min-max-func
    - oxc/const-comparisons
  inTests: nice-to-have
assignment-in-condition:
  severity: important
  practice: javascript/impossible_conditions
  recommendation: >-
    Use `===` to compare. If the assignment is meant, put it on a line of its own or in a second pair of parentheses.
  areas: [correctness]
  codes: [no-cond-assign]
loose-equality:
  severity: nice-to-have
  style: true
  practice: javascript/strict_equality
  recommendation: >-
    Use `===` or `!==`, and convert a value explicitly where the types differ.
  areas: [correctness]
  codes: [eqeqeq]
var-declaration:
  severity: nice-to-have
  style: true
  practice: javascript/block_scope
  recommendation: >-
    Use `const`, or `let` if the value changes. `var` leaks out of its block.
  areas: [modernisation]
  codes: [no-var]
never-reassigned:
  severity: nice-to-have
  style: true
  practice: javascript/block_scope
  recommendation: >-
    Use `const`, which tells the reader that the value stays.
  areas: [readability]
  codes: [prefer-const]
duplicate-definition:
  severity: important
  mildInScripts: true
  practice: javascript/duplicate_definitions
  recommendation: >-
    Keep the one that is meant. Only one of the two has any effect.
  areas: [correctness]
  codes: [no-dupe-keys, no-dupe-class-members, no-duplicate-case, no-dupe-else-if, react/jsx-no-duplicate-props]
  inTests: nice-to-have
unreachable-code:
  severity: nice-to-have
  practice: javascript/unreachable_code
  recommendation: >-
    Move the code to where it runs, or remove it.
  areas: [readability]
  codes: [no-unreachable]
unused-variable:
  severity: nice-to-have
  habit: true
  practice: javascript/unreachable_code
  recommendation: >-
    Remove it, or use it where it was meant to be used.
  areas: [readability]
  codes: [no-unused-vars]
  inTests: off
debugger-statement:
  severity: important
  practice: javascript/unreachable_code
  recommendation: >-
    Remove it. It halts the program whenever developer tools are open.
  areas: [correctness]
  codes: [no-debugger]
switch-fallthrough:
  severity: important
  practice: javascript/switch_fallthrough
  recommendation: >-
    End the case with `break` or `return`, or say `// falls through` if that is meant.
  areas: [correctness]
  codes: [no-fallthrough]
  inTests: nice-to-have
error-not-thrown:
  severity: important
  practice: javascript/throwing_errors
  recommendation: >-
    Add `throw`. Creating an error does not stop anything.
  areas: [error_handling]
  codes: [oxc/missing-throw]
  inTests: nice-to-have
thrown-text:
  severity: nice-to-have
  habit: true
  practice: javascript/throwing_errors
  recommendation: >-
    Throw an `Error`, which has a stack and the `message` that handlers expect.
  areas: [error_handling]
  codes: [no-throw-literal]
  inTests: off
empty-catch:
  severity: nice-to-have
  habit: true
  practice: javascript/catching_errors
  recommendation: >-
    Handle the failure that you expect and rethrow the rest, or say in a comment why it does not matter.
  areas: [error_handling]
  codes: [no-empty]
  inTests: off
jump-in-finally:
  severity: important
  practice: javascript/catching_errors
  recommendation: >-
    Move this out of `finally`. There it replaces any error or result that was under way.
  areas: [error_handling]
  codes: [no-unsafe-finally]
floating-promise:
  severity: important
  mildInScripts: true
  habit: true
  practice: javascript/awaiting_promises
  recommendation: >-
    Await it. If it should run in the background, attach a `catch`, or mark it with `void`.
  areas: [async, error_handling]
  inTests: off
async-callback:
  mildInScripts: true
  severity: important
  practice: javascript/async_iteration
  recommendation: >-
    Use `for...of` to work in sequence, or `map` with `Promise.all` to work at once.
  areas: [async]
await-inside-promise-all:
  severity: nice-to-have
  habit: true
  practice: javascript/concurrent_promises
  recommendation: >-
    Pass the promise itself, so that the calls overlap.
  areas: [async, performance]
  codes: [unicorn/no-await-in-promise-methods]
async-promise-executor:
  mildInScripts: true
  severity: important
  practice: javascript/promise_construction
  recommendation: >-
    Use the async function itself. An error thrown in the executor is lost, and the promise never settles.
  areas: [async, error_handling]
  codes: [no-async-promise-executor]
  inTests: nice-to-have
invalid-fetch-options:
  severity: important
  practice: javascript/fetch_requests
  recommendation: >-
    Set a method that can carry a body, such as POST. With GET or HEAD, `fetch` rejects.
  areas: [correctness]
  codes: [unicorn/no-invalid-fetch-options]
  inTests: off
callback-returns-nothing:
  severity: nice-to-have
  habit: true
  practice: javascript/array_methods
  recommendation: >-
    Return a value on every path, or use a loop if only the effects matter.
  areas: [correctness]
  codes: [array-callback-return]
array-misuse:
  severity: important
  practice: javascript/array_methods
  recommendation: >-
    Use `Array.from({ length }, () => value)`, which calls the function for every place.
  areas: [correctness]
  codes: [oxc/uninvoked-array-callback]
accumulating-spread:
  severity: nice-to-have
  habit: true
  practice: javascript/accumulating_copies
  recommendation: >-
    Add to one result instead of copying it on every round.
  areas: [performance]
  codes: [oxc/no-accumulating-spread]
  inTests: off
unsafe-optional-chain:
  habit: true
  severity: important
  practice: javascript/optional_chaining
  recommendation: >-
    Supply a fallback with `??`, or drop the `?.` if the value is always there.
  areas: [correctness]
  codes: [no-unsafe-optional-chaining]
  inTests: nice-to-have
eval:
  severity: important
  mildInScripts: true
  practice: javascript/dynamic_code
  recommendation: >-
    Parse data with `JSON.parse`, or choose from a table of functions.
  areas: [security]
  codes: [no-eval]
  inTests: nice-to-have
html-injection:
  severity: important
  habit: true
  mildInScripts: true
  practice: javascript/html_escaping
  recommendation: >-
    Set `textContent` or build elements, or sanitise the markup first.
  areas: [security]
  inTests: off
sql-injection:
  severity: critical
  mildInScripts: true
  practice: javascript/query_parameters
  recommendation: >-
    Put a placeholder in the statement, and pass the value as a parameter.
  areas: [security, database]
  inTests: nice-to-have
shell-injection:
  severity: critical
  mildInScripts: true
  practice: javascript/child_processes
  recommendation: >-
    Use `execFile` or `spawn` with a list of arguments.
  areas: [security]
  inTests: nice-to-have
insecure-random-token:
  mildInScripts: true
  severity: important
  practice: javascript/random_tokens
  recommendation: >-
    Use `randomBytes`, `randomInt` or `randomUUID` from the crypto module.
  areas: [security]
  inTests: off
tls-verification-disabled:
  mildInScripts: true
  policy: 'rejectUnauthorized:\s*false'
  severity: critical
  practice: javascript/certificate_checks
  recommendation: >-
    Keep the check on, and trust a private authority through the `ca` option.
  areas: [security]
  inTests: off
conditional-hook:
  habit: true
  severity: important
  practice: javascript/react_rendering
  recommendation: >-
    Call hooks at the top of a component or a hook, in the same order on every render.
  areas: [correctness]
  codes: [react/rules-of-hooks]
  inTests: nice-to-have
missing-list-key:
  severity: important
  practice: javascript/react_rendering
  recommendation: >-
    Give each item a `key` that identifies it among its siblings.
  areas: [correctness]
  codes: [react/jsx-key]
  inTests: nice-to-have
explicit-any:
  severity: nice-to-have
  habit: true
  practice: javascript/unknown_over_any
  recommendation: >-
    Use the real type, or `unknown` and narrow it.
  areas: [types]
  codes: [typescript/no-explicit-any]
  inTests: off
overruled-type:
  severity: nice-to-have
  habit: true
  practice: javascript/honest_types
  recommendation: >-
    Let the type say what is true, so that the checker can help.
  areas: [types]
  codes:
    - typescript/no-non-null-asserted-optional-chain
    - typescript/no-wrapper-object-types
    - typescript/ban-ts-comment
  inTests: off
promise-used-as-value:
  severity: important
  practice: javascript/awaiting_promises
  recommendation: >-
    Await the call, so that the test sees its result.
  areas: [async, correctness]
  inTests: off
return-without-await:
  severity: important
  practice: javascript/awaiting_promises
  recommendation: >-
    Write `return await`, so that the promise settles inside the `try`.
  areas: [async, error_handling]
  inTests: off
  mildInScripts: true
unchecked-null:
  severity: important
  practice: javascript/optional_chaining
  recommendation: >-
    Move the test before the first use.
  areas: [correctness]
  inTests: off
  mildInScripts: true
effect-without-cleanup:
  severity: important
  practice: javascript/effect_cleanup
  recommendation: >-
    Return a function from the effect that undoes it.
  areas: [resources]
  inTests: off
listener-not-removed:
  severity: important
  practice: javascript/effect_cleanup
  recommendation: >-
    Remove the listener with the same event and the same function that added it.
  areas: [resources]
  codes: [unicorn/no-invalid-remove-event-listener]
  inTests: off
stale-hook-dependency:
  severity: nice-to-have
  practice: javascript/effect_cleanup
  recommendation: >-
    Add it to the dependency list, or move it out of the component.
  areas: [correctness]
  codes: [react/exhaustive-deps]
  habit: true
  inTests: off
goes-on-after-response:
  severity: important
  practice: javascript/request_handlers
  recommendation: >-
    Return once the request is answered.
  areas: [correctness]
  inTests: off
route-lacks-guard:
  severity: important
  practice: javascript/request_handlers
  recommendation: >-
    Give the route the guard that its siblings have. If it is meant to be open, say so in an ignore comment.
  areas: [security]
  inTests: off
write-outside-transaction:
  severity: important
  practice: javascript/transactions
  recommendation: >-
    Pass the transaction to this write too, or make it through the client that the transaction gives.
  areas: [correctness, database]
  inTests: off
  mildInScripts: true
