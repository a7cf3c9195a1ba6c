# Prompts by toolset. Each has its text in NAME.md, whose {{placeholders}} are its arguments and its data.
# src/catalog/prompts describes the fields. A name with & is used again below with *.

decisions:
  custom_rule_definition:
    title: Write a rule
    description: Work out an enforceable rule from examples, and try it on the code.
    listed: true
    arguments:
      rule_category:
        description: What the rule is about.
        required: true
        values: [imports, layers, dependencies, naming, forbidden code, required files]
      existing_rules: { description: Rules that it must fit with., values: "adr://rule/{rule_id}" }
    data:
      rules:
        &rules { resource: "adr://rule_catalog", show: { rules: [id, description, severity, state], problems: null } }
      modules: { resource: "adr://module_graph", show: { modules: [path, files], edges: [from, to] } }

  enforce_instructions:
    title: Enforce the instruction files
    description: Turn the unchecked statements of AGENTS.md and its like into rules, and verify each.
    listed: true
    data:
      steps: { files: [setup/enforce-instructions.md, prose/kinds.md] }
      statements:
        {
          resource: "adr://statements?filter=state:unchecked",
          show: { counts: null, statements: [path, line, leadIn, text] },
        }

  implicit_decision_detection_prompt:
    title: Find unrecorded decisions
    description: Find the decisions that the code has made and no record explains.
    listed: true
    catchAll: args
    data:
      decisions: &decisions { resource: "adr://adr_list", show: { adrs: [id, title, status] } }
      drafts: { tool: suggest_adrs, show: &drafts { suggestions: [title, context, evidence, supersedes] } }

  code_change_analysis_prompt:
    title: Check a change against the decisions
    description: Say whether a change follows, breaks or makes a decision.
    listed: true
    catchAll: args
    arguments:
      afterCode: { description: "The new code. Without it, the uncommitted change.", code: true }
      beforeCode: { description: The code that it replaces., code: true }
    data:
      drafts:
        tool: suggest_adrs
        arguments: { analysisType: code_changes, beforeCode: "{beforeCode}", afterCode: "{afterCode}" }
        when: afterCode
        show: *drafts
      git: { resource: "adr://git_status", when: "!afterCode" }
      decisions: *decisions

  adr_template_prompt:
    title: Write a decision record
    description: Be interviewed for a new decision record, with what the project already says.
    listed: true
    catchAll: args
    arguments:
      title: { description: What is being decided. }
    data:
      decisions: *decisions
      passages:
        tool: perform_research
        arguments: { question: "{title}", limit: 6 }
        when: title
        show: &passages { passages: [citation, text, retired], notFound: null }

  adr_update_suggestion_prompt:
    title: Update decision records
    description: Propose edits to records that the code or research has overtaken.
    catchAll: args
    arguments:
      adrId: &adrId { description: One record., values: "adr://adr/{id}" }
    data:
      compliance: &compliance
        tool: review_existing_adrs
        arguments: { specificAdr: "{adrId}", adrDirectory: "{adrDirectory}" }
        show: { decisions: [id, title, status, verdict, reason, drift], updatePlan: null }
      impact: { tool: incorporate_research, arguments: { adrId: "{adrId}" }, show: { decisions: [adr, diff] } }

  relevant_adr_pattern_prompt:
    title: Learn what governs a file
    description: Explain the decisions and patterns that new code must follow.
    catchAll: args
    arguments:
      filePath: &filePath { description: One file., values: files }
    data:
      context:
        tool: get_architectural_context
        arguments: { filePath: "{filePath}" }
        show: { decisions: null, rules: null, memories: null }
      patterns: { resource: "adr://analysis_report", show: { patterns: null } }

  rule_extraction_prompt:
    title: Draw rules from decisions
    description: Check and complete the rules that the text of the records implies.
    catchAll: args
    data:
      proposals: { tool: generate_rules, arguments: { source: adrs } }

  pattern_based_rule_prompt:
    title: Draw rules from the code
    description: Choose which regularities of the code deserve a rule.
    catchAll: args
    data:
      proposals: { tool: generate_rules, arguments: { source: patterns } }

  code_validation_prompt:
    title: Check code against the rules
    description: Explain and fix the violations in a file or the project.
    catchAll: args
    arguments:
      filePath: *filePath
    data:
      validation:
        tool: validate_rules
        arguments: { filePath: "{filePath}" }
        show: { rulesChecked: null, violations: &findings [rule, severity, file, line, issue, decision] }

  rule_deviation_report_prompt:
    title: Report on broken rules
    description: Write up where the code departs from its rules.
    catchAll: args
    data:
      rules: *rules
      validation: { resource: "adr://validation_results", show: { violations: *findings } }

