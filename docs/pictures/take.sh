#!/bin/sh
# Photographs the program in an xterm, for `make pictures`. It needs an X display of its own, and
# Debian's xvfb, xauth, xterm, imagemagick and fonts-dejavu-core.
set -eu
papan=$1
cd "$(dirname "$0")"
unset NO_COLOR XDG_STATE_HOME XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME
export LC_ALL=C.UTF-8

# NAME, the options, the keys, and how many seconds after them the picture is taken.
take() {
    HOME=$(mktemp -d)
    mkfifo "$HOME/more"
    { echo "{ sleep 1; printf '$3'; cat $HOME/more; } |"
      echo "script -qc 'stty rows 24 cols 80; $papan $2' /dev/null"; } >"$HOME/play"
    xterm -tn xterm-256color -geometry 80x24+0+0 -b 8 -bw 0 -bg '#1c1c1c' -fg '#dadada' \
        -fa 'DejaVu Sans Mono' -fs 11 -e sh "$HOME/play" &
    sleep 1.5
    sleep "$4"
    import -silent -window root -trim -strip "PNG8:$1.png"
    printf q >"$HOME/more" # closing the window would leave script(1) running
    wait $!
    rm -r "$HOME"
}

take tictactoe 'tictactoe --players human,human --name1 Ani --name2 Budi' 1259t 1
take crazy 'crazy --rules drop --size 7x6 --players human,human --speed off' 44535562343t 2
take congklak 'congklak --players human,human --name1 Ani --name2 Budi --speed off' agdcb 1
take puzzle 'puzzle --seed 3' w1 6
