def test_the_party_page_has_every_team_with_its_sheets_and_bags(with_current_data):
    gm = with_current_data
    gm("trainer Ann lv=5 money=1200 bag=poke:3,fizz-tonic:1; add voltmoth owner=ann lv=3 moves=zap item=lucky-pin")
    gm("add mossback owner=ann name=Tank; add husk owner=ann; pc husk; add pebblit; set 2 pp.zap=1 xp=900")
    page, result = gm.page("show party"), gm("show party").result

    assert "₽1,200" in page
    assert "Bag: Poké ×3, Fizz Tonic ×1" in page
    assert "AC 12 · Soft Glow · holds Lucky Pin · hit dice 3d6 · XP 900 of 2,000" in page
    assert "Zap 1/2" in page
    assert "3 Tank · Mossback · Lv 5 · 40/40 HP · benched" in page
    assert "Pebblit" not in page
    assert [[row["name"] for row in result[key]] for key in ("combatants", "pc")] == [
        ["Ann", "Voltmoth", "Tank"],
        ["Husk"],
    ]
    assert max(map(len, gm.page("show party", 40).splitlines())) <= 40