insight:
  goal_specification:
    title: State the project's goals
    description: Turn what the project is for into goals that decisions can be judged by.
    listed: true
    arguments:
      project_type:
        { description: The kind of project., values: [web application, API, library, command-line tool, data pipeline] }
      target_audience: { description: Who it is for. }
      scale_requirements: { description: The load or size that it must bear. }
    data:
      stack: &stack
        resource: "adr://analysis_report"
        show: { languages: null, technologies: [name, category, version] }
      decisions: *decisions

  action_confirmation:
    title: Ask before acting
    description: Have the assistant explain an action and get your approval.
    arguments:
      action: { description: What would be done., required: true }
      files: { description: The files that it touches., required: true, values: files }
      preview: { description: The change itself., code: true }
    data:
      git: { resource: "adr://git_status" }

  ambiguity_resolution:
    title: Settle what is unclear
    description: Resolve unclear points from what the project has written down.
    arguments:
      context: { description: The work at hand., required: true }
      ambiguous_items: { description: What is unclear., required: true }
      suggestions: { description: Readings that you have thought of. }
    data:
      passages: { tool: perform_research, arguments: { question: "{ambiguous_items}", limit: 8 }, show: *passages }

  baseline_analysis:
    title: Take a baseline
    description: Write down where the project stands, to measure changes against.
    listed: true
    arguments:
      project_path: { description: 'The folder, or "." for the whole project.', required: true, values: folders }
      focus_areas:
        { description: What matters most., values: &focus [architecture, security, maintainability, delivery] }
    data:
      status: &status { resource: "adr://project_status" }
      ecosystem: &ecosystem
        resource: "adr://analysis_report"
        show:
          {
            technologies: [name, category, version],
            patterns: [name],
            modules: [path, files, lines],
            cycles: null,
            hotspots: null,
          }

  comprehensive_analysis_prompt:
    title: Review the architecture
    description: Get an assessment of the whole project, with evidence.
    listed: true
    catchAll: context
    arguments:
      focus: { description: One concern., values: *focus }
    data:
      status: *status
      ecosystem: *ecosystem
      questions: &questions
        tool: generate_research_questions
        arguments: { topic: "{topic}" }
        show: { questions: [question, priority] }

  technology_detection_prompt:
    title: Describe the stack
    description: Explain the technologies that the project uses.
    catchAll: projectContext
    arguments:
      technology: { description: One to look at closely., values: "adr://technology/{name}" }
    data:
      detail: { resource: "adr://technology/{technology}", when: technology }
      stack:
        { resource: "adr://analysis_report", show: { languages: null, technologies: [name, category, version, uri] } }

  pattern_detection_prompt:
    title: Describe the patterns
    description: Explain the architectural patterns that the code shows.
    catchAll: projectContext
    arguments:
      pattern: { description: One to look at closely., values: "adr://pattern/{name}" }
    data:
      detail: { resource: "adr://pattern/{pattern}", when: pattern }
      patterns: { resource: "adr://analysis_report", show: { patterns: null, modules: [path, files], cycles: null } }

  todo_task_generation:
    title: Turn decisions into tasks
    description: Propose the tasks that the decisions call for and the list lacks.
    listed: true
    arguments:
      scope: { description: Which decisions or parts of the code., values: "adr://adr/{id}" }
      phase: { description: The phase of the work., values: [planning, implementation, testing, deployment] }
      adrDirectory: { description: "The folder of the records, if Bylaw does not find it.", values: folders }
      projectPath: { description: A project inside this one., values: folders }
    data:
      compliance: *compliance
      tasks: &tasks
        resource: "adr://todo_list"
        show: { todos: [id, title, status, priority, dependencies, blockedBy, adrs], problems: null }

  todo_status_management:
    title: Update tasks
    description: List tasks or change their status, checking that done means done.
    listed: true
    arguments:
      action: { description: What to do., required: true, values: [list, update, complete, reopen] }
      taskId: &taskId { description: One task., values: "adr://todo/{task_id}" }
      newStatus: { description: The status to give it., values: [pending, in_progress, blocked, completed, cancelled] }
      filters: { description: Which tasks. }
    data:
      task: &task { resource: "adr://todo/{taskId}", when: taskId }
      tasks: &otherwiseTasks
        resource: "adr://todo_list"
        when: "!taskId"
        show: { todos: [id, title, status, priority, blockedBy, adrs] }

  todo_dependency_analysis:
    title: Untangle the tasks
    description: Find what blocks what, and what to do first.
    listed: true
    arguments:
      taskId: *taskId
      includeUpstream: { description: Include what it waits for., values: &yesNo ["true", "false"] }
      includeDownstream: { description: Include what waits for it., values: *yesNo }
      analysisDepth: { description: How far to follow the dependencies., values: [direct, all] }
    data:
      task: *task
      tasks: *tasks

  todo_estimation:
    title: Estimate tasks
    description: Estimate open tasks from the code that they touch.
    listed: true
    arguments:
      taskId: *taskId
      estimationType: { description: What to estimate., values: [effort, duration, complexity] }
      includeUncertainty: { description: Show how sure each estimate is., values: *yesNo }
      granularity: { description: The unit., values: [hours, days, story points] }
    data:
      task: *task
      tasks: *otherwiseTasks
      sizes: { resource: "adr://analysis_report", show: { modules: [path, files, lines], hotspots: null } }

  completion_verification_prompt:
    title: Verify finished work
    description: Check ticked tasks against the code.
    catchAll: args
    arguments:
      taskId: *taskId
    data:
      task: *task
      progress: { tool: compare_adr_progress, show: { counts: null, tickedButViolated: null, done: null } }

  environment_spec_analysis_prompt:
    title: Specify the environment
    description: Write down what a machine needs to run the project.
    catchAll: args
    data:
      environment: &environment { resource: "adr://environment_analysis" }

  containerization_detection_prompt:
    title: Review the containers
    description: Explain and check how the project is packaged.
    catchAll: args
    data:
      containers:
        &containers { resource: "adr://environment_analysis", show: { containers: null, infrastructure: null } }

  adr_environment_requirements_prompt:
    title: Find what decisions need to run
    description: List what the records demand of an environment, and what meets it.
    catchAll: args
    arguments:
      adrId: *adrId
    data:
      decision: { resource: "adr://adr/{adrId}", when: adrId, show: { id: null, content: null } }
      decisions: { resource: "adr://adr_list", when: "!adrId", show: { adrs: [title, status, path] } }
      environment: *environment

  environment_compliance_prompt:
    title: Check the environments
    description: Find where environments, code and decisions disagree.
    catchAll: args
    arguments:
      environment: &target { description: "Such as production.", values: "adr://deployment/{environment}" }
    data:
      mismatches: &mismatches { resource: "adr://environment_analysis", show: { mismatches: null, runtimes: null } }
      compliance: *compliance

  research_topic_extraction_prompt:
    title: Sort the research
    description: Group the findings of the research notes by topic.
    catchAll: args
    data:
      notes:
        &notes {
          resource: "adr://research_index",
          show: { notes: [path, title, status, findings, questions, decisions] },
        }
      findings: { resource: "adr://research_findings", show: { findings: [text, file, line] } }

  research_impact_evaluation_prompt:
    title: Weigh the research
    description: Judge whether research confirms or overturns each decision.
    catchAll: args
    arguments:
      adrId: *adrId
    data:
      impact:
        {
          tool: incorporate_research,
          arguments: { adrId: "{adrId}" },
          show: { decisions: [path, notes], unused: null },
        }

  problem_knowledge_correlation_prompt:
    title: Relate a problem to what is known
    description: Look for the decision, lesson or change behind a problem.
    catchAll: args
    arguments:
      problem: { description: What goes wrong. }
    data:
      passages:
        { tool: perform_research, arguments: { question: "{problem}", limit: 8 }, when: problem, show: *passages }
      questions: { tool: generate_research_questions, when: "!problem", show: { questions: [question] } }

  context_aware_research_questions_prompt:
    title: Choose what to research
    description: Pick the open questions that could change a decision.
    catchAll: args
    arguments:
      topic: { description: Words that a question must touch., values: "adr://technology/{name}" }
    data:
      questions: *questions
      notes: *notes

  research_task_tracking_prompt:
    title: Track the research
    description: Report which research is finished, open or forgotten.
    catchAll: args
    data:
      notes: *notes
      tasks: *tasks

