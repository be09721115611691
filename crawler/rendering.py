"""Spots a page whose content only JavaScript would fill in. The crawler runs none."""

from lxml import etree
from lxml.html import HtmlElement

NEEDS_SCRIPT = "needs JavaScript"
MAX_SHELL_TEXT = 60  # characters, such as "Loading, please wait"

_HAS_SCRIPT = etree.XPath("boolean(//script[not(contains(@type, 'json'))])")
_NOT_CONTENT = frozenset({"head", "script", "style", "noscript", "template", "nav", "header", "footer"})
_CONTENT = frozenset({"a", "frame", "p", "table", "li"})


def needs_script(root: HtmlElement) -> bool:
    if not _HAS_SCRIPT(root):
        return False
    length, blocks, waiting = 0, 0, [root]
    while waiting and length <= MAX_SHELL_TEXT:
        element = waiting.pop()
        length += len((element.tail or "").strip())
        if isinstance(element.tag, str) and element.tag not in _NOT_CONTENT:
            length += len((element.text or "").strip())
            blocks += element.tag in _CONTENT
            waiting += element
    return length <= MAX_SHELL_TEXT and blocks <= 1
