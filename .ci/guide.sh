# shellcheck shell=bash
# For the scripts here that build a guide's first example outside the checkout.

root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Each install compiles the same files in another folder, so ccache can serve most of them.
# It goes under the compiler's name, because Go links wrongly when CC has two words.
if ccache=$(command -v ccache); then
    mkdir "$scratch/bin"
    ln -s "$ccache" "$scratch/bin/cc"
    ln -s "$ccache" "$scratch/bin/gcc"
    export PATH=$scratch/bin:$PATH CCACHE_NOHASHDIR=1 CCACHE_IGNOREOPTIONS='-frandom-seed=*'
fi

# first_block LANGUAGE GUIDE
first_block() {
    awk -v fence='```'"$1" '$0 == fence { inside = 1; next } inside && /^```/ { exit } inside' \
        "$root/$2" | grep ''
}

# prints_as_in GUIDE COMMAND...
prints_as_in() {
    "${@:2}" | diff - <(first_block text "$1")
}
