from manche import Rules, deal
from manche.engine.deals import shuffled_pack
from support.reference import reference


def test_packs():
    for row in reference("packs.jsonl"):
        pack = shuffled_pack(Rules(decks=row["decks"]), int(row["deal"]))
        assert [str(card) for card in pack] == row["pack"]


def test_deals():
    for row in reference("deals.jsonl"):
        assert deal(row["game"], row["deal"]).to_dict() == row["position"]


def test_legal_moves_at_every_step():
    for row in reference("games.jsonl.xz"):
        position = deal(row["game"], row["deal"])
        for step in row["steps"]:
            assert sorted(map(str, position.legal_moves())) == sorted(step["legal"])
            position = position.play(step["play"])
        assert position.to_dict() == row["final"]
        assert (position.status == "won") == row["won"]


def test_wins():
    for row in reference("wins.jsonl"):
        position = deal(row["game"], row["deal"])
        for move in row["moves"]:
            position = position.play(move)
        assert position.status == "won"
