# The MCP clients that `bylaw init` connects, by the name that --client takes.
#   file, key   the project's config file, and the key of its servers. Without a file, the entry is printed.
#   signs       paths that show the client is in use, in the project or in the home folder
#   editor      its signs say nothing about which agent the person uses
#   fields      what its entry has besides the command and the arguments
#   folder      its variable for the project folder, if it may start servers elsewhere
#   skills      its folder of skills in the project
#   next        what the person still has to do
claude:
  title: Claude Code
  aliases: [claude-code]
  file: .mcp.json
  key: mcpServers
  signs: [.claude, CLAUDE.md, .mcp.json]
  skills: .claude/skills
  next: Start Claude Code here, and approve the bylaw server.
cursor:
  title: Cursor
  file: .cursor/mcp.json
  key: mcpServers
  signs: [.cursor, .cursorrules]
  folder: ${workspaceFolder}
  skills: .cursor/skills
  next: Restart Cursor, and turn bylaw on in its MCP settings.
kiro:
  title: Kiro
  file: .kiro/settings/mcp.json
  key: mcpServers
  signs: [.kiro]
  skills: .kiro/skills
  next: Open the project in Kiro, with MCP turned on.
gemini:
  title: Gemini CLI
  aliases: [gemini-cli]
  file: .gemini/settings.json
  key: mcpServers
  signs: [.gemini, GEMINI.md]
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
  skills: .github/skills
  next: Open the project in VS Code, and trust the bylaw server.
codex:
  title: Codex
  file: .codex/config.toml
  key: mcp_servers
  signs: [.codex]
  skills: .agents/skills
  next: Start Codex here, and trust the project.
claude-desktop:
  title: Claude Desktop
  aliases: [desktop]
  key: mcpServers
  signs: []
