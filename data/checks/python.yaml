syntax-error:
  severity: critical
  practice: code_quality/static_analysis
  recommendation: Correct the syntax. Python cannot load this file, and the rest of it cannot be reviewed until it parses.
  areas: [correctness]
undefined-name:
  severity: important
  practice: code_quality/static_analysis
  recommendation: Define or import the name, or correct its spelling. This line raises NameError when it runs.
  areas: [correctness]
  codes: [F821, F822, F823]
unused-import:
  severity: nice-to-have
  practice: code_quality/static_analysis
  recommendation: Remove the import, or list the name in `__all__` if the module exports it.
  areas: [readability]
  codes: [F401]
  fix: safe
mutable-default-argument:
  severity: important
  practice: general_coding/mutable_default_arguments
  recommendation: Default to `None` and create the value inside the function. A default is created once and shared by every call.
  areas: [correctness]
  codes: [B006, B039]
