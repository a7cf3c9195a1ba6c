# JavaScript and TypeScript. general.yaml explains the keys.
- id: no-any
  bans: "`any`|\\bany types?$|^(the |explicit )?any$|no-explicit-any|`(typing\\.)?Any`"
  about: annotation unnecessary return parameter cast escape hatch
  typescript: { lint: typescript/no-explicit-any, bad: "export let total: any;", good: "export let total: unknown;" }
  python:
    only: \bAny\b
    forbid-api: typing.Any
    bad: "from typing import Any\ntotal: Any"
    good: "total: object"
- id: no-as-any
  bans: as any
  about: cast assertion casting
  typescript: { forbid-pattern: $VALUE as any, bad: "pay(total as any);", good: "pay(total);" }
- id: no-double-assertions
  bans: as unknown as( \w+)?|double (casts?|assertions?)
  about: cast assertion
  typescript:
    { forbid-pattern: $VALUE as unknown as $TYPE, bad: "pay(total as unknown as Money);", good: "pay(total);" }
- id: no-type-assertions
  bans: (?<!!.*)type (assertions?|casts?|casting)|`as( \w+)?`( casts?| assertions?| casting)?
  about: unsafe
  typescript:
    forbid-pattern: { kind: as_expression, not: { regex: "as const$" } }
    bad: "pay(total as Money);"
    good: "pay([1] as const);"
- id: no-non-null-assertions
  bans: non[- ]null assertions?( operators?)?|^`!`( operator)?
  about: postfix operator assertion
  typescript: { lint: typescript/no-non-null-assertion, bad: "pay(cart!.total);", good: "pay(cart?.total);" }
- id: no-enums
  bans: (typescript |ts )?enums?$
  typescript: { forbid-pattern: { kind: enum_declaration }, bad: "enum Size { Small }", good: "type Size = 'small';" }
- id: no-const-enums
  bans: const enums?
  typescript: { lint: oxc/no-const-enum, bad: "const enum Size { Small }", good: "enum Size { Small }" }
- id: no-namespaces
  bans: (typescript |ts )?namespaces?$
  typescript:
    { lint: typescript/no-namespace, bad: "namespace Shop { export const a = 1; }", good: "export const a = 1;" }
- id: types-over-interfaces
  bans: interfaces?
  instead: \btypes?\b
  about: object shape definition
  typescript:
    except: "**/*.d.ts"
    forbid-pattern: { kind: interface_declaration }
    bad: "interface Cart { total: number }"
    good: "type Cart = { total: number };"
- id: interfaces-over-types
  bans: types?( alias(es)?)?
  asks: ^interfaces? for (defining )?(object )?(shapes?|types?|definitions?)
  instead: interfaces?
  about: object shape definition public api prop
  typescript:
    {
      lint: typescript/consistent-type-definitions,
      bad: "type Cart = { total: number };",
      good: "interface Cart { total: number }",
    }
- id: type-imports
  asks: import type( \{.*\})?|type-only imports?|type imports
  about: import type-only only when importing separate where appropriate
  typescript:
    lint: typescript/consistent-type-imports
    bad: "import { Cart } from 'shop';\nexport let cart: Cart;"
    good: "import type { Cart } from 'shop';\nexport let cart: Cart;"
- id: no-inline-type-imports
  bans: inline type imports?|import \{ ?type .*\}
  typescript:
    forbid-pattern: { kind: import_specifier, regex: "^type " }
    bad: "import { type Cart } from 'shop';"
    good: "import type { Cart } from 'shop';"
- id: strict-typescript
  asks: (typescript )?strict (mode|typescript)|strict:? true
  about: enable enabled
  typescript: { in: tsconfig.json, forbid-text: '"strict":\s*false', bad: '"strict": false', good: '"strict": true' }
- id: no-default-exports
  bans: default exports?|export default
  asks: named exports?
  about: module function
  script:
    except: frameworks
    lint: import/no-default-export
    bad: "export default function pay() {}"
    good: "export function pay() {}"
- id: named-component-exports
  bans: default exports? for (react )?components
  asks: named exports? for (all )?(react )?components
  script:
    in: "**/*.{jsx,tsx}"
    except: frameworks
    lint: import/no-default-export
    bad: "export default function Cart() {}"
    good: "export function Cart() {}"
- id: no-re-exports
  bans: re-?exports?|re-?exporting
  script:
    forbid-pattern: { kind: export_statement, has: { field: source, kind: string } }
    bad: "export { pay } from './pay';"
    good: "export function pay() {}"
- id: no-barrel-files
  bans: barrel (files?|exports?|index files?|modules?)|barrels
  about: index index.ts
  script:
    except: "**/!(index).*"
    forbid-pattern: { kind: export_statement, has: { field: source, kind: string } }
    bad: { path: index.ts, text: "export { pay } from './pay';" }
    good: { path: index.ts, text: "export function pay() {}" }
- id: no-export-all
  bans: export \*( from.*)?|(wildcard|star) (re-?)?exports?
  script:
    {
      forbid-pattern: { kind: export_statement, regex: '^export \*' },
      bad: "export * from './pay';",
      good: "export { pay } from './pay';",
    }
- id: no-namespace-imports
  bans: namespace imports?|import \* as( \w+)?( from.*)?
  script: { lint: import/no-namespace, bad: "import * as shop from 'shop';", good: "import { pay } from 'shop';" }
