# Sourced by scripts/run and scripts/test. All that it says goes to stderr, since stdout may
# carry JSON or a PDF.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

say() { echo "sheetforge: $*" >&2; }

if command -v brew >/dev/null; then
  export DYLD_FALLBACK_LIBRARY_PATH="${DYLD_FALLBACK_LIBRARY_PATH:-/usr/local/lib:/usr/lib}:$(dirname "$(dirname "$(command -v brew)")")/lib"
fi

# install_packages WHAT "APT PACKAGES" "HOMEBREW PACKAGES"
install_packages() {
  local what=$1 debian=$2 homebrew=$3 as_root=""
  if command -v apt-get >/dev/null; then
    if [ "$(id -u)" != 0 ]; then
      as_root=sudo
      if ! command -v sudo >/dev/null || ! { [ -t 0 ] || sudo -n true 2>/dev/null; }; then
        say "$what is missing. Install it with: sudo apt-get install $debian"
        return 1
      fi
    fi
    say "installing $what with: ${as_root:+sudo }apt-get install $debian"
    $as_root apt-get update -qq >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $debian >&2
  elif command -v brew >/dev/null; then
    say "installing $what with: brew install $homebrew"
    brew install $homebrew >&2
  else
    say "$what is missing. Install your system's equivalents of: $debian"
    return 1
  fi
}

find_python() {
  local python
  for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  say "Python 3.11 or later is needed."
  return 1
}

has_libraries() {
  "$venv/bin/python" -c '
import sys
from ctypes.util import find_library
sys.exit(not all(map(find_library, sys.argv[1:])))' "$@"
}

# prepare REQUIREMENTS: does nothing once the environment matches the pinned versions.
prepare() {
  local stamp=$venv/.installed-$1 wanted python
  wanted=$root$(cat "$root"/requirements*.txt "$root/pyproject.toml" | cksum)
  if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    say "installing pinned versions into .venv; this happens once"
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
      python=$(find_python)
      "$python" -c 'import ensurepip' 2>/dev/null ||
        install_packages "Python's venv module" "$python-venv" python
      "$python" -m venv --clear "$venv" >&2
    fi
    local pip=("$venv/bin/python" -m pip install --quiet --disable-pip-version-check)
    "${pip[@]}" -r "$root/$1" >&2
    "${pip[@]}" --no-deps --no-build-isolation -e "$root" >&2
    echo "$wanted" >"$stamp"
  fi
  if [ ! -e "$venv/.has-pango" ]; then
    # Commands that print nothing work without Pango, and the others say what is missing.
    if has_libraries pango-1.0 pangoft2-1.0 harfbuzz-subset ||
      install_packages "Pango with HarfBuzz-subset" \
        "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0" pango; then
      touch "$venv/.has-pango"
    fi
  fi
}
