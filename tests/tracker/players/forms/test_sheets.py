"""The Team sheet's numbers."""


def sheet_of(player, name):
    sections = {}
    for fact in player.card(name).sheet:
        sections.setdefault(fact.section, []).append(" ".join(filter(None, (fact.name, fact.figure, fact.text))))
    return sections


def test_a_pokemons_sheet_is_whole(ash):
    ash.gm("set sparky item=lucky-pin bond=1 feats=+ac-up xp=13000")
    sheet = sheet_of(ash, "Sparky")

    assert sheet["Scores"] == ["STR 8 −1", "DEX 16 +3", "CON 12 +1", "INT 6 −2", "WIS 10 +0", "CHA 14 +2"]
    assert sheet["Saves"] == ["STR −1", "DEX +6", "CON +1", "INT −2", "WIS +0", "CHA +2"]
    assert (sheet["Skills"], sheet["Speed"]) == (["Stealth +6"], ["flying 40 ft"])
    assert sheet["Ability"] == ["Soft Glow It gives off a faint light."]
    assert sheet["Holds"] == ["Lucky Pin It glints."]
    assert (sheet["XP"], sheet["Bond"], sheet["Hit dice"]) == (["13,000 of 20,000"], ["+1"], ["6d6 left"])
    assert sheet["Feats"][0].startswith("AC Up")


def test_a_trainers_sheet_has_their_money_and_path(ash):
    ash.gm("set ash path=ace-trainer")
    sheet = sheet_of(ash, "Ash")

    assert (sheet["Money"], sheet["Scores"][2], "XP" in sheet) == (["₽1,000"], "CON 14 +2", False)
    assert [text.partition(":")[0] for text in sheet["Path"]] == ["Ace Trainer", "Battle Master"]
