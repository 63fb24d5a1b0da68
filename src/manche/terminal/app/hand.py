"""Turning keys and clicks into moves: what is picked up, and where the cursor is."""

from collections.abc import Callable

from manche.engine.cards import card_label
from manche.engine.errors import IllegalMoveError
from manche.engine.moves import DRAW, FOUNDATION, PILE_SPOTS, STOCK, WASTE_SPOTS, Move
from manche.engine.position import Position, resolve
from manche.play import gestures
from manche.play.gestures import Sent
from manche.words import Fact, names, one_of, refusals, screen, sentences


class Hand:
    """A pile can be picked up without saying which card: the target then settles that."""

    def __init__(self, position: Position) -> None:
        self.spot = PILE_SPOTS[0]  # the cursor
        self.cursor_shown = False
        self.face(position)

    def face(self, position: Position) -> None:
        """Lets go, and from now on looks at this position."""
        self.position = position
        self.drop()
        self._point(self.spot if self.spot in self.spots else PILE_SPOTS[0])

    def drop(self) -> None:
        self.source: str | None = None
        self.chosen: int | None = None
        self.aim: str | None = None  # the target, while it is asked which card goes there

    @property
    def spots(self) -> list[str]:
        """Every place of this game, in the cursor's order."""
        rules = self.position.rules
        panel = [STOCK] * bool(rules.wastes) + [*WASTE_SPOTS[rules.wastes]]
        return [*panel, *[FOUNDATION] * rules.has_foundations, *PILE_SPOTS[: rules.piles]]

    @property
    def held(self) -> list[int]:
        """The cards of `source` that are shown as picked up."""
        if self.source is None:
            return []
        liftable = self._liftable(self.source)
        if not self.position.rules.move_buried:
            return [index for index in liftable if index >= (self.chosen or 0)]
        if self.chosen is not None:
            return [self.chosen]
        return sorted(set(map(self._index, self._moves()))) or liftable[-1:]

    @property
    def targets(self) -> list[str]:
        reached = {self.aim} if self.aim else {move.target for move in self._moves()}
        return [spot for spot in self.spots if spot in reached]

    def holds(self, spot: str, index: int | None) -> bool:
        """Whether pointing here means what is in hand, and not another card."""
        return spot == self.source and (index == self.chosen or index not in self._liftable(spot))

    def press(self, spot: str, index: int | None = None) -> Move | None:
        """Picks up at a spot or puts down there. Returns the legal move once it is complete.

        A refused move raises `IllegalMoveError`, and empties the hand.
        """
        if spot in self.spots:
            self._point(spot, index)
        try:
            if spot == STOCK:
                return resolve(self.position, DRAW)
            if self.holds(spot, index):
                self.drop()
            elif self.source is None or spot == self.source:
                self._pick(spot, index)
            else:
                return self._put(self.source, spot)
        except IllegalMoveError:
            self.drop()
            raise
        return None

    def press_cursor(self) -> Move | None:
        if not (self.cursor_shown or self.source):
            self.cursor_shown = True
            if self.spot == STOCK:
                return None  # `d` left it there unseen, so no draw was meant
        return self.press(self.aim or self.spot, None if self.source else self.index)

    def send(self, spot: str, index: int | None) -> Sent:
        """Takes a card for its obvious move. Where the player must choose, it stays in hand."""
        self.drop()
        self._pick(spot, index)
        self.chosen = len(self.position.cards_at(spot)) - 1 if index is None else index
        return Sent(spot, self.chosen)

    def sideways(self, step: int) -> None:
        """With cards in hand the cursor stops only where they can go, and where they came from."""
        self.aim, stops = None, self.spots
        if self.targets:
            stops = [spot for spot in stops if spot in (*self.targets, self.source, self.spot)]
        if self.cursor_shown or self.source:
            self._point(stops[(stops.index(self.spot) + step) % len(stops)])
        self.cursor_shown = True

    def vertical(self, step: int) -> None:
        """Changes which cards are held, or else moves the cursor. Down the screen is positive."""
        if self.source:
            choices = self._liftable(self.source)
            if self.aim:
                choices = sorted(self._index(m) for m in self.moves_to(self.aim, any_card=True))
            if self.chosen is None and self.position.rules.move_buried:
                self.chosen = choices[-1]
            else:
                at = choices.index(self.held[0]) + step
                self.chosen = choices[min(max(at, 0), len(choices) - 1)]
            if self.spot == self.source:
                self.index = self.chosen
            return
        if self.cursor_shown and self.spot in PILE_SPOTS:
            self._point(self.spot, self.index + step)
        elif self.cursor_shown:
            panel = [spot for spot in self.spots if spot not in PILE_SPOTS]
            self._point(panel[(panel.index(self.spot) + step) % len(panel)])
        self.cursor_shown = True

    def look_at(self, spot: str, index: int) -> None:
        """Puts the cursor on a card, which unfolds its part of a tall pile."""
        self.drop()
        self._point(spot, index)
        self.cursor_shown = True

    def scroll(self, spot: str, step: int) -> None:
        if not self.source and (spot != self.spot or not self.cursor_shown):
            self.look_at(spot, len(self.position.cards_at(spot)))
        self.vertical(step)

    def _point(self, spot: str, index: int | None = None) -> None:
        top = max(len(self.position.cards_at(spot)) - 1, 0)
        self.spot, self.index = spot, top if index is None else min(max(index, 0), top)

    def _pick(self, spot: str, index: int | None) -> None:
        if self.position.status == "won":
            raise IllegalMoveError(refusals.ALREADY_WON())
        if spot == FOUNDATION and self.position.rules.has_foundations:
            raise IllegalMoveError(screen.PICK_FIRST())
        if not self.position.cards_at(spot):
            # The engine words why: the place is empty, or this game has no such place.
            resolve(self.position, Move(spot, PILE_SPOTS[0]))
        self.drop()
        self.source, self.chosen = spot, index if index in self._liftable(spot) else None

    def _put(self, source: str, target: str) -> Move | None:
        index = self.chosen
        if not self.position.rules.move_buried:
            # Into a space goes all that is held, which is also what a refusal speaks of.
            settled = target == FOUNDATION or len(self.moves_to(target)) == 1
            index = None if settled else self.held[0]
        try:
            return resolve(self.position, gestures.move_onto(self.position, source, index, target))
        except gestures.WhichCardError as question:
            self.aim, self.chosen = target, question.among[0]
            return None

    def _liftable(self, spot: str) -> list[int]:
        return [i for i, count in enumerate(gestures.lift_counts(self.position, spot)) if count]

    def _moves(self, any_card: bool = False) -> list[Move]:
        """Only one part of a run fits a given card, so a choice binds only a buried card."""
        index = self.chosen if self.position.rules.move_buried and not any_card else None
        return gestures.moves_from(self.position, self.source or "", index)

    def moves_to(self, target: str, any_card: bool = False) -> list[Move]:
        return [move for move in self._moves(any_card) if move.target == target]

    def _index(self, move: Move) -> int:
        return gestures.first_index(self.position, move)


