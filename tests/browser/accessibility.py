from axe_playwright_python.sync_playwright import Axe

# Axe leaves its WCAG 2.2 rule off unless asked.
_OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
# Check boxes count by their labels, and links in running text are exempt.
_SMALL_FOR_A_FINGER = """matchMedia("(pointer: coarse)").matches ?
  [...document.querySelectorAll("a.button, a.choice, nav a, button, input, select, textarea, summary")]
  .map((each) => (/checkbox|radio/.test(each.type) && each.closest("label")) || each)
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 200)) : []"""


def faults_of(page):
    """Axe's findings in both themes, small targets, and a page wider than its screen."""
    page.wait_for_load_state()
    faults = [f"small: {html}" for html in page.evaluate(_SMALL_FOR_A_FINGER)]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("the page scrolls sideways")
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        faults += [
            f"{theme} {violation['id']}: {node['html'][:200]}"
            for violation in Axe().run(page, options=_OPTIONS).response["violations"]
            for node in violation["nodes"]
        ]
    return faults


def check_accessible(page):
    assert faults_of(page) == []
