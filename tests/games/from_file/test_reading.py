import json
import os
import random
import re
import tomllib
import zlib
from contextlib import suppress

import jsonschema_rs
import pytest
from msgspec import convert

from campaign.errors import MalformedError, RefusedError, TooLargeError
from campaign.games.from_file import game_of
from campaign.games.from_file.definition import Definition
from campaign.games.from_file.packing import pack, unpack
from campaign.games.from_file.reading import as_toml, read_definition
from campaign.games.from_file.schema import json_schema
from campaign.rules.match import Match
from tests.games.from_file.tables import FILES, HEADING
from tests.support.random_play import some_values

ACCENTED = f"""{HEADING}blurb = "Déjà vu – the café’s crème brûlée, for Zoë and André"
[party.gold]
label = "Pièces d’or"
counter = {{}}
[rules]
"Début" = '''
Première ligne
Deuxième ligne'''
"""
_PIECES = (
    *(
        '"',
        "'",
        "[",
        "]",
        "{",
        "}",
        "=",
        ",",
        ".",
        "\n",
        "0",
        "-1",
        "999999",
        "true",
        '""',
        "[]",
        "{}",
    ),
    *(
        "xp",
        "level",
        "notes",
        "name",
        " / 0",
        " * gold",
        "sum(",
        ")",
        "[9]",
        "{level}",
        "“",
        "\\",
        "é",
    ),
)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_from_windows_reads_like_a_clean_one(encoding, line_end):
    saved = ACCENTED.replace("\n", line_end).encode(encoding)
    assert read_definition(saved) == read_definition(ACCENTED.encode())
    assert read_definition(saved).party["gold"].label == "Pièces d’or"


@pytest.mark.parametrize(
    "file", [b"PK\x03\x04\x14\x00" + bytes(range(256)), b"\xff\xfea", "id\x00"]
)
def test_a_file_that_is_not_text_says_so(file):
    with pytest.raises(MalformedError, match="not a plain text file"):
        read_definition(file)


@pytest.mark.repeats
@pytest.mark.parametrize("name", FILES)
def test_a_file_survives_export_and_packing_and_fits_the_schema(name):
    text = FILES[name].read_text(encoding="utf-8")
    definition = read_definition(text)
    assert read_definition(as_toml(definition)) == unpack(pack(definition)) == definition
    jsonschema_rs.validate(json_schema(), tomllib.loads(text))


def test_the_schema_describes_keys_and_refuses_unknown_ones():
    schema = json.loads(json.dumps(json_schema()))
    assert schema["$defs"]["Counter"]["properties"]["most"]["description"] == "Where + stops."
    assert not jsonschema_rs.is_valid(schema, {"id": "a", "title": "A", "colour": "red"})


def test_a_packed_definition_may_unpack_to_4_mb():
    whole = b'{"id": "ours", "title": "Ours"}'
    assert unpack(zlib.compress(whole.rjust(4_000_000), 1)).title == "Ours"
    with pytest.raises(TooLargeError):
        unpack(zlib.compress(whole.rjust(4_001_000), 1))


@pytest.mark.parametrize(
    "packed",
    [b"nonsense", zlib.compress(b"[" * 100_000), zlib.compress(b'{"id": 1}')],
    ids=["not packed", "nested", "misshapen"],
)
def test_a_packed_definition_from_an_archive_is_not_trusted(packed):
    with pytest.raises(MalformedError):
        unpack(packed)


def _mutated(text, rng):
    for _ in range(rng.choice([1, 1, 2, 3])):
        tokens = re.findall(r'\w+|"[^"\n]*"(?=.{0,30}$)|\s+|.', text, re.MULTILINE)
        at = rng.choice([n for n, token in enumerate(tokens) if token.strip()])
        alike = [one for one in tokens if one[0].isalnum() == tokens[at][0].isalnum()]
        tokens[at] = rng.choice(
            ["", rng.choice(_PIECES), tokens[at] + rng.choice(_PIECES), *rng.choices(alike, k=4)]
        )
        text = "".join(tokens)
    return text


def _play(definition, rng):
    """Take random steps, and work out all that a page would show."""
    table = Match(game_of(definition))
    for _ in range(25):
        asked = table.question or rng.choice([a for a in table.actions.values() if not a.refusal])
        with suppress(RefusedError):
            values = some_values(asked.fields, rng)
            table.answer(**values) if table.question else table.do(asked.id, **values)
    board = table.game.board(table.state)
    shown = [one for who in ("party", *table.state.characters) for one in board.sheet(who)]
    assert all(isinstance(one.text + one.working + one.limit_working, str) for one in shown)
    assert table.runner.tracked
    assert table.standing.where
    assert board.map.sheets(5) is not None


@pytest.mark.repeats
@pytest.mark.parametrize("name", ["investigations", "wanderers", "outbreak", "role-playing"])
def test_a_corrupted_file_is_refused_in_one_line_or_plays(name, sized):
    """What is refused for its meaning is played too, as an archive could hold it."""
    rng, text, played = random.Random(name), FILES[name].read_text(encoding="utf-8"), 0
    refusals = []
    for _ in range(int(os.environ.get("QUESTLEDGER_TEST_FUZZ", sized(150, quick=20)))):
        corrupted = _mutated(text, rng)
        try:
            definition = read_definition(corrupted.encode())
            played += 1
        except (MalformedError, TooLargeError) as error:
            refusals.append(str(error))
            try:
                definition = convert(tomllib.loads(corrupted), Definition)
            except ValueError:
                continue
        _play(definition, rng)
    assert played
    assert all(one.isprintable() for one in refusals)
