import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda p: p.stem
)
def test_every_link_of_a_page_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
