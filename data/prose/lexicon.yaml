# The words by which Bylaw reads a sentence. Each entry is a regular expression, matched as whole words in any case.

# What turns a demand into a ban. This list and `bannedBy` are the only places where negation is decided.
negations:
  - "(?:must|shall|should|will|may|can|do|does|are|is|am|need)(?: also)? (?:not|never|no longer)(?: allowed to| permitted to| going to| to)?"
  - (?:mustn|shouldn|won|don|doesn|can|aren)'t
  - dont
  - cannot
  - (?:have )?decided (?:not to|against)
  - "never(?: ever)?"
  - no longer
  - (?:must |should |will |always |(?:try (?:hard |your best )?|aim |strive )to |generally |strongly |please )?(?:avoid|refrain from|stay away from|stop(?= using)|ban|forbid|prohibit|disallow|(?<=^)prevent)
  - (?:prefer|try) not to
  - "not(?: to)?"
  - (?:there (?:must|should|shall) be |(?:must |should )?(?:have|has|contains?) |absolutely )?(?:no|zero)
# After "is" or "are".
bannedBy:
  - forbidden
  - banned
  - prohibited
  - disallowed
  - blocked
  - discouraged
  - deprecated
  - off[- ]limits
  - (?:not|never) (?:allowed|permitted|acceptable|accepted|to be used)
# A ban on one of these is a demand for its object.
omissions: [skip, omit, "forget(?: to)?", leave out]
modals:
  [
    must,
    should,
    shall,
    always,
    will,
    "needs? to",
    "ha(?:ve|s) to",
    "(?:is|are) (?:required|expected) to",
    "may(?= only)",
    "can(?= only)",
  ]
# Words that change nothing at the start of a clause or before its verb.
fillers:
  - please
  - also
  - strictly
  - ever
  - just
  - then
  - so
  - therefore
  - thus
  - instead,?
  - "(?:make sure|be sure|ensure|remember)(?: to| that)?"
  - try to
  - directly
  - manually
  - explicitly
  - proactively
  - blindly
  - silently
  - generally
  - strongly
  - especially
  - absolutely
  - simply

# A statement with one of these gives a nice-to-have rule.
hedges:
  - prefer\w*
  - favou?r
  - avoid
  - try
  - generally
  - usually
  - ideally
  - recommended
  - discouraged
  - deprecated
  - sparingly
  - until (?:explicitly )?(?:asked|told|instructed|requested)
  - (?:where|when|whenever|wherever|if|as much as) (?:at all )?(?:possible|practical|feasible|helpful|useful|relevant|appropriate|applicable|reasonable|you can)
  - without (?:a |an |very |good |strong |clear |explicit |prior |user |first )*(?:reason|justification|permission|approval|asking|being asked|confirmation|consent|request|instructions?|discussion)
