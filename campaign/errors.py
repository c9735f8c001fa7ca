"""One error type for each way to be wrong. Every message is written for a player."""

from collections.abc import Mapping, Sequence


class QuestledgerError(Exception):
    """Something that a user can be told about, in one line. Nothing was stored."""


class NotFoundError(QuestledgerError):
    """No such campaign, game, session or rule."""


class RefusedError(QuestledgerError):
    """The request is well formed, but against the rules."""


class BadValuesError(RefusedError):
    """Some inputs are wrong. `problems` says what is wrong with each, by field name."""

    def __init__(self, problems: Mapping[str, str]) -> None:
        super().__init__(" ".join(problems.values()))
        self.problems = dict(problems)


class StaleError(QuestledgerError):
    """The campaign moved on after the author last saw it."""

    def __init__(self, missed: Sequence[str]) -> None:
        super().__init__("The campaign has moved on since you last saw it, so nothing was changed.")
        self.missed = tuple(missed)


class UnfitError(RefusedError):
    """Recorded answers no longer match the questions that their action asks."""


class StorageError(QuestledgerError):
    """The database can't be read or written."""


class NewerFormatError(StorageError):
    """The data was written by a later release."""


class MalformedError(QuestledgerError):
    """A file or a request that can't be read at all."""


class TooLargeError(QuestledgerError):
    """Input past one of the stated limits."""


class ForbiddenError(QuestledgerError):
    """The key that was used doesn't allow it."""
