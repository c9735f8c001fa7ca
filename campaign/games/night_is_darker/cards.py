"""The kinds of card that a table types in. The rulebook prints none of their faces."""

from campaign.rules.cards import CardKind
from campaign.rules.fields import SENTENCE_LIMIT, number, text

_PRINTED = (
    number("price", "Price in Focus"),
    text("effect", "Effect", limit=SENTENCE_LIMIT, required=False),
)

ABILITY = CardKind("ability", "Ability", _PRINTED)
EQUIPMENT = CardKind("equipment", "Equipment", _PRINTED)
RELIC = CardKind("relic", "Relic", (number("parts", "Parts", 2, least=1, most=6),))