Gesture = Callable[[Hand], Move | Sent | None]


def what_next(hand: Hand) -> Fact:
    """What is in hand, and what to do next."""
    assert hand.source
    cards, buried = hand.position.cards_at(hand.source), hand.position.rules.move_buried
    first, *others = labels = [card_label(cards[index], True) for index in hand.held]
    is_run = bool(others) and not buried
    if hand.aim:
        return screen.SEVERAL_FIT(pile=names.spot(hand.aim), card=first)
    if not hand.targets:
        if buried and hand.chosen is None:
            return screen.PILE_STUCK(pile=names.spot(hand.source))
        run_stuck = screen.RUN_STUCK(card=first, count=len(others))
        return run_stuck if is_run else screen.NOWHERE_TO_GO(held=first)
    targets = [screen.FOUNDATION_KEY()] if FOUNDATION in hand.targets else []
    if piles := [target for target in hand.targets if target in PILE_SPOTS]:
        targets.append(screen.PILES(numbers=one_of(piles)))
    held = screen.RUN(card=first, count=len(others)) if is_run else one_of(labels)
    where = screen.WHERE_TO(held=held, targets=one_of(targets))
    if buried and others:
        return sentences(where, screen.CHOOSE_CARD())
    several = any(len(hand.moves_to(target)) > 1 for target in hand.targets)
    return sentences(where, screen.CHOOSE_HOW_MANY() if several else None)
