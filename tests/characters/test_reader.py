import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.characters.cells import Cell
from karczma.characters.files.appending import append_text
from karczma.characters.files.lines import fold
from karczma.characters.files.opening import read_sheet
from karczma.characters.files.writer import write_sheet
from karczma.characters.templates import ATTRIBUTES, RESISTANCES, Profession, Race, WeaponLine
from karczma.errors import Refusal
from karczma.messages import LANGUAGES, explain
from tests.characters.strategies import sheets

CASES = Path(__file__).parent / "cases"
ELF = (CASES / "clean/elf.txt").read_bytes().decode("cp1250")
PRIEST = (CASES / "clean/kaplan-walczacy.txt").read_bytes().decode("cp1250")


def read(text):
    return read_sheet(text.encode()).sheet


def refusal(data):
    with pytest.raises(Refusal) as caught:
        read_sheet(data.encode() if isinstance(data, str) else data)
    for language in LANGUAGES:
        assert explain(language, caught.value)
    return caught.value.code.removeprefix("npc."), caught.value.values


def relabel(text, labels):
    heading, *lines = text.splitlines()
    changed = [f"{label} {line.split()[-1]}" for label, line in zip(labels, lines, strict=False)]
    return "\n".join([heading, *changed, *lines[len(changed) :]])


def test_clean_files():
    elf, priest = read(ELF), read(PRIEST)
    assert elf.name == "Elf"
    assert [cell.constant for cell in elf.attributes] == [80, 30, 50, 40, 80, 60, 50, 40, 50, 0, 0]
    assert [cell.constant for cell in elf.resistances] == [20, 20, 0, 0, 10, 0, 0, 0, 0, 10]
    assert elf.weapons[1] == WeaponLine("Łuki proste", Cell(10))
    assert priest.name == "Kapłan Walczący"
    assert priest.attributes[:2] == (Cell(10, "+"), Cell(0, "+"))
    assert (priest.attributes[-1], priest.minimum, priest.bonus) == (Cell(0, "k5"), Cell(30), Cell(5))
    assert priest.advancement[7:] == (Cell(1, "+"), Cell(0, "+"), Cell(3), Cell(2), Cell(2))


@pytest.mark.parametrize("path", sorted((CASES / "same-as-elf").iterdir()), ids=lambda path: path.stem)
def test_same_as_elf(path):
    assert read_sheet(path.read_bytes()) == (read(ELF), ())


@pytest.mark.parametrize(
    ("name", "code", "line", "found"),
    [
        ("letter-o", "bad_cell", 3, "3O"),
        ("negative", "bad_cell", 3, "-5"),
        ("cut-short", "cut_short", 15, "3 0"),
        ("line-missing", "misplaced", 4, "SZ 40"),
        ("seven-weapons", "too_many_weapons", 29, "Pały 5"),
    ],
)
def test_refused_cases(name, code, line, found):
    actual, values = refusal((CASES / f"refused/{name}.txt").read_bytes())
    assert (actual, values["line"], values["found"]) == (code, line, found)


def test_a_value_after_equals_is_zero_with_a_warning():
    sheet, notices = read_sheet((CASES / "warned/equals.txt").read_bytes())
    assert sheet.attributes[1] == Cell()
    assert notices == (("npc.value_after_equals", 3, "SF = 30"),)
    assert read_sheet(ELF.replace("Rasa Elf", "Rasa = Elf").encode()).notices[0].line == 1


