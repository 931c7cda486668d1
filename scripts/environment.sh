# Sourced by the other scripts. Leaves the shell in the repository's root, with .venv on the PATH.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Installs the package in editable mode, with the given extras, unless that has been done already.
install_once() {
  local stamp=".venv/.installed${1:+-$1}" wanted
  wanted="$(pwd | cat - pyproject.toml constraints.txt | cksum)"
  if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing disf into .venv" >&2
    [ -x .venv/bin/python ] || "${PYTHON:-python3}" -m venv .venv
    .venv/bin/python -m pip install --quiet --no-compile --constraint constraints.txt \
      --editable ".${1:+[$1]}" >&2
    # pip would do this on one core. Like pip, pass over the files that are not for this Python.
    .venv/bin/python -m compileall -qq -j 0 .venv/lib 2>/dev/null || true
    echo "$wanted" >"$stamp"
  fi
  PATH="$PWD/.venv/bin:$PATH"
}
