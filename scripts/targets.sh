# shellcheck shell=sh
# Rust's standard libraries for other systems. A script sets `root` to the checkout, and then reads this.

# conda-forge has the standard libraries of only some versions.
conda_rust=1.96.0
toolchain="${root:?}/target/cross/toolchain"

# Usage: has_targets SYSROOT TARGET...
has_targets() {
    sysroot=$1
    shift
    for target; do
        [ -d "$sysroot/lib/rustlib/$target" ] || return 1
    done
}

install_from_conda() {
    if ! command -v micromamba >/dev/null; then
        echo "Rust's standard library for $* is missing; install rustup or micromamba, and try again." >&2
        exit 2
    fi
    verb=create
    [ ! -d "$toolchain/conda-meta" ] || verb=install
    for target; do
        shift
        set -- "$@" "rust-std-$target=$conda_rust"
    done
    micromamba $verb --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge rust=$conda_rust "$@" >&2
}

# Makes `cargo` able to compile for these targets: through rustup, or else with conda-forge's Rust.
need_targets() {
    if ! has_targets "$(rustc --print sysroot)" "$@" && ! rustup target add "$@" 2>/dev/null; then
        has_targets "$toolchain" "$@" || install_from_conda "$@"
        PATH="$toolchain/bin:$PATH"
    fi
}
