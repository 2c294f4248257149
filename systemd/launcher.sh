#!/bin/sh
# The `maquinita` command. Under sudo it works on the installed console's scores and settings.
python=/opt/maquinita/venv/bin/python
data=/var/lib/maquinita

[ "$(id -u)" = 0 ] || exec "$python" -P -m maquinita "$@"

command= before=
for word; do
    case $before:$word in
        *:-h | *:--help) exec "$python" -P -m maquinita "$@" ;;
        --data-dir:* | *:--data-dir=*)
            folder=${word#--data-dir=}
            [ "${folder%/}" = "$data" ] || exec "$python" -P -m maquinita "$@" ;;
        --board:* | --config:* | --lang:* | *:-*) ;;
        *) command=${command:-$word} ;;
    esac
    before=$word
done

case $command in
    setup | bench)
        # A running console holds the pins and the display.
        if systemctl --quiet is-active maquinita.service; then
            trap 'systemctl --no-block start maquinita.service' EXIT
            trap 'exit 1' HUP INT TERM
            systemctl stop maquinita.service
        fi ;;
esac
"$python" -P -m maquinita --data-dir "$data" "$@"
status=$?
# What root has just written must stay open to the console.
[ ! -d "$data" ] || chown -hR maquinita:maquinita "$data" 2>/dev/null
exit $status
