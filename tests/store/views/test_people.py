"""Which spellings of a name are one person."""

from campaign.library.events import LIBRARY_STREAM, NameMerged, NameSeparated
from campaign.store.views import people


def test_a_spelling_belongs_to_the_name_that_it_was_last_merged_into(transaction, clock):
    for event in (
        NameMerged("Annie", "Bob"),
        NameMerged("Rob", "Bob"),
        NameMerged("ANNIE", "Ann"),
        NameSeparated("rob"),
    ):
        people.record(transaction, event, clock())
    assert people.merges(transaction) == {"annie": "ann"}
    assert transaction.recorder.version_of(LIBRARY_STREAM) == 4
