"""A game is a value: what a ruleset may bring, and how a session's rulesets add up."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from rules.dex import Species
from rules.engine.draft import AnyDraft
from rules.engine.sheet import Sheet
from rules.game.actions import Action, OpenReaction
from rules.game.capture import Capture
from rules.game.display import Banner, Column, Due, HelpTopic, Lookup, Note, Topics
from rules.game.prospects import View
from rules.game.public import PublicFact
from rules.game.travel import Travel
from rules.grammar.commands import Command, Field
from rules.grammar.proposals import Proposal
from rules.model.measures import Distance
from rules.model.state import Combatant, Position, Status, Table
from rules.text import limits

if TYPE_CHECKING:
    from rules.game.forms import Form, ForPlayers

T = TypeVar("T")
Band = Literal["green", "yellow", "red"]
Rest = Literal["short", "long", "center"]
_HALF_ONE_TWO = (Fraction(1, 2), Fraction(1), Fraction(2))


class StatusKind(Struct, frozen=True):
    id: str
    short: str = ""
    aliases: tuple[str, ...] = ()
    tier_names: Mapping[str, int] | None = None  # None for a status with no tiers.
    levels: int = 0  # With any, its tier is a level up to this: `tier=` sets that, and giving it again adds one.
    volatile: bool = False  # It ends with the encounter.
    outlasts_rests: bool = False
    cured_by_name: bool = False  # A bare `cure` leaves it.
    for_trainers: bool = False  # A group word means just its trainers.
    only_whole: bool = False  # With no verb, a prefix never means it, and so is left for a move.
    rounds: int | None = None
    tick: int | None = None
    immune: tuple[str, ...] = ()
    reminder: str = ""


class Damage(Struct, frozen=True):
    """A hit that has landed. `before` is the target as it was."""

    before: Combatant
    amount: int
    type: str | None
    direct: bool


def band_by_halves(hp: int, maximum: int) -> Band:
    # "Below" half and "below" a tenth, so exactly half is still green.
    if hp * 10 < maximum:
        return "red"
    return "yellow" if hp * 2 < maximum else "green"


def double_or_half(steps: int) -> Fraction:
    return _HALF_ONE_TWO[1 + max(-1, min(steps, 1))]


class Mechanics(Struct, frozen=True):
    """The questions that one ruleset may answer for the table and for the others. These are the defaults."""

    top_level: int = limits.LEVEL
    hp_floor: int | None = 0
    hp_cap: Callable[[Combatant], int | None] = lambda who: who.max_hp
    band: Callable[[int, int], Band] = band_by_halves
    type_multiplier: Callable[[int], Fraction] = double_or_half  # From weaknesses less resistances.
    types: Callable[[AnyDraft, Combatant], tuple[str, ...]] = lambda play, who: who.types  # As they count now.
    matchup: Callable[[AnyDraft, Combatant, str], Fraction] | None = None  # Where more than its types decides.
    # Where a game deals all damage itself: the row, amount, type and cause. It returns what got through.
    deal: Callable[[AnyDraft, Combatant, int, str, str], int] | None = None
    roll_initiative: Callable[[AnyDraft, Combatant, Sequence[int] | None], tuple[float, str]] | None = None
    slots: Callable[[Combatant], int | None] = lambda trainer: None
    item_ids: Callable[[AnyDraft], Sequence[str]] = lambda play: ()  # What a bag may hold, besides balls.
    item_name: Callable[[AnyDraft, str], str | None] = lambda play, id: None
    item_called: Callable[[AnyDraft, str], str | None] = lambda play, text: None  # Its id, by a whole other name.
    capture: Capture | None = None
    tiered_statuses: bool = False  # Whether `tier=` makes an unknown status a new family.
    tier: Callable[[Combatant], int | None] = lambda who: None
    cannot_act: Callable[[AnyDraft, Combatant], str | None] = lambda play, who: None  # Why it has no Standard Action.
    injuries: Callable[[Combatant], int] = lambda who: 0
    throw_range: Callable[[Combatant], int | None] = lambda who: None
    speed_stages: Callable[[AnyDraft, Combatant], int] = lambda play, who: 0
    load_penalty: Callable[[AnyDraft, Combatant], int] = lambda play, who: 0
    distance_unit: Literal["m", "ft"] = "m"  # Of a distance that is typed with none.
    travel: Travel | None = None  # Where a game has its own speeds and falls.
    height: Callable[[AnyDraft, Combatant], float] = lambda play, who: 0  # In metres.
    airborne: Callable[[AnyDraft, Combatant], bool] = lambda play, who: False  # With a height, or with none given.
    underground: Callable[[AnyDraft, Combatant], bool] = lambda play, who: False
    # The line that would bring a row to a height, if it has the means.
    to_height: Callable[[AnyDraft, Combatant, Distance], Proposal | None] = lambda play, who, height: None
    # The line by which a row comes within a reach of another's height, if it has the movement left.
    approach: Callable[[AnyDraft, Combatant, Combatant, Distance], Proposal | None] = lambda play, who, to, reach: None
    rises: Callable[[AnyDraft, Combatant], Proposal | None] = lambda play, who: None  # If it is down and able to.
    swaying: Callable[[AnyDraft], Sequence[Combatant]] = lambda play: ()  # Those whose effects count on other rows.
    # Those that other rows' figures go by all through a fight, as a team's do by its trainer's path.
    backing: Callable[[AnyDraft], Sequence[Combatant]] = lambda play: ()
    narrowed: Callable[[Combatant, View], Combatant] = lambda who, view: who  # For `auto`'s sketches.
    # The sheets that a sketch needs for a move that `recalls` something: of its user, or else of its target.
    recalled: Callable[[Combatant, str, bool], Mapping[str, Sheet]] = lambda who, topic, is_its_user: {}
    turn_actions: tuple[str, ...] = ()  # The kinds that a move may take on its user's turn, the chief one first.
    commands: int | None = None  # Where a trainer's action is spent in commanding Pokémon, how many of them.
    touch_down: Callable[[AnyDraft, Combatant], object] = lambda play, who: None
    stage_range: tuple[int, int] = (0, 0)  # The lowest and the highest Combat Stage.
    take_action: Callable[[AnyDraft, Combatant, str], object] = lambda play, who, name: None  # "Standard" or "Shift".


def _nothing(*_: object) -> tuple[()]:
    return ()


Hook = Callable[[AnyDraft, Combatant], object]


class Ruleset(Struct, frozen=True):
    sheets: tuple[type[Sheet], ...] = ()
    commands: tuple[Command, ...] = ()
    fields: tuple[Field, ...] = ()
    statuses: tuple[StatusKind, ...] = ()
    stats: tuple[str, ...] = ()  # Those that have Combat Stages.
    data_fields: tuple[str, ...] = ()  # Those that installed data would fill.
    scene_tags: Mapping[str, str] = {}  # Each with its group, such as "weather". One of a group holds at a time.
    scene_aliases: Mapping[str, str] = {}  # Other words for those tags.
    mechanics: Mechanics = Mechanics()

    # Events, in which it may change the table.
    # The first three are given the row as it was, and `play.now` has it as it is.
    on_species: Callable[[AnyDraft, Combatant, Species], object] = _nothing  # Added or evolved, before typed fields.
    on_edit: Hook = _nothing  # After the typed fields, but for the late ones.
    on_set: Hook = _nothing  # After `set` has answered, to say what else has changed.
    on_arrive: Hook = _nothing
    on_damage: Callable[[AnyDraft, Combatant, Damage], object] = _nothing
    on_status: Callable[[AnyDraft, Combatant, Status], object] = _nothing  # Before it is given.
    on_expire: Callable[[AnyDraft, Combatant, Status], object] = _nothing
    # Just before a turn starts: how far the order had come, that turn's position, and whether a round has begun.
    on_order_passes: Callable[[AnyDraft, Position | None, Position, bool], object] = _nothing
    on_turn_start: Hook = _nothing
    on_turn_end: Hook = _nothing
    on_rest: Callable[[AnyDraft, Combatant, Rest], object] = _nothing
    on_end: Callable[[AnyDraft], object] = _nothing
    on_drop_blocking: Callable[[AnyDraft], object] = _nothing  # The GM has overruled the dues that block.
    # The same as `react`, and just before it, for the rows that have come, gone, fainted or changed statuses.
    on_shift: Callable[[AnyDraft, Table, Sequence[int]], object] = _nothing
    react: Callable[[AnyDraft, Table, Sequence[int]], object] = _nothing  # The table before, and the keys that changed.

    after_line: Callable[[AnyDraft], object] = _nothing  # Once the whole line has been played.
    upgrade: Callable[[Table], Table] = lambda table: table  # Converts the sheets of an older save format.
    # What it shows.
    columns: tuple[Column, ...] = ()
    tags: Callable[[AnyDraft, Combatant], Iterable[str]] = _nothing  # For the detail pane's title.
    notes: Callable[[AnyDraft, Combatant], Iterable[Note]] = _nothing
    summary: Callable[[AnyDraft, Combatant], Iterable[str]] = _nothing  # A row's few lines in `show party`.
    suggests: Callable[[AnyDraft, Combatant], Iterable[Proposal]] = _nothing  # Lines that fit this row now.
    facts: Callable[[AnyDraft, Combatant], Mapping[str, Any]] = lambda play, who: {}  # For JSON.
    public_facts: tuple[PublicFact, ...] = ()  # Those of `facts` that players may know.
    table_facts: Callable[[AnyDraft], Mapping[str, Any]] = lambda play: {}
    banners: Callable[[AnyDraft], Iterable[Banner]] = _nothing
    actions: Callable[[AnyDraft, Combatant, Combatant | None], Iterable[Action]] = _nothing  # A row's, at a target.
    # Those that are not listed with them, but that `auto` may take: Struggle, or a trainer's medicine and features.
    other_actions: Callable[[AnyDraft, Combatant, Combatant], Iterable[Action]] = _nothing
    reactions: Callable[[AnyDraft], Iterable[OpenReaction]] = _nothing
    not_applied: Callable[[AnyDraft, Sequence[Combatant]], Iterable[str]] = _nothing  # Of some rows, in sentences.
    known_moves: Callable[[AnyDraft, Combatant], Iterable[str]] = _nothing  # Ids, each short for `use WHO MOVE`.
    common_moves: tuple[str, ...] = ()  # The same for every Pokémon, but only when typed whole.
    features: Callable[[AnyDraft, Combatant], Iterable[str]] = _nothing  # A row's own that are no moves, likewise.
    lookups: tuple[Lookup, ...] = ()
    shortcuts: tuple[tuple[str, str], ...] = ()  # For the footer: what to type, and the verb that it is.
    unoffered: tuple[str, ...] = ()  # Common verbs and fields that its game lacks. They work if typed.
    dues: Callable[[AnyDraft], Iterable[Due]] = _nothing  # What is for people to decide, such as a level or a death.
    fight_dues: Callable[[AnyDraft], Iterable[Due]] = _nothing  # A part of play: any of its lines settles it.
    topics: Callable[[], Topics] = dict  # Called when `help` first needs them, so it can import them then.
    for_players: str = ""  # The module that has its `FOR_PLAYERS`, which is imported when a trainer's page needs it.


def _given(hooks: Iterable[T]) -> list[T]:
    return [hook for hook in hooks if hook is not _nothing]


class _Hooks:
    """Those that are asked on every line or turn, without the many that do nothing."""

    def __init__(self, rulesets: Sequence[Ruleset]) -> None:
        self.on_order_passes = _given(one.on_order_passes for one in rulesets)
        self.on_turn_start = _given(one.on_turn_start for one in rulesets)
        self.on_turn_end = _given(one.on_turn_end for one in rulesets)
        self.after_line = _given(one.after_line for one in rulesets)
        self.reactions = _given(one.reactions for one in rulesets)
        self.fight_dues = _given(one.fight_dues for one in rulesets)


class Game:
    """The rulesets of one session, added up. `starters` are lines that an empty session offers."""

    def __init__(
        self, id: str, title: str, rulesets: Sequence[Ruleset], starters: Sequence[str] = (), edition: str | None = None
    ) -> None:
        self.id, self.title, self.rulesets, self.starters, self.edition = id, title, rulesets, starters, edition
        # A game's own form of a common verb takes that one's place.
        self.commands = list({one.name: one for ruleset in rulesets for one in ruleset.commands}.values())
        self.verbs = {command.name: command for command in self.commands}
        self.lookups = [lookup for ruleset in rulesets for lookup in ruleset.lookups]
        self.fields = {name: f for ruleset in rulesets for f in ruleset.fields for name in (f.name, *f.aliases)}
        self.statuses = {kind.id: kind for ruleset in rulesets for kind in ruleset.statuses}
        self.sheets = {sheet.slot: sheet for ruleset in rulesets for sheet in ruleset.sheets}
        self.stats = [stat for ruleset in rulesets for stat in ruleset.stats]
        self.data_fields = {name for ruleset in rulesets for name in ruleset.data_fields}
        self.columns = [column for ruleset in rulesets for column in ruleset.columns]
        self.public_facts = [fact for ruleset in rulesets for fact in ruleset.public_facts]
        self.shortcuts = [shortcut for ruleset in rulesets for shortcut in ruleset.shortcuts]
        self.unoffered = {word for ruleset in rulesets for word in ruleset.unoffered}
        self.has_turns = "next" not in self.unoffered
        self.scene_tags = {tag: group for ruleset in rulesets for tag, group in ruleset.scene_tags.items()}
        self.scene_aliases = {word: tag for ruleset in rulesets for word, tag in ruleset.scene_aliases.items()}
        self.hooks = _Hooks(rulesets)
        self.reacting = [one for one in rulesets if one.on_shift is not _nothing or one.react is not _nothing]
        defaults = asdict(Mechanics())
        given = (pair for ruleset in rulesets for pair in asdict(ruleset.mechanics).items())
        self.mechanics = Mechanics(
            **{question: answer for question, answer in given if answer is not defaults[question]}
        )

    @cached_property
    def topics(self) -> dict[str, list[HelpTopic]]:
        """Every card and table of `help`, by heading."""
        headed: dict[str, list[HelpTopic]] = {}
        for ruleset in self.rulesets:
            for heading, topics in ruleset.topics().items():
                headed.setdefault(heading, []).extend(topics)
        return headed

    @cached_property
    def for_players(self) -> "list[ForPlayers]":
        return [import_module(one.for_players).FOR_PLAYERS for one in self.rulesets if one.for_players]

    @cached_property
    def forms(self) -> "dict[str, Callable[..., Form]]":
        """By each verb that a player may ask for."""
        return {verb: form for one in self.for_players for verb, form in one.forms.items() if verb in self.verbs}

    def upgraded(self, table: Table) -> Table:
        """Return a stored table with its sheets in today's shapes."""
        for ruleset in self.rulesets:
            table = ruleset.upgrade(table)
        return table
