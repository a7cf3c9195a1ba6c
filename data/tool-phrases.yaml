# How people ask for a tool, where its name and description do not say it. find_tools and planned chains search these.
list_categories: show the categories of best practices
review_project: review a file or the uncommitted changes, lint, audit the code, find problems, scan the project for secrets or leaked keys
apply_fixes: fix the findings or violations automatically
discover_existing_adrs: list the ADRs, show the decisions
get_architectural_context: what governs a file, which rules apply to it
validate_all_adrs: validate the ADRs, lint the decisions
review_existing_adrs: compliance, are the decisions followed
suggest_adrs: undocumented or implicit decisions
generate_adr_from_decision: write, create or record a new ADR
update_adr_status: accept, reject, deprecate or supersede an ADR
analyze_project_ecosystem: analyze the project, its architecture, stack, technologies and dependencies
analyze_environment: environment variables, Docker, runtime versions
smart_score: health, quality score
compare_adr_progress: compare progress, how far the decisions are implemented
manage_todos: list the open tasks, generate a todo list, add a task
get_workflow_guidance: what to do next
perform_research: research, explain, investigate
deployment_readiness: ready to deploy, ship or release to production
run_project_command: run the tests, run the test suite, build the project, make
list_project_commands: which command, how is it tested or built
troubleshoot_guided_workflow: debug an error, a stack trace, a failing test
search_codebase: grep, search the code, find where something is used
git_log: recent commits, history
git_blame: who changed or wrote a line
git_diff: what changed
search_nodes: recall, search the memory
create_entities: remember a lesson
