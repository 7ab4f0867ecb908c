# shellcheck shell=sh
# Shared by install.sh and uninstall.sh. Odio's backups are in "$data/Odio", which neither touches.
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/lib/odio-desktop
command=$HOME/.local/bin/odio
icons=$data/icons/hicolor
# shellcheck disable=SC2034
parts="odio odio-desktop _internal install.sh uninstall.sh README.txt LICENSE.txt THIRD-PARTY-LICENCES.txt"

# Prints the first argument, or the second to a user of Spanish.
say() {
    case ${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in
        es*) printf '%s\n' "$2" ;;
        *) printf '%s\n' "$1" ;;
    esac
}

command_is_ours() {
    [ "$(readlink "$command")" = "$program/odio" ]
}

# By name, so that whatever the user has saved beside the program stays.
remove_program() {
    for part in $parts; do
        if [ -e "$program/$part" ]; then
            find "$program/$part" ! -type d ! -name '*.odio' ! -name '*.odio-journal' -delete
        fi
    done
    if [ -d "$program/_internal" ]; then
        find "$program/_internal" -type d -empty -delete
    fi
}

# A desktop that lacks one of these tools does not read its cache either.
refresh_desktop() {
    if command -v update-mime-database >/dev/null && [ -d "$data/mime/packages" ]; then
        XDG_DATA_HOME=$data update-mime-database "$data/mime" || true
    fi
    if command -v update-desktop-database >/dev/null; then
        update-desktop-database -q "$data/applications" || true
    fi
    if command -v gtk-update-icon-cache >/dev/null && [ -f "$icons/icon-theme.cache" ]; then
        gtk-update-icon-cache -q -f -t "$icons" || true
    fi
    touch -c "$icons"
}
