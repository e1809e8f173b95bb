"""What `help NAME` says of a path, a feature, a specialization, an origin or a feat."""

from collections.abc import Iterator

from rules.game.display import Article
from rules.game.play import Play
from rules.poke5e.engine.effects.rule import Uses
from rules.poke5e.engine.effects.talents import Talent, features_of
from rules.poke5e.growth.fields.talent_names import rule_text, talent_name

_RETURNING = {
    "short": "back after any rest",
    "long": "back after a long rest",
    "fight": "back for each fight",
    "life": "never back",
}


def _uses_text(uses: Uses) -> str:
    count = str(uses.count) if isinstance(uses.count, int) else uses.in_words
    return f"{count}{' for each Pokémon' if uses.of_target else ''}; {_RETURNING[uses.per]}"


def _how_often(feat: Talent) -> str:
    return {0: "any number of times", 1: "once", 2: "up to twice"}.get(
        feat.most_times, f"up to {feat.most_times} times"
    )


def _facts(play: Play, talent: Talent) -> Iterator[tuple[str, str]]:
    if talent.path:
        yield "Path", f"{talent_name(play, talent.path)}, from level {talent.level}"
    elif talent.kind == "class feature":
        yield "For", f"every trainer, from level {talent.level}"
    elif talent.kind == "feat":
        level = f" from level {talent.level}" if talent.level > 1 else ""
        who = "a Pokémon" if talent.for_pokemon else "a trainer" if talent.for_trainers else "a trainer or a Pokémon"
        yield "For", f"{who}{level}, {_how_often(talent)}"
        yield "Take it", f"set WHO feats=+{talent.id}"
    elif talent.kind == "specialization":
        yield "Type", talent.type.title()
        yield "Take it", f"set TRAINER specializations=+{talent.id}"
    else:
        yield "Take it", f"set TRAINER origin={talent.id}"
    if talent.choice:
        when = "again after each long rest" if talent.choice.each_rest else "for good"
        yield "Choice", f"{talent.choice.what}, {when}: choice.{talent.id}="
    if talent.use:
        yield "Use", f"use {'WHO' if talent.kind == 'feat' else 'TRAINER'} {talent.id}"
    if talent.uses:
        yield "Uses", _uses_text(talent.uses)


def _path(play: Play, path: Talent) -> Article:
    features = features_of(play.game.edition, path.id)
    facts = [
        (f"Level {one.level}", rule_text(one) if one is path else f"{one.name}. {rule_text(one)}") for one in features
    ]
    own = [fact for fact in _facts(play, path) if fact[0] != "Path"]
    return Article(path.name, (*facts, ("Take it", f"set TRAINER path={path.id}"), *own))


def article(play: Play, talent: Talent) -> Article:
    if talent.kind == "path":
        return _path(play, talent)
    return Article(talent.name, tuple(_facts(play, talent)), rule_text(talent))
