#!/bin/sh
# A Gomocup program for tests: it gives its arguments as its answers, one for each move request,
# from the first again at each START. `exit` and `mute` do what they say, and `slow` waits first.
script=$*
while read -r command _; do
    case $command in
    START)
        # shellcheck disable=SC2086 # The answers are split on purpose.
        set -- $script
        printf 'MESSAGE 1,1\r\nOK\r\n'
        ;;
    BEGIN | TURN | DONE)
        if [ "$1" = slow ]; then
            sleep 0.2
            shift
        fi
        case $1 in
        exit) exit ;;
        mute) ;;
        *) printf 'DEBUG thinking\n%s\n' "$1" ;;
        esac
        shift
        ;;
    END) exit ;;
    esac
done
