"""Reading our pages in tests."""

import html
import re


def words(response):
    return on_one_line(html.unescape(re.sub("<[^>]*>", "", response.text)))


def on_one_line(markup):
    """The markup with single spaces, so that a test need not know where a tag's line breaks."""
    return " ".join(markup.split())


def by_id(response, name):
    return re.search(f'id="{name}"[^>]*>([^<]*)', response.text)[1]


def values(response):
    return "".join(re.findall(r'<td[^>]* data-value="(\d)"', response.text))
