# Options for the oxlint rules that javascript.yaml selects, where the default is too noisy.
eqeqeq: [smart]
array-callback-return: [{ allowImplicit: true }]
no-fallthrough: [{ allowEmptyCase: true, commentPattern: '(?i)fall[s\w]*[\s-]*(thr|to|in)|no break|intention' }]
no-unused-vars:
  [{ vars: local, args: none, caughtErrors: none, ignoreRestSiblings: true, varsIgnorePattern: "^(_|React$)" }]
prefer-const: [{ destructuring: all, ignoreReadBeforeAssign: true }]
typescript/ban-ts-comment: [{ ts-expect-error: false, ts-nocheck: false }]
typescript/no-explicit-any: [{ ignoreRestArgs: true }]