- id: es-modules
  bans: commonjs|\bcjs\b|^require(\(.*\))?
  asks: (es|ecmascript) ?modules?|\besm\b
  about: import export module format only
  script:
    {
      except: "**/*.{cjs,cts}",
      lint: import/no-commonjs,
      bad: "const shop = require('shop');",
      good: "import shop from 'shop';",
    }
- id: node-protocol
  asks: "node: ?(protocol|prefix(es)?|imports?|specifiers?)?"
  about: node.js node built-in builtin built-ins module import core prefix prefixed when importing standard library
  script: { lint: unicorn/prefer-node-protocol, bad: "import fs from 'fs';", good: "import fs from 'node:fs';" }
- id: import-extensions
  asks: (file |explicit |\.[mc]?[jt]s )extensions?(?= .*imports?)|imports? .*(file |\.[mc]?[jt]s )extensions?|(?<=imports?\b.*)(file |\.[mc]?[jt]s )extensions?
  about: file import relative local path esm node internal module even end specifier .js .ts js ts
  script:
    forbid-pattern:
      kind: string
      regex: '^.\.\.?/([^/]+/)*[^/.]+.$'
      inside: { any: [{ kind: import_statement }, { kind: export_statement }], field: source }
    bad: "import { pay } from './pay';"
    good: "import { pay } from './pay.js';"
- id: no-import-extensions
  bans: (file |\.[mc]?[jt]s )extensions?(?= .*imports?)
  about: import relative local path
  script:
    forbid-pattern:
      kind: string
      regex: '^.\.\.?/.*\.[jt]sx?.$'
      inside: { any: [{ kind: import_statement }, { kind: export_statement }], field: source }
    bad: "import { pay } from './pay.js';"
    good: "import { pay } from './pay';"
- id: typescript-only
  bans: (plain |vanilla )?(javascript|\.jsx?) files|^(plain )?javascript$
  asks: ^((written|write) (\w+ ){0,2}in )?typescript$
  about: source frontend backend test
  typescript:
    only: \b(all|new|every\w*|always|only|mandatory)\b|\.js|javascript
    except: ["**/*.config.*", "**/.*", "**/{scripts,bin,public,static,fixtures,vendor}/**"]
    forbid-file: "**/*.{js,jsx}"
- id: no-var
  bans: ^var$|`var`
  about: declaration variable
  script: { lint: no-var, bad: "var total = 1;", good: "const total = 1;" }
- id: prefer-const
  bans: ^let$
  asks: const (by default|whe\w+ possible)|immutable (variables|bindings|data)
  about: variable declaration
  script: { lint: prefer-const, bad: "let total = 1;\npay(total);", good: "const total = 1;\npay(total);" }
- id: strict-equality
  bans: "loose equality|^[=!]=$"
  asks: "strict equality|^[=!]==$"
  about: operator comparison check
  script:
    # Teams that ask for this often allow `== null`, a line further on.
    forbid-pattern: { any: [{ pattern: $A == $B }, { pattern: $A != $B }], not: { regex: "= null$" } }
    bad: "pay(a == b);"
    good: "pay(a === b, a == null);"
- id: no-console
  bans: console(\.\*| (logs?|logging|statements?|methods?|calls?|output))|^console$
  about: logging log debug debugging
  tests: exempt
  script:
    {
      except: ["**/scripts/**", "**/{log,logger,logging}.*"],
      forbid-api: console,
      bad: "console.log(total);",
      good: "logger.info(total);",
    }
- id: no-debugger
  bans: ^debugger
  script: { lint: no-debugger, bad: "debugger;", good: "pay();" }
- id: async-await
  bans: (raw )?promise[- ](chains?|chaining)|\.then(\(\))?( chains?)?|^(raw )?promises$
  instead: async|await
  script: { lint: promise/prefer-await-to-then, bad: "load().then(pay);", good: "pay(await load());" }
- id: await-promises
  asks: async ?/ ?await
  about: asynchronous async operation promise
  script:
    { lint: promise/prefer-await-to-then, severity: nice-to-have, bad: "load().then(pay);", good: "pay(await load());" }
- id: no-for-each
  bans: (array(\.prototype)?)?\.?forEach(\(\))?
  about: loop
  script:
    {
      lint: unicorn/no-array-for-each,
      bad: "items.forEach((item) => pay(item));",
      good: "for (const item of items) pay(item);",
    }
- id: for-of
  bans: (indexed|index-based|c-style|traditional) (for )?loops?|indexed for
  about: loop
  script:
    {
      lint: typescript/prefer-for-of,
      bad: "for (let i = 0; i < a.length; i++) pay(a[i]);",
      good: "for (const item of a) pay(item);",
    }
- id: no-for-in
  bans: for ?(\.\.\.|…|-)? ?in\b
  about: loop
  script:
    {
      forbid-pattern: { kind: for_in_statement, has: { field: operator, regex: ^in$ } },
      bad: "for (const key in a) pay(key);",
      good: "for (const item of a) pay(item);",
    }
- id: no-nested-ternaries
  bans: nested ternar(y|ies)
  about: operator expression
  script: { lint: no-nested-ternary, bad: "pay(a ? 1 : b ? 2 : 3);", good: "pay(a ? 1 : 2);" }
- id: no-else
  bans: ^else( statements?| blocks?)?$
  script: { forbid-pattern: { kind: else_clause }, bad: "if (a) pay(); else wait();", good: "if (a) pay();" }
- id: braces
  bans: (1|one|single)[- ]line if( statements?)?|braceless \w+
  asks: (curly )?(braces|brackets)
  about: if else control flow block loop conditional around even single-line
  script: { lint: curly, bad: "if (a) pay();", good: "if (a) {\n  pay();\n}" }
