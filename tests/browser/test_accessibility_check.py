from tests.browser.accessibility import faults_of

PAGE = """<!doctype html><html lang="en"><title>Faults</title>
<style>@media (prefers-color-scheme: dark) { h1 { color: #333; background: #222 } }</style>
<main><h1>Dim in the dark</h1><button></button></main>"""


def test_the_check_finds_faults_in_markup_and_in_the_dark_theme(device):
    page = device("about:blank")
    page.set_content(PAGE)
    found = {fault.partition(":")[0] for fault in faults_of(page)}
    assert found >= {"small", "light button-name", "dark color-contrast"}
    assert "light color-contrast" not in found
