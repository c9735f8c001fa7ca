"""HTML forms: reading one, and going back to its page with the outcome.

A form names its inputs `v.<field>`, and carries the version that its page showed, a key, its own
id and its page's address. The macros in `templates/macros/forms.html` write those.
"""

import hashlib
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar
from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import current_app, g, make_response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import HTTPException

from campaign.errors import BadValuesError, QuestledgerError, RefusedError, StaleError
from campaign.rules.reading import Posted
from campaign.service import Scene, Search, Tap
from web.current import questledger, whole_number
from web.errors import status_of

T = TypeVar("T")

ROLLED = "rolled."  # names real dice that come with an action
_CHANCES: dict[str, Literal["app", "table"]] = {"app": "app", "table": "table"}
_MISSED_SHOWN = 20


@dataclass
class Failure:
    """A form that was refused, for its page to show again with what was typed."""

    form: str
    values: dict[str, Posted]
    message: str
    problems: dict[str, str] = field(default_factory=dict)
    missed: tuple[str, ...] = ()
    shown: bool = False

    @property
    def typed(self) -> list[str]:
        """Whatever holds words, rather than a number, a tick or an id."""
        sent = (words for posted in self.values.values() for words in posted)
        return [words for words in sent if not re.fullmatch(r"[a-z0-9_-]*", words)]

    def claim(self, form: str) -> bool:
        """Whether it was this form. If no form on the page claims it, a notice shows the text."""
        self.shown |= form == self.form
        return form == self.form


def page_context() -> dict[str, Any]:
    query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "missed"])
    return {
        "page_key": secrets.token_urlsafe(12),
        "here": f"{request.path}?{query}" if query else request.path,
        "failure": g.get("failure"),
        "missed": _missed,
    }


def values(prefix: str = "v.") -> dict[str, Posted]:
    """Inputs such as `v.faces.0` and `v.faces.1` (one die each) make one list."""
    posted: dict[str, Posted] = {}
    for name, given in request.form.lists():
        if name.startswith(prefix):
            posted.setdefault(name.removeprefix(prefix).partition(".")[0], Posted()).extend(given)
    return posted


def upload(name: str) -> FileStorage:
    file = request.files.get(name)
    if not file:
        raise RefusedError("Choose a file first.")
    return file


def tap() -> Tap:
    return Tap(whole_number("version"), key(), _CHANCES.get(request.form.get("chance", "")))


def key() -> str:
    """The same for the same form sent twice, and different for any other from that page."""
    if not request.form.get("key"):
        return ""
    sent = [(name, given) for name, given in request.form.lists() if name != "version"]
    sent += [(name, [file.filename or ""]) for name, file in request.files.items()]
    return hashlib.sha256(ascii((request.path, sorted(sent))).encode()).hexdigest()


def submit(write: Callable[[], T], then: Callable[[T], str] | None = None) -> ResponseReturnValue:
    """Runs the write, and goes to `then` or back to the form's page."""
    try:
        outcome = write()
    except QuestledgerError as error:
        return again(error)
    if then:
        return redirect(then(outcome), 303)
    back, seen = _back(), whole_number("version")
    if seen is not None and isinstance(outcome, Scene) and seen < outcome.previous_version:
        back += f"{'&' if '?' in back else '?'}missed={seen}-{outcome.previous_version}"
    return redirect(back, 303)


def _back() -> str:
    """The form's own page: always a path on this site."""
    try:
        address = urlsplit(request.form.get("back", "/"))
        current_app.url_map.bind("").match(address.path, "GET")
    except (HTTPException, ValueError):
        return "/"
    path, query = "/" + address.path.lstrip("/"), urlencode(parse_qsl(address.query))
    return f"{path}?{query}" if query else path


def again(error: QuestledgerError) -> ResponseReturnValue:
    """The form's own page, with the error and what was typed."""
    g.failure = Failure(
        request.form.get("form", ""),
        values() | values(ROLLED),
        str(error),
        error.problems if isinstance(error, BadValuesError) else {},
        error.missed if isinstance(error, StaleError) else (),
    )
    path, _, query = _back().partition("?")
    as_get = {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": path.encode().decode("latin-1"),
        "QUERY_STRING": query,
        "CONTENT_LENGTH": "0",
        "CONTENT_TYPE": "",
    }
    with current_app.request_context(request.environ | as_get):
        try:
            page = make_response(current_app.dispatch_request())
        except QuestledgerError:
            raise error from None
    page.status_code = status_of(error)
    return page


def _missed(scene: Scene) -> list[str]:
    """What others did before a tap that was accepted from an old page."""
    after, _, until = request.args.get("missed", "").partition("-")
    if not all(part.isdecimal() and len(part) < 10 for part in (after, until)):
        return []
    search = Search(news=(int(after), int(until)))
    entries = questledger().log.entries(scene.id, search, _MISSED_SHOWN)
    return [entry.lines[0].text for entry in reversed(entries)]
