# Sourced by the checks of installs: plays every game with a folder of programs, outside the checkout.
# shellcheck shell=bash
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Runs a command with the given input, and wants the pattern in its output.
expect() {
    local pattern=$1 input=$2 output
    shift 2
    output=$(cd "$scratch" && printf '%b' "$input" | PARLOR_HOME="$scratch/home" "$@")
    grep -q -- "$pattern" <<<"$output" || { printf '%s\nno "%s" from: %s\n' "$output" "$pattern" "$*" >&2; exit 1; }
}

# Takes a folder of programs, and then any emulator to run them under.
plays_everything() {
    local bin=$1
    shift
    expect 'best (Black) plays' 'e4\n' "$@" "$bin/parlor" chess --white --bot best --nodes 2000
    expect 'best (O) plays' '0\n' "$@" "$bin/parlor" tictactoe --first --bot best
    expect 'best (O) plays' 'h8\n' "$@" "$bin/parlor" gomoku --first --bot best --nodes 2000
    for rules in classic research modern; do
        expect '"pieces":20' '' "$@" "$bin/parlor" tetris sim --rules $rules --bot best --nodes 2000 --games 1 --max-pieces 20 --json
    done
    expect uciok 'uci\n' "$@" "$bin/parlor-uci"
    expect OK 'START 15\n' "$@" "$bin/pbrain-parlor"
    expect '"info"' '' "$@" "$bin/parlor-tbp"
}
