# shellcheck shell=sh disable=SC2034 # The scripts that read this file use the variables.
# Where the build and the Python tools are. A script sets `root` to the checkout, and then reads this.
built="${CARGO_TARGET_DIR:-${root:?}/target}/release"
boardlens="$built/boardlens"
site="${CARGO_TARGET_DIR:-${root:?}/target}/site/public"
venv="${root:?}/target/venv"
