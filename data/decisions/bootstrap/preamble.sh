set -eu
cd "$(dirname "$0")"/{{root}}

# The project's own copy of Bylaw, else the one on the PATH.
run_bylaw() {
  if [ -x node_modules/.bin/bylaw ]; then
    node_modules/.bin/bylaw --root . "$@"
  elif command -v bylaw >/dev/null 2>&1; then
    bylaw --root . "$@"
  else
    echo "Bylaw is neither in node_modules nor on the PATH. Install it, and run this script again." >&2
    return 2
  fi
}