@pytest.mark.parametrize("text", [ELF, PRIEST, ELF.replace("Miecze", "Śmigłe źdźbła i pląsy")])
@pytest.mark.parametrize(
    "encoding", ["cp1250", "iso8859_2", "cp852", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings(text, encoding):
    assert read_sheet(text.encode(encoding)).sheet == read(text)


def test_windows_letters_that_are_valid_utf8_too_never_load_as_others():
    text = fold(ELF).replace("rasa elf", "Rasa PÓŁELF")
    assert refusal(text.encode("cp1250"))[0] == "bad_letter"


def between(separator):
    def change(text):
        return "\n".join(separator.join(line.rsplit(" ", 1)) for line in text.splitlines()[1:])

    return lambda text: text.splitlines()[0].replace(" ", separator, 1) + "\n" + change(text)


RESAVINGS = {
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "old-mac": lambda text: text.replace("\r\n", "\r"),
    "converted-twice": lambda text: text.replace("\r\n", "\r\r\n"),
    "no-break-spaces": lambda text: text.replace(" ", "\u00a0"),
    "padded": lambda text: text.replace(" ", " \t ").replace("\r\n", "  \r\n\r\n  "),
    "upper": str.upper,
    "lower": str.lower,
    "plain-labels": lambda text: text.replace("ŻYW", "Zyw"),
    "english-dice": lambda text: text.replace("k5", "D5").replace("0+", "0 +"),
    "ctrl-z": lambda text: text + "\x1a",
    "no-last-line-end": str.rstrip,
    "title": lambda text: "Rasa z naszej kampanii\nSpisał: MG, 2009\n\n" + text,
    "spreadsheet": lambda text: between(";")(text).replace("\n", ";;\n") + "\n;;\n",
    "keyword-of-the-manual": lambda text: text.replace("Profesja", "Rasa"),
    **{f"separator{mark!r}": between(mark) for mark in (":", ": ", " : ", "; ", " - ", " — ")},
}


@pytest.mark.parametrize("text", [ELF, PRIEST], ids=["race", "profession"])
@pytest.mark.parametrize("name", RESAVINGS)
def test_resavings(text, name):
    assert read_sheet(RESAVINGS[name](text).encode()) == (read(text), ())


@pytest.mark.parametrize(
    "form",
    [
        "{n}.",
        "{n})",
        "Odp{n}",
        "odp. {n}",
        "nr {n}",
        "Odporność nr {n}:",
        "{name}",
        "{n} {name}",
        "{n}. {name}:",
        "{n} - {name} -",
        "{name} ({n})",
        "Odporność na {name}",
        "R{n}",
        "{n} coś innego",
        "Opór",
    ],
)
def test_resistance_labels(form):
    labels = [form.format(n=number, name=name) for number, name in enumerate(RESISTANCES, 1)]
    for text in (ELF, PRIEST):
        assert read(relabel(text, [*ATTRIBUTES, *labels])) == read(text)


def test_any_labels_leave_it_to_position():
    assert read(relabel(ELF, ["Hit points", "Siła Fizyczna (SF)", "ZR bazowa", "x", "Attr5"])) == read(ELF)
    unknown = relabel(PRIEST.replace("Profesja", "Rasa"), ["Coś"] * 35)
    assert read(unknown) == read(PRIEST)
    assert read(PRIEST.replace("bg_min", "Biegłość minimalna").replace("SF 3", "aw_SF 3")) == read(PRIEST)


@pytest.mark.parametrize(
    ("line", "cell"),
    [("3", Cell()), ("3 +", Cell(0, "+")), ("3 3", Cell(3)), ("3 2 +", Cell(2, "+")), ("Odp3", Cell())],
)
def test_a_resistances_number_comes_first(line, cell):
    assert read(ELF.replace("\n3 0", f"\n{line}")).resistances[2] == cell


@pytest.mark.parametrize(
    ("line", "weapon"),
    [
        ("Miecze +10", WeaponLine("Miecze", Cell(10))),
        ("Miecze+10", WeaponLine("Miecze", Cell(10))),
        ("Miecze", WeaponLine("Miecze")),
        ("Miecze k10", WeaponLine("Miecze", Cell(0, "k10"))),
        ("Broń 1", WeaponLine("Broń 1")),
        ("bron 1 5", WeaponLine("Broń 1", Cell(5))),
        ("Broń drzewcowa 5", WeaponLine("Broń drzewcowa", Cell(5))),
        ("Miecz 2-ręczny 5", WeaponLine("Miecz 2-ręczny", Cell(5))),
        ("Gazy bojowe", WeaponLine("Gazy bojowe")),
        ("<b>Kij</b> 9999", WeaponLine("<b>Kij</b>", Cell(9999))),
    ],
)
def test_weapon_lines(line, weapon):
    assert read(ELF.replace("Miecze 10", line)).weapons[0] == weapon


@pytest.mark.parametrize("label", ["SF 30", "2 20", "Miecze 10"])
@pytest.mark.parametrize(
    "value",
    [
        "-5",
        "–5",
        "1O",
        "2,5",
        "2.5",
        "k20",
        "k 10",
        "2+k10",
        "2k10",
        "3 0",
        "1 000",
        "10000",
        "++",
        "?",
        "３",
        "9" * 150,
        "5 - 10",
        "10+5",
        "5 pkt",
    ],
)
def test_what_is_no_cell_is_refused(label, value):
    line = ELF.splitlines().index(label) + 1
    code, values = refusal(ELF.replace(f"\n{label}", f"\n{label.split()[0]} {value}"))
    assert code in ("bad_cell", "large_cell")
    assert values["line"] == line


@pytest.mark.parametrize("line", ["SF dużo", "SF O", "30", "SF30"])
def test_an_attribute_without_a_proper_value_is_refused(line):
    assert refusal(ELF.replace("SF 30", line))[1]["line"] == 3


@pytest.mark.parametrize(("text", "fixed"), [(ELF, 21), (PRIEST.replace("Profesja", "Rasa"), 35)])
def test_a_missing_doubled_or_swapped_line_never_shifts_the_sheet(text, fixed):
    lines = text.splitlines()
    for at in range(1, fixed + 1):
        assert "line" in refusal("\n".join(lines[:at] + lines[at + 1 :]))[1]
        assert refusal("\n".join(lines[: at + 1] + lines[at:]))[1]["line"] == at + 2
        swapped = [*lines[: at - 1], lines[at], lines[at - 1], *lines[at + 1 :]]
        assert "line" in refusal("\n".join(swapped))[1]


def test_other_refusals():
    assert refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") == ("document", {"kind": "picture"})
    assert refusal(b"\x7fELF\x02\x01\x01")[0] == "not_text"
    assert refusal("% nic\n\n")[0] == "empty_file"
    assert refusal("Lista zakupów\nmleko")[0] == "no_header"
    assert refusal(ELF + "%" * 256 * 1024) == ("file_too_large", {"limit": 256})
    assert refusal(ELF.replace("Sztylety", "premia"))[0] == "not_weapon"
    assert refusal(ELF + ELF)[0] == "not_weapon"
    assert refusal(ELF.replace("Elf", "E" * 61))[0] == "long_name"
    assert refusal(ELF + "a " * 100_000)[0] == "line_too_long"
    assert refusal("Rasa a" + "\u0301\u0323" * 60_000)[0] == "line_too_long"


def test_a_sheet_without_a_name():
    assert read(ELF.replace("Rasa Elf", "Rasa")).name == "Nieznana"
    assert isinstance(read(PRIEST.replace("Profesja Kapłan Walczący", "Rasa")), Profession)


@given(st.sampled_from([ELF, PRIEST, ""]), st.integers(0, 270), st.integers(0, 9), st.data())
def test_any_bytes_give_a_sheet_or_a_refusal(text, at, cut, data):
    noise = data.draw(
        st.binary(max_size=12) | st.text("+-:;=%.( \r\n\tkd0139²Broń", max_size=12).map(str.encode)
    )
    clean = text.encode(data.draw(st.sampled_from(["cp1250", "utf-8", "utf-16"])))
    try:
        sheet = read_sheet(clean[:at] + noise + clean[at + cut :]).sheet
    except Refusal as error:
        assert explain("pl", error)
    else:
        assert len(sheet.attributes) == len(ATTRIBUTES)


@given(
    sheets(
        names=st.text("aŻąś±¶Ľ kd+-:;%=1☃", max_size=8) | st.sampled_from(["Elf", "Łuki proste", "Broń 2"])
    )
)
def test_what_is_written_reads_back_equal(sheet):
    try:
        written = write_sheet(sheet)
    except Refusal as error:
        assert error.code.startswith(("npc.name_", "npc.weapon_ambiguous"))
    else:
        assert read_sheet(written).sheet == sheet


@given(sheets())
def test_every_cell_can_be_written(sheet):
    assert read_sheet(write_sheet(sheet)).sheet == sheet


@pytest.mark.parametrize(
    ("race", "code"),
    [
        (Race("100% elf"), "npc.name_comment"),
        (Race("Эльф"), "npc.name_letter"),
        (Race(""), "npc.name_empty"),
        (Race(weapons=(WeaponLine("Miecz 2"),)), "npc.weapon_ambiguous"),
        (Race(weapons=(WeaponLine("premia"),)), "npc.weapon_ambiguous"),
    ],
)
def test_the_writer_says_what_a_file_cannot_hold(race, code):
    with pytest.raises(Refusal) as caught:
        write_sheet(race)
    assert caught.value.code == code


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859_2", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize("ending", ["", "\n", "\n\n", "\n\x1a"])
def test_appending_keeps_the_encoding_and_line_ends(encoding, line_end, ending):
    existing = f"Straż\nśpi{ending}".replace("\n", line_end).encode(encoding)
    expected = "Straż\nśpi\n\nŻYW 80\n".replace("\n", line_end).encode(encoding)
    assert append_text(existing, "ŻYW 80\n") == (expected, 0)


def test_appending_counts_lost_letters_and_spares_other_files():
    assert append_text("żubr\n".encode("cp1250"), "☃☃\n") == ("żubr\n\n??\n".encode("cp1250"), 2)
    with pytest.raises(Refusal):
        append_text(b"PK\x03\x04\x14\x00", "x")
