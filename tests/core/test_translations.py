import re
from typing import get_args

from solver.errors import Kind
from tests import messages
from webapp.core.words.errors import MESSAGES


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    return set(re.findall(r"%(?:\(\w+\)s)?", text))


def test_every_message_has_korean_with_the_same_places():
    korean = {message.id: message for message in messages.korean() if message.id}
    assert set(korean) == {m.id for m in messages.in_source() if m.id}, messages.__doc__
    for message in korean.values():
        translated = forms(message.string)[0]
        assert translated, message.id
        assert not message.fuzzy, message.id
        assert places(translated) == places(forms(message.id)[-1]), message.id


def test_korean_pages_have_no_english_sentences(client):
    for url in (
        "/",
        "/examples",
        "/set/Z0000ACUEp8Os1t",
        "/p/Z0000ACUEp8Os1t/debug?got=18",
        "/p/Z0000ACUEp8Os1t/replay",
    ):
        page = client.get(url, headers={"Accept-Language": "ko"}).text
        page = re.sub("<script.*?</script>", "", page)
        shown = re.findall(r'>([^<]+)|(?:title|label|placeholder)="([^"]+)', page)
        prose = [text for text in map("".join, shown) if "meal row=" not in text]
        sentences = [text for text in prose if re.search("[a-z]{3} [a-z]{3}", text)]
        assert sentences == []


def test_every_kind_of_refusal_has_a_sentence():
    folders = [messages.ROOT / name for name in ("solver", "webapp")]
    text = "".join(path.read_text("utf-8") for folder in folders for path in folder.rglob("*.py"))
    assert (
        set(re.findall(r'PuzzleError\(\s*"([\w-]+)"', text)) == set(MESSAGES) == set(get_args(Kind))
    )
