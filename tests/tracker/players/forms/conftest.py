import pytest

from tests.player import Player

SCORES = "str=10 dex=12 con=14 int=10 wis=10 cha=10"


@pytest.fixture
def ash(with_current_data):
    """Between fights, with the invented data."""
    with_current_data(
        f"trainer Ash lv=5 init=20 maxhp=30 hp=30 money=1000 {SCORES}",
        "add voltmoth name=Sparky owner=ash lv=6 moves=zap,jab,gale,mend",
        "add pebblit name=Rocky owner=ash lv=3 moves=jab ability=gritty",
        "trainer Misty lv=5 init=15; add mossback name=Moss owner=misty lv=5",
    )
    return Player(with_current_data)


@pytest.fixture
def fighting(ash):
    """It is Ash's turn, against two."""
    ash.gm("add 2 fanmade lv=2 maxhp=90 hp=90 ac=10 init=5; next")
    return ash


@pytest.fixture
def real(site_2024):
    """Ash's turn, with the real data. The two foes are hit by any 18, and pass no save."""
    site_2024(*REAL_FIGHT)
    return Player(site_2024)


REAL_FIGHT = (
    f"trainer Ash lv=15 init=20 maxhp=60 hp=60 {SCORES}",
    "add mew name=Hero owner=ash lv=10 str=18 dex=18 con=18 int=18 wis=18 cha=18 maxhp=300 hp=200 moves=pound,swift",
    "add eevee name=Pal owner=ash lv=10 hp=10/60 ability=run-away",
    f"trainer Misty lv=15 init=1 {SCORES}; add psyduck name=Ally owner=misty lv=5 hp=100/200 ability=damp",
    "add 2 rattata lv=1 maxhp=900 hp=900 ac=8 init=5 ability=run-away moves=tackle,water-gun,toxic,surf",
    "set wild type=bug saves= str=1 dex=1 con=1 int=1 wis=1 cha=1; set wild maxhp=900 hp=900; next",
)
