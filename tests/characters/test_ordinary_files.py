"""Data files with what people and their programs add to them."""

import csv
import io
import zipfile

import pytest

from karczma.characters.cells import Cell
from karczma.characters.files.opening import read_sheet
from karczma.characters.templates import WeaponLine
from karczma.errors import Refusal
from karczma.messages import explain
from tests.characters.test_reader import ELF, PRIEST, read, refusal
from tests.client import Client

HALF_ELF = ELF.replace("Rasa Elf", "Rasa Półelf")
MAZOVIA = dict(zip("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ", "åìæÆñó₧ªºÅòÉ£Ñúÿáí", strict=True))
BOTH = pytest.mark.parametrize("text", [HALF_ELF, PRIEST], ids=["race", "profession"])


def with_line(text, at, line):
    lines = text.splitlines()
    return "\r\n".join([*lines[:at], line, *lines[at:]]).encode()


def mazovia(text):
    return text.translate(str.maketrans(MAZOVIA)).encode("cp437")


@BOTH
@pytest.mark.parametrize(
    "line",
    [
        *("Bronie:", "BRONIE", "Parametry podstawowe", "Odporności:", "Premie do broni", "Awans", "Weapons"),
        *(
            "[Inne]",
            "--- Inne ---",
            "## Inne",
            "Nasze zasady:",
            "-" * 10,
            "_" * 250,
            "* * *",
            "+-----+--+",
            "─────",
        ),
    ],
)
def test_headings_and_rules_are_passed_over_anywhere(text, line):
    for at in (1, 5, 12, 22, 24, 99):
        assert read_sheet(with_line(text, at, line)) == (read(text), ())


@BOTH
@pytest.mark.parametrize(
    "line",
    ["Autor: Anna Nowak", "Spisał Marek 2009", "wersja 1.2", "12.03.2009", "mg@example.org", "// Topory 5"],
)
def test_a_remark_is_passed_over_with_a_warning(text, line):
    for at in (1, 22, len(text.splitlines())):
        assert read_sheet(with_line(text, at, line)) == (read(text), (("npc.passed_over", at + 1, line),))


@pytest.mark.parametrize("line", ["Anna Nowak", "Kraków 2009", "Kontakt: Anna"])
def test_a_doubtful_weapon_is_warned_of(line):
    race, notices = read_sheet(with_line(ELF, 99, line))
    assert (len(race.weapons), notices) == (5, (("npc.doubtful_weapon", 27, line),))


def test_bare_words_where_no_weapon_can_be_are_warned_of():
    for text, at in ((PRIEST, 36), (ELF, 1), (ELF, 12), (ELF + "Topory 5\r\nPały 5\r\n", 28)):
        expected = (read(text), (("npc.passed_over", at + 1, "Anna Nowak"),))
        assert read_sheet(with_line(text, at, "Anna Nowak")) == expected


def test_a_blank_value_is_no_heading_where_the_file_leaves_zeros_blank():
    text = "\n".join(": ".join(line.rsplit(" ", 1)).removesuffix(" 0") for line in ELF.splitlines())
    race, notices = read_sheet(f"{text}\nTopory:".encode())
    assert (race.weapons[-1], notices) == (WeaponLine("Topory"), ())
    assert read(PRIEST.replace("BG 2", "Biegłości")).advancement[-1] == Cell()


@BOTH
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
@pytest.mark.parametrize("margin", [[], ["", ""]], ids=["tight", "empty-columns"])
def test_spreadsheets(text, delimiter, quoting, margin):
    heading, *lines = text.splitlines()
    rows = [["Nazwa", "Wartość"], heading.split(" ", 1), [], *(line.rsplit(" ", 1) for line in lines)]
    rows[4].append('% tak, "na oko"')
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([*margin, *row, *margin] for row in rows)
    assert read_sheet(file.getvalue().encode("utf-8-sig")) == (read(text), ())


def test_commas_that_are_no_columns():
    assert read(ELF.replace("Rasa Elf", "Rasa Elf, leśny")).name == "Elf, leśny"
    assert read("\n".join(f'"{line}"' for line in ELF.splitlines())) == read(ELF)
    columns = "\n".join(",".join(line.rsplit(" ", 1)) for line in ELF.splitlines())
    assert read(columns.replace("SF,30", 'SF,"30,00"')) == read(ELF)
    assert read(columns.replace("Miecze,", '"Miecze, szable",')).weapons[0].name == "Miecze, szable"
    for fraction in ("2,5", '"2,5"', "1.000"):
        assert refusal(columns.replace("SF,30", f"SF,{fraction}"))[1]["line"] == 3


