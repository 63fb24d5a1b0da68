"""Reviews and puzzles as the store keeps them. Whatever it cannot take or give is done without."""

import time
from contextlib import suppress
from dataclasses import replace

from manche.coach.review import METHOD
from manche.play.steps import Reviewed
from manche.store import reviews
from manche.store.database import StoreError
from manche.store.game import Game
from manche.store.notes import MISSED, MISTAKES, PROOFS, PUZZLE, SOLVED, Line, Note, Notes
from manche.store.reviews import Findings
from manche.store.rows import WRONG, attempt_of
from manche.store.store import Store


class KeptReview:
    """That of a game as it stands now."""

    def __init__(self, store: Store, game: Game, past: int | None) -> None:
        row = attempt_of(game)
        self._store, self._line, self._wanted = store, Line.of(row), row.worth_keeping
        self.known = known = Reviewed(game.record(), past)
        # A part that is missing or does not read ends this, and is then worked out again.
        with suppress(*WRONG):
            notes, positions = store.notes(self._line), known.positions
            found, tried = reviews.read_mistakes(notes[MISTAKES].value, positions)
            self.known = replace(known, assessment=found, tried=tried)
            proofs, retry = reviews.read_proofs(notes[PROOFS].value, positions, known.record.moves)
            self.known = replace(self.known, retry=retry).with_proofs(proofs)

    def keep(self, known: Reviewed) -> None:
        """Its latest part: the mistakes once they are settled, and then the proofs."""
        assert known.assessment
        if known.proofs:
            part, text = PROOFS, reviews.write_proofs(known.proofs, known.retry)
        else:
            order = [listed.mistake.move for listed in known.listed_mistakes]
            part, text = MISTAKES, reviews.write_mistakes(known.assessment, order)
        if self._wanted:
            with suppress(StoreError):
                self._store.save_note(Note.of(self._line, part, METHOD, text))


def findings(notes: Notes) -> Findings | None:
    with suppress(*WRONG):
        return reviews.read_findings(notes[MISTAKES].value)
    return None


def mark_puzzle(store: Store, line: Line, move: int, solved: bool) -> None:
    with suppress(StoreError):
        # It comes after all that are known here, whatever the devices' clocks say.
        latest = max((note.stamp for note in store.notes(line).values()), default=0)
        now = max(round(1000 * time.time()), latest + 1)
        store.save_note(Note.of(line, PUZZLE.format(move), now, SOLVED if solved else MISSED))
