"""The problem's six samples."""

from solver.puzzle import Puzzle

SAMPLES = tuple(
    Puzzle.from_picture(picture)
    for picture in (
        "000/000/090",
        "001/000/090",
        "4321/0000/0090/1234",
        "543234/432345/329566/212345/321654/666666",
        "606061/000002/234566/000002/020000/393001",
        "111111/226223/225223/222463/000006/000009",
    )
)
