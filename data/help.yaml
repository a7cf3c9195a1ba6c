# The examples of each command's --help, with what they do. A test runs them in a copy of examples/shop.
examples:
  bylaw:
    bylaw init: Set this project up, and connect your agent.
    bylaw review: Check the code against the practices and the team's decisions.
    bylaw review --help: Show a command's options and examples.
  bylaw init:
    bylaw init --dry-run: Show what would be written.
    bylaw init --yes --client claude,cursor: Connect these clients, without asking.
    bylaw init --yes --client claude-desktop: Print the entry for Claude Desktop.
  bylaw review:
    bylaw review: Review the whole project.
    bylaw review shop/api --fix: Review one folder, and apply the safe fixes.
    bylaw review --shard 2/4: Review the second quarter, on one of four machines.
    bylaw review --since origin/main --format github: Annotate what a pull request changes.
  bylaw context:
    bylaw context shop/domain/order.py: Show what governs a file, before you write it.
  bylaw rules:
    bylaw rules coverage: See what the instruction files demand, and what no rule checks.
    bylaw rules suggest --write: Adopt the rules that they state.
  bylaw rules list:
    bylaw rules list: List every rule.
  bylaw rules suggest:
    bylaw rules suggest: Show the rules that AGENTS.md, its like and the records state.
  bylaw rules test:
    bylaw rules test: Check that each rule flags its bad examples, and no good one.
  bylaw rules coverage:
    bylaw rules coverage --format json: List the statements for a program.
  bylaw rules import:
    bylaw rules import --write: Convert the contracts of the tools that the project has, and save them.
  bylaw rules message:
    bylaw rules message .git/COMMIT_EDITMSG: Check the last commit's message.
  bylaw adr:
    bylaw adr list: List the records.
    bylaw adr new "Use PostgreSQL": Propose a decision.
    bylaw adr suggest: Find rules in the text of the records.
  bylaw adr list:
    bylaw adr list --dir docs/adr: List the records of one folder.
  bylaw adr show:
    bylaw adr show 1: Print ADR-0001.
  bylaw adr new:
    bylaw adr new "Use aiohttp" --supersedes 2: Propose a decision that replaces ADR-0002 once it is accepted.
  bylaw adr accept:
    bylaw adr accept 3: Accept ADR-0003, so that its rules bind.
  bylaw adr supersede:
    bylaw adr supersede 1 4: Retire ADR-0001 and its rules in favour of ADR-0004.
  bylaw adr lint:
    bylaw adr lint: Find dead links, missing sections and broken rules.
  bylaw adr graph:
    bylaw adr graph > decisions.mmd: Save the chart.
  bylaw adr suggest:
    bylaw adr suggest: Show the rules that the records state, with today's violations.
    bylaw adr suggest 2 --write: Add those of ADR-0002 to that record.
  bylaw practices:
    bylaw practices: List every topic.
    bylaw practices sql injection: Search the guide.
    bylaw practices mutable_default_arguments: Read one topic.
  bylaw ask:
    bylaw ask martin shop/api/quotes.py: Find what to refactor.
    bylaw ask bob shop/api/quotes.py --no-store: Review for clean code, and keep the review out of the memory.
  bylaw memory:
    bylaw memory search billing queue: Find what the team has noted.
    bylaw memory export > graph.jsonl: Save the graph.
  bylaw memory search:
    bylaw memory search billing queue: Show the entities that hold both words.
  bylaw memory import:
    bylaw memory import ~/memory.jsonl: Bring over the graph of server-memory.
  bylaw memory export:
    bylaw memory export --format json > graph.json: Save the graph as nodes and edges.
  bylaw memory compact:
    bylaw memory compact: Shrink the file.
  bylaw model:
    bylaw model pull: Find practices and lessons by their meaning too.
  bylaw model pull:
    bylaw model pull: Download the model from Hugging Face, or from HF_ENDPOINT.
    bylaw model pull --from /media/all-MiniLM-L6-v2: Take it from a folder, with no network.
  bylaw kb:
    bylaw kb check: Check the knowledge base.
  bylaw kb check:
    bylaw kb check --format json: Give each problem as data.
  bylaw ui:
    bylaw ui: Serve the dashboard, which follows your edits.
    bylaw ui --export site: Write it to site/index.html, to share or to host.
  bylaw doctor:
    bylaw doctor: Find out why something does not work.
  bylaw hook:
    ? >-
      echo '{"tool_input": {"file_path": "shop/main.py"}}' | bylaw hook
    : Report what is new in a file, as after an agent's edit.
    ? >-
      echo '{"hook_event_name": "SessionStart"}' | bylaw hook --client gemini
    : See what Gemini CLI is told when it starts.
  bylaw lsp:
    bylaw lsp: Serve an editor, which starts this command itself.
  bylaw resident:
    bylaw resident status: Say whether this project has one.
  bylaw resident status:
    bylaw resident status --format json: Give its process id, its requests and its memory.
  bylaw resident stop:
    bylaw resident stop: End it, and free its memory.
  bylaw serve:
    bylaw serve --toolsets all --read-only: Serve on stdio every tool that only reads.
    bylaw serve --http 8000: Serve at http://127.0.0.1:8000/mcp.
  bylaw call:
    ? >-
      bylaw call find_tools '{"query": "list files"}'
    : Find a tool, and its arguments.
    bylaw call list_categories: Call a tool that takes none.
  bylaw read:
    bylaw read adr://adr_list: Print the decisions as JSON.

# Words that people try, and the command that they want.
synonyms:
  check: bylaw review
  lint: bylaw review
  scan: bylaw review
  fix: bylaw review --fix
  baseline: bylaw review --update-baseline
  setup: bylaw init
  install: bylaw init
  mcp: bylaw serve
  start: bylaw serve
  dashboard: bylaw ui
  decisions: bylaw adr list
  version: bylaw --version
  adr add: bylaw adr new
  adr create: bylaw adr new
  adr check: bylaw adr lint
  adr ls: bylaw adr list
