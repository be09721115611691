import pytest

from kg_builder.errors import InputError
from kg_builder.extraction.profile import load_profile

PROFILE = b"""
content: "#story"
drop: [.box]
headings: {Thirst rating: water, Height: ignore}
kind: crop
is_a: leek
licence: CC0
"""
BODY = """
<p>Winterking needs deep shade.</p>
<div id="story"><dl><dt>Thirst rating</dt><dd>three drops</dd><dt>Height</dt><dd>40 cm</dd></dl>
<p class="box">Space the plants 90 cm apart.</p></div>
"""


def test_a_profile_refines_the_reading(read):
    page = read(BODY, "Winterking", load_profile(PROFILE, "site.yaml"))
    assert [(each.topic, each.text) for each in page.statements] == [("water", "three drops")]
    assert (page.subject.kind, page.linked("is_a"), page.reading.licence) == ("crop", {"leek"}, "CC0")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"colour: red", "unknown field `colour`"),
        (b"kind: vehicle", "'vehicle' is not a kind"),
        (b"headings: {Sun: sunniness}", "'sunniness' is not a topic"),
        (b"drop: ['div >']", "selector"),
        (b"headings: [", "expected"),
        (b"#" * 70_000, "over 64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_profile_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=f"^site.yaml.*{cause}"):
        load_profile(content, "site.yaml")
