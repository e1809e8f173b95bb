"""Every moment at which an effect can act, as in `Effect(on.attacking(handler))`.

A handler's first argument is its effect as that stands on its bearer. The rest are listed here.
"""

from rules.game.display import Due
from rules.game.ruleset import Rest
from rules.model.state import Combatant
from rules.poke5e.engine.dispatch import Event, Phase, Rewrite
from rules.poke5e.engine.effects.effect import Active, Changes, Verdict
from rules.poke5e.engine.records.d20 import Proficiency, Test
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.engine.records.upkeep import Upkeep

# What a row is. These, and all up to the next heading but one, neither roll nor change the table.
types = Rewrite[[tuple[str, ...]], tuple[str, ...]]()
speeds = Rewrite[[dict[str, int]], dict[str, int]]()  # By mode, before any figure changes them.
saves_with = Rewrite[[str], str]()  # The ability for a saving throw.
knows = Event[[], tuple[str, ...]]()  # Ids of further moves.
counts_as = Event[[str], object]()  # Whether `is_` finds this status on it, though that does nothing to it.
suppresses = Event[[Active], object]()  # Another effect on the same bearer.
resists = Event[[str], object]()  # That type, where an effect's own `resists` cannot list it.
tera_type = Event[[], str]()
due = Event[[], Due | None]()
upkeep = Event[[], Upkeep | None]()  # Of a status: what it rolls or costs each turn.

# Planning a use, in this order.
preparing = Event[[Use], object]()  # It may change the use's PP or time, or give it an `obedience`.
targeted = Event[[Use], object]()  # The same, for a use aimed at the bearer.
forbids = Event[[Use], str | None]()  # Why it cannot use a move: "is taunted".
forbids_anything = Event[[Use], str | None]()  # The same, for an ability or an item too.
move_type = Rewrite[[Use, str], str]()
pierces = Event[[Strike, Active], object]()  # An effect on its target, to be ignored.
proficient = Event[[str], Proficiency | None]()  # In that skill, or in that ability's saves.
testing = Phase[Test]()  # The bearer's saves, checks and initiative.
basis = Phase[Strike]()  # Its move's MOVE and STAB, and what it gets past.
matchup = Phase[Harm]()  # What the bearer is weak to, or resists.
defending = Phase[Harm]()  # Whatever else meets damage to the bearer.
attacking = Phase[Strike]()  # These three are one phase: for the bearer's moves,
attacked = Phase[Strike]()  # for those at the bearer,
treated = Phase[Strike]()  # and for an item that is used on it.
heals_more = Event[[Use, Combatant], int]()  # What the bearer adds as its talent, or its bag's item, heals that row.
review = Phase[Strike]()  # For what goes by all of the above, such as whether the attack has advantage.

# Carrying it out, in this order.
before_move = Event[[Use], object]()  # It may set `use.failed`.
intercepts = Phase[Strike]()  # A strike has got through. It may roll, and may yet `block`.
tested = Event[[Test], object]()  # The bearer has rolled a save or a check.
hurt = Event[[Harm, int], object]()  # Any damage to the bearer, and how much.
felling = Event[[Combatant], object]()  # The bearer has made that row faint.
striking = Event[[Outcome], object]()  # What the bearer's move did to a target.
struck = Event[[Outcome], object]()  # What a move did to the bearer, even a miss.
after_move = Event[[Use], object]()
after_item = Event[[Use], object]()
thrown = Event[[Combatant], object]()  # The bearer has thrown a ball at that row, which is theirs if it was caught.

# Being given something.
overcomes_immunity = Event[[str], object]()  # Whether the bearer can give this status whatever its target's type.
refuses_status = Event[[str, Combatant | None], object]()  # The status and its source.
status = Event[[str, Combatant | None], object]()  # It has been given that.
inflicting = Event[[str, Combatant], object]()  # It has given that row a status.
recovering = Event[[], int]()  # The rounds that it adds to the grace after a status.
receiving = Event[[Active], Verdict]()  # A new effect.
received = Event[[Active], object]()
berry = Event[[str, Use], object]()  # It has eaten that, by whatever use.
summoning = Event[[str], int]()  # The rounds that it adds to that weather.

# The life of an effect, and of its bearer.
gain = Event[[], object]()
save = Event[[Combatant, int], object]()  # Who made a save that it asked for, and by how much that passed.
end = Event[[], object]()  # By any cause.
expire = Event[[], object]()  # Its time has run out.
enter = Event[[], object]()  # The bearer has come into a battle.
turn_start = Event[[], object]()
turn_end = Event[[], object]()
recall = Event[[], object]()
fight_end = Event[[], object]()
rest = Event[[Rest], object]()
after_line = Event[[Changes], object]()  # For a row that is out.

TURN_ENDS = {"start": turn_start, "end": turn_end}
