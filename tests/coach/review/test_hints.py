import json

import pytest

from bezique_rules import parse_move
from bezique_tui.cli import main
from bezique_tui.coach.advice import Advice, hint
from bezique_tui.coach.review import report
from bezique_tui.i18n import Translator
from tests.matches import finished, keep
from tests.reviews import reviewed


def test_each_entry_gains_the_hint_that_its_mover_would_have_had(database):
    tr, review = Translator("sv"), reviewed(database, keep(database, finished(3)))
    (deal,) = review.deals
    deal.verdicts = {index: each for index, each in deal.verdicts.items() if deal.view(index).tricks >= 26}
    entries = report.review_json(tr, review, report.hints_in(tr, review, lambda _done: None))["moves"]
    assert {entry["seat"] for entry in entries} == {0, 1}
    for entry in entries:
        said, given = hint(tr, deal.view(entry["index"])), entry.pop("hint")
        assert (parse_move(given["move"]), given["why"]) == (said.move, said.why)
        assert (given["against"] and parse_move(given["against"])) == said.against
    assert entries == report.review_json(tr, review)["moves"]


def test_the_flag_prints_a_hint_under_every_move(database, monkeypatch, capsys):
    def printed(*arguments):
        with pytest.raises(SystemExit):
            main(["review", *arguments])
        return capsys.readouterr().out

    monkeypatch.setattr(report, "hint", lambda _tr, view: Advice(view.legal_moves[0], None, "Try this."))
    (deal,) = reviewed(database, keep(database, finished(3))).deals
    assert printed("--hints").count("    Hint: Try this.\n") == len(deal.verdicts)
    assert "Hint" not in printed()
    first = json.loads(printed("--hints", "--format", "json"))["moves"][0]
    assert first["hint"] == {"move": str(deal.view(0).legal_moves[0]), "against": None, "why": "Try this."}
