#!/bin/sh
# Puts Megawatt in this user's menu of applications. Run it again if the folder moves; --remove takes it out.
set -eu
folder=$(dirname "$(readlink -f "$0")")
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/megawatt.desktop
if [ "${1:-}" = --remove ]; then
    exec rm -f "$entry"
fi
# A command's special signs are escaped for its quotes, and then every backslash for the file.
command=$(printf %s "$folder/Megawatt" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
icon=$(printf %s "$folder/megawatt.png" | sed 's/\\/\\\\/g')
mkdir -p "$(dirname "$entry")"
{
    grep -v -e ^Icon= -e ^Exec= "$folder/megawatt.desktop"
    printf 'Icon=%s\nExec="%s" %%f\n' "$icon" "$command"
} >"$entry"
echo "$entry"
