# Where teams keep instructions for coding agents. Each glob is tried in every folder, which is then the file's scope.
# The first that matches counts, and of two files that say the same, the one whose glob comes first.
files:
  - .ruler/**/*.md
  - .rulesync/rules/**/*.md
  - .claude/CLAUDE.md
  - .claude/rules/**/*.md
  - .cursor/rules/**/*.{mdc,md}
  - .cursorrules
  - .github/copilot-instructions.md
  - .github/instructions/**/*.md
  - .kiro/steering/**/*.md
  - .windsurf/rules/**/*.md
  - .windsurfrules
  - .clinerules
  - .clinerules/**/*.md
  - AGENTS.md
  - CLAUDE.md
  - GEMINI.md
  - .github/CONTRIBUTING.{md,rst,adoc}
  - docs/CONTRIBUTING.{md,rst,adoc}
  - CONTRIBUTING.{md,rst,adoc}

# A document that one of those links to or names is read too, if its name or its folder's has one of these words.
standards: >-
  style styleguide standard standards convention conventions guideline guidelines rules practices principles
  contributing coding testing

# Files in such folders are test data, samples for other projects, or other people's.
foreign: ^(_*(fixtures?|mocks|snapshots)_*|.*[-_]fixtures|test[-_]?(data|cases|resources)|vendor(ed)?|third[-_]?party|site-packages|templates?|\{\{.*)$