- id: template-literals
  bans: string concatenation
  asks: template (literals?|strings?)
  about: string interpolation
  script: { lint: prefer-template, bad: "say('Paid ' + total);", good: "say(`Paid ${total}`);" }
- id: nullish-coalescing
  bans: ^\|\|$
  instead: \?\?|nullish
  about: default value
  script:
    forbid-pattern:
      {
        kind: binary_expression,
        all:
          [
            { has: { field: operator, regex: '^\|\|$' } },
            { has: { field: right, any: [{ kind: string }, { kind: number }, { kind: array }, { kind: object }] } },
          ],
      }
    bad: "pay(total || 0);"
    good: "pay(total ?? 0);"
- id: no-null
  bans: ^null$
  instead: undefined
  script: { lint: unicorn/no-null, bad: "pay(null);", good: "pay(undefined);" }
- id: no-classes
  bans: ^(es6 )?classes$|class keyword
  script:
    forbid-pattern: { kind: class_declaration, not: { has: { kind: class_heritage, regex: Error$ } } }
    bad: "class Cart {}"
    good: "const cart = {};"
- id: no-class-components
  bans: class(-based)? components?
  asks: function(al)? (react )?components?
  about: react hook
  script:
    forbid-pattern: { kind: class_heritage, regex: '^extends (React\.)?(Pure)?Component\b' }
    bad: "class Cart extends React.Component {}"
    good: "function Cart() {}"
- id: function-declarations
  bans: arrow functions?|function expressions?|const \w+ = \(\) =>.*
  asks: function (declarations?|keyword)
  instead: (?<!arrow )functions?\b
  about: named exported top-level function pure component react
  script:
    forbid-pattern:
      kind: lexical_declaration
      has:
        {
          kind: variable_declarator,
          has: { field: value, any: [{ kind: arrow_function }, { kind: function_expression }] },
        }
      inside: { any: [{ kind: program }, { kind: export_statement }] }
    bad: "export const pay = () => {};"
    good: "export function pay() {}"
- id: arrow-functions
  bans: function (declarations?|keyword)|^`function`
  instead: arrow|=>|`const`
  about: component function method
  script:
    {
      forbid-pattern: { kind: function_declaration },
      bad: "export function pay() {}",
      good: "export const pay = () => {};",
    }
- id: arrow-callbacks
  asks: arrow functions? .*callbacks?
  bans: function expressions?
  about: short inline anonymous function
  instead: arrow
  script: { lint: prefer-arrow-callback, bad: "run(function () { pay(); });", good: "run(() => pay());" }
- id: doc-comments
  asks: (js|ts)doc( comments?| blocks?)?|(doc|documentation|godoc|rustdoc) comments?|rust ?docs?|comments? (for|on) (all )?exported
  about: struct enum trait public exported api function class method document documented documentation symbol item interface
  tests: exempt
  script:
    only: ^(?!(?!.*(function|method)).*class)
    forbid-pattern:
      kind: export_statement
      has: { any: [{ kind: function_declaration }, { kind: class_declaration }] }
      not: { follows: { kind: comment, regex: '^/\*\*' } }
    bad: "export function pay() {}"
    good: "/** Pays. */\nexport function pay() {}"
  go:
    forbid-pattern:
      {
        any: [{ kind: function_declaration }, { kind: method_declaration }],
        has: { field: name, regex: "^[A-Z]" },
        not: { follows: { kind: comment } },
      }
    bad: "package p\nfunc Pay() {}"
    good: "package p\n// Pay pays.\nfunc Pay() {}"
  rust:
    forbid-pattern:
      {
        kind: function_item,
        regex: "^pub (async )?fn",
        not: { follows: { kind: line_comment, stopBy: { not: { kind: attribute_item } } } },
      }
    bad: "pub fn pay() {}"
    good: "/// Pays.\npub fn pay() {}"
- id: throw-errors
  bans: throw\w* (raw |plain |bare )?(strings?|literals?|non-errors?)
  asks: throw (new )?Error (objects?|instances?)
  about: value descriptive message
  script: { lint: no-throw-literal, bad: "throw 'late';", good: "throw new Error('late');" }
- id: no-param-reassign
  bans: (reassign\w*|mutat\w+) (function )?(parameters?|arguments?)
  script: { lint: no-param-reassign, bad: "function pay(n) { n = 1; }", good: "function pay(n) { return n; }" }
- id: no-await-in-loops
  bans: await (in|inside) (of )?loops?
  script: { lint: no-await-in-loop, bad: "for (const a of b) await pay(a);", good: "await Promise.all(b.map(pay));" }
- id: no-delete
  bans: ^delete operator|^delete$
  script: { forbid-pattern: delete $VALUE, bad: "delete cart.total;", good: "cart.total = undefined;" }
