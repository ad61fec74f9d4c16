# shellcheck shell=bash
# What every script starts from: the two folders, messages, and steps that survive interruption.

set -euo pipefail

# shellcheck disable=SC2034 # for the scripts that source this
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if [[ $OSTYPE == darwin* ]]; then
    CACHE=${LEEWAY_CACHE:-$HOME/Library/Caches/leeway}
else
    CACHE=${LEEWAY_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/leeway}
fi

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
die() {
    printf 'leeway: %s\n' "$*" >&2
    exit 1
}

# first_of PROGRAM...: prints the path of the first that exists.
first_of() {
    local program
    for program in "$@"; do
        command -v "$program" && return
    done
    return 1
}

# usage: prints the comment that opens the calling script.
usage() { sed -n '2,/^$/s/^# \{0,1\}//p' "$0"; }

# no_arguments "$@": for the scripts that take none.
no_arguments() {
    case ${1-} in
    '') ;;
    -h | --help) usage && exit ;;
    *) die "unknown argument '$1'; try --help" ;;
    esac
}

mkdir -p "$CACHE" || die "cannot create the cache folder $CACHE; set LEEWAY_CACHE to another"
CACHE=$(cd "$CACHE" && pwd)

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# once FOLDER KEY COMMAND...: has the command make the folder afresh, unless it has already
# finished doing so for this key. The mark is written last, so an interrupted step starts over.
once() {
    local folder=$1 key=$2
    shift 2
    [[ $(cat "$folder/.leeway-done" 2>/dev/null) == "$key" ]] && return
    rm -rf "$folder"
    "$@"
    # For callers that handle failure. An || on the line above would turn off set -e for the others.
    local status=$?
    ((status == 0)) || return "$status"
    printf '%s\n' "$key" >"$folder/.leeway-done"
}

# finished FOLDER: has `once` made it, for any key?
finished() { [[ -e $1/.leeway-done ]]; }

sha256() {
    if have sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -d' ' -f1
}

# apt_install PACKAGE...: fails where there is no apt, or no right to use it.
apt_install() {
    have apt-get || return 1
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        have sudo || return 1
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing with apt: $*"
    "${as_root[@]}" dpkg --configure -a >/dev/null || return 1 # finishes an interrupted install
    quietly "${as_root[@]}" apt-get update || true             # one dead source need not stop us
    quietly "${as_root[@]}" apt-get install -y --no-install-recommends "$@"
}

# need PROGRAM [PACKAGE...]: makes sure that the program is on PATH.
need() {
    local program=$1
    shift
    have "$program" || apt_install "${@:-$program}" ||
        die "$program is needed and could not be installed; install it and run this again"
}
