import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import PuzzleError, answer, read_puzzles
from solver.formats.judge_text import write_puzzle
from solver.formats.paste.reader import MAX_TEXT, read_paste
from tests.harness.boards import DATA, board, code, full, picture, puzzles
from webapp.core.decoding import text_of
from webapp.core.words.errors import explain

EXPECTED = json.loads((DATA / "pastes/expected.json").read_text(encoding="utf-8"))
A, B, C = "910/103/031", "90/01", "1020/0391/0310/2001"
ROWS_A = "9 1 0\n1 0 3\n0 3 1\n"
TEXT_A, TEXT_B = "3\n" + ROWS_A, "2\n9 0\n0 1\n"
REFUSALS = {
    "empty": "No board found.",
    "no-shark": "There is no shark (9) on the board that starts on line 2.",
    "two-sharks": "There are two sharks (9), on lines 2 and 4.",
    "fish-of-seven": "7 on line 3 is not a cell value",
    "short-row": "Line 3 has 2 cells, not 3.",
    "missing-row": "The board that starts on line 2 has 2 rows, not 3.",
    "extra-row": "The board that starts on line 2 has 3 rows, not 2.",
    "size-disagrees": "The size on line 1 says 4, but the board is 3×3.",
    "letter-in-row": "Line 3 is not a row of cells.",
    "negative-cell": "-1 on line 3 is not a cell value",
    "second-board-broken": "Line 7 has 2 cells, not 3.",
    "second-no-spaces-broken": "Line 7 has 2 cells, not 3.",
    "too-big": "The board on line 2 is 65 cells wide, past the limit of 64.",
    "cut-board-then-sentence": "The board that starts on line 2 has 3 rows, not 4.",
    "first-board-broken": "Line 2 has 1 cell, not 2.",
    "second-board-dotted": "Line 8 is not a row of cells.",
}
SKIPPED = {
    "then-meal-log.txt": [(8, 11)],
    "then-distance-map.txt": [(7, 10)],
    "then-visited-grid.txt": [(7, 10)],
    "then-calendar.txt": [(8, 12)],
}


@pytest.fixture
def few_rows(monkeypatch):
    monkeypatch.setattr("solver.formats.paste.rows.MAX_ROWS", 100)


def read(text):
    return [picture(puzzle) for puzzle in read_puzzles(text)]


def refusal(text):
    with pytest.raises(PuzzleError) as caught:
        read_puzzles(text)
    return caught.value


@pytest.mark.parametrize("name", EXPECTED)
def test_saved_pastes(name):
    text = text_of((DATA / "pastes" / name).read_bytes())
    expected = EXPECTED[name]
    if "refused" in expected:
        assert explain(refusal(text)).startswith(REFUSALS[name.removeprefix("refused-")[:-4]])
    else:
        assert read(text) == expected["boards"]
        assert [answer(puzzle) for puzzle in read_puzzles(text)] == expected["answers"]
        assert read_paste(text).skipped == SKIPPED.get(name, [])
        assert bool(read_paste(text).skipped) == expected.get("skipped", False)


