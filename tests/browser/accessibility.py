from axe_playwright_python.base import AXE_SCRIPT

# Axe leaves its WCAG 2.2 rule off unless asked.
_EVERY_RULE = {"rules": {"target-size": {"enabled": True}}}
# The dark theme changes nothing but colours.
_COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
BOTH_THEMES = {"light": _EVERY_RULE, "dark": _COLOUR_RULES}
# For a screen that has been checked in full at a smaller and a larger size.
SIZE_ALONE = {"light": {"runOnly": ["target-size", "scrollable-region-focusable"]}}
# Only the findings leave the page: the whole report takes longer to carry than to make.
_RUN_AXE = """async (options) => {
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}"""
# Check boxes count by their labels, and links in running text are exempt.
_SMALL_FOR_A_FINGER = """matchMedia("(pointer: coarse)").matches ?
  [...document.querySelectorAll("a.button, a.choice, nav a, button, input, select, textarea, summary")]
  .map((each) => (/checkbox|radio/.test(each.type) && each.closest("label")) || each)
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 200)) : []"""


def faults_of(page, rules_by_theme=BOTH_THEMES):
    """Axe's findings, small targets, and a page wider than its screen."""
    page.wait_for_load_state()
    faults = [f"small: {html}" for html in page.evaluate(_SMALL_FOR_A_FINGER)]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("the page scrolls sideways")
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(f"() => {{ {AXE_SCRIPT}\n}}")
    for theme, rules in rules_by_theme.items():
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        faults += [f"{theme} {finding}" for finding in page.evaluate(_RUN_AXE, rules)]
    return faults


def check_accessible(page):
    assert faults_of(page) == []
