from services.tournament.tests.club import Club


def test_a_stored_name_that_would_now_be_refused_can_be_sent_again():
    club = Club(2)
    club.event.rules.name, club.event.entrants[0].name = "Outflank Open", "Shithead"

    club.do("amend", rules={"name": "Outflank Open", "rounds": 1}, fields=["name", "rounds"])
    club.do("join", by=1, name="Shithead")

    assert (club.event.rules.name, club.event.rules.rounds) == ("Outflank Open", 1)
    assert club.event.entrants[0].name == "Shithead"
    assert club.refusal("join", by=2, name="Shithead 2") == "offensive_name"
