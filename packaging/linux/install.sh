#!/bin/sh
# Installs Odio for this user, or replaces an earlier version. It needs no root.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
# shellcheck source=packaging/linux/common.sh
. "$here/_internal/desktop/common.sh"

if ! "$here/odio" --version >/dev/null; then
    say "Odio cannot run on this system, and was not installed. It needs glibc @GLIBC@ or later." \
        "Odio no funciona en este sistema y no se ha instalado. Necesita glibc @GLIBC@ o posterior." >&2
    exit 1
fi

mkdir -p "$program"
if [ "$here" != "$(cd "$program" && pwd -P)" ]; then
    # Copied in full first, so that a full disk leaves the earlier version working.
    draft=$(mktemp -d "$program/.new.XXXXXX")
    trap 'rm -rf "$draft"' EXIT
    trap 'exit 1' HUP INT TERM
    for part in $parts; do
        cp -RP "$here/$part" "$draft/"
    done
    remove_program
    # Hard links take no room, and unlike mv they merge with a folder that still holds a project.
    cp -RPlf "$draft/." "$program/" 2>/dev/null || cp -RPf "$draft/." "$program/"
fi

desktop=$program/_internal/desktop
mkdir -p "$data/applications" "$data/mime/packages" "$icons/scalable/apps" "$(dirname "$command")"
cp "$desktop/odio.xml" "$data/mime/packages/"
cp "$desktop/odio.svg" "$icons/scalable/apps/"
for image in "$desktop"/*.png; do
    size=$(basename "$image" .png)
    mkdir -p "$icons/${size}x$size/apps"
    cp "$image" "$icons/${size}x$size/apps/odio.png"
done
# Exec is unescaped twice: as a string, and then as a quoted argument.
quoted=$(printf '%s' "$program/odio-desktop" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$desktop/odio.desktop"
    printf 'Exec="%s" %%f\n' "$quoted"
} >"$data/applications/odio.desktop"
refresh_desktop

if command_is_ours || { [ ! -e "$command" ] && [ ! -L "$command" ]; }; then
    ln -sf "$program/odio" "$command"
else
    say "$command is another program, and stays. This one's command is $program/odio" \
        "$command es otro programa y se conserva. El comando de este es $program/odio"
fi
say "Odio is installed. Open it from the applications menu. To remove it, run $program/uninstall.sh" \
    "Odio está instalado. Ábrelo desde el menú de aplicaciones. Para quitarlo, ejecuta $program/uninstall.sh"
