# Headings in a decision record whose list items are work to do.
workHeadings:
  [
    implementation-plan,
    implementation-tasks,
    implementation-steps,
    migration-plan,
    migration-steps,
    next-steps,
    action-items,
    follow-up,
    follow-ups,
    tasks,
    todo,
  ]
# Calendar days in each unit of a duration.
units: { d: 1, day: 1, w: 7, wk: 7, week: 7, mo: 30, month: 30, quarter: 91, y: 365, year: 365 }
# The words in a goal that raise each concern. One of five letters or more is the start of a word.
concerns:
  decisions: [adr, architect, decision, document, govern, complian, audit, standard, convention, rule, enforc]
  choice: [choos, decide, adopt, migrat, replac, switch, evaluat, select, pick, introduc]
  planning: [plan, roadmap, task, todo, backlog, priorit, progress, next, milestone]
  setup: [setup, set up, bootstrap, greenfield, new project, from scratch, scaffold, get started]
  implementation: [implement, build, add, feature, develop, write, creat]
  quality: [quality, review, bug, fix, lint, clean, debt, audit, improv, maint]
  structure: [refactor, debt, legacy, moderni, complex, simplif, restructur, modular]
  onboarding: [onboard, understand, analy, overview, explor, learn, new to]
  security: [secur, secret, vulnerab, credential, leak, harden, audit]
  testing: [test, coverage]
  release: [deploy, releas, ship, production, launch, rollback, publish, go live]
# Words of a goal that say nothing of its subject.
vagueWords:
  [
    change,
    move,
    project,
    code,
    codebase,
    repo,
    repositor,
    app,
    applica,
    system,
    team,
    work,
    make,
    get,
    ready,
    prepar,
    new,
    want,
    need,
    help,
    better,
    existing,
    current,
    start,
    find,
    check,
    ensur,
    issue,
    problem,
    technical,
    reduc,
    support,
    version,
    record,
  ]
# The concerns of a goal that raises none, and of each phase of development.
defaultConcerns: [decisions, planning, quality]
phases:
  planning: [planning, decisions]
  setup: [setup, decisions]
  implementation: [implementation]
  testing: [testing]
  deployment: [release, security, testing]
  maintenance: [quality, decisions, security]
  refactoring: [structure, quality]
# What each stage of a planning session takes as its input.
inputs:
  problem: The problem, with what constrains it.
  options: The options, one to a line. May be left out to take the technologies that the problem names, or else the candidates.
  decision: The number or name of an option, then "because" and the reason.
  consequences: Optional. What becomes easier or harder.
  tasks: Optional. The tasks, one to a line.
