# shellcheck shell=bash
# Counts the checks of one run, in a file with a row for each, and sums them up in one line.

# note passed KIND [COUNT], note skipped REASON or note failed PART: adds to the file $TALLY.
note() { printf '%s\t%s\t%s\n' "$1" "$2" "${3-1}" >>"$TALLY"; }

# sum_up: prints the line, and fails if any part did.
sum_up() {
    awk -F'\t' '
        !(($1, $2) in count) { names[$1, ++size[$1]] = $2 }
        { count[$1, $2] += $3 }
        function list(what,    i, name, n, text) {
            for (i = 1; i <= size[what]; i++) {
                name = names[what, i]
                n = count[what, name]
                if (what == "passed") name = n " " name
                else if (n > 1) name = name " (" n " tests)"
                text = text (i == 1 ? "" : what == "passed" ? ", " : "; ") name
            }
            return text ? text : "none"
        }
        END {
            for (i = 1; i <= size["failed"]; i++) printf "FAILED: %s. ", names["failed", i]
            print "Passed: " list("passed") ". Skipped: " list("skipped") "."
            exit size["failed"] > 0
        }' "$TALLY"
}
