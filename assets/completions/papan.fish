# fish completion for papan(6). The program says which words it would accept.

function __papan_complete
    set -l words (commandline -opc)
    set -e words[1]
    set -l word (commandline -ct)
    set -l option
    if string match -qr -- '^--[^=]+=' "$word"
        set option (string split -m 1 = -- $word)[1]
        set word (string split -m 1 = -- $word)[2]
    end
    for offer in (papan --complete $words $option "$word" 2>/dev/null)
        if test "$offer" = :files
            # A command that fish does not know gets file names, with "~" and escapes understood.
            complete -C "__papan_file $word"
        else
            string join = -- $option $offer
        end
    end
end

complete -c papan -f -a '(__papan_complete)'
