# bash completion for papan(6). The program says which words it would accept.

_papan() {
    local word words=() offers
    # Bash breaks "--rules=drop" at the sign. An entrant's "NAME=COMMAND" must stay whole, and so
    # must a position with a colon.
    local i
    for ((i = 1; i <= COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        ((i == COMP_CWORD)) || word=${word//[\"\']/}
        if [[ $word == = && ${COMP_WORDS[i - 1]} == --* ]]; then
            ((i < COMP_CWORD)) || words+=('')
        elif ((${#words[@]} > 0)) && [[ $word == [=:] || (${COMP_WORDS[i - 1]} == [=:] && ${words[-1]} == *[=:]) ]]; then
            words[-1]+=$word
        else
            words+=("$word")
        fi
    done
    mapfile -t offers < <(papan --complete "${words[@]}" 2>/dev/null)
    COMPREPLY=()
    for word in "${offers[@]}"; do
        if [[ $word == :files ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "${words[-1]}")
        else
            COMPREPLY+=("$word")
        fi
    done
}

complete -F _papan papan
