import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from karczma.characters import bundled
from karczma.characters.editing import overwrite
from karczma.characters.gear import catalogue
from karczma.characters.skills.table import known_skills, skills_by_name, skills_by_profession
from karczma.characters.skills.trials import SECOND_SAVES, Prospects, Trial, passes
from karczma.dice.named import bind, evaluate
from karczma.errors import Refusal
from tests.characters.people import average, rolled

FIGURES = {"SF": 120, "ZR": 85, "SZ": 64, "INT": 77, "MD": 59, "UM": 130, "CH": 45, "PR": 38, "WI": 52}


def someone(*careers, **rules):
    character = average("czlowiek", *careers, **rules).with_item("armour", None).with_item("shield", None)
    for figure, value in FIGURES.items():
        character = overwrite(character, figure, value)
    return character


@pytest.mark.parametrize(
    ("profession", "level", "name", "use", "page", "chance"),
    [
        ("zlodziej", 0, "Otwieranie zamków", "", 128, 42 + 7),
        ("zlodziej", 0, "Wykrywanie ukrytości", "quick", 127, 15 + 12),
        ("zlodziej", 0, "Wykrywanie ukrytości", "thorough", 127, 38 + 5),
        ("zlodziej", 1, "Podstawy wspinaczki", "", 128, 85 + 7 + 5),
        ("lowca", 1, "Tropienie", "", 111, 29 + 7 + 6),
        ("kupiec", 1, "Wmówienie", "", 132, 45 + 3 + 5),
        ("kaplan-walczacy", 7, "Rozgrzeszanie", "curse", 137, 21),
        ("astrolog", 4, "Podstawy astrologii", "horoscope", 143, 54),
        ("mag", 0, "Wpisanie czaru", "", 150, 30),
        ("mag", 1, "Umagicznienie", "special", 150, 0),
        ("mag", 10, "Analiza magii", "", 151, 26 + 1 + 1),
    ],
)
def test_a_skills_chance_is_the_sum_on_its_page(profession, level, name, use, page, chance):
    prospects = Prospects(someone((profession, level)))
    assert (prospects.skills[name].skill.page, prospects.chance(Trial(name, use))) == (page, chance)


def test_armour_lowers_only_what_goes_by_current_dexterity():
    """KG 128: a lock takes current ZR, and disguising a value the full one."""
    halving = next(one for one in catalogue.armours().values() if one.dexterity_divisor == 2)
    prospects = Prospects(someone(("zlodziej", 0)).with_item("armour", halving))
    subjects = ("Otwieranie zamków", "Ukrycie wartości", "ZR", "aZR")
    assert [prospects.chance(Trial(one)) for one in subjects] == [21 + 7, 42 + 7 + 5, 85, 42]


def test_a_share_is_taken_before_the_modifier_and_rounds_by_the_characters_rule():
    down, up = (Prospects(someone(("zlodziej", 0), round_up=way)) for way in (False, True))
    trials = [Trial("ZR", divisor=2, modifier=10), Trial("ZR", divisor=10), Trial("Otwieranie zamków")]
    assert [down.chance(one) for one in trials] == [52, 8, 49]
    assert [up.chance(one) for one in trials] == [53, 9, 51]
    assert down.chance(Trial("CH", modifier=-60)) == 0
    assert (passes(49, 49), passes(50, 49), passes(1, 0)) == (True, False, False)


def test_each_profession_counts_its_own_level():
    prospects = Prospects(someone(("wojownik", 9), ("kaplan-walczacy", 2)))
    assert prospects.chance(Trial("Rozgrzeszanie", "sin")) == 8
    assert prospects.amount("nightly") == 10
    both = known_skills(average("czlowiek", ("zlodziej", 2), ("astrolog", 5)).build)
    assert both["Wycenianie wartości"].skill.profession == "Astrolog"


@pytest.mark.parametrize("subject", ["Kieszonkostwo", "Przystawienie", "POZ", "nothing"])
def test_what_is_not_known_or_not_rolled_is_refused(subject):
    with pytest.raises(Refusal, match=r"skills\.not_rolled"):
        Prospects(someone(("zlodziej", 0))).chance(Trial(subject))


def test_a_second_save_goes_with_its_skill():
    """KG 137, 156."""
    priest = Prospects(someone(("kaplan-walczacy", 0)))
    assert (priest.second_save("Odp3").page, priest.second_save("Odp1")) == (137, None)
    assert all(skills_by_name()[name][0].rolls == (("", figure),) for figure, name in SECOND_SAVES.items())


def test_every_profession_has_twenty_skills_in_the_order_of_their_pages():
    assert set(skills_by_profession()) == set(bundled.profession_names().values())
    for skills in skills_by_profession().values():
        pages = [skill.page for skill in skills]
        assert len(pages) == 20 and pages == sorted(pages) and 108 <= pages[0] <= pages[-1] <= 159


@pytest.mark.parametrize("profession", bundled.profession_names())
def test_every_formula_is_sensible_at_every_level(profession):
    best = {}
    for character in (average("czlowiek", (profession, level)) for level in (0, 1, 5, 10, 20, 100)):
        prospects = Prospects(character)
        for key, value in sensible_figures(prospects).items():
            assert value >= best.get(key, value), key
            best[key] = value


@settings(max_examples=25)
@given(
    st.sampled_from(list(bundled.race_names())),
    st.sampled_from(list(bundled.profession_names())),
    st.integers(0, 100),
    st.text(max_size=4),
)
def test_every_formula_is_sensible_for_anyone(race, profession, level, seed):
    prospects = Prospects(rolled(race, (profession, level), seed=seed)[0])
    sensible_figures(prospects)


def sensible_figures(prospects):
    """No chance passes the best figure by more than two tenths, and the terms agree with the plain evaluator."""
    most, found = max(*prospects.figures.values(), 50), {}
    for name, known in prospects.skills.items():
        skill = known.skill
        for use, formula in skill.rolls:
            chance = prospects.chance(Trial(name, use))
            assert chance == max(0, prospects.value(known, formula)) <= max(1.2 * most, 50 + 5 * known.level)
        assert all(evaluate(one, prospects.figures) >= 0 for one in skill.foe_rolls)
        changes = [(one.target, one.formula) for one in skill.changes if one.operation != "="]
        for key, formula in (*skill.amounts, *changes, ("foe", skill.foe_penalty or "0")):
            found[name, key] = abs(bind(prospects.worked_out(known, formula), {}).highest)
            assert found[name, key] <= max(10 * most, 100 + 52 * known.level)
    return found
