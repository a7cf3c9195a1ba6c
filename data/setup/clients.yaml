# The MCP clients that `bylaw init` connects, by the name that --client takes.
#   file, key   the project's config file, and the key of its servers. Without a file, the entry is printed.
#   signs       paths that show the client is in use, in the project or in the home folder
#   editor      its signs say nothing about which agent the person uses
#   fields      what its entry has besides the command and the arguments
#   folder      its variable for the project folder, if it may start servers elsewhere
#   startsAnywhere  it has no such variable, and starts servers and hooks in whichever subfolder it was started
#   hooks       how it calls the guard
#     shape     grouped (a matcher over a list of commands), flat, list (one list for all events) or plugin
#     events    each with the tools that it is limited to
#     timeout   in seconds, where its own is too short for the review of a large change
#     failsClosed  it denies a tool if the hook cannot start
#     sample    the event and the tool of a write, with which `doctor` tries it
#   skills      its folder of skills in the project
#   next        what the person still has to do
claude:
  title: Claude Code
  aliases: [claude-code]
  file: .mcp.json
  key: mcpServers
  signs: [.claude, CLAUDE.md, .mcp.json]
  hooks:
    file: .claude/settings.json
    shape: grouped
    # Without the braces, it is empty in PowerShell.
    folder: ${CLAUDE_PROJECT_DIR}
    events:
      SessionStart:
      PreToolUse: Bash|PowerShell|Edit|MultiEdit|Write|NotebookEdit
      PostToolUse: Edit|MultiEdit|Write
      Stop:
    sample: { event: PreToolUse, tool: Write }
  skills: .claude/skills
  next: Start Claude Code here, and approve the bylaw server.
cursor:
  title: Cursor
  file: .cursor/mcp.json
  key: mcpServers
  signs: [.cursor, .cursorrules]
  folder: ${workspaceFolder}
  hooks:
    file: .cursor/hooks.json
    shape: flat
    client: cursor
    timeout: 120
    version: 1
    events:
      sessionStart:
      preToolUse: Shell|Write|Delete|StrReplace|ApplyPatch
      postToolUse: Write|Delete|StrReplace|ApplyPatch
      stop:
    sample: { event: preToolUse, tool: Write }
  skills: .cursor/skills
  next: Restart Cursor, and turn bylaw on in its MCP settings.
kiro:
  title: Kiro
  file: .kiro/settings/mcp.json
  key: mcpServers
  signs: [.kiro]
  hooks:
    file: .kiro/hooks/bylaw.json
    shape: list
    client: kiro
    version: v1
    events:
      SessionStart:
      PreToolUse: execute_bash|execute_pwsh|fs_write|fs_append|str_replace|delete_file
      PostToolUse: fs_write|fs_append|str_replace
      Stop:
    sample: { event: PreToolUse, tool: fs_write }
  skills: .kiro/skills
  next: Open the project in Kiro, with MCP turned on.
gemini:
  title: Gemini CLI
  aliases: [gemini-cli]
  file: .gemini/settings.json
  key: mcpServers
  signs: [.gemini, GEMINI.md]
  hooks:
    file: .gemini/settings.json
    shape: grouped
    client: gemini
    events:
      SessionStart:
      BeforeTool: ^(run_shell_command|write_file|replace)$
      AfterTool: ^(write_file|replace)$
      AfterAgent:
    sample: { event: BeforeTool, tool: write_file }
  skills: .agents/skills
  next: Start Gemini CLI here, and trust the folder.
vscode:
  title: VS Code
  aliases: [code, vs-code, copilot]
  file: .vscode/mcp.json
  key: servers
  signs: [.vscode, .github/copilot-instructions.md]
  editor: true
  fields: { type: stdio }
  # Copilot's CLI and cloud agent run the same file. VS Code ignores matchers, and they name their tools differently.
  hooks: &github-hooks
    file: .github/hooks/bylaw.json
    shape: flat
    client: vscode
    timeout: 120
    failsClosed: true
    version: 1
    events: { SessionStart: null, PreToolUse: null, PostToolUse: null, Stop: null }
    sample: { event: PreToolUse, tool: create_file }
  skills: .github/skills
  next: Open the project in VS Code, and trust the bylaw server.
copilot-cli:
  title: Copilot CLI
  aliases: [copilot]
  file: .github/mcp.json
  key: mcpServers
  signs: [.copilot, .github/copilot, .github/mcp.json]
  fields: { type: stdio, tools: ["*"] }
  hooks: *github-hooks
  skills: .github/skills
  next: Start Copilot CLI here, and trust the folder.
codex:
  title: Codex
  file: .codex/config.toml
  key: mcp_servers
  signs: [.codex]
  startsAnywhere: true
  fields:
    # Codex gives a server only the variables that are named here.
    env_vars:
      [
        ADR_DIRECTORY,
        BEST_PRACTICES_FILE,
        MEMORY_FILE_PATH,
        OLLAMA_HOST,
        XDG_CACHE_HOME,
        XDG_STATE_HOME,
        BYLAW_DATABASE_URL,
        BYLAW_EMBEDDING_MODEL,
        BYLAW_HISTORY_DAYS,
        BYLAW_MASK_OUTPUT,
        BYLAW_MODEL,
        BYLAW_MODEL_CONTEXT,
        BYLAW_SEARCH_URL,
        BYLAW_MONGODB_URL,
        BYLAW_MYSQL_URL,
        BYLAW_POSTGRESQL_URL,
        BYLAW_REDIS_URL,
      ]
  hooks:
    file: .codex/hooks.json
    shape: grouped
    client: codex
    events:
      SessionStart:
      PreToolUse: Bash|apply_patch
      PostToolUse: apply_patch
      Stop:
    sample: { event: PreToolUse, tool: apply_patch }
  skills: .agents/skills
  next: Start Codex here, trust the project, and trust Bylaw's hooks under /hooks.
opencode:
  title: OpenCode
  aliases: [open-code]
  file: opencode.json
  key: mcp
  signs: [.opencode, opencode.json, opencode.jsonc, .config/opencode]
  startsAnywhere: true
  fields: { type: local }
  hooks:
    file: .opencode/plugins/bylaw.js
    shape: plugin
    client: opencode
    events: { SessionStart: null, PreToolUse: null, PostToolUse: null, Stop: null }
    sample: { event: PreToolUse, tool: write }
  skills: .agents/skills
  next: Start OpenCode here.
claude-desktop:
  title: Claude Desktop
  aliases: [desktop]
  key: mcpServers
  signs: []
