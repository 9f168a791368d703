def test_the_conductor_passes_the_turn_in_an_order_of_their_own(table):
    gm, wren = table.gm, table.wren
    assert wren.part("turn") == ""
    gm.post("start-turns")
    gm.post("shift-turn", wren.character, earlier="on")
    assert wren.part("turn") == "Round 1 Your turn · Ibsen is next"
    gm.post("next-turn")
    gm.post("next-turn")
    assert table.ibsen.part("turn") == "Round 2 Wren acts · you are next"
    gm.post("set-in-scene", table.ibsen.character)
    assert "Ibsen Join in" in gm.part("scene")
    gm.post("end-turns")
    assert wren.part("turn") == ""
