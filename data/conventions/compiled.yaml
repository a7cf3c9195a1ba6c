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
  about: error check checking comparison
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
