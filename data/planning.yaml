# Headings in a decision record whose list items are work to do.
workHeadings: [implementation-plan, implementation-tasks, implementation-steps, migration-plan, migration-steps, next-steps, action-items, follow-up, follow-ups, tasks, todo]
# Calendar days in each unit of a duration.
units: { d: 1, day: 1, w: 7, wk: 7, week: 7, mo: 30, month: 30, quarter: 91, y: 365, year: 365 }
# The starts of the words in a goal that raise each concern.
concerns:
  decisions: [adr, architect, decision, document, govern, complian, audit, standard, convention, rule, enforc]
  choice: [choos, decide, adopt, migrat, replac, switch, evaluat, select, pick, introduc]
  planning: [plan, roadmap, task, todo, backlog, priorit, progress, next, milestone]
  setup: [setup, set up, bootstrap, greenfield, new project, from scratch, scaffold, get started]
  implementation: [implement, build, add, feature, develop, write, creat]
  quality: [quality, review, bug, fix, lint, clean, debt, audit, improv, maint]
  structure: [refactor, debt, legacy, moderni, complex, simplif, onboard, understand, restructur, modular]
  security: [secur, secret, vulnerab, credential, leak, harden, audit]
  testing: [test, coverage]
  release: [deploy, releas, ship, production, launch, rollback, publish, go live]
# The concerns of a goal that raises none, and of each phase of development.
defaultConcerns: [decisions, planning, quality]
phases:
  planning: [planning, decisions]
  setup: [setup, decisions]
  implementation: [implementation]
  testing: [testing, quality]
  deployment: [release, security, testing]
  maintenance: [quality, decisions, security]
  refactoring: [structure, quality]
