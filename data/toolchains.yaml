# What a project's own commands can read in the sandbox, beside the system and the folders on the PATH.

# The folder that each of these is installed in.
programs:
  [node, npm, pnpm, yarn, bun, python3, python, uv, poetry, go, java, mvn, gradle, cmake, meson, make, just, task]

# Where toolchains keep versions and downloaded packages: at `variable`, or else in `folder` of the home folder.
# Where that also holds keys, only its `parts` are there.
homes:
  - { variable: PYENV_ROOT, folder: .pyenv }
  - { variable: PYTHONUSERBASE, folder: .local, parts: [lib] }
  - { variable: UV_PYTHON_INSTALL_DIR, folder: .local/share/uv/python }
  - { variable: UV_TOOL_DIR, folder: .local/share/uv/tools }
  - { variable: PIPX_HOME, folder: .local/share/pipx, parts: [venvs] }
  - { variable: POETRY_VIRTUALENVS_PATH, folder: .cache/pypoetry/virtualenvs }
  - { variable: COREPACK_HOME, folder: .cache/node/corepack }
  - { variable: PLAYWRIGHT_BROWSERS_PATH, folder: .cache/ms-playwright }
  - { variable: GOMODCACHE, folder: go/pkg/mod }
  - { variable: RUSTUP_HOME, folder: .rustup }
  - { variable: CARGO_HOME, folder: .cargo, parts: [bin, registry, git] }

# Variables that are passed on.
inherited: [VIRTUAL_ENV, PYENV_VERSION, JAVA_HOME, GOROOT, RUSTUP_TOOLCHAIN, PATHEXT, SYSTEMROOT]

# Set where there is no network, so that tools use what is installed, and do not wait for a registry.
offline:
  {
    UV_NO_SYNC: "1",
    UV_OFFLINE: "1",
    GOPROXY: "off",
    CARGO_NET_OFFLINE: "true",
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  }
