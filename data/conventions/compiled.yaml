# Go, Rust and Java. general.yaml explains the keys.
- id: no-unwrap
  bans: \.?unwrap(\(\)|s)?
  tests: exempt
  rust:
    forbid-pattern:
      {
        pattern: $VALUE.unwrap(),
        not: &inTests { inside: { kind: mod_item, regex: "^(pub )?mod tests?", stopBy: end } },
      }
    bad: "fn f() { a.unwrap(); }"
    good: "fn f() { a?; }"
- id: no-expect
  bans: ^\.?expect(\(.*\))?$
  tests: exempt
  rust:
    {
      forbid-pattern: { pattern: $VALUE.expect($$$), not: *inTests },
      bad: 'fn f() { a.expect("a"); }',
      good: "fn f() { a?; }",
    }
- id: no-panics
  bans: panic(s|king|!|\(\)|!\(\))?
  about: error handling normal
  tests: exempt
  rust:
    {
      forbid-pattern: { kind: macro_invocation, regex: ^panic!, not: *inTests },
      bad: "fn f() { panic!(); }",
      good: "fn f() {}",
    }
  go: { forbid-api: panic, bad: "package p\nfunc f() { panic(1) }", good: "package p\nfunc f() error { return err }" }
- id: no-unsafe
  bans: unsafe( code| blocks?| rust)?$
  rust: { forbid-pattern: { kind: unsafe_block }, bad: "fn f() { unsafe { g() } }", good: "fn f() { g() }" }
