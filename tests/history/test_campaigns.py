import pytest

from campaign.history import campaigns


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (campaigns.CampaignStarted("darts", "If", ""), "The campaign “If” began."),
        (
            campaigns.CampaignStarted("darts", "If", "", "Fridays"),
            "The campaign “If” began, as a what-if of “Fridays”.",
        ),
        (campaigns.TimeZoneChosen("America/New_York"), "time zone is now America/New York."),
        (campaigns.TimeZoneChosen(""), "is now that of the device that runs Questledger."),
        (campaigns.SavePointNamed(4, "The door"), "Save point: “The door”."),
        (campaigns.SavePointNamed(4, ""), "A save point was removed."),
        (campaigns.CardSetsChosen(("House",)), "leaves out these sets of cards: House."),
        (campaigns.CardSetsChosen(()), "uses every set of cards."),
        (campaigns.KeysChanged("Benny", issued=True), "seat of Benny was handed out."),
        (campaigns.KeysChanged("Benny", issued=False), "seat of Benny were revoked."),
    ],
)
def test_a_line_of_log_says_which_way_the_campaign_changed(event, line):
    assert event.tell().endswith(line)
