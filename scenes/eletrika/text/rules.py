"""The rules in force, in words."""

from game.core.words import Words
from game.eletrika.board.order import kinds_fed
from game.eletrika.components import Rules
from game.eletrika.view import SetValue

HOUSE_RULES = ("short_game", "substation_required", "plants_need_water", "cities_avoid_towers")


def feeds_in_words(rules: Rules, kind: str, words: Words) -> str:
    names = [words(f"eletrika.a_structure.{other}") for other in kinds_fed(rules, kind)]
    key = "eletrika_table.tip.feeds" if names else "eletrika_table.tip.feeds_nothing"
    return words(
        key,
        structure=words(f"eletrika.structure.{kind}"),
        count=len(names),
        first=", ".join(names[:-1]),
        last=names[-1] if names else "",
    )


def house_rules_in_words(rules: Rules, words: Words) -> str:
    names = [words(f"eletrika_table.house.{rule}") for rule in HOUSE_RULES if getattr(rules, rule)]
    if rules.sets_per_turn > 1:
        names.append(words("eletrika_table.sets_a_turn", count=rules.sets_per_turn))
    return " · ".join(names)


def set_name(size: int, identical: bool, words: Words) -> str:
    return words("eletrika.set.identical" if identical else "eletrika.set.different", count=size)


def sum_in_words(value: SetValue, words: Words) -> str:
    parts = {
        set_name(value.size, value.identical, words): value.base,
        words("eletrika.part.forests"): value.forest,
        words("eletrika.part.demand"): value.demand,
    }
    return "\n".join(f"{name}: +{points} MW" for name, points in parts.items() if points)
