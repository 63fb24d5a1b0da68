"""The site in Firefox, and in WebKit, which is Safari's engine."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

import manche
from support.browser import missing
from support.command import PATIENCE, wait_until
from support.site import HOPELESS, StaticHost, site_files
from support.web_games import keys_for, winnable_deal

pytestmark = pytest.mark.site
SUPPORT = Path(__file__).parents[1] / "support"


def firefox(profile):
    found = shutil.which("firefox-esr") or shutil.which("firefox") or missing("No Firefox on PATH")
    (profile / "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);')
    return [found, "--headless", "--no-remote", "--profile", profile]


def webkit(home):
    found = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (found and shutil.which("xvfb-run")):
        missing("No WebKit: install Debian's webkit2gtk-driver, xvfb and xauth")
    # With no graphics card, gliding cards would take most of the test's time.
    settings = home / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    return ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "xvfb-run", "--auto-servernum", found]


@pytest.mark.parametrize("command", [firefox, webkit])
def test_a_game_is_played_reloaded_hinted_and_won(command, tmp_path):
    number, line = winnable_deal("dover")
    plan = {"deal": number, "keys": keys_for(manche.deal("dover", number), line)}
    files = site_files() | {name: (SUPPORT / name).read_bytes() for name in ("wire.js", "guest.js")}
    files["plan.json"] = json.dumps(
        plan | {"hopeless": HOPELESS, "patience": PATIENCE * 500}
    ).encode()
    scripts = b'<script src="wire.js"></script><script type="module" src="guest.js"></script>'
    files["index.html"] = files["index.html"].replace(b"</head>", scripts + b"</head>")
    private = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with (
        StaticHost(files) as site,
        subprocess.Popen(
            [*command(tmp_path), f"{site.url}?game=dover&deal={number}"],
            env=private | {"HOME": str(tmp_path)},
            start_new_session=True,
        ) as browser,
    ):
        try:
            wait_until(lambda: "report" in files or browser.poll() is not None)
        finally:
            os.killpg(browser.pid, signal.SIGTERM)
    assert files["report"].decode() == "won"
