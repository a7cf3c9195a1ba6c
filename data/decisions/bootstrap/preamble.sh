set -eu
cd "$(dirname "$0")"/{{root}}

# The project's own copy of Bylaw, else the one on the PATH, else the one that wrote this script.
run_bylaw() {
  if [ -x node_modules/.bin/bylaw ]; then
    node_modules/.bin/bylaw --root . "$@"
  elif command -v bylaw >/dev/null 2>&1; then
    bylaw --root . "$@"
  elif [ -f {{bylaw}} ]; then
    node {{bylaw}} --root . "$@"
  else
    echo "Bylaw is not installed here. Install it, and run this script again." >&2
    return 2
  fi
}
