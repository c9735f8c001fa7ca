"""The folder of backups: their names, which of them are kept, and a second folder of copies."""

import re
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, get_args

from campaign.errors import NotFoundError, RefusedError, StorageError
from campaign.store.backup_file import PARTIAL, whole_or_nothing
from campaign.store.faults import plainly

Occasion: TypeAlias = Literal[
    "automatic", "manual", "uploaded", "before-restore", "before-migration"
]

LATEST, DAYS, MONTHS = 10, 14, 12  # automatic backups that are kept; the others all are

_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(rf"questledger-([0-9-]{{17}})-({'|'.join(get_args(Occasion))})\.sqlite")


class Backup(NamedTuple):
    file: Path
    at: datetime
    occasion: str
    size: int


class BackupFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._setting = path / "copy-to.txt"

    def all(self) -> list[Backup]:
        """Newest first."""
        found = []
        for file in self.path.glob("questledger-*.sqlite"):
            # A name may only look like a date, and another process may be rotating.
            with suppress(ValueError, FileNotFoundError):
                if match := _NAME.fullmatch(file.name):
                    at = datetime.strptime(match[1], _TIME).replace(tzinfo=UTC)
                    found.append(Backup(file, at, match[2], file.stat().st_size))
        return sorted(found, key=lambda backup: backup.at, reverse=True)

    def latest(self) -> Backup | None:
        """Not what a restore replaced, so that restoring twice doesn't swing back."""
        return next((one for one in self.all() if one.occasion != "before-restore"), None)

    def named(self, name: str) -> Backup:
        for backup in self.all():
            if backup.file.name == name:
                return backup
        raise NotFoundError("There is no such backup. Older ones make way for newer.")

    def add(self, now: datetime, occasion: Occasion, write: Callable[[Path], object]) -> Backup:
        self.path.mkdir(exist_ok=True)
        at, taken = now.astimezone(UTC).replace(microsecond=0), {one.at for one in self.all()}
        while at in taken:
            at += timedelta(seconds=1)
        file = self.path / f"questledger-{at:{_TIME}}-{occasion}.sqlite"
        write(file)
        return Backup(file, at, occasion, file.stat().st_size)

    def place_for_damaged(self, now: datetime) -> Path:
        self.path.mkdir(exist_ok=True)
        return self.path / f"damaged-{now.astimezone(UTC):{_TIME}-%f}.sqlite"

    def rotate(self, newest: Backup) -> None:
        """`newest` stays, even if the clock has been set back."""
        for backup in set(surplus(self.all())) - {newest}:
            self.remove(backup)
        for left in self.path.glob(f".questledger-*{PARTIAL}"):  # by a process that was killed
            with suppress(OSError):
                if time.time() - left.stat().st_mtime > timedelta(days=1).total_seconds():
                    left.unlink()

    def remove(self, backup: Backup) -> None:
        backup.file.unlink(missing_ok=True)
        if second := self.second:
            with suppress(OSError):  # a drive that is unplugged keeps its copy
                (second / backup.file.name).unlink()

    @property
    def second(self) -> Path | None:
        with suppress(OSError):
            if named := self._setting.read_text("utf-8").strip():
                return Path(named)
        return None

    def copy_to(self, folder: Path | None) -> None:
        if folder and not folder.is_dir():
            raise NotFoundError(f"There is no folder {folder}. Make it first.")
        if folder and folder.resolve() == self.path:
            raise RefusedError("The backups are in that folder already. Pick another.")
        with plainly("The second folder was not set"):
            self.path.mkdir(exist_ok=True)
            self._setting.write_text(f"{folder.resolve()}\n" if folder else "", "utf-8")

    def copy(self, backup: Backup) -> None:
        if (second := self.second) is None:
            return
        failure = f"The backup was made, but not copied to {second}"
        if not second.is_dir():  # making it would hide that its drive is unplugged
            raise StorageError(f"{failure}: that folder is not there.")
        with plainly(failure), whole_or_nothing(second / backup.file.name) as partial:
            shutil.copyfile(backup.file, partial)


def surplus(newest_first: Iterable[Backup]) -> list[Backup]:
    """Only days and months that have a backup count, so a long break thins nothing out."""
    automatic = [backup for backup in newest_first if backup.occasion == "automatic"]
    kept = set(automatic[:LATEST])
    for period, count in (("%Y-%m-%d", DAYS), ("%Y-%m", MONTHS)):
        last_of = {format(backup.at, period): backup for backup in reversed(automatic)}
        kept.update(list(last_of.values())[-count:])
    return [backup for backup in automatic if backup not in kept]