def test_one_die_may_be_counted():
    assert read(PRIEST.replace("k5", "1k5")) == read(PRIEST)
    assert read(ELF.replace("\n1 20", "\n1 1D10")).resistances[0] == Cell(0, "k10")


@pytest.mark.parametrize("name", ["Półelf", "Człowiek", "Żmij leśny", "Książę gór", "Ćma", "Ogr"])
@pytest.mark.parametrize("life", ["ŻYW", "ZYW"])
@pytest.mark.parametrize("encoding", ["cp1250", "iso8859_2", "cp852", "mac_latin2"])
def test_old_encodings(name, life, encoding):
    text = HALF_ELF.replace("Półelf", name).replace("ŻYW", life)
    assert read_sheet(text.encode(encoding)) == (read(text), ())


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859_2", "cp852", "mac_latin2"])
def test_line_ends_say_nothing_of_the_encoding(encoding):
    text = PRIEST.replace(PRIEST.splitlines()[0], "Profesja Zabójca").replace("Ż", "Z")
    assert read_sheet("\r".join(text.splitlines()).encode(encoding)).sheet.name == "Zabójca"


def spoiled(text):
    yield mazovia(text)
    for older in ("cp1250", "iso8859_2", "cp852"):
        for at in (text.index("YW"), text.index("\n1 ")):
            yield text[:at].encode() + text[at:].encode(older, "replace")
    for was, opened_as in (("utf-8", "cp1250"), ("utf-8", "cp1252"), ("cp1250", "cp1252")):
        letters = (bytes([byte]).decode(opened_as, "ignore") or chr(byte) for byte in text.encode(was))
        yield "".join(letters).encode()


@pytest.mark.parametrize("name", ["Półelf", "Człowiek", "Żmij leśny", "Książę gór", "Wąsal", "Ogr"])
def test_a_spoiled_file_is_refused_with_advice_and_never_loads_garbled(name):
    for data in spoiled(HALF_ELF.replace("Półelf", name)):
        with pytest.raises(Refusal) as caught:
            read_sheet(data)
        assert "save the file as UTF-8" in explain("en", caught.value)


@pytest.mark.parametrize(
    "name", ["Éowyn", "Jötunn", "Erdős", "Эльф", "Elf „leśny”", "O’Brien", "Elf – dziki"]
)
def test_other_letters_are_no_garbling(name):
    assert read(ELF.replace("Rasa Elf", f"Rasa {name}")).name == name


def test_a_word_processors_line_breaks_part_lines():
    assert read(ELF.replace("\r\n", "\v")) == read(ELF)


def test_an_unknown_model_is_warned_of():
    race, notices = read_sheet(f"{ELF}% Wzorzec: ent".encode())
    assert (race.like, notices) == ("", (("npc.unknown_like", 27, "ent"),))


@pytest.mark.parametrize("language", ["pl", "en"])
def test_our_own_table_of_characters_is_named_for_what_it_is(language):
    client = Client(language=language)
    client.call("npc.generate.roll", action="roll")
    table = client.call("npc.sharing.export", format="csv")
    assert client.drop({"postacie.csv": table.encode()})[0]["values"] == {"kind": "export"}


def zipped(name, content=""):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


DOCUMENTS = [
    ("rtf", b"{\\rtf1\\ansi Rasa Elf\\par\r\n}"),
    ("word", zipped("word/document.xml")),
    ("word", zipped("mimetype", "application/vnd.oasis.opendocument.text")),
    ("word", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "WordDocument".encode("utf-16-le")),
    ("spreadsheet", zipped("xl/workbook.xml")),
    ("archive", zipped("elf.txt", ELF)),
    ("pdf", b"%PDF-1.7\n"),
    ("html", b"<!DOCTYPE html><p>Rasa Elf"),
    ("picture", b"\xff\xd8\xff\xe0" + bytes(400_000)),
    ("picture", b"\0\0\0\x18ftypheic"),
]


@pytest.mark.parametrize(("kind", "data"), DOCUMENTS, ids=[kind for kind, _ in DOCUMENTS])
def test_a_document_is_named_for_what_it_is(client, kind, data):
    assert refusal(data) == ("document", {"kind": kind})
    assert client.drop({"rasa": data})[0]["values"] == {"kind": kind}


def test_a_refusal_names_a_resistance_in_the_readers_language():
    with pytest.raises(Refusal) as caught:
        read(ELF.replace("3 0\r\n", "", 1))
    assert "resistance 3 (spells)" in explain("en", caught.value)
