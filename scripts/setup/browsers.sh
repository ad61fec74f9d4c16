# shellcheck shell=bash
# Finds or installs the browsers that the tests drive, and names them in the environment.

find_chromium() {
    first_of chromium chromium-browser google-chrome \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

setup_chromium() {
    if [[ -z ${LEEWAY_CHROMIUM-} ]]; then
        find_chromium >/dev/null || apt_install chromium fonts-dejavu-core ||
            die "the tests need Chromium or Chrome; install one, or name it in LEEWAY_CHROMIUM"
        LEEWAY_CHROMIUM=$(find_chromium)
        # The headless shell has no windows or tabs to draw, and so takes half the time.
        have chromium-headless-shell || apt_install chromium-headless-shell || true
        LEEWAY_CHROMIUM_SHELL=$(first_of chromium-headless-shell) || true
    fi
    export LEEWAY_CHROMIUM LEEWAY_CHROMIUM_SHELL
}

# Firefox refuses to run as root if one of these belongs to another user, as HOME does in a container
# job on GitHub, and all three may under sudo.
own_home() {
    [[ -O ${XDG_RUNTIME_DIR-} ]] || unset XDG_RUNTIME_DIR
    [[ -O ${XAUTHORITY-} ]] || unset XAUTHORITY
    [[ -O ${HOME-} ]] && return
    export HOME=$CACHE/home-$EUID
    mkdir -p "$HOME"
}

# Chromium is needed. Without Firefox or WebKit, their tests say that they were skipped.
setup_browsers() {
    setup_chromium
    LEEWAY_FIREFOX='' LEEWAY_WEBKIT=''
    # Neither has WebGL when headless, so they get a virtual display.
    if have Xvfb || apt_install xvfb libgl1-mesa-dri libegl1; then
        have firefox-esr || apt_install firefox-esr || true
        have WebKitWebDriver || apt_install webkit2gtk-driver || true
        LEEWAY_FIREFOX=$(first_of firefox-esr firefox) || true
        LEEWAY_WEBKIT=$(first_of WebKitWebDriver) || true
    fi
    [[ -n $LEEWAY_FIREFOX ]] || say "Firefox could not be installed here: its test is SKIPPED"
    [[ -n $LEEWAY_WEBKIT ]] || say "WebKit could not be installed here: its test is SKIPPED"
    export LEEWAY_FIREFOX LEEWAY_WEBKIT
    own_home
}
