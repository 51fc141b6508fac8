#!/bin/sh
# Prints the share of lines that the tests ran: by layer, for the rules, and in all.
# It fails below 90% in all, or if a line of the rules did not run.
set -eu

find "$1/src" -name '*.gcno' -exec gcov --stdout {} + 2>/dev/null | awk -F: '
    $3 == "Source" { file = $4; while (sub(/[^\/]+\/\.\.\//, "", file)) continue }
    file ~ /^(src|include)\// && $2 > 0 && $1 !~ /-$/ {
        line = file ":" $2 + 0
        ran[line] = ran[line] || $1 !~ /#/
    }
    function count(group) { lines[group]++; hits[group] += ran[line] }
    END {
        for (line in ran) {
            split(line, part, "/")
            count(part[2] ~ /^main/ ? "cli" : part[2])
            count("~all")
            rules = line ~ /\/board\/|\/games\/.*\/(rules|notation)\.c/
            if (rules) count("the rules")
            if (rules && !ran[line]) print "not run: " line
        }
        for (group in lines) {
            name = group; sub(/~/, "", name)
            printf "%s\t%-10s %5d lines %6.1f%%\n", group, name, lines[group],
                100 * hits[group] / lines[group] | "LC_ALL=C sort | cut -f2"
        }
        exit hits["~all"] < 0.9 * lines["~all"] || hits["the rules"] < lines["the rules"]
    }'