- id: safety-comments
  asks: (// ?)?SAFETY:? comments?
  about: unsafe block when writing following usual
  rust:
    forbid-pattern:
      kind: unsafe_block
      not:
        any:
          - follows: &explained { kind: line_comment, regex: SAFETY, stopBy: { not: { kind: line_comment } } }
          - inside: { follows: *explained, stopBy: { kind: block } }
    bad: "fn f() { unsafe { g() } }"
    good: "fn f() {\n// SAFETY: g reads nothing.\nunsafe { g() }\n}"
- id: inline-format-arguments
  asks: inline\w* (format(ting)? )?(args|arguments|variables)
  about: format string macro into
  rust:
    forbid-pattern: { kind: macro_invocation, regex: '^(format|e?println)!\("[^"]*\{\}[^"]*", *\w+\)$' }
    bad: 'fn f() { format!("{}", a); }'
    good: 'fn f() { format!("{a}"); }'
- id: no-mod-rs
  bans: mod\.rs
  rust: { forbid-file: "**/mod.rs" }
- id: wrap-errors
  asks: "%w|wrap errors?"
  about: error wrap wrapping context fmt.errorf verb
  go:
    forbid-pattern: { kind: call_expression, regex: '^fmt\.Errorf\("[^"]*%[vs]", .*\berr\)$' }
    bad: "package p\nvar e = fmt.Errorf(\"pay: %v\", err)"
    good: "package p\nvar e = fmt.Errorf(\"pay: %w\", err)"
- id: no-ignored-errors
  bans: (ignor|discard)\w* errors?
  go:
    {
      forbid-pattern: { kind: assignment_statement, regex: '^_ = .*\)$' },
      bad: "package p\nfunc f() { _ = pay() }",
      good: "package p\nfunc f() error { return pay() }",
    }
- id: context-first
  asks: (context\.Context|ctx|context) (as|is|be) (the )?first (parameter|argument|param)
  about: function operation accept i o
  go:
    forbid-pattern:
      {
        kind: parameter_declaration,
        regex: 'context\.Context$',
        follows: { kind: parameter_declaration, not: { regex: testing }, stopBy: end },
      }
    bad: "package p\nfunc f(a int, ctx context.Context) {}"
    good: "package p\nfunc f(ctx context.Context, a int) {}"
- id: no-empty-interface
  bans: interface\{\}
  go:
    {
      forbid-pattern: { kind: interface_type, regex: '^interface ?\{\}$' },
      bad: "package p\nvar a interface{}",
      good: "package p\nvar a any",
    }
- id: no-init-functions
  bans: ^init(\(\))?( functions?)?$
  go:
    {
      forbid-pattern: { kind: function_declaration, regex: '^func init\(' },
      bad: "package p\nfunc init() {}",
      good: "package p\nfunc start() {}",
    }
- id: no-naked-returns
  bans: (naked|bare) returns?
  go:
    forbid-pattern:
      {
        kind: return_statement,
        regex: ^return$,
        inside:
          {
            kind: function_declaration,
            has: { field: result, kind: parameter_list },
            stopBy: { any: [{ kind: func_literal }, { kind: function_declaration }] },
          },
      }
    bad: "package p\nfunc f() (n int) { return }"
    good: "package p\nfunc f() (n int) { return n }"
- id: lower-case-errors
  asks: (lower-?case error (messages?|strings?)|error (messages?|strings?) .*lower-?case)
  about: start letter
  go:
    {
      forbid-pattern: { kind: call_expression, regex: '^(errors\.New|fmt\.Errorf)\("[A-Z][a-z]' },
      bad: "package p\nvar e = errors.New(\"Late\")",
      good: "package p\nvar e = errors.New(\"late\")",
    }
- id: no-field-injection
  bans: field injection
  asks: constructor injection
  java:
    forbid-pattern: { kind: field_declaration, regex: "^@(Autowired|Inject)" }
    bad: "class A { @Autowired B b; }"
    good: "class A { final B b; }"
- id: errors-is
  asks: errors\.(Is|As)(\(\))?
  about: error check checking comparison comparing
  go:
    forbid-pattern:
      {
        any:
          [
            { kind: type_assertion_expression, regex: '^err\.\(' },
            { kind: binary_expression, regex: '^err [=!]= (\w+\.)?Err' },
          ],
      }
    bad: "package p\nfunc f() { _ = err == ErrLate }"
    good: "package p\nfunc f() { _ = errors.Is(err, ErrLate) }"
- id: testify
  asks: testify\S*( require| assert)?( package)?
  about: assertion test require assert
  tests: only
  go:
    forbid-api: ["t.Errorf", "t.Fatalf"]
    severity: "nice-to-have"
    bad: "package p\nfunc f() { t.Errorf(\"late\") }"
    good: "package p\nfunc f() { require.NoError(t, err) }"
- id: no-go-globals
  onlyOutright: true
  bans: (package-level|global) (mutable )?(variables?|state)
  go:
    forbid-pattern:
      { kind: var_declaration, inside: { kind: source_file }, not: { regex: "^var (_|[eE]rr)|MustCompile" } }
    severity: "nice-to-have"
    bad: "package p\nvar total int"
    good: "package p\nconst total = 1"
- id: expect-not-allow
  bans: '#?\[allow\(.*\)\]'
  instead: expect
  rust:
    forbid-pattern: { kind: attribute, regex: '^allow\(' }
    bad: "#[allow(dead_code)]\nfn f() {}"
    good: "#[expect(dead_code)]\nfn f() {}"
- id: no-qualified-paths
  bans: (inline |fully[- ]qualified )+(paths?|names?)
  rust:
    forbid-pattern:
      { kind: scoped_identifier, regex: '^(std|crate)::\w+::', not: { inside: { kind: use_declaration, stopBy: end } } }
    bad: "fn f() { std::fs::read(a); }"
    good: "fn f() { fs::read(a); }"
- id: let-chains
  bans: nested if( let)?( statements?)?
  rust:
    forbid-pattern:
      { kind: if_expression, regex: '^if let[^{]*\{\s*if let', not: { has: { kind: else_clause, stopBy: end } } }
    bad: "fn f() { if let A = a { if let B = b { g(); } } }"
    good: "fn f() { if let A = a { g(); } }"
- id: snake-case-json-tags
  asks: snake_case for json( field| tag| key)?( names?)?s?|json( field| struct)? (tags?|names?) .*snake_case
  about: tag
  go:
    forbid-pattern: { kind: raw_string_literal, regex: 'json:"[^",]*[A-Z]' }
    bad: "package p\ntype A struct { B int `json:\"netTotal\"` }"
    good: "package p\ntype A struct { B int `json:\"net_total\"` }"
- id: test-temp-folders
  asks: t\.TempDir(\(\))?
  about: temporary temp directory directorie folder when need
  tests: only
  go:
    forbid-api: [os.MkdirTemp, ioutil.TempDir]
    bad: "package p\nfunc f() { os.MkdirTemp(a, b) }"
    good: "package p\nfunc f() { t.TempDir() }"
- id: test-environment
  asks: t\.Setenv(\(\))?
  about: set setting environment variable env var
  tests: only
  go:
    {
      forbid-api: os.Setenv,
      bad: "package p\nfunc f() { os.Setenv(a, b) }",
      good: "package p\nfunc f() { t.Setenv(a, b) }",
    }
- id: parallel-tests
  asks: t\.Parallel(\(\))?
  about: parallel run
  tests: only
  go:
    forbid-pattern: { kind: function_declaration, regex: '^func Test\w*\(t ', not: { regex: 't\.(Parallel|Setenv)\(' } }
    severity: nice-to-have
    bad: "package p\nfunc TestA(t *testing.T) {}"
    good: "package p\nfunc TestA(t *testing.T) { t.Parallel() }"
- id: octal-permissions
  asks: octal (notation|literals?)|0o prefix
  about: permission mode
  go:
    forbid-pattern: { kind: int_literal, regex: "^0[0-7]{3}$" }
    bad: "package p\nvar mode = 0644"
    good: "package p\nvar mode = 0o644"
- id: no-loop-variable-copies
  bans: (tt|tc) := (tt|tc)|loop variable cop(y|ies)
  about: parallel subtest test loop
  go:
    forbid-pattern: { pattern: { context: "func f() { $A := $A }", selector: short_var_declaration } }
    bad: "package p\nfunc f() { tt := tt }"
    good: "package p\nfunc f() { a := tt }"
- id: structured-go-logs
  asks: ^(log/)?slog|^(zap|zerolog|logrus)
  about: structured logging log package
  tests: exempt
  go:
    forbid-api: [log.Printf, log.Println, log.Print]
    bad: "package p\nfunc f() { log.Printf(a) }"
    good: "package p\nfunc f() { slog.Info(a) }"
- id: no-dot-imports
  bans: dot imports?
  go:
    forbid-pattern: { kind: import_spec, has: { kind: dot } }
    bad: "package p\nimport . \"fmt\""
    good: "package p\nimport \"fmt\""
- id: pretty-assertions
  asks: pretty_assertions(::assert_eq)?
  about: test assertion diff
  tests: only
  rust:
    forbid-pattern: { kind: mod_item, regex: "assert_eq!", not: { regex: pretty_assertions } }
    severity: nice-to-have
    bad: "mod tests { fn f() { assert_eq!(a, b); } }"
    good: "mod tests { use pretty_assertions::assert_eq; fn f() { assert_eq!(a, b); } }"
- id: assert-eq
  asks: assert_eq!?(\(.*\))?
  about: equality check comparison
  tests: only
  rust:
    forbid-pattern: { kind: macro_invocation, regex: '^assert!\([\w.()]+ == ' }
    bad: "fn f() { assert!(a == b); }"
    good: "fn f() { assert_eq!(a, b); }"
- id: no-boxed-errors
  asks: ^(anyhow|thiserror|eyre|miette)(::\w+)?
  about: error handling application library type define
  tests: exempt
  rust:
    forbid-pattern: { kind: generic_type, regex: "^Box<dyn (std::error::)?Error" }
    severity: nice-to-have
    bad: "fn f() -> Result<(), Box<dyn Error>> { Ok(()) }"
    good: "fn f() -> Result<()> { Ok(()) }"
- id: collapsed-ifs
  asks: collapse (nested )?if( statements?)?
  rust:
    forbid-pattern:
      kind: if_expression
      regex: '^if [^{]*\{\s*if [^{]*\{[^{}]*\}\s*\}$'
    bad: "fn f() { if a { if b { g(); } } }"
    good: "fn f() { if a && b { g(); } }"
- id: upper-case-acronyms
  bans: ^`(Id|Url|Api|Http)`$
  instead: ID|URL|API|HTTP
  about: acronym identifier initialism name
  go:
    symbol-names: { function: "^(?!.*(Id|Url|Api|Http)([A-Z]|$))", variable: "^(?!.*(Id|Url|Api|Http)([A-Z]|$))" }
    bad: "package p\nfunc userId() {}"
    good: "package p\nfunc userID() {}"
