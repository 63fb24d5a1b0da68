"""What only the site has to do: start quickly, work offline, keep its saves and change version."""

import base64
import json
import random
import subprocess
import sys
from contextlib import suppress

import build_site
import psutil
import pytest
from playwright.sync_api import expect
from site_openings import days

import manche
from manche.coach.dealer import daily_deal
from manche.web.requests import REQUESTS
from support.browser import Player, find_chromium
from support.nginx import nginx
from support.site import EVERY, HOPELESS, app_files, site_files
from support.web_games import record_text, winnable_deal
from support.web_routes import Tab

pytestmark = [pytest.mark.host("site"), pytest.mark.site]

PHONE = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
SIZE = (360, 640)
# Cuts short each cached file whose address fits a pattern.
SPOIL = """async (pattern) => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const { url } of (await cache.keys()).filter(({ url }) => url.match(pattern))) {
    const found = await cache.match(url);
    await cache.put(url, new Response((await found.blob()).slice(0, 999), found));
  }
}"""
# The size of each file that the cache has from the host.
KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const files = (await cache.keys()).filter(({ url }) => !url.endsWith("snapshot"));
  const size = async ({ url }) => [url, (await (await cache.match(url))?.blob())?.size];
  return Object.fromEntries(await Promise.all(files.map(size)));
}"""


@pytest.fixture
def phone(playwright, site, tmp_path):
    """Starts a browser of its own, each time on the same profile."""
    players = []

    def start(url=site.url):
        context = playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=find_chromium(playwright),
            viewport=dict(zip(("width", "height"), SIZE, strict=True)),
            **PHONE,
        )
        players.append(Player(context, url))
        return players[-1]

    yield start
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


def wait_until_kept(player):
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def ask(player, name, **fields):
    return player.page.evaluate("([name, fields]) => wire.ask(name, fields)", [name, fields])


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def test_before_python_a_link_has_cards_and_rules_and_one_move_waits(seat, site):
    site.gate.clear()
    rules, written = manche.GAMES["dieppe"], manche.book("dieppe")[::EVERY]
    day = next(day for day in days() if daily_deal(rules, day) in written)
    player = seat(SIZE, warm=False, **PHONE)
    player.page.goto(f"{site.url}?game=dover&deal=8888888")  # which only Python can deal
    player.press("How to play")
    expect(player.dialog).to_contain_text("How to play Dover")
    for link, number in ((written[3], written[3]), (day, daily_deal(rules, day))):
        player.page.close()
        player = seat(SIZE, warm=False, **PHONE)
        player.page.goto(f"{site.url}?game=dieppe&deal={link}")
        player.expect_position(start := manche.deal("dieppe", number))
    expect(player.page.locator("#game")).to_contain_text("Daily")
    expect(player.page.locator("#progress")).to_contain_text("Downloading")
    player.check_accessibility()
    player.open_page("How to play")
    expect(player.dialog).to_contain_text("How to play Dieppe")
    player.close_dialog()
    player.page.keyboard.press("1")
    expect(player.page.locator(".held")).to_be_attached()
    player.page.keyboard.press("Escape")
    for _ in range(5):
        player.page.touchscreen.tap(*player.point("d"))
    expect(player.voice).to_contain_text("Your move will be made")
    expect(player.page.locator("#board .waiting")).to_be_visible()
    player.page.keyboard.type("ln")  # two dialogs, of which only the last is still wanted
    site.gate.set()
    view = player.hear("watch")["view"]
    expect(player.page.locator("dialog.new-game")).to_be_visible()
    expect(player.page.locator("dialog, #progress, .waiting")).to_have_count(1)
    assert (view["day"], view["board"]["spots"][0]["count"]) == (str(day), len(start.stock) - 1)


def test_a_slow_return_is_a_quiet_wait(player, site):
    player.visit("dieppe", 7).hear("watch")
    player.page.evaluate(SPOIL, "wasm")
    site.gate.clear()
    player.page.clock.install()
    player.page.reload()
    player.expect_position(manche.deal("dieppe", 7))
    player.page.keyboard.type("dd")
    expect(player.voice).to_contain_text("Your move will be made")
    player.page.clock.fast_forward(200_000)
    assert player.page.locator("#banners").inner_text() == ""
    site.gate.set()
    assert player.hear("move")["view"]["moves"] > 0
    assert len(player.sent("move")) == 1


def test_on_nginx_it_installs_mends_its_cache_and_wins_with_the_host_off(phone, tmp_path):
    def whole_again():
        player.visit("dover", 1)
        while player.page.evaluate(KEPT) != whole:
            player.settle()

    build_site.write(site_files(), tmp_path / "root" / "manche")
    with nginx(tmp_path) as root:
        player = phone(url := f"{root}manche/index.html").visit("dover", 1)
        wait_until_kept(player)
        devtools = player.page.context.new_cdp_session(player.page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert (tmp_path / "asked").read_text().count(".xz ") == 3
        whole = player.page.evaluate(KEPT)
        player.open_page("Share or open")
        expect(player.dialog.get_by_label("Link to this deal")).to_have_value(
            f"{url}?game=dover&deal=1"
        )
        player.page.evaluate(SPOIL, "pack|main.js|index|snapshot|labels")
        whole_again()
        player.page.evaluate("caches.keys().then((all) => caches.delete(all[0]))")
        whole_again()
        player.page.context.close()

    player = phone(url)
    number, line = winnable_deal("dover")
    player.visit("dover", number).press("Hint")
    expect(player.page.locator(".arrow")).to_be_attached()
    player.win(manche.deal("dover", number), line, player.swipe)
    player.page.reload()
    player.expect_win()
    fresh = Player(player.page.context, url)
    fresh.page.goto(url)
    dealt = fresh.hear("open_game")["view"]
    assert (dealt["game"], dealt["moves"]) == ("dover", 0)
    assert fresh.sent("open_game")[0]["shown"]["id"] == dealt["id"]


def test_a_killed_browser_loses_no_move_that_was_shown(phone, tmp_path):
    shown = 0
    for draws in (3, 9, 0):
        player = phone().visit("dieppe", 7)
        moves = player.hear("watch")["view"]["moves"]
        assert shown <= moves
        if not draws:
            break
        mine = psutil.Process().children(recursive=True)
        profile = f"--user-data-dir={tmp_path / 'profile'}"
        main = next(p for p in mine if p.status() != "zombie" and profile in p.cmdline())
        browser = [main, *main.children(recursive=True)]
        player.page.keyboard.type("d" * draws)
        while len(player.sent("move")) < draws:  # so the last is in hand
            pass
        shown = int(player.page.locator("#moves").inner_text())
        for process in browser:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        assert shown >= moves + draws - 1
        psutil.wait_procs(browser[:1])


def test_a_new_version_waits_for_the_game_and_keeps_it(seat, site):
    def version(player):
        return player.page.evaluate("getComputedStyle(document.body).getPropertyValue('--version')")

    def publish(name):
        style = app_files()["page.css"] + f"body{{--version:{name}}}".encode()
        site.files = build_site.site_files(app_files() | {"page.css": style})
        site.asked.clear()
        player.page.evaluate(
            """async () => {
              const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
              if (!waiting) await new Promise((done) => (installing.onstatechange = done));
            }"""
        )

    first = player = seat(SIZE, service_workers="allow", **PHONE).visit("dieppe", 7)
    wait_until_kept(player)
    player.page.keyboard.type("31")
    player.expect_moves(1)
    publish("second")
    assert not [name for name in site.asked if name.startswith("pyodide")]
    player.page.reload()
    player.page.keyboard.press("d")
    player.hear("watch")
    assert version(player) == ""
    expect(player.page.locator("#banners")).to_be_empty()
    moves = player.page.locator("#moves").inner_text()

    player.page.goto("about:blank")
    player = seat(beside=first)
    player.page.goto(f"{site.url}NOTICE.txt")
    while player.page.evaluate("navigator.serviceWorker.ready.then((r) => r.waiting !== null)"):
        player.page.goto("about:blank")  # any page of the site holds the old version
        player.page.goto(f"{site.url}NOTICE.txt")
    player.page.goto(site.url)
    assert player.hear("watch")["view"]["moves"] == int(moves) > 0
    assert version(player) == "second"
    assert len(player.page.evaluate("caches.keys()")) == 1

    publish("third")
    player.visit("dover", 3)
    with player.page.expect_navigation():
        player.press("Update")
    player.hear("watch")
    assert version(player) == "third"
    player.visit("dieppe", 7).expect_moves(moves)


def test_full_storage_is_told_and_play_is_stored_when_there_is_room(seat, site):
    player = seat().visit("dieppe", 7)
    player.hear("watch")
    other = seat(beside=player).visit("dover", 3)
    other.hear("watch")
    devtools, origin = player.page.context.new_cdp_session(player.page), site.url.rsplit("/", 3)[0]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    banners = player.page.locator("#banners")
    player.page.keyboard.type("31d")
    player.expect_moves(2)
    expect(banners).to_contain_text("storage is full")  # Chromium looks at its quota every 30 s
    player.press("Get the record")
    record = player.dialog.get_by_label("Record of this game")
    expect(record).to_have_value(record_text("dieppe", 7, ["3-1", "d"]))
    player.close_dialog()

    # The other tab writes first, and neither loses a move.
    player.hold("watch")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    view = other.hear("watch")["view"]
    ask(other, "move", game="dover", revision=view["revision"], move=view["legal"][0]["text"])
    player.release()
    expect(banners).to_contain_text("Saving works again")
    other.visit("dieppe", 7).expect_moves(2)
    player.visit("dover", 3).expect_moves(1)


def test_refused_storage_is_told_and_play_goes_on(phone, tmp_path):
    settings = tmp_path / "profile" / "Default" / "Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    player = phone().visit("dieppe", 7)
    player.page.keyboard.type("31h")
    expect(player.page.locator(".arrow")).to_be_attached()
    expect(player.page.locator("#banners")).to_contain_text("refuses to store")
    player.press("Get the record")
    record = player.dialog.get_by_label("Record of this game")
    expect(record).to_have_value(record_text("dieppe", 7, ["3-1"]))


def test_an_old_browser_and_a_failed_download_get_plain_messages(seat, site):
    player = seat(warm=False)
    player.page.add_init_script("delete window.DecompressionStream")
    player.page.goto(site.url)
    expect(player.page.locator("body")).to_contain_text("This browser is too old for Manche")
    player.page.close()
    player.errors.clear()

    sound = site.files
    site.files = sound | {name: b"Log in to the hotel" for name in sound if ".pack" in name}
    player = seat(warm=False)
    player.page.goto(site.url)
    expect(player.page.locator("#banners")).to_contain_text("Manche could not be loaded")
    site.files = sound
    with player.page.expect_navigation():
        player.press("Reload")
    player.hear("watch")
    player.errors.clear()


def test_an_iphones_app_shares_its_files_and_resets_only_afterwards(seat):
    player = seat(SIZE, **PHONE)
    player.page.add_init_script(
        """Object.assign(navigator, { standalone: true, canShare: () => true });
        navigator.share = async ({ files }) => {
          if (outcomes.length) throw new DOMException("", outcomes.shift());
          window.shared = await files[0].text();
        };
        window.outcomes = ["AbortError", "NotAllowedError"];"""
    )
    player.visit("dover", 3)
    expect(player.page.locator("#banners")).to_contain_text("keeps its own games")
    # The libraries and codecs that only some files need are in the pack.
    record = record_text("dover", 3, []) + "# Père Noël\n"
    for codec in ("utf-8-sig", "cp1252", "utf-16", "utf-32"):
        data = base64.b64encode(record.encode(codec)).decode()
        assert "refusal" not in ask(player, "open_record", game="dover", data=data)
    player.visit("dieppe", 7).page.keyboard.press("d")
    player.press("Restart")
    player.press("Restart", player.dialog)
    player.expect_moves(0)
    player.open_page("Statistics")
    for _ in ("called off", "too late for the sheet"):
        player.press("Reset these statistics")
        player.press("Reset", player.dialog)
        player.hear("backup")
    expect(player.dialog).to_contain_text("Your file is ready")
    assert ask(player, "results", game="dieppe")["results"]
    player.press("Save")
    expect(player.voice).to_contain_text("are reset")
    assert '"lost"' in player.page.evaluate("shared")

    player.open_page("Settings")
    expect(player.dialog.get_by_role("button", name="backup-")).to_be_visible()
    notice = player.dialog.get_by_role("link", name="Licences").get_attribute("href")
    text = player.page.request.get(player.url + notice).text()
    for owed in ("PYTHON SOFTWARE FOUNDATION LICENSE", "Emscripten authors", "Stefan Krah"):
        assert owed in text


def test_a_lost_database_is_opened_again_or_a_backup_is_offered(player):
    player.visit("dieppe", 7).hear("watch")
    lose = """(times) => {
      IDBDatabase.prototype.sound ??= IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = function (...all) {
        if ((times -= 1) >= 0) throw new DOMException("Connection lost", "UnknownError");
        return this.sound(...all);
      };
    }"""
    player.hold("watch")
    player.page.workers[0].evaluate(lose, 1)
    view = player.hear("watch")["view"]
    moved = ask(player, "move", game="dieppe", revision=view["revision"], move="3-1")
    assert moved["status"]["saveFailure"] is None

    player.page.reload()
    assert player.hear("watch")["view"]["moves"] == 1
    player.page.workers[-1].evaluate(lose, 10**6)
    player.page.keyboard.press("d")
    with player.page.expect_download() as backup:
        player.press("Back up", player.page.locator("#banners"))
    with player.page.expect_navigation():
        player.press("Reload")
    player.hear("watch")
    player.open_page("Settings")
    player.dialog.locator("input[type=file]").set_input_files(backup.value.path())
    player.expect_moves(2)


def test_a_long_search_gives_way_to_a_hint_and_holds_up_no_move(player):
    player.visit("dieppe", 7).press("Hint")
    expect(player.page.locator(".arrow")).to_be_attached()
    search = "(game) => void wire.ask('new_game', { game }).then(() => (window.searched = true))"
    player.page.evaluate(search, HOPELESS)
    player.page.keyboard.type("dd")
    player.expect_moves(2)
    player.press("Can I still win?")
    expect(player.voice).to_contain_text("can still be won")
    assert not player.page.evaluate("window.searched")


def behind_the_page(player):
    """The page's own requests would take the table back to its game, and end a thought."""
    player.visit("dieppe", 7).hear("watch")
    player.hold("watch")


