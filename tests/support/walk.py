"""A walk through every screen of the browser table, for tests that look at each."""

from playwright.sync_api import expect

import manche
from support.web_games import record_text, thrown_away, winnable_deal, winning_line


class Visitor:
    """Names controls in English. `words` translates that, and `look` is called at each screen."""

    def __init__(self, player, words=str, look=lambda _screen: None):
        self.player, self.page, self.words, self.look = player, player.page, words, look

    def visit(self, game, deal):
        self.page.goto(f"{self.player.url}?game={game}&deal={deal}")
        self.player.hear("watch")

    def press(self, name, within=None):
        self.player.press(self.words(name), within)

    def see(self, text):
        expect(self.page.locator("body")).to_contain_text(self.words(text))
        self.look(text)

    def open(self, name, text):
        self.press(name, self.page.locator("#masthead, #dock .tools"))
        expect(self.player.dialog).to_contain_text(self.words(text))
        self.look(name)

    def paste(self, text):
        self.open("Share or open", "Open a record")
        self.player.dialog.get_by_label(self.words("Record to open")).fill(text)
        self.press("Open")

    def walk(self):
        for part in (walk_the_table, walk_a_loss_and_a_win, walk_the_history):
            part(self)


def walk_the_table(visitor):
    player, keys = visitor.player, visitor.page.keyboard
    visitor.visit("dieppe", 7)
    visitor.see("New to")
    visitor.press("One-minute lesson")
    visitor.see("A card goes on another")
    keys.type("1223424fdd")
    visitor.see("there is no second pass")
    keys.type("w1d")
    visitor.see("A real game has")
    keys.press("Enter")
    expect(player.panel).to_be_hidden()
    keys.type("13")
    expect(player.voice.locator("[data-tone=refusal]")).to_be_visible()
    keys.type("3")
    visitor.see("Holding")
    keys.press("Escape")
    keys.type("31ddurh")
    visitor.see("Hint:")
    keys.press("l")
    visitor.see("Not yet seen")
    player.close_dialog()
    keys.press("p")
    visitor.see("The clock has stopped")
    keys.press("p")
    for name, text in (("How to play", "Keys"), ("Restart", "Keep playing")):
        visitor.open(name, text)
        player.close_dialog()
    visitor.open("New game", "Other deals")
    player.dialog.get_by_label(visitor.words("Deal number")).fill("!")
    visitor.press("Open")
    visitor.see("is not a deal number")
    player.close_dialog()
    visitor.paste("?!")
    expect(player.dialog.get_by_role("alert")).not_to_be_empty()
    player.close_dialog()
    visitor.visit("dover-strict", 1)
    visitor.see("No deal can be won")


def walk_a_loss_and_a_win(visitor):
    player = visitor.player
    number, moves = thrown_away("dover")
    visitor.visit("dover", number)
    player.play(moves, player.drag)
    expect(player.panel.locator(".legend")).to_be_visible()
    visitor.look("review")
    player.panel.get_by_role("slider").fill("1")
    visitor.see("Move 1 of")
    visitor.press("Learn from your mistakes")
    visitor.see("Puzzle 1 of")
    visitor.press("Show the answer")
    visitor.look("answer")
    visitor.press("Close", player.panel)
    player.panel.get_by_role("button", name=visitor.words("Rewind to")).click()
    visitor.see("Rewound")
    position = manche.deal("dover", number)
    for move in moves[: (kept := int(visitor.page.locator("#moves").inner_text()))]:
        position = position.play(move)
    player.play(winning_line(position), player.drag, made=kept)
    player.expect_win(visitor.words("You won"))
    visitor.look("win")
    visitor.page.keyboard.press("Escape")

    number, line = winnable_deal("dover")
    visitor.paste(record_text("dover", number, line[:-3]))
    player.expect_moves(len(line) - 3)
    visitor.press("Can I still win?")
    visitor.press("Show me")
    visitor.press("Pause", player.panel)  # or it may end while it is looked at
    visitor.see("to go")
    visitor.press("Skip to the end")
    player.expect_win(visitor.words("That is how it is won"))
    visitor.look("shown")


def walk_the_history(visitor):
    player = visitor.player
    visitor.open("Statistics", "Past games")
    player.dialog.get_by_role("button", name=visitor.words("Replay")).first.click()
    visitor.see("Replay:")
    visitor.press("Close", player.panel)
    visitor.open("Statistics", "Past games")
    visitor.press("Calendar")
    visitor.see("Daily deals")
    player.close_dialog()
    visitor.open("Settings", "Backup")
    with visitor.page.expect_download() as backup:
        visitor.press("Back up")
    player.dialog.locator("input[type=file]").set_input_files(backup.value.path())
    visitor.see("The backup has nothing new")
    visitor.open("Statistics", "Past games")
    visitor.press("Reset these statistics")
    visitor.press("Reset", player.dialog)
    visitor.see("are reset")
