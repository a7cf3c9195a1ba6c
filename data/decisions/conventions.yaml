# Habits that records forbid in words, and the rule that checks each. `named` is a regular expression for the habit.
# A rule is proposed when a sentence of a decision forbids the habit, and the project has files of one of its languages.
- id: no-import-cycles
  named: (circular|cyclic(al)?) (imports?|dependenc(y|ies)|references)|(import|dependency) cycles?
  rule: { no-cycles: true }
- id: no-default-exports
  named: default exports?
  languages: [javascript, typescript]
  rule: { except: ["**/*.config.*", "**/*.d.ts"], forbid-text: '^\s*export\s+default\b' }
- id: no-wildcard-imports
  named: (wildcard|star) imports?
  languages: [python, java]
  rule: { forbid-text: '^\s*(from\s+\S+\s+import\s+\*|import\s+[\w.]+\.\*;)' }
- id: no-relative-imports
  named: relative imports?
  languages: [python]
  rule: { forbid-text: '^\s*from\s+\.' }
- id: no-print-statements
  named: "`?print`? (statements?|calls?)"
  languages: [python]
  rule: { forbid-text: '^\s*print\(' }
- id: no-enums
  named: typescript enums?
  languages: [typescript]
  rule: { forbid-text: '^\s*(export\s+)?(declare\s+)?(const\s+)?enum\s+\w' }
