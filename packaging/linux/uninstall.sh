#!/bin/sh
# Removes what install.sh added. Projects, backups and settings stay.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
# shellcheck source=packaging/linux/common.sh
. "$here/_internal/desktop/common.sh"

if command_is_ours; then
    rm "$command"
fi
rm -f "$data/applications/odio.desktop" "$data/mime/packages/odio.xml" \
    "$icons"/*/apps/odio.png "$icons/scalable/apps/odio.svg"
refresh_desktop
remove_program
rmdir "$program" 2>/dev/null || true
say "Odio is removed. Your projects, backups and settings are untouched." \
    "Odio se ha quitado. Tus proyectos, copias de seguridad y preferencias siguen intactos."