# A clause with one of these is a possibility, a question or history, and demands nothing.
doubts:
  - could
  - might
  - would
  - may(?! (?:not|only|never|import|use|depend))
  - can(?! (?:not|only|never|import|use|depend)|'t)
  - perhaps
  - alternatively
  - maybe
  - consider(?:ed|ing)?
  - evaluat\w+
  - explor\w+
  - previously
  - originally
  - initially
  - formerly
  - currently
  - used to
  - (?:was|were)(?! (?:chosen|selected|adopted))
  - had
  - suggested
  - proposed
  - rejected (?:the|using|moving|replacing|switching)
  - for now
  - (?<=\bno .{1,40})(?:needed|required|necessary)
  - yet
  - until
  - eventually
  - optional(?:ly)?(?=$| use)
  - (?:need|necessary|required) to(?<=no need to|not necessary to|not required to|n't need to|not need to)

# Where the reason for a demand starts. The rest of the clause is not read.
reasons:
  - because
  - since
  - "so(?: that)?"
  - due to
  - given that
  - as (?:it|they|this|these|that)
  - which
  - even (?:though|if|when|for)
  - although
  - regardless
  - in order to
  - (?<!try |try hard |your best |aim |strive |want |best |care )to (?:avoid|prevent|ensure|keep|maintain|improve|reduce|preserve|make|enable|allow|help|guarantee|enforce|support|match|stay|get|indicate|show|certify)
  - for (?:better|improved|consistency|consistent|clarity|readability|performance|safety|security|maintainability|simplicity|type safety|proper|cleaner|compatibility|tree-shaking)
exceptions: ["except(?: for)?", unless, other than, apart from, excluding, with the exception of]
# Where the object ends, and words that narrow the demand start.
prepositions:
  [
    in,
    "inside(?: of)?",
    within,
    under,
    across,
    throughout,
    "outside(?: of)?",
    from,
    for,
    "when(?:ever)?",
    while,
    if,
    where,
    with,
    without,
    to,
    into,
    on,
    at,
    as,
    via,
    through,
    by,
    after,
    before,
    during,
    that,
    between,
    per,
    using,
    directly,
    manually,
    anywhere,
    everywhere,
    yourself,
    locally,
  ]

# Subjects that stand for the whole project.
everyone:
  - we
  - you
  - i
  - claude
  - (?:all |the |ai |coding )*(?:developers|contributors|agents?|assistants?|team|llms?)
  - (?:all |new |our |the |this |application |source )*(?:code|project|codebase|repo|repository|application|services?|monorepo|files|modules|packages)

# Verbs, by what they do to their object. Their other forms follow from these, and from `irregular`.
relations:
  use: >-
    use prefer favor favour choose select pick adopt call invoke access read raise throw rely_on reach_for stick_to stick_with
    standardize_on standardise_on settle_on go_with build_on utilize leverage follow instantiate bypass_with resort_to fall_back_to
  import: import import_from import_anything_from depend_on depend_upon depend_directly_on reference know_about require_from
  run: run execute launch
  edit: edit modify customize change touch hand-edit alter overwrite make_changes_to make_edits_to rewrite manually_edit
  add: add create introduce write define declare leave install make generate sprinkle
  commit: commit check_in stage
  have: have include contain provide need require carry
  pass: pass specify set supply
  name: name
  prefix: prefix start_with begin_with
  suffix: suffix end_with end_in
  update: update regenerate bump
  keep: keep limit stay
irregular:
  {
    chose: choose,
    chosen: choose,
    ran: run,
    written: write,
    wrote: write,
    has: have,
    thrown: throw,
    kept: keep,
    built: build,
    left: leave,
  }

# Other verbs that an instruction starts with. They make a sentence a statement, though no rule may come of it.
imperatives: >-
  aim amend annotate answer apply ask assert assume await be break build cache cast catch check clean close co-locate colocate comment configure
  confirm convert cover delete describe design disable do document enable end ensure escape explain export expose extend extract favor fix
  focus force-push format give group guard handle hard-code hardcode implement indent inject let link lint list load log look maintain mark match
  mention merge minimize mirror mix mutate nest obey mock move note open order organize pin place post preserve propagate publish push put rebase record refactor refer
  register remove rename render replace report resolve respect return reuse review sanitize search separate sign sort split
  silence squash start state store structure submit suppress swallow tag target tell test think treat type validate verify wait work wrap

# Words that are joined by a slash as "or", where others may be a path.
adjectives: [large, long, deep, nested, complex, unused, dead, new, raw, broad, bare, manual, inline, public, exported]

# Other ways to say "use A instead of B". `%` is any subject, such as "we will".
contrasts:
  - ^%(?:instead of|rather than) (?<lose>.+?), (?:we |always )?(?:use |prefer )?(?<win>.+)
  - ^%replace (?<lose>.+?) (?:with|by) (?<win>.+)
  - '^%(?:migrate|move|switch)(?: [\w-]+){0,3}? (?:from|off) (?<lose>.+?) to (?<win>.+)'
  - '^%(?:migrate|move|switch)(?: [\w-]+){0,3}? to (?<win>.+?) from (?<lose>.+)'
  - ^%(?:drop|remove|retire|deprecate|abandon) (?<lose>.+?) in favou?r of (?<win>.+)
  - ^(?<lose>.+?) (?:will be|is|are) (?:replaced (?:with|by)|deprecated in favou?r of) (?<win>.+)
  - ^(?<win>⟦\d+⟧) (?:replaces|will replace) (?<lose>⟦\d+⟧.*)
  - ^(?<win>.+?) (?:(?:is|are|was|has been) (?:chosen|selected|preferred) (?:over|to)) (?<lose>.+)
  - ^%prefer (?<win>(?!to )[^,]+?) to (?<lose>⟦\d+⟧.*)

# Headings, labels and table columns above what not to do. The first kind goes on as a sentence: "Never: use `any`".
badOpenings:
  [
    "never(?: do(?: this)?)?",
    "don'?ts?",
    "do not(?: do)?(?: this| these| the following)?",
    must not,
    avoid,
    what not to do,
    things to avoid,
    what to avoid,
    not allowed,
  ]
badHeadings:
  [
    forbidden,
    prohibited,
    banned,
    disallowed,
    "anti-? ?patterns?",
    bad,
    wrong,
    incorrect,
    common mistakes,
    patterns to avoid,
    instead of,
    not,
  ]
goodHeadings: [do, use, "prefer(?:red)?", good, correct, right, instead, always, recommended, replacement, alternative]
badMarks: ["❌", "🚫", "⛔", "✗", "✘", "❎"]
goodMarks: ["✅", "✓", "✔️?"]
