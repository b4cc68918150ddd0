import pytest

from karczma.characters.advancement import (
    LevelChoices,
    gain_level,
    level_for,
    level_offer,
    levels_due,
    min_experience,
)
from karczma.characters.cells import SIDES
from karczma.characters.editing import figure_values, overwrite
from karczma.characters.effects import Effect
from karczma.characters.gear.schooling import free_slots
from karczma.characters.rulebook import rulebook
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from tests.characters.people import average, rolled, stored_and_read


def at_half(character, career=0, **choices):
    rolls = {name: SIDES[die] // 2 for name, die in level_offer(character, career).dice}
    return gain_level(character, Chance("level"), LevelChoices(career, rolls=rolls, **choices))


@pytest.mark.parametrize("rule_set", ["book", "simple"])
@pytest.mark.parametrize("profession", ["barbarzynca", "kaplan-walczacy", "trade-kowal"])
def test_levels_gained_one_by_one_come_to_what_they_give_at_once(profession, rule_set):
    character = average("pololbrzym", (profession, 1), rule_set=rule_set)
    for _ in range(14):
        character = at_half(character)
    at_once = average("pololbrzym", (profession, 15), rule_set=rule_set)
    at_once = at_once._replace(gear=character.gear, learned=character.learned, training=())
    assert character.figures()[:2] == at_once.figures()[:2]
    assert character.lines() == at_once.lines()
    assert not character.build.learns_groups or free_slots(character) == 0
    assert stored_and_read([character]) == [character]


def test_two_professions_come_to_the_same_in_any_order():
    expected = average("elf", ("lowca", 4), ("mag", 3)).figures()[:2]
    for turns in ("00011", "11000", "01010"):
        character = average("elf", ("lowca", 1), ("mag", 1))
        for career in turns:
            character = at_half(character, int(career))
        assert character.figures()[:2] == expected


def test_a_level_changes_nothing_else():
    (before,) = rolled("elf", ("mag", 3))
    before = before._replace(note="x", wounds=5)
    offer = level_offer(before)
    choices = LevelChoices(
        base="mental", group=offer.groups[-1], spells=[offer.spells[-1].name], rolls={"base": 7}
    )
    after = gain_level(before, Chance("a"), choices)
    assert (offer.level, offer.base, {spell.circle for spell in offer.spells}) == (4, "physical", {3})
    changed = {field for field in before._fields if getattr(before, field) != getattr(after, field)}
    assert changed == {"build", "modifiers", "learned", "spells", "last_level"}
    assert (after.learned[:-1], after.learned[-1].group) == (before.learned, choices.group)
    assert after.spells == (*before.spells, offer.spells[-1])
    gains = [b - a for a, b in zip(before.figures().resistances, after.figures().resistances, strict=True)]
    assert gains[3:] == [7, 7, 0, 0, 0, 0, 0]


def test_figures_from_a_paper_sheet_grow_too():
    sheet = average("czlowiek", ("wojownik", 2))
    for figure, value in {"SF": 205, "Odp4": 70, "BG1": 99, "to_hit": 150, "delay": 2}.items():
        sheet = overwrite(sheet, figure, value)
    after = figure_values(at_half(sheet))
    assert [after[figure] for figure in ("SF", "Odp4", "BG1", "to_hit", "delay")] == [215, 75, 102, 154, 2]


def test_a_gift_multiplies_later_gains():
    tough = average("czlowiek", ("wojownik", 0))._replace(modifiers=(Effect("aw_ŻYW", 100, "gift"),))
    assert at_half(tough).attribute(0) - tough.attribute(0) == 8


def test_a_bard_starts_casting_at_level_ten():
    bard = at_half(average("czlowiek", ("bard", 9), book=rulebook(2)))
    assert 1 <= len(bard.spells) <= 5 and 2 <= bard.magic_points <= 20


def test_experience_offers_levels():
    assert [level_for(min_experience(level) - less) for level in (1, 21, 100) for less in (1, 0)] == [
        0,
        1,
        20,
        21,
        99,
        100,
    ]
    character = average("elf", ("mag", 1))
    assert [levels_due(character._replace(experience=points)) for points in (None, 149, 150, 250)] == [
        0,
        0,
        1,
        3,
    ]


@pytest.mark.parametrize(
    ("careers", "choices", "code"),
    [
        ([("mag", 100)], LevelChoices(), "level_too_high"),
        ([], LevelChoices(), "no_profession"),
        ([("mag", 1)], LevelChoices(rolls={"base": 11}), "figure_range"),
        ([("mag", 1)], LevelChoices(spells=["Cud"]), "spell_not_offered"),
        ([("mag", 3)], LevelChoices(group="Pały"), "group_known"),
    ],
)
def test_an_impossible_level_is_refused(careers, choices, code):
    with pytest.raises(Refusal, match=code):
        gain_level(average("elf", *careers), Chance("a"), choices)
