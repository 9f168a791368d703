"""What a group does not use stays out of the panel's header."""

from screens.case import demo


def test_show_a_handout_comes_with_the_first_handout(table):
    assert table.gm.part("handout-command") == ""
    demo.prepare(table.gm.seat, "Briefing", "Go to the docks.")
    assert table.gm.part("handout-command") == "Show a handout"
