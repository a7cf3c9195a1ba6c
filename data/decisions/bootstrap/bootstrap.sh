#!/bin/sh
# Prepares a checkout: looks for the tools that the project needs, and shows its decisions.
# With --install it also installs the project's dependencies.
{{preamble}}

for tool in {{tools}}; do
  command -v "$tool" >/dev/null 2>&1 || echo "warning: the project needs $tool, which is not installed." >&2
done

if [ "${1:-}" = --install ]; then
  {{install}}
fi

mkdir -p -- {{folder}}
run_bylaw adr list
