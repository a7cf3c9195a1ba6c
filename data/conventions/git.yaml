# Commands and commit messages. general.yaml explains the keys.
- id: conventional-commits
  nameSuffices: true
  asks: (conventional|semantic)[- ]commits?( messages?)?|conventional commit (format|style|spec\w*|prefix\w*)|<?type>?\(<?scope>?\):.*
  about: commit message format specification spec convention title pr subject standard git
  any: { commit-message: conventional, bad: "Fixed the total", good: "fix(cart): round the total" }
- id: no-co-authors
  bans: co-?author(s|ed|ship|ed[- ]by)?:?( trailers?| lines?| tags?| footers?)?
  about: commit message yourself claude ai attribution git trailer line
  any:
    commit-message: '(?i)^(?![\s\S]*co-authored-by:)'
    bad: "fix: round\n\nCo-Authored-By: A <a@example.com>"
    good: "fix: round"
- id: no-agent-attribution
  bans: (ai|claude|llm|agent)( code)? (attribution|signatures?|footers?)|generated (with|by) \[?(claude|ai)( code)?|mention\w* (\w+/)?(claude|ai)( code| tools?| assistance)?
  about: commit message pr description footer git
  any:
    commit-message: '(?i)^(?![\s\S]*(generated (with|by)|co-authored-by:) .*(claude|copilot|codex|cursor|gemini|\bAI\b))'
    bad: "fix: round\n\nGenerated with Claude Code"
    good: "fix: round"
- id: no-emoji-in-commits
  bans: emojis?
  about: commit message issue pr comment title
  any: { only: commit, commit-message: '^(?![\s\S]*\p{Emoji_Presentation})', bad: "fix: round 🎉", good: "fix: round" }
- id: signed-off-commits
  asks: signed[- ]off([- ]by)?|sign[- ]?offs?|\bDCO\b
  about: commit message line trailer git -s
  any:
    { commit-message: '\nSigned-off-by: ', bad: "fix: round", good: "fix: round\n\nSigned-off-by: A <a@example.com>" }
- id: no-force-push
  bans: force[- ]?push\w*|push\w* (with )?--force
  about: git shared collaborative repo branch remote history
  any:
    {
      forbid-command: [git push --force, git push --force-with-lease],
      bad: git push -f origin topic,
      good: git push origin topic,
    }
- id: no-push-to-main
  bans: (push|commit)\w*( or (push|commit)\w*)?( changes)?( directly| straight)? (to|on) (the )?(main|master)
  about: branch git master main
  any: { forbid-command: [git push main, git push master], bad: git push origin main, good: git push origin topic }
- id: no-skipping-hooks
  bans: --no-verify|(bypass|skip|disabl)\w* (the )?(git |pre-?commit |commit )*hooks?
  about: git commit flag hook push committing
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
  any: { forbid-command: git push, severity: nice-to-have, bad: git push, good: git status }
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
  about: run running execute python command tool script test prefix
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
