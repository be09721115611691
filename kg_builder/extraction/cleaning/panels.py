"""Opens a page's tabs and accordions, as a reader would, and heads each tab's panel with its label."""

from lxml import etree
from lxml.etree import _Element

CONTROLS = etree.XPath(
    "//*[@role='tab' or @aria-controls or @aria-expanded or @data-toggle or @data-bs-toggle or @data-tab]"
    " | //*[contains(@class, 'tabs')]//a[starts-with(@href, '#')]"
)
PANELS = etree.XPath("//*[@id]")
POINTERS = ("aria-controls", "data-bs-target", "data-target", "data-tab", "href")
MAX_CONTROLS = 500


def open_panels(root: _Element) -> None:
    controls = _found(CONTROLS, root)[:MAX_CONTROLS]
    by_id = {element.get("id"): element for element in _found(PANELS, root)} if controls else {}
    by_label = {each.get("aria-labelledby"): each for each in by_id.values() if each.get("role") == "tabpanel"}
    for control in controls:
        targets = (by_id.get(control.get(name, "").lstrip("#")) for name in POINTERS)
        panel = next((each for each in targets if each is not None), by_label.get(control.get("id", "")))
        label = " ".join("".join(map(str, control.itertext())).split())
        if panel is None or not label or panel.get("data-opened") or not len("".join(map(str, panel.itertext()))):
            continue
        for name in ("hidden", "style"):
            panel.attrib.pop(name, "")
        panel.set("data-opened", "yes")
        if _is_beside(control, panel):
            if control.tag in ("button", "a") and next(control.iterancestors("h2", "h3", "h4", "h5"), None) is None:
                control.tag = "summary"
        else:
            heading = etree.Element("summary")
            heading.text, heading.tail, panel.text = label, panel.text, None
            panel.insert(0, heading)
            control.tag = "template"


def _found(path: etree.XPath, root: _Element) -> list[_Element]:
    found = path(root)
    return [each for each in found if isinstance(each, _Element)] if isinstance(found, list) else []


def _is_beside(control: _Element, panel: _Element) -> bool:
    """An accordion's control stands right above its panel, whereas tabs stand in a row."""
    above = panel.getprevious()
    return above is not None and control in above.iter() and _length(above) <= _length(control) + 3


def _length(element: _Element) -> int:
    return sum(len(str(text).strip()) for text in element.itertext())