delivery:
  secret_prevention_guidance:
    title: Keep secrets out
    description: Plan a file or a message so that it holds no secret.
    arguments:
      content_type:
        {
          description: What you are writing.,
          required: true,
          values: [configuration, code, documentation, a test, a log],
        }
      target_location: { description: Where it goes., values: files }
    data:
      secrets:
        { resource: "adr://security_scan_results", show: &found { summary: null, violations: [file, line, issue] } }
      variables: { resource: "adr://environment_analysis", show: { variables: [name] } }

  sensitive_content_detection_prompt:
    title: Find sensitive content
    description: Go through the secrets in a text or in the project.
    catchAll: args
    arguments:
      content: &content { description: A text. Its secrets are masked before the assistant sees it. }
    data:
      masked: &masked { tool: apply_basic_content_masking, arguments: { content: "{content}" }, when: content }
      detected:
        tool: analyze_content_security
        arguments: { content: "{content}" }
        when: content
        show: { detectedItems: [type, line, severity] }
      secrets: &otherwiseSecrets { resource: "adr://security_scan_results", when: "!content", show: *found }

  content_masking_prompt:
    title: Mask a text
    description: Make a text safe to share.
    catchAll: args
    arguments:
      content: *content
    data:
      masked: *masked
      secrets: *otherwiseSecrets

  custom_pattern_configuration_prompt:
    title: Add patterns for secrets
    description: Teach the scanner the team's own kinds of secret.
    catchAll: args
    data:
      patterns:
        { tool: configure_custom_patterns, arguments: { dryRun: true }, show: { patterns: null, proposed: null } }

  deployment_task_identification_prompt:
    title: List the work before a release
    description: Turn what blocks a deployment into tasks.
    catchAll: args
    arguments:
      environment: *target
    data:
      readiness:
        tool: deployment_readiness
        arguments: { targetEnvironment: "{environment}" }
        show: { ready: null, gates: [name, status, summary, evidence] }
      guidance: &guidance { tool: generate_deployment_guidance, arguments: { environment: "{environment}" } }

  cicd_analysis_prompt:
    title: Review the pipeline
    description: Check what CI does, and explain a failed run.
    catchAll: args
    arguments:
      logs: { description: The output of a run. }
    data:
      pipeline: { resource: "adr://environment_analysis", show: { ci: null, mismatches: null } }
      run:
        tool: analyze_deployment_progress
        arguments: { cicdLogs: "{logs}" }
        when: logs
        show: { stages: null, failures: null, failedTests: null }

  deployment_progress_calculation_prompt:
    title: Report on a deployment
    description: Say how far a deployment has come.
    catchAll: args
    data:
      progress: { tool: analyze_deployment_progress, show: { summary: null, tasks: null, percentComplete: null } }
      deployments:
        &deployments { resource: "adr://deployment_status", show: { environments: [environment, current, last] } }

  validated_pattern_selection_prompt:
    title: Choose how to deploy
    description: Compare proven ways to deploy this stack.
    catchAll: args
    arguments:
      platform:
        { description: Where it should run., values: [Kubernetes, OpenShift, Docker Compose, AWS, Azure, Google Cloud] }
    data:
      stack: *stack
      containers: *containers
      decisions: *decisions

  validated_pattern_integration_prompt:
    title: Adopt a way to deploy
    description: Plan the move to a deployment pattern in safe steps.
    catchAll: args
    arguments:
      pattern: { description: The pattern to adopt. }
      environment: *target
    data:
      guidance: *guidance
      containers: *containers

  validated_pattern_troubleshooting_prompt:
    title: Debug a deployment
    description: Rank the causes of a failed deployment by the evidence.
    catchAll: args
    arguments:
      error: { description: The error or the log., code: true }
    data:
      analysis:
        tool: troubleshoot_guided_workflow
        arguments:
          operation: analyze_failure
          failure: { failureType: deployment_failure, failureDetails: { errorMessage: "{error}" } }
        when: error
      deployments: *deployments
      mismatches: *mismatches