@pytest.mark.parametrize(
    "text",
    [
        "910/103/031",
        "9 1 0 1 0 3 0 3 1",
        "sea = [9, 1, 0, 1, 0, 3, 0, 3, 1]",
        "r/c,1,2,3\n1,9,1,0\n2,1,0,3\n3,0,3,1",
        "3\n3 1 2 3\n1 9 1 0\n2 1 0 3\n3 0 3 1",
        "910\n103\n031",
        "3\r9 1 0\r1 0 3\r0 3 1",
        "３\n９　１　０\n１　０　３\n０　３　１",  # noqa: RUF001
        "\u200b3\n9\u200b 1 0\n1 0 3\n0 3 1\u200b",
        "3\n9 1 0 1 0 3 0 3 1",
        "input: 3 9 1 0 1 0 3 0 3 1",
        "3 9 1 0 1 0 3 0 3 1 6",
        "3\n9 1 0 // shark\n1 0 3  # 2 fish\n0 3 1 <- last",
        "| 9 | 1 | 0 |\n|---|---|---|\n| 1 | 0 | 3 |\n| 0 | 3 | 1 |",
        "| 9 | 1 |   |\n| 1 |   | 3 |\n|   | 3 | 1 |",
        "   0  1  2\n0  9  1  0\n1  1  0  3\n2  0  3  1",
        "row 0: 9 1 0\nrow 1: 1 0 3\nrow 2: 0 3 1",
        "1. 9 1 0\n2. 1 0 3\n3. 0 3 1",
        "- 9 1 0\n- 1 0 3\n- 0 3 1",
        "array([[9., 1., 0.],\n       [1., 0., 3.],\n       [0., 3., 1.]])",
        "((9, 1, 0), (1, 0, 3), (0, 3, 1))",
        "[9, 1, 0]\n[1, 0, 3]\n[0, 3, 1]",
        "[['9', '1', '0'], ['1', '0', '3'], ['0', '3', '1']]",
        '["910", "103", "031"]',
        '["9 1 0", "1 0 3", "0 3 1"]',
        '"9","1","0"\n"1","0","3"\n"0","3","1"',
        "9;1;0\n1;0;3\n0;3;1",
        "9;1;;\n1;;3;\n;3;1;",
        "3,,\n9,1,\n1,,3\n,3,1\n,,\n",
        "9,1,\n\n1,,3\n  \n,3,1\n",
        "9.0,1.0,\n1.0,,3.0\n,3.0,1.0",
        "My board,,\n,,\n9,1,\n1,,3\n,3,1",
        "3,,,\n9,1,0,\n1,0,3,\n0,3,1,",
        "\t9\t1\t0\n\t1\t0\t3\n\t0\t3\t1",
        "int a[3][3] = {{9,1,0},{1,0,3},{0,3,1}};",
        'data = """3\n9 1 0\n1 0 3\n0 3 1"""',
        'run("3\\r\\n9 1 0\\r\\n1 0 3\\r\\n0 3 1")',
        "<p>3<br>9&nbsp;1&nbsp;0<br>1 0 3<br/>0 3 1</p>",
        "dx = [-1, 0, 1, 0]\ndy = [0, 1, 0, -1]\nv = new int[20][20];\n/*\n" + TEXT_A + "*/",
        "shark: 0 0\n" + ROWS_A + "eat (0, 1)\neat (1, 0)",
        "16236\n2026-12-25\n\n" + TEXT_A + "6",
        ",0,1,2\n0,9,1,0\n1,1,0,3\n2,0,3,1",
        "\t1\t2\t3\n1\t9\t1\t\n2\t1\t\t3\n3\t\t3\t1",
        "| |0|1|2|\n|-|-|-|-|\n|0|9|1|0|\n|1|1|0|3|\n|2|0|3|1|",
        "예제 입력 1 복사 3 9 1 0 1 0 3 0 3 1 예제 출력 1 복사 6",
        "입력: 3 9 1 0 1 0 3 0 3 1 출력: 6",
        "반례는 910/103/031 입니다",
        "910 103 031",
        "0행 9 1 0\n1행 1 0 3\n2행 0 3 1 입니다",
        "[kim] [3:12] 9 1 0\n[kim] [3:12] 1 0 3\n[kim] [3:12] 0 3 1 (답 6)",
        "3 3\n[9][1][0]\n[1][0][3]\n[0][3][1]",
        "9\u31641\u31640\n1\u31640\u31643\n0\u31643\u31641",
        "2026-12-25\n" + ROWS_A + "2026. 4. 9.",
        "2)\n" + ROWS_A,
        "size, eat = 2, 0\nSHARK, EMPTY = 9, 0\n" + TEXT_A,
        TEXT_A + "먹은 순서\n(0, 9)\n(1, 2)",
        ROWS_A + "dx = [-1, 0, 1]\nd = {\n{-1, 0},\n{0, 1}}\ndigits = [0,1,2,3,4,5,6,7,8,9]",
        "1\n" + ROWS_A,
        TEXT_A + "#1 6",
        TEXT_A + "expected 6, got 3\n6 3",
        TEXT_A + "\n2\n\n19\n",
        f"see https://example.org/shark/p/{code(A)}/replay?t=3&title=9+1+0.",
        f"[board](http://127.0.0.1:16236/p/{code(A)}.png)",
        f"  {code(A)}\n",
        "https://example.org/p/123456\n" + TEXT_A,
    ],
)
def test_other_ways_to_write_one_board(text):
    assert read(text) == [A]


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("2\n90\n01", [B]),
        ("2\n91\n11", ["91/11"]),
        (f"{TEXT_A}{TEXT_B}{TEXT_A}\n2\n19\n10\n", [A, B, A]),
        (f"{TEXT_A}{TEXT_B}{TEXT_A}\n109\n120\n133\n", [A, B, A]),
        (f"{TEXT_A}{TEXT_B}{TEXT_A}\n2\n90\n01\n", [A, B, A, B]),
        ("910\n103\n031\n\n" * 3 + "910\n103\n131", [A, A, A, "910/103/131"]),
        ("3\n3\n910\n103\n031\n2\n90\n01\n4\n1020\n0391\n0310\n2001", [A, B, C]),
        (f"2\n{ROWS_A}\n{ROWS_A}", [A, A]),
        (f"{ROWS_A}6\n9 0\n0 1\n2", [A, B]),
        (f"{TEXT_A}{TEXT_B}\n6 2\n", [A, B]),
        ("[[[9,0],[0,1]], [[9,0],[0,1]]]", [B, B]),
        ("2 9 0 0 1\n2 9 0 0 1", [B, B]),
        ("2 9 0 0 1 3 9 1 0 1 0 3 0 3 1", [B, A]),
        ("2 9 0 0 1\n" + "0 0 0 0 0\n" * 4, ["29001" + "/00000" * 4]),
        (f"{TEXT_A}=> 3\n9 0\n0 1\n반례 3 9 1 0 1 0 3 0 3 1 답 6", [A, B, A]),
        (f"{code(A)} 2 9 0 0 1", [A, B]),
        (f"[[9,0],[0,1]] {A} and 2 9 0 0 1", [B, A, B]),
        (f"{A} {code(C)}", [A, C]),
        ("one<br>9 0<br>0 1<br>two<br>9 0<br>0 1", [B, B]),
        ("9,\n,1\n\n9,\n,1", [B, B]),
        ("9\t\t\n\t\t\n\t\t1", ["900/000/001"]),
        ("\t\t\n\t9\t\n\t\t", ["000/090/000"]),
        (f"{code(A)}\n{TEXT_B}http://a.example/set/{code(C)}-{code(B)}", [A, B, C, B]),
    ],
)
def test_numbers_that_could_be_read_two_ways(text, boards):
    assert read(text) == boards


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        ("90\n01", "no-board", None),
        ("19\n10", "no-board", None),
        ("9,,1\n,1,2", "empty-field", 1),
        ("1,,2,,\n,3,9,1,\n,3,1,,1\n2,,,1,", "empty-field", 1),
        (",,\n9,,1\n,1,2\n,,", "empty-field", 2),
        ("3 9 1 0 1 0 0 3 0 3 1", "row-length", 1),
        ("9 1\n1 0 3\n0 3 1", "row-length", 1),
        (TEXT_A + "\n반례: 3 9 1 0 1 0 3 0 3", "row-length", 6),
        ("상어 (9, 3)\n물고기 (2, 1)", "no-board", None),
        ("inf,1,0\n9,0,3\n0,3,1", "not-a-row", 1),
        ("NaN,1,0\n9,0,3\n0,3,1", "not-a-row", 1),
        ("9,1,0\n1,0,3\n0,3,NaN", "not-a-row", 3),
        ("3\n9 o 0\n0 1 0\n0 0 1", "not-a-row", 2),
        ("3\n910\n1o3\n031", "not-a-row", 3),
        ("3\n9 1 0\nhello\n0 3 1", "row-count", 2),
        ("3\n9 1 0\n1\n0 3 1", "row-length", 3),
        ("3\n9 1\n1 0 3\n0 3 1", "row-length", 2),
        ("3\n9 1 0\n1 0.5 3\n0 3 1", "bad-cell", 3),
        ("3\n910\n173\n031", "bad-cell", 3),
        ("3\n910\n103\n031\n000", "row-count", 2),
        ("4\n910\n103\n031", "size-disagrees", 1),
        ("a = [[9,1,0],[1,0],[0,3,1]]", "row-length", 1),
        (TEXT_A + "\n2\n9 o\n0 1", "not-a-row", 7),
        (TEXT_A + "\n2\n9 0", "row-count", 7),
        (TEXT_A + "\n3\n910\n103", "row-count", 7),
        (TEXT_A + "\n3 9 1 0 1 0 3 0 3", "row-length", 6),
        (TEXT_A + "\n4\n" + ROWS_A, "size-disagrees", 6),
        (TEXT_A + "\n2\n1 0\n0 1", "no-shark", 7),
        (f"{TEXT_A}http://a.example/p/{code(C)[:-2]}", "bad-link", 5),
        (f"{code(A)}\n{code(C)[:-2]}", "bad-link", 2),
        (TEXT_B * 1001, "too-many-boards", None),
        (" " * (MAX_TEXT + 1), "text-too-long", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_broken_text_names_its_line(text, kind, line):
    error = refusal(text)
    assert (error.kind, error.details.get("line")) == (kind, line)


@settings(max_examples=150)
@given(
    st.lists(puzzles(high=11), min_size=1, max_size=4),
    st.sampled_from([" ", "", ",", ", ", "\t", "\xa0", " | "]),
    st.sampled_from(["{}", "# {}", " * {}", "> {}", "\t{} ", '"{}\\n" +', "// {}", "[{}],"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["", "{}", "답: {}", "-> {}", "output\n{}"]),
)
def test_mixtures(boards, gap, wrapper, newline, label):
    lines = []
    for puzzle in boards:
        rows = [str(puzzle.n), *(gap.join(map(str, row)) for row in puzzle.rows)]
        lines += [*map(wrapper.format, rows), "", label.format(answer(puzzle)), ""]
    assert read_puzzles(newline.join(lines)) == boards


def test_any_text_gives_a_board_or_an_error_that_has_a_message():
    rng = Random(1)
    for _ in range(1500):
        text = "".join(rng.choices("0123456799  \n\n,\t[]\"'-.:#/|oZ²", k=rng.randrange(60)))
        paste = read_paste(text)
        assert paste.puzzles or paste.errors, text
        assert "%(" not in "".join(map(explain, paste.errors)), text


@pytest.mark.parametrize(
    "text",
    [
        "2\n9 0\n1 1 답: 14",
        "2\n9 0\n1 1 (정답 14)",
        "2\n9 0\n1 1 ㅠㅠ",
    ],
)
def test_a_label_after_a_row_without_water_leaves_it_a_row(text):
    assert read(text) == ["90/11"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("0 0 1\n0 9\n0 1", "row-length"),
        ("0 0 1 0\n0 9 0\n0 1 0\n1 0 0", "row-length"),
        (TEXT_A + "1 1 1 답 3", "row-count"),
        ("3\n0 0 1\n0 9 0\n1 2 3은 맞습니다", "row-count"),
    ],
)
def test_a_square_inside_a_broken_board_is_not_read(text, kind):
    assert [error.kind for error in read_paste(text).errors] == [kind]


def test_the_judges_format():
    assert write_puzzle(board(A)) == TEXT_A
    with pytest.raises(PuzzleError, match="mid-hunt"):
        write_puzzle(replace(board(A), size=3, eaten=0))


@pytest.mark.parametrize("filler", ["\n", "a\n", "a "])
def test_a_board_is_found_after_more_words_than_there_may_be_rows(filler, few_rows):
    assert read_puzzles(filler * 500 + "\n9 0\n0 1") == [board("90/01")]


def test_a_line_of_very_many_pieces_is_never_cut_short(few_rows):
    assert read("a\\n" * 500 + "2 9 0 0 1") == [B]
    assert read("2 9 0 0 1\n" + "a]" * 500 + "2 9 0 0 1") == [B, B]


@pytest.mark.parametrize(
    ("text", "kind"),
    [("1\n" * 101, "too-many-rows"), ("\ufdfa" * 60_000, "text-too-long")],
    ids=["rows", "expansion"],
)
def test_text_that_would_fill_the_memory(text, kind, few_rows):
    with pytest.raises(PuzzleError, match=kind):
        read_puzzles(text)


def test_a_printed_tuple_is_no_row_of_a_board_without_commas():
    assert refusal("3\n0 0 1\n0 9 0\n(1, 2, 0)").kind == "row-count"


def test_a_last_row_that_stands_apart_is_named():
    assert read_paste("3\n0 0 1\n0 9 0\n\n1 2 0").assumptions == [("last-row", 5)]
    assert read_paste("3\n0 0 1\n0 9 0\n1 2 0").assumptions == []


HEADED = "4,1,2,3,4\n1,1,0,2,0\n2,0,3,9,1\n3,0,3,1,0\n4,2,0,0,1"
WITH_HEADINGS = "41234/11020/20391/30310/42001"


@pytest.mark.parametrize(
    "text", [HEADED, HEADED.replace(",", " "), HEADED.replace(",", "\t").replace("0", "")]
)
def test_a_table_that_may_have_headings_is_asked_about(text):
    assert "either a 5×5 board, or a 4×4 board with" in explain(refusal(text))
    assert [picture(puzzle) for puzzle in read_paste(text).readings] == [C, WITH_HEADINGS]
    assert (read("4\n" + text), read("5\n" + text)) == ([C], [WITH_HEADINGS])


@pytest.mark.parametrize("headings", [",A,B,C", ",1,2,3"])
def test_a_table_with_headings_and_a_row_too_many_is_refused(headings):
    text = headings + "\n1,1,0,2\n2,0,3,9\n3,0,3,1\n4,2,0,0"
    assert explain(refusal(text)) == "The board that starts on line 2 has 4 rows, not 3."


@pytest.mark.parametrize("n", [7, 9, 12])
def test_headings_that_cannot_be_cells_are_not_asked_about(n):
    rows = [[n, *range(1, n + 1)], *([at, *row] for at, row in enumerate(full(n).rows, 1))]
    assert read_puzzles("\n".join(",".join(map(str, row)) for row in rows)) == [full(n)]


@pytest.mark.parametrize(
    ("text", "expected", "assumptions"),
    [
        ("1 0 2 0 0 3 9 1 0 3 1 0 2 0 0 1", C, []),
        ("[4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 9, 0, 1, 2, 3, 4]", "4321/0000/0090/1234", []),
        ("4 3 2 1 0 0 0 0 0 0 9 0 1 2 3 4", "4321/0000/0090/1234", [("no-size", 1)]),
        ("\n".join("1020039103102001"), C, []),
        ("\n".join("41020039103102001"), C, []),
        (json.dumps(board(C).rows, indent=2, default=list), C, []),
        (json.dumps({"n": 4, "sea": board(C).rows}, indent=2, default=list), C, []),
        (json.dumps(board(A).rows, indent=4, default=list), A, []),
        ("1,,2,\n,3,9,\n,3,1,\n2,,1,", "1020/0390/0310/2010", []),
        ("1,0,2,\n0,3,9,\n0,3,1,\n2,0,1,", "1020/0390/0310/2010", []),
        ("4\n1\t0\t2\t\n0\t3\t9\t\n0\t3\t1\t\n2\t0\t1\t", "1020/0390/0310/2010", []),
        ("1,,2\n,3,9\n,3,1\n2,,1", "1020/0390/0310/2010", [("empty-column", 1)]),
        ("4,,\n1,,2\n,3,9\n,3,1\n2,,", "1020/0390/0310/2000", [("empty-column", 2)]),
    ],
)
def test_flat_lists_and_empty_last_columns(text, expected, assumptions):
    assert (read(text), read_paste(text).assumptions) == ([expected], assumptions)


def test_the_items_of_an_indented_list_are_no_sheet_with_an_empty_column():
    text = json.dumps([board(A).rows] * 2, indent=2, default=list)
    assert read_paste(text).puzzles == []


@pytest.mark.parametrize("value", ["#N/A", "#REF!", "#DIV/0!", "#NAME?"])
@pytest.mark.parametrize("gap", [",", "\t", " ", ";"])
@pytest.mark.parametrize("row", ["{} 0 3", "1 {} 3", "1 0 {}"])
def test_a_failed_formula_is_named_as_the_bad_cell(value, gap, row):
    text = f"9 1 0\n{row.format(value)}\n0 3 1".replace(" ", gap)
    texts = [text, "3\n" + text]
    if gap != " ":
        texts.append(text.replace(f"{gap}0", gap))
    for each in texts:
        assert explain(refusal(each)).startswith(f"{value} on line"), each


def test_a_challenges_link_is_refused_as_one():
    assert refusal("http://a.example/c/X100" + "0" * 20).kind == "challenge-link"