def test_every_request_is_answered_as_by_the_server(player, client):
    number, line = winnable_deal("dover")
    data = encoded(record_text("dover", number, line[:3]))
    behind_the_page(player)
    tab = Tab(client)
    tab.post("new_game", game="dieppe", deal="7")
    for name in REQUESTS:
        views = []
        for post in (tab.post, lambda name, **fields: ask(player, name, **fields)):
            opened = post("open_record", game="dover", data=data)
            if "question" in opened:
                giving_up = opened["question"]["revision"]
                opened = post("open_record", game="dover", data=data, giveUp=giving_up)
            views.append({key: opened["view"][key] for key in ("game", "revision")})
        fields = {"deal": "5", "data": data, "move": str(line[3]), "moves": 1, "changes": {}}
        theirs = client.post(f"/api/{name}", json=views[0] | fields)
        if theirs.status_code == 404:
            fields = {}
            theirs = client.get(f"/api/{name}", params=views[0])
        ours = ask(player, name, **views[1] | fields)
        assert ours.keys() == theirs.json().keys(), name
        assert ours.get("refusal") == theirs.json().get("refusal"), name


def test_hints_and_verdicts_are_the_desktops_on_200_positions(player, client):
    behind_the_page(player)
    tab, rng, verdicts = Tab(client), random.Random(1), []
    games = ["dover", "dieppe", "dover", *manche.GAMES]
    while len(verdicts) < 200:
        game, number = games[len(verdicts) % len(games)], rng.randrange(1, 10**6)
        position, moves = manche.deal(game, number), []
        while len(moves) < rng.randrange(60) and (legal := position.legal_moves()):
            moves.append(rng.choice(legal))
            position = position.play(moves[-1])
        # Where the answer would hang on the time allowed, two runs need not agree.
        if (
            position.status != "playing"
            or manche.solve(position, nodes=20_000).verdict == "unknown"
        ):
            games.append(games.pop(0))
            continue
        answers, data = [], encoded(record_text(game, number, moves))
        for post in (tab.post, lambda name, **fields: ask(player, name, **fields)):
            opened = post("open_record", data=data)
            if "question" in opened:
                opened = post("open_record", data=data, giveUp=opened["question"]["revision"])
            seen = {key: opened["view"][key] for key in ("game", "revision")}
            answers.append([post(name, **seen) | {"about": None} for name in ("hint", "outlook")])
        assert answers[0] == answers[1], (game, number, moves)
        verdicts.append(answers[0][1]["verdict"])
    assert set(verdicts) == {"winnable", "unwinnable"}


def test_the_build_replaces_its_own_files_and_no_others(tmp_path):
    folder = tmp_path / "site"
    build_site.write({"manche-0123456789ab/manche.pack": b"", "CNAME": b"mine"}, folder)
    build_site.write(files := build_site.site_files(app_files()), folder)
    found = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert found == {*files, "CNAME"}

    (tmp_path / "index.html").write_text("Mine")
    command = [sys.executable, build_site.__file__, tmp_path]
    assert "another site" in subprocess.run(command, capture_output=True, text=True).stderr
    assert (tmp_path / "index.html").read_text() == "Mine"