- id: no-inline-styles
  asks: ^tailwind( ?css)?( utility classes| utilities| classes)?(?= for (all )?styl)
  about: styling style
  bans: inline (styles?|css|styling)|style=\{\{.*|style (props?|attributes?)
  script: {
      # No class can stand for a value that is computed.
      forbid-pattern:
        { kind: jsx_attribute, regex: '^style=\{\{(\s*[\w"'']+: *("[^"]*"|''[^'']*''|-?[\d.]+),?)+\s*\}\}' },
      bad: "const a = <p style={{ color: 'red', top: 0 }} />;",
      good: "const a = <p style={{ top: offset }} />;",
    }
- id: no-dangerous-html
  bans: dangerouslySetInnerHTML
  script: { lint: react/no-danger, bad: "const a = <p dangerouslySetInnerHTML={b} />;", good: "const a = <p>{b}</p>;" }
- id: no-index-keys
  bans: (array )?ind(ex|ices|exes) (as|in|for) (react )?keys?
  script:
    { lint: react/no-array-index-key, bad: "a.map((b, i) => <p key={i} />);", good: "a.map((b) => <p key={b.id} />);" }
- id: button-type
  asks: type attribute .*buttons?
  about: element
  script: { lint: react/button-has-type, bad: "const a = <button />;", good: "const a = <button type='button' />;" }
- id: alt-text
  asks: alt (text|attributes?)
  about: image img meaningful descriptive element
  script: { lint: jsx-a11y/alt-text, bad: "const a = <img src={b} />;", good: "const a = <img src={b} alt='Cart' />;" }
- id: no-html-elements
  bans: (vanilla|raw|native|plain) html( tags?| elements?)?
  about: frontend component
  script:
    forbid-pattern:
      {
        kind: identifier,
        regex: "^[a-z]",
        inside: { any: [{ kind: jsx_opening_element }, { kind: jsx_self_closing_element }], field: name },
      }
    bad: "const a = <div />;"
    good: "const a = <Box />;"
- id: no-focused-tests
  bans: focused tests?|^((it|test|describe))?\.only(\(\))?
  about: committed commit
  tests: only
  script: { forbid-api: [it.only, test.only, describe.only], bad: "it.only('adds', f);", good: "it('adds', f);" }
- id: no-done-callbacks
  bans: done callbacks?
  about: async test
  tests: only
  script:
    forbid-pattern: { kind: call_expression, regex: '^(it|test)\([^\n]*, *(function *)?\(?done\b' }
    bad: "it('adds', (done) => { done(); });"
    good: "it('adds', async () => {});"
- id: no-should-in-test-names
  bans: ^(start\w* with |prefix\w* with )?should$|should (in|prefix\w*)
  about: name description title
  tests: only
  script:
    forbid-pattern: { kind: call_expression, regex: '^(it|test)\(\s*.should\b' }
    bad: "it('should add', f);"
    good: "it('adds', f);"
- id: one-expectation
  asks: (one|single) (expect|assert\w*|expectation) per (test|it)
  about: case block
  tests: only
  script:
    forbid-pattern:
      { kind: expression_statement, regex: '^(await )?expect\(', follows: { regex: '^(await )?expect\(', stopBy: end } }
    bad: "it('adds', () => { expect(a).toBe(1); expect(b).toBe(2); });"
    good: "it('adds', () => { expect(a).toBe(1); });"
- id: no-snapshots
  bans: snapshot (tests?|testing|assertions?)|^snapshots$
  tests: only
  script:
    {
      forbid-api: [.toMatchSnapshot, .toMatchInlineSnapshot],
      bad: "expect(a).toMatchSnapshot();",
      good: "expect(a).toBe(1);",
    }
- id: no-colour-codes
  bans: (raw )?ansi (escape |colou?r )?(codes?|sequences?)
  script:
    {
      forbid-pattern: { kind: escape_sequence, regex: "^.(x1[bB]|u001[bB]|033)" },
      bad: "say('\\x1b[31m');",
      good: "say(red(a));",
    }
- id: no-colour-libraries
  bans: (third-party|external) colou?r (libraries|packages)
  script:
    {
      forbid-import: [chalk, picocolors, kleur, colors, colorette, ansi-colors],
      bad: "import chalk from 'chalk';",
      good: "import util from 'node:util';",
    }
- id: no-important
  bans: "!important"
  about: css
  any:
    {
      in: "**/*.{css,scss,less}",
      forbid-text: "!important",
      bad: "a { color: red !important }",
      good: "a { color: red }",
    }
- id: optional-chaining
  asks: optional chaining
  about: operator
  script:
    forbid-pattern: "$VALUE && $VALUE.$MEMBER"
    bad: "pay(cart && cart.total);"
    good: "pay(cart?.total);"
- id: nullish-defaults
  asks: nullish coalescing|^\?\?$
  about: operator default value
  script:
    forbid-pattern:
      {
        kind: binary_expression,
        all:
          [
            { has: { field: operator, regex: '^\|\|$' } },
            { has: { field: right, any: [{ kind: string }, { kind: number }] } },
          ],
      }
    severity: "nice-to-have"
    bad: "pay(total || 0);"
    good: "pay(total ?? 0);"
- id: rules-of-hooks
  asks: (react )?hooks? rules|rules of hooks|hooks .*top level
  bans: conditional hooks?|hooks? conditionally
  about: react
  script:
    lint: "react/rules-of-hooks"
    bad: "export function Cart({ a }) { if (a) useState(); }"
    good: "export function Cart() { useState(); }"
- id: css-modules
  asks: css modules
  about: component styling
  script:
    forbid-pattern: { kind: import_statement, regex: '^import .\./[^.]+\.s?css.;?$' }
    bad: "import './cart.css';"
    good: "import styles from './cart.module.css';"
- id: vue-options-api
  asks: (vue( 3)? )?options api
  any:
    in: "**/*.vue"
    forbid-text: "<script[^>]*\\ssetup"
    bad: "<script setup></script>"
    good: "<script></script>"
- id: vue-script-setup
  asks: (vue( 3)? )?composition api|<script setup.*>
  bans: options api
  about: component vue
  any:
    in: "**/*.vue"
    forbid-text: "^\\s*(methods|computed): *\\{|^export default \\{ *(props|data|methods)\\b|^\\s*data\\(\\)"
    bad: "methods: {"
    good: "const total = ref(1);"
- id: svelte-runes
  asks: (svelte 5 )?runes
  about: svelte 5
  any:
    in: "**/*.svelte"
    forbid-text: "^\\s*(export let |\\$: )"
    bad: "export let total;"
    good: "let { total } = $props();"
- id: unknown-not-any
  asks: ^unknown$
  about: when truly unknown value
  typescript:
    lint: "typescript/no-explicit-any"
    severity: "nice-to-have"
    bad: "export let total: any;"
    good: "export let total: unknown;"
- id: no-arguments-object
  bans: arguments object
  script:
    lint: "prefer-rest-params"
    bad: "function f() { return arguments[0]; }"
    good: "function f(...all) { return all[0]; }"
- id: no-accumulating-spread
  bans: spread.* (on|in) (accumulators?|loops?)
  script:
    lint: "oxc/no-accumulating-spread"
    bad: "a.reduce((all, b) => [...all, b], []);"
    good: "a.map((b) => b);"
- id: flat-map
  bans: \.?map\(.*\)\.flat(\(\))?
  script:
    lint: "unicorn/prefer-array-flat-map"
    bad: "a.map(f).flat();"
    good: "a.flatMap(f);"
- id: short-fragments
  bans: <(React\.)?Fragment>.*
  script:
    forbid-pattern: { kind: jsx_opening_element, regex: '^<(React\.)?Fragment>' }
    bad: "const a = <Fragment>b</Fragment>;"
    good: "const a = <>b</>;"
- id: no-nested-components
  bans: (react )?components (inside|within) (of )?(other )?components|nested components?( definitions?)?
  script:
    forbid-pattern:
      { kind: function_declaration, regex: "^function [A-Z]", inside: { kind: function_declaration, stopBy: end } }
    bad: "function Cart() { function Row() {} }"
    good: "function Row() {}"
- id: no-react-fc
  bans: (React\.)?(FC|FunctionComponent)\b\S*
  about: component
  typescript:
    forbid-pattern: { kind: type_annotation, regex: '^: *(React\.)?(FC|FunctionComponent)\b' }
    bad: "const Cart: React.FC = f;"
    good: "const Cart = f;"
- id: no-parameter-properties
  bans: (constructor )?parameter properties
  typescript:
    forbid-pattern: { kind: accessibility_modifier, inside: { kind: required_parameter } }
    bad: "class A { constructor(private b: B) {} }"
    good: "class A { constructor(b: B) {} }"
- id: no-private-keyword
  bans: ^private( keyword| modifier)?$
  instead: "#"
  typescript:
    forbid-pattern: { kind: accessibility_modifier, regex: private }
    bad: "class A { private b = 1; }"
    good: "class A { #b = 1; }"
- id: array-shorthand
  bans: Array<\w+>
  instead: \[\]
  typescript:
    forbid-pattern: { kind: generic_type, regex: "^Array<" }
    bad: "let a: Array<B>;"
    good: "let a: B[];"
- id: array-generics
  bans: ^\w+\[\]$
  instead: Array<
  typescript:
    forbid-pattern: { kind: array_type }
    bad: "let a: B[];"
    good: "let a: Array<B>;"
- id: no-inline-import-types
  bans: inline (type )?import\(.*\)( types?)?|import\(.*\) types?
  typescript:
    forbid-pattern: { kind: import, inside: { kind: type_annotation, stopBy: end } }
    bad: "let a: import('shop').Cart;"
    good: "let a: Cart;"
- id: explained-expect-errors
  asks: "@ts-expect-error"
  about: description comment explanation reason
  typescript:
    forbid-pattern: { kind: comment, regex: "@ts-ignore" }
    bad: "// @ts-ignore\npay();"
    good: "// @ts-expect-error It is late.\npay();"
- id: no-try-catch
  bans: try ?[/-] ?catch( blocks?| statements?)?
  onlyOutright: true
  script:
    forbid-pattern: { kind: catch_clause }
    bad: "try { pay(); } catch { wait(); }"
    good: "pay();"
- id: no-hard-coded-colours
  bans: (hard-?cod\w+|raw|literal) (hex )?colou?rs?( values?| codes?| literals?)?|hex (colou?rs?|codes?|values?)
  about: component
  script:
    forbid-pattern: { kind: string_fragment, regex: '^#[0-9a-fA-F]{6}$|\[#[0-9a-fA-F]{3,8}\]' }
    bad: "paint('#ff0000');"
    good: "paint(danger);"
- id: no-dark-variants
  bans: dark:( tailwind)?( variants?| modifiers?| prefix(es)?| classes)?
  about: tailwind class
  script:
    forbid-pattern: { kind: string_fragment, regex: '(^| )dark:\w' }
    bad: "const a = 'dark:bg-black';"
    good: "const a = 'bg-base';"
- id: no-conditionals-in-tests
  bans: (conditionals?|if statements?|branching|conditional logic)
  tests: only
  about: inside body
  script:
    lint: "jest/no-conditional-in-test"
    only: "test"
    bad: "it('adds', () => { if (a) pay(); });"
    good: "it('adds', () => { pay(); });"
- id: no-describe-blocks
  bans: ^describe(\(\))?( blocks?)?$
  tests: only
  onlyOutright: true
  script:
    forbid-api: "describe"
    bad: "describe('sums', f);"
    good: "test('adds', f);"
- id: no-class-selectors
  bans: css( class)? selectors?|class(-based)? selectors?|xpath
  tests: only
  about: locator
  script:
    forbid-pattern: { kind: call_expression, regex: '^[\w.]*locator\(\s*.([.#]|//|xpath)' }
    bad: "page.locator('.total');"
    good: "page.getByRole('button');"
- id: no-sync-file-calls
  bans: sync(hronous)? (fs|file|i/?o)( system)?( calls?| operations?| apis?| methods?)?
  tests: exempt
  script:
    forbid-pattern: { kind: call_expression, regex: '^(fs\.)?(read|write|append)(File|dir)Sync\(' }
    bad: "readFileSync('a');"
    good: "await readFile('a');"
- id: spread
  asks: spread (operator|syntax)
  about: array object copying merging
  script:
    lint: ["prefer-object-spread", "prefer-spread"]
    severity: "nice-to-have"
    bad: "pay(Object.assign({}, a));"
    good: "pay({ ...a });"
- id: includes
  bans: \.?indexOf(\(.*\))?.*
  instead: includes
  script:
    forbid-pattern: { kind: binary_expression, regex: '\.indexOf\(.*\) *([!=]==? *-1|>=? *(0|-1))$' }
    bad: "ok(a.indexOf(b) !== -1);"
    good: "ok(a.includes(b));"
- id: options-objects
  asks: options? objects?|object (parameters?|arguments?)
  about: function multiple parameter argument more than 3 three single
  script:
    lint: "max-params"
    severity: "nice-to-have"
    bad: "function f(a, b, c, d) {}"
    good: "function f({ a, b, c, d }) {}"
- id: no-forward-ref
  bans: (React\.)?forwardRef
  script:
    forbid-api: ["react.forwardRef", "React.forwardRef"]
    bad: "React.forwardRef(f);"
    good: "pay();"
- id: no-browser-dialogs
  bans: (native|browser) (alerts?|dialogs?)
  script:
    lint: "no-alert"
    bad: "alert('late');"
    good: "toast('late');"
- id: no-arbitrary-tailwind
  bans: arbitrary (tailwind )?values?
  about: tailwind class
  script:
    forbid-pattern: { kind: string_fragment, regex: '(^| )[a-z-]+-\[[^\]]+\]' }
    bad: "const a = 'w-[13px]';"
    good: "const a = 'w-3';"
- id: no-hard-coded-text
  bans: hard-?cod\w+ ((user-facing |ui |user-visible |english |display )+(strings?|text)|(strings?|text)(?=.* (JSX|components?|UI)))
  asks: (user-facing|user-visible|ui) (strings?|text) .*(translat\w+|i18n|locali[sz]ed|internationali[sz]ed)|text in the UI .*translat\w+
  about: component jsx ui into
  tests: exempt
  script:
    forbid-pattern: { kind: jsx_text, regex: "[A-Za-z]{3}" }
    bad: "const a = <p>Total</p>;"
    good: "const a = <p>{t('total')}</p>;"
- id: json-import-attributes
  asks: 'with \{ ?"?type"?: ?.json. ?\}'
  about: json .json import module attribute
  script:
    forbid-pattern: { kind: import_statement, regex: '\.json.;?$' }
    bad: "import cart from './cart.json';"
    good: "import cart from './cart.json' with { type: 'json' };"
- id: no-node-apis
  bans: node(\.js|:\*)?(-specific|-only)? (apis?|built-?ins?|modules?|imports?)
  about: module
  tests: exempt
  script:
    forbid-import: "node:*"
    bad: "import fs from 'node:fs';"
    good: "import shop from 'shop';"
- id: no-access-keys
  bans: accessKey
  about: attribute html element
  script:
    lint: "jsx-a11y/no-access-key"
    bad: 'const a = <p accessKey="h" />;'
    good: "const a = <p />;"
- id: no-autofocus
  bans: autoFocus
  about: attribute prop
  script:
    lint: "jsx-a11y/no-autofocus"
    bad: "const a = <input autoFocus />;"
    good: "const a = <input />;"
- id: no-positive-tab-index
  bans: positive (integers? for )?tabIndex
  about: value property
  script:
    lint: "jsx-a11y/tabindex-no-positive"
    bad: 'const a = <p tabIndex="1" />;'
    good: 'const a = <p tabIndex="0" />;'
- id: valid-aria
  asks: valid aria|aria (properties|attributes).* valid
  about: attribute property
  script:
    lint: "jsx-a11y/aria-props"
    bad: 'const a = <p aria-lable="b" />;'
    good: 'const a = <p aria-label="b" />;'
- id: list-keys
  asks: key props?|(unique|stable) keys?
  about: list element iterator iterable item react
  script:
    lint: "react/jsx-key"
    bad: "a.map((b) => <p />);"
    good: "a.map((b) => <p key={b} />);"
- id: hook-dependencies
  asks: (hooks?|effects?)? ?dependency arrays?|dependencies .*(hooks?|useEffect)
  about: specified correctly react exhaustive
  script:
    lint: "react/exhaustive-deps"
    bad: "export function Cart({ a }) { useEffect(() => pay(a), []); }"
    good: "export function Cart({ a }) { useEffect(() => pay(a), [a]); }"
- id: no-needless-ternaries
  bans: (unnecessary|needless|redundant) ternar\w+|ternary operators? when simpler.*
  about: operator
  script:
    lint: "no-unneeded-ternary"
    bad: "pay(a ? true : false);"
    good: "pay(a);"
- id: no-inferrable-types
  bans: (redundant|inferr?able|obvious|trivial) type annotations?
  typescript:
    lint: "typescript/no-inferrable-types"
    bad: "export const total: number = 1;"
    good: "export const total = 1;"
- id: no-self-comparisons
  bans: self[- ]compar\w+
  script:
    lint: "no-self-compare"
    bad: "ok(a === a);"
    good: "ok(a === b);"
- id: no-shadowing
  bans: (variable )?shadowing( variables?)?|shadow(ed)? variables?
  about: outer scope
  script:
    lint: "no-shadow"
    bad: "const a = 1;\nfunction f(a) {}"
    good: "const a = 1;\nfunction f(b) {}"
- id: no-comma-operator
  bans: comma operator
  script:
    lint: "no-sequences"
    bad: "a = 1, b = 2;"
    good: "a = 1;"
- id: no-bitwise
  bans: bitwise operators?
  script:
    lint: "no-bitwise"
    bad: "pay(a | 0);"
    good: "pay(a);"
- id: no-yoda
  bans: yoda (conditions?|expressions?)
  script:
    lint: "yoda"
    bad: "if (1 === a) pay();"
    good: "if (a === 1) pay();"
  python:
    lint: "SIM300"
    bad: "ok = 1 == total"
    good: "ok = total == 1"
- id: no-fallthrough
  bans: fall-?through
  about: switch case clause
  script:
    lint: "no-fallthrough"
    bad: "switch (a) { case 1: pay(); case 2: wait(); }"
    good: "switch (a) { case 1: pay(); break; }"
- id: no-async-executors
  bans: async (functions? as )?promise executors?
  script:
    lint: "no-async-promise-executor"
    bad: "new Promise(async (done) => done());"
    good: "new Promise((done) => done());"
- id: no-static-classes
  bans: static-only classes|classes (that|with) only (have )?static members
  script:
    lint: "unicorn/no-static-only-class"
    bad: "class Cart { static pay() {} }"
    good: "export function pay() {}"
- id: own-error-classes
  bans: (generic|plain|bare|raw) Errors?( instances?| objects?)?$|^throw new Error(\(.*\))?$
  asks: (custom|dedicated|typed) (domain )?(\w+Error|error) (class(es)?|types?)|custom (domain )?errors
  about: throw throwing error when domain
  tests: exempt
  script:
    forbid-pattern: throw new Error($$$)
    severity: nice-to-have
    bad: "throw new Error('late');"
    good: "throw new LateError();"
- id: no-unknown
  bans: ^`unknown`$
  typescript:
    forbid-pattern: { kind: predefined_type, regex: ^unknown$ }
    bad: "let total: unknown;"
    good: "let total: number;"
- id: no-hash-fields
  bans: "^#( prefix)? for private (properties|fields|members)|#private (fields|properties)"
  script:
    forbid-pattern: { kind: private_property_identifier }
    bad: "class Cart { #total = 1; }"
    good: "class Cart { total = 1; }"
- id: inferred-return-types
  bans: explicit return types?
  asks: (implicit|inferred) return types?
  typescript:
    forbid-pattern:
      {
        any: [{ kind: function_declaration }, { kind: arrow_function }],
        has: { field: return_type, kind: type_annotation },
      }
    bad: "function one(): number { return 1; }"
    good: "function one() { return 1; }"
- id: joined-class-names
  asks: ^(the )?(cn|clsx|classnames)(\(\))?
  about: utility helper function class name classname conditional merge merging compose composing combine combining join tailwind
  script:
    forbid-pattern:
      kind: jsx_attribute
      regex: '^className=\{`[^`]*\$\{[^}]*(\? |&&)'
    bad: "const a = <p className={`a ${b ? 'b' : ''}`} />;"
    good: "const a = <p className={cn('a', b)} />;"
- id: image-component
  asks: next/image|next\.js <?image>?( component)?
  about: image component
  script:
    forbid-pattern: { any: [{ kind: jsx_self_closing_element }, { kind: jsx_opening_element }], regex: '^<img\b' }
    bad: "const a = <img src={b} />;"
    good: "const a = <Image src={b} />;"
- id: it-not-test
  bans: ^test(\(\))?$
  instead: "`it(\\(.*\\))?`"
  tests: only
  script: { forbid-pattern: test($$$), bad: "test('adds', f);", good: "it('adds', f);" }
- id: test-not-it
  bans: ^`it(\(\))?`$
  instead: "`test(\\(.*\\))?`"
  tests: only
  script: { forbid-pattern: it($$$), bad: "it('adds', f);", good: "test('adds', f);" }
- id: one-component-per-file
  asks: (one|single) (react )?component per file
  bans: multiple components (in|per) (one |a single |the same |a )?file
  tests: exempt
  script:
    lint: react/no-multi-comp
    bad: "export function A() { return <p />; }\nexport function B() { return <p />; }"
    good: "export function A() { return <p />; }"
- id: no-module-mocks
  bans: module mock(s|ing)|mock\w* (whole |entire )?modules
  tests: only
  script: { forbid-api: [vi.mock, jest.mock, mock.module], bad: "vi.mock('./db');", good: "openDatabase();" }
- id: no-test-ids
  bans: (data-)?test-?ids?
  instead: role|semantic|label
  about: selector query
  tests: only
  script: { forbid-api: .getByTestId, bad: "page.getByTestId('pay');", good: "page.getByRole('button');" }
- id: no-dom-matchers
  bans: jest-dom( matchers?)?
  tests: only
  script:
    forbid-api: [.toBeInTheDocument, .toHaveTextContent, .toHaveClass, .toHaveAttribute]
    bad: "expect(a).toBeInTheDocument();"
    good: "expect(a).not.toBeNull();"
- id: have-length
  asks: \.?toHaveLength(\(\))?
  about: array length assertion
  tests: only
  script:
    forbid-pattern: { kind: call_expression, regex: '^expect\(.*\.length\)\.to(Be|Equal)\(' }
    bad: "expect(a.length).toBe(1);"
    good: "expect(a).toHaveLength(1);"
- id: no-useless-catch
  bans: catch\w* errors (just|only) to re-?throw( them)?|useless catch
  script:
    lint: no-useless-catch
    bad: "try { pay(); } catch (error) { throw error; }"
    good: "pay();"
- id: no-floating-promises
  bans: (floating|unhandled|dangling|float an?) promises?
  script:
    lint: promise/catch-or-return
    bad: "pay().then(done);"
    good: "pay().then(done).catch(log);"
- id: no-inner-html
  bans: ^\.?innerHTML$
  script: { forbid-api: .innerHTML, bad: "node.innerHTML = a;", good: "node.textContent = a;" }
- id: no-bare-global
  bans: ^`global`$
  instead: globalThis
  script: { forbid-api: global, bad: "global.total = 1;", good: "globalThis.total = 1;" }
- id: no-switch
  bans: ^(`switch`|`?switch`? statements?)$
  script: { forbid-pattern: { kind: switch_statement }, bad: "switch (a) {}", good: "if (a) pay();" }
- id: no-mutable-exports
  bans: mutable exports?|export let
  script: { lint: import/no-mutable-exports, bad: "export let total = 1;", good: "export const total = 1;" }
- id: no-wrapper-types
  bans: ^`(Function|Object|String|Number|Boolean)` (types?|wrappers?)|wrapper (object )?types
  typescript:
    lint: [typescript/no-wrapper-object-types, typescript/no-unsafe-function-type]
    bad: "let pay: Function;"
    good: "let pay: () => void;"
- id: no-peer-dependencies
  bans: peer ?dependenc(y|ies)( entry| entries)?
  script: { in: "**/package.json", forbid-text: '"peerDependencies"', bad: '{ "peerDependencies": {} }', good: "{}" }
- id: workspace-protocol
  asks: "workspace:[*^]?( protocol)?"
  about: internal dependency package workspace
  script:
    in: "**/package.json"
    forbid-text: '":\s*"(file|link):\.\.'
    bad: '{ "cart": "file:../cart" }'
    good: '{ "cart": "workspace:*" }'
- id: no-deep-relative-imports
  bans: (deep(ly nested)?|long) relative (imports?|paths?)|^\.\./\.\./\S*
  about: import path
  script:
    forbid-pattern: { kind: string, regex: '^.\.\./\.\./', inside: { kind: import_statement } }
    bad: "import { pay } from '../../pay';"
    good: "import { pay } from '@/pay';"
- id: no-writes-to-environment
  bans: (modif|mutat|assign|sett?|chang)\w* (to )?process\.env
  script:
    forbid-pattern: { kind: assignment_expression, regex: '^process\.env\b' }
    bad: "process.env.MODE = 'a';"
    good: "vi.stubEnv('MODE', 'a');"
- id: semicolons
  asks: ^semicolons
  about: trailing end
  unsure: true
  script:
    forbid-pattern:
      {
        any: &statements [{ kind: lexical_declaration }, { kind: import_statement }, { kind: return_statement }],
        regex: "[^;]$",
      }
    bad: "const a = 1"
    good: "const a = 1;"
- id: no-semicolons
  bans: semicolons
  about: trailing end
  unsure: true
  script:
    forbid-pattern: { any: *statements, regex: ";$", not: { inside: { kind: for_statement } } }
    bad: "const a = 1;"
    good: "const a = 1"
- id: boolean-names
  asks: ^(?=.*\bbool)(?=.*\bis\w*\b.*\bhas).*
  about: name naming variable
  tests: exempt
  script:
    forbid-pattern:
      kind: variable_declarator
      regex: "= (true|false)$"
      has:
        {
          field: name,
          regex: "^[a-z]",
          not: { regex: "^(is|are|has|have|should|can|will|was|did|does|needs|use|allow|enable|show)[A-Z]" },
        }
    severity: nice-to-have
    bad: "const paid = true;"
    good: "const isPaid = true;"
- id: no-provide-inject
  bans: provide ?/ ?inject
  any:
    {
      in: "**/*.vue",
      forbid-text: '^[^/]*\b(provide|inject)[(<]',
      bad: "const cart = inject('cart');",
      good: "const cart = props.cart;",
    }
- id: class-comments
  asks: (js|ts)doc( comments?| blocks?)?
  about: public exported class document documented
  tests: exempt
  script:
    only: ^(?!.*(function|method)).*class
    forbid-pattern:
      kind: export_statement
      has: { kind: class_declaration }
      not: { follows: { kind: comment, regex: '^/\*\*' } }
    bad: "export class Cart {}"
    good: "/** What someone buys. */\nexport class Cart {}"
- id: destructuring
  asks: destructuring
  about: object array assignment prop
  script:
    forbid-pattern: { pattern: "const $NAME = $OBJECT.$NAME" }
    severity: nice-to-have
    bad: "const total = cart.total;"
    good: "const { total } = cart;"
- id: no-pages-router
  bans: pages router
  unsure: true
  any: { forbid-file: "**/{src/,}pages/**/*.{jsx,tsx}" }
- id: only-scss
  asks: ^scss
  about: exclusively styling style
  unsure: true
  any: { only: only|exclusively|all, forbid-file: "**/src/**/*.css" }
