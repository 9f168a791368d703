from django.urls import path

from campaigns.views import accounts, joining, journal, language, lifecycle, seats

site_patterns = [
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("link/<token>/", accounts.link, name="link"),
    path("account/", accounts.account, name="account"),
    path("account/device/", accounts.device_link, name="device-link"),
    path("account/device/sign-out/", accounts.sign_out_device, name="sign-out-device"),
    path("account/gm/", accounts.gm_link, name="gm-link"),
    path("language/", language.choose, name="language"),
    path("join/", joining.enter_code, name="enter-code"),
    path("join/<code>/", joining.join, name="join"),
]
campaign_patterns = [
    path("stream", journal.stream, name="stream"),
    path("undo/<slug:entry_id>", journal.undo, name="undo"),
    path("correct/<slug:entry_id>", journal.correct_dice, name="correct-dice"),
    path("older", journal.older, name="older"),
    path("dice", seats.choose_dice, name="choose-dice"),
    path("rejoining/", joining.rejoining, name="rejoining"),
    path("rejoin/<slug:rejoin_id>", seats.answer_rejoin, name="answer-rejoin"),
    path("setting/<slug:name>", lifecycle.change_setting, name="change-setting"),
    path("archive", lifecycle.archive, name="archive"),
    path("display-link", lifecycle.set_display_link, name="set-display-link"),
    path("delete", lifecycle.delete, name="delete-campaign"),
    path("invitation", seats.change_invitation, name="change-invitation"),
    path("seat/<slug:seat_id>/name", seats.rename, name="rename-seat"),
    path("seat/<slug:seat_id>/sign-out", seats.sign_out_device, name="sign-out-seat-device"),
    path("seat/<slug:seat_id>/remove", seats.remove, name="remove-seat"),
]
