"""The page's requests for backup and restore."""

from manche.play import backups, wording
from manche.play.table import Table
from manche.store.backup import read_backup
from manche.web.fields import Fields, Json
from manche.web.view import game_view


def backup(table: Table, _: Fields) -> Json:
    return {"text": backups.back_up(table)}


def restore(table: Table, fields: Fields) -> Json:
    """The page answers `questions` by asking again, with the revisions that are `givenUp`."""
    found, given_up = read_backup(fields.file("data")), fields.optional("givenUp", list)
    if given_up is None and (rivals := backups.rivals(table, found)):
        asked = [wording.rivalry(rival) | {"revision": rival.ours.revision} for rival in rivals]
        return {"questions": asked}
    said = wording.restored(backups.restore(table, found, given_up or ()))
    game = table.saved_game(fields.rules)
    return {"said": said} | ({"view": game_view(game)} if game else {})
