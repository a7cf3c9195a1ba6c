# How shell lines are read for forbid-command.

# Programs that run the command after them, each with its options that take a value.
wrappers:
  sudo: [-u, -g, -C, -D, -h, -p, --user, --group]
  doas: [-u]
  env: [-u, -C, --unset, --chdir]
  command: []
  exec: []
  nohup: []
  time: []
  nice: [-n]
  timeout: [-s, -k, --signal, --kill-after]
  xargs: [-I, -n, -P, -d, -L, -a]
  watch: [-n]
  cross-env: []
  corepack: []
  npx: [-p, --package]
  bunx: [-p, --package]
  pnpx: []
  uvx: [--from, --with, --python, -p]
  npm exec: [-w, --workspace, --package]
  pnpm exec: []
  pnpm dlx: []
  yarn dlx: []
  yarn exec: []
  bun x: []
  uv run: [--with, --python, -p, --project, --directory, --package, --group, --extra, --env-file, --with-requirements]
  uv tool run: [--from, --with, --python, -p]
  poetry run: []
  pipenv run: []
  pdm run: []
  hatch run: []
  pipx run: [--spec]
  bundle exec: []
  python -m: []
shells: [sh, bash, zsh, dash, ksh]

# Other spellings of a word, by the command that it follows.
spellings:
  git push: { -f: --force, -d: --delete }
  git commit: { -n: --no-verify, -a: --all }
  git add: { -A: --all }
  git clean: { --force: -f }
  git checkout: { -B: -b }
  git switch: { -C: -c, --create: -c }
  npm: { i: install, add: install, t: test }
  pnpm: { i: install }
  bun: { i: install }
  cargo: { -r: --release, b: build, t: test }
  rm: { --force: -f, --recursive: -r, -R: -r }
