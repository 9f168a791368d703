from django.urls import URLPattern, URLResolver, include, path, re_path

from sheets.views import characters, lists, making, notes, operatives, skill_list

_of_a_character = [
    path("claim", characters.claim, name="claim"),
    path("seat", characters.hand_over, name="hand-over"),
    path("retire", characters.retire, name="retire"),
    path("scene", characters.set_in_scene, name="set-in-scene"),
    re_path(r"^(?P<field>name|profession)$", characters.rename, name="rename"),
    path("resource", characters.change_resource, name="change-resource"),
    path("maximum", characters.set_maximum, name="set-maximum"),
    path("stat/<slug:name>", operatives.set_stat, name="set-stat"),
    path("feature/<slug:name>", operatives.set_feature, name="set-feature"),
    path("detail/<slug:field>", operatives.set_detail, name="set-detail"),
    path("mark/<slug:rating_id>", operatives.set_mark, name="set-mark"),
    path("skill", operatives.add_skill, name="add-skill"),
    path("skill/<slug:rating_id>", operatives.set_rating, name="set-rating"),
    path("skill/<slug:rating_id>/name", operatives.rename_skill, name="rename-skill"),
    path("skill/<slug:rating_id>/remove", operatives.remove_skill, name="remove-skill"),
    path("training", operatives.add_training, name="add-training"),
    path("training/<slug:training_id>/remove", operatives.remove_training, name="remove-training"),
    path("bond/<slug:bond_id>", lists.step_bond, name="step-bond"),
    path("reload/<slug:weapon_id>", lists.reload, name="reload"),
    path("list/<slug:list_name>", lists.add, name="add-line"),
    path("list/<slug:list_name>/<slug:row_id>/remove", lists.remove, name="remove-line"),
    path("list/<slug:list_name>/<slug:row_id>/<slug:field>", lists.change, name="change-line"),
    path("note", notes.save, name="save-note"),
    path("gm-note", notes.save_gm_note, name="save-gm-note"),
    path("pass-note", notes.pass_note, name="pass-note"),
    path("passed/<slug:note_id>", notes.put_away, name="put-note-away"),
    path("copy", making.copy_npc, name="copy-npc"),
    path("delete", making.delete_npc, name="delete-npc"),
]
campaign_patterns: list[URLPattern | URLResolver] = [
    path("s/<slug:character_id>/", include(_of_a_character)),
    path("blank-operative", making.blank_operative, name="blank-operative"),
    path("npc", making.make_npc, name="make-npc"),
    path("award", characters.award, name="award"),
    path("gm-note", notes.save_gm_note, name="save-campaign-note"),
    path("note-copy/<slug:copy_id>", notes.settle_copy, name="settle-copy"),
    path("skill-list/add", skill_list.add, name="add-listing"),
    path("skill-list/change", skill_list.change, name="change-listing"),
]
