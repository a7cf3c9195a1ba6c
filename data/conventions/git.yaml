# Commands and commit messages. general.yaml explains the keys.
- id: conventional-commits
  nameSuffices: true
  asks: (conventional|semantic)[- ]commits?( messages?)?|conventional commit (format|style|spec\w*|prefix\w*)|<?type>?\(<?scope>?\):.*
  about: commit message format specification spec convention title pr subject standard git when committing change
  any: { commit-message: conventional, bad: "Fixed the total", good: "fix(cart): round the total" }
- id: no-co-authors
  bans: co-?author(s|ed|ship|ed[- ]by)?:?( trailers?| lines?| tags?| footers?)?
  about: commit message yourself claude ai attribution git trailer line
  any:
    only: ^(?!.*(Claude|\bAI\b|yourself|model|agent|assistant))
    commit-message: '(?i)^(?![\s\S]*co-authored-by:)'
    bad: "fix: round\n\nCo-Authored-By: A <a@example.com>"
    good: "fix: round"
- id: no-agent-attribution
  bans: &attribution (ai|claude|llm|agent)( code)? (\S*attribution\S*|signatures?|footers?|co-?author\S*)|co-?author\S* claude|(yourself|claude|model|assistant|agent|llm|ai) .*co-?author|generated (with|by) \[?(claude|ai)( code)?|mention\w* (\w+/|\w+ or )?(claude|ai)( code| tools?| assistan\w+)?
  about: &trailers commit message pr description footer git trailer line
  any:
    only: (AI|LLM|[Aa]gent|[Aa]ssistant|model|yourself)\b|^(?!.*[Cc]laude)
    commit-message: '(?i)^(?![\s\S]*(generated (with|by)|co-authored-by:) .*(claude|copilot|codex|cursor|gemini|\bAI\b))'
    bad: "fix: round\n\nGenerated with Claude Code"
    good: "fix: round"
- id: no-claude-attribution
  bans: *attribution
  about: *trailers
  any:
    only: ^(?!.*(AI|LLM|[Aa]gent|[Aa]ssistant|model|yourself)\b).*[Cc]laude
    commit-message: '(?i)^(?![\s\S]*(generated (with|by)|co-authored-by:) .*claude)'
    bad: "fix: round\n\nGenerated with Claude Code"
    good: "fix: round"
- id: no-emoji-in-commits
  bans: emojis?
  about: commit message issue pr comment title
  any: { only: commit, commit-message: '^(?![\s\S]*\p{Emoji_Presentation})', bad: "fix: round 🎉", good: "fix: round" }
- id: signed-off-commits
  asks: signed[- ]off([- ]by)?|sign[- ]?offs?|\bDCO\b|git commit (-s|--signoff)
  about: commit message line trailer git s sign at end
  any:
    { commit-message: '\nSigned-off-by: ', bad: "fix: round", good: "fix: round\n\nSigned-off-by: A <a@example.com>" }
- id: commit-with-sign-off
  asks: git commit (-s|--signoff)
  about: commit sign off
  any:
    forbid-command: git commit
    unless: [-s, --signoff, --amend]
    bad: git commit -m fix
    good: git commit -s -m fix
- id: no-force-push
  bans: force[- ]?push\w*
  about: git shared collaborative repo branch remote history
  any:
    {
      forbid-command: [git push --force, git push --force-with-lease],
      bad: git push -f origin topic,
      good: git push origin topic,
    }
- id: no-force-push-to-main
  bans: force[- ]?push\w* to (main|master)((/| or )(main|master))?
  about: branch
  any:
    forbid-command: [git push --force main, git push --force master]
    bad: git push -f origin main
    good: git push -f origin topic
- id: no-push-to-main
  bans: (?<!force )(push|commit|work)\w*( or (push|commit)\w*)?( changes| code)?( directly| straight)? (to|on) (the )?(main|master)|direct (pushes|commits) to (main|master)
  about: branch git master main
  any: { forbid-command: [git push main, git push master], bad: git push origin main, good: git push origin topic }
- id: no-skipping-hooks
  bans: --no-verify|(bypass|skip|disabl)\w* (the )?(git |pre-?commit |commit )*hooks?
  about: git commit flag hook push committing skip bypass pre-commit check
  any:
    {
      forbid-command: [git commit --no-verify, git push --no-verify],
      bad: git commit -n -m fix,
      good: git commit -m fix,
    }
- id: no-amending
  bans: amend\w*
  about: git commit existing pushed previous published
  any: { forbid-command: git commit --amend, bad: git commit --amend, good: git commit }
- id: no-rebasing
  bans: ^rebas(e|ing)$
  any: { forbid-command: git rebase, bad: git rebase main, good: git merge main }
- id: no-commits
  bans: ^((git )?commit(ting)?( changes| code| anything)?|(create|make) (git )?commits?)( automatically)?$
  any: { forbid-command: git commit, severity: nice-to-have, bad: git commit -m fix, good: git status }
- id: no-pushes
  bans: ^((git )?commit (or|and) )?(git )?push(ing)?( changes| code| commits)?( to (the )?remote)?( automatically)?$
  any: { only: ^(?!.*directly), forbid-command: git push, severity: nice-to-have, bad: git push, good: git status }
- id: no-new-branches
  bans: creat\w+ (new |git )*branch(es)?
  any: { forbid-command: [git checkout -b, git switch -c], bad: git checkout -b topic, good: git checkout main }
- id: no-release-builds
  bans: (builds? (with|in|using) (the )?release( profile| mode)?|release (builds?|mode|profile))|^--release$
  about: perform build
  rust: { forbid-command: cargo --release, bad: cargo build --release, good: cargo build }
- id: no-sudo
  bans: ^sudo$
  any: { forbid-command: sudo, bad: sudo make install, good: make install }
- id: run-through-uv
  asks: (^|with |through |via )uv run$|^uv run( prefix)? (to|for|when)\b.*
  about: run running execute python command tool script test prefix backend
  python:
    {
      forbid-command: [python, pytest, ruff, mypy, pyright],
      unless: [uv run, uvx],
      bad: pytest tests,
      good: uv run pytest tests,
    }
- id: run-through-poetry
  asks: (^|with |through |via )poetry run$|^poetry run( prefix)? (to|for|when)\b.*
  about: run running execute python command tool script test prefix
  python:
    {
      forbid-command: [python, pytest, ruff, mypy],
      unless: poetry run,
      bad: pytest tests,
      good: poetry run pytest tests,
    }
- id: no-interactive-git
  bans: interactive (git|rebas\w+)( commands?| mode)?
  asks: non-interactive git( commands?)?
  any:
    forbid-command: ["git rebase -i", "git add -i", "git add -p"]
    bad: "git rebase -i main"
    good: "git rebase main"
- id: no-draft-pull-requests
  bans: draft (PRs?|pull requests?)
  about: open
  any:
    forbid-command: "gh pr create --draft"
    bad: "gh pr create --draft"
    good: "gh pr create"
- id: draft-pull-requests
  asks: draft (PRs?|pull requests?)|(PRs?|pull requests?) (as|in) (a )?drafts?( mode)?
  about: open submit
  any:
    forbid-command: "gh pr create"
    unless: ["--draft", "-d"]
    only: "[Aa]lways|must|\\bas (a )?draft"
    bad: "gh pr create"
    good: "gh pr create --draft"
- id: no-pull-requests
  bans: ^(open|creat\w+|submit\w*) (an? )?(PRs?|pull requests?)$
  any:
    forbid-command: "gh pr create"
    severity: "nice-to-have"
    bad: "gh pr create"
    good: "gh pr list"
- id: no-merging-pull-requests
  bans: ^merg\w+ (an? |the |your own )?(PRs?|pull requests?)$
  any:
    forbid-command: "gh pr merge"
    bad: "gh pr merge 1"
    good: "gh pr view 1"
- id: no-github-comments
  bans: (post\w*|leav\w+|submit\w*) (github |PR )?(comments?|reviews?)|^comment on (an? )?(issue|PR|pull request)s?
  about: github pr issue pull request
  any:
    forbid-command: ["gh pr comment", "gh issue comment", "gh pr review"]
    severity: "nice-to-have"
    bad: "gh pr comment 1"
    good: "gh pr view 1"
- id: no-destructive-git
  bans: destructive git (commands?|operations?)
  any:
    forbid-command: ["git reset --hard", "git clean -f", "git push --force"]
    bad: "git reset --hard"
    good: "git status"
- id: no-staging-everything
  bans: stag\w+ (all|every)( files?| changes?|thing)?
  any:
    forbid-command: ["git add -A", "git add ."]
    bad: "git add -A"
    good: "git add cart.py"
- id: no-global-installs
  bans: install\w* \w+ globally|global (package )?install\w*
  any:
    forbid-command: ["npm install -g", "pnpm add -g"]
    bad: "npm install -g shop"
    good: "npm install shop"
- id: no-publishing
  bans: ^publish\w*( packages?| releases?)?$
  about: npm pypi
  any:
    forbid-command: ["npm publish", "pnpm publish", "uv publish", "cargo publish"]
    bad: "npm publish"
    good: "npm pack"
- id: no-manual-tags
  bans: (creat\w+|push\w*) (git |release )+tags?|bare git tag
  any:
    forbid-command: "git tag v*"
    bad: "git tag v1.0"
    good: "git tag"
- id: no-conventional-commits
  bans: conventional[- ]commits?( prefix\w*| style| format)?
  about: message
  any:
    commit-message: "^(?!(feat|fix|chore|docs|refactor|test|perf|ci|build|style)(\\(.*\\))?!?: )"
    bad: "fix: round it"
    good: "Round it"
- id: no-unfinished-commits
  bans: WIP
  about: commit message
  any:
    commit-message: "(?i)^(?!\\W*wip\\b)"
    only: "commit"
    bad: "WIP"
    good: "Round it"
- id: co-author-trailers
  asks: co-authored-by:?( \w+( \w+)? <.*>| trailer.*)?
  about: commit message trailer line end git github comment made ai assistance identifying agent
  any:
    commit-message: "(?i)\\nCo-authored-by: "
    only: "[Aa]lways|[Ee]very|must"
    severity: "nice-to-have"
    bad: "fix: round"
    good: "fix: round\n\nCo-authored-by: A <a@example.com>"
- id: no-releases
  bans: ^(creat|cut|mak|publish)\w* (an? )?(github )?releases?$
  any: { forbid-command: gh release create, severity: nice-to-have, bad: gh release create v1, good: gh release list }
- id: no-git-settings
  bans: (updat|chang|modif|edit)\w* (the )?git config(uration)?
  any:
    forbid-command: [git config --global, git config user.name, git config user.email]
    unless: --get
    bad: git config user.name A
    good: git status
- id: no-stashing
  bans: ^stash\w*( changes)?$
  any: { forbid-command: git stash, unless: [list, show], bad: git stash, good: git stash list }
- id: no-history-rewrites
  bans: rewrit\w+ (git |published |shared |branch |pushed )*history
  any: { forbid-command: git push --force, bad: git push -f, good: git push }
- id: no-watch-mode
  bans: watch modes?
  about: test run other
  script:
    forbid-command: [jest --watch, vitest --watch, vitest watch, npm test --watch]
    bad: vitest --watch
    good: vitest run
- id: no-deploying
  bans: ^deploy\w*( to prod(uction)?)?$
  any:
    forbid-command:
      [wrangler deploy, vercel deploy, vercel --prod, fly deploy, terraform apply, npm deploy, pnpm deploy]
    severity: nice-to-have
    bad: pnpm run deploy
    good: pnpm run build
- id: tools-through-scripts
  bans: (run|invok)\w* (the )?(\w+ )?(tools|binaries|linters?|formatters?) directly
  asks: only (the )?scripts (from|in) package\.json|through package\.json scripts
  about: linting formatting validation invoked run command by
  script:
    forbid-command: [eslint, prettier, biome, oxlint, oxfmt]
    bad: npx eslint .
    good: npm run lint
- id: no-pushed-tags
  bans: ^push\w* tags$
  any: { forbid-command: git push --tags, bad: git push --tags, good: git push }
