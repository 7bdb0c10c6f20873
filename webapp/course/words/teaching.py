"""What the course teaches at each stage: its board, its introduction and its hints in words.

Text between backticks is shown as code.
"""

from typing import NamedTuple

from webapp.core.i18n import N_


class Teaching(NamedTuple):
    """One step's texts, not yet translated."""

    picture: str  # the board that shows the rule, as Puzzle.from_picture takes it
    introduction: str
    idea: str
    plan: list[str]
    asks_for_meals: bool = False  # the prediction is the number of fish eaten, not the seconds


TEACHING = {
    "one-fish": Teaching(
        picture="0000/0900/0000/0001",
        introduction=N_(
            "We start with the easiest case and add one rule at a time. The starter already reads "
            "the input: `board[r][c]` is the cell in row r and column c, with 0 for water, 1 for "
            "the fish and 9 for the shark. Print one number: the seconds that the shark needs to "
            "reach the fish."
        ),
        idea=N_(
            "With nothing in the way, every shortest route crosses the same number of rows and "
            "columns. The two positions are all that you need."
        ),
        plan=[
            N_("Go over every cell with two nested loops, and keep the row and column of the 9."),
            N_("Find the row and column of the 1 in the same way."),
            N_(
                "Print the difference of the rows plus the difference of the columns, each without "
                "its sign."
            ),
        ],
    ),
    "no-food": Teaching(
        picture="300/090/003",
        introduction=N_(
            "There is not always a fish to eat. The shark starts at size 2, so for now it eats "
            "only fish of size 1, and some inputs have none."
        ),
        idea=N_(
            "What do your variables for the fish hold when the loop finds no fish? No distance "
            "should be worked out from that."
        ),
        plan=[
            N_("Start the fish’s position at a value that no cell has, such as -1."),
            N_(
                "Keep the time in `total`, starting at 0, and add the distance only if a fish was "
                "found."
            ),
            N_("Print `total` once, at the end, in either case."),
        ],
    ),
    "walls": Teaching(
        picture="0931/0030/0000/0330",
        introduction=N_(
            "A detour makes the difference of rows and columns useless. The tool for this is "
            "breadth-first search, or BFS. It is the heart of the problem and the longest step, so "
            "watch it spread below before you write it."
        ),
        idea=N_(
            "Write 0 on the shark’s cell, 1 on its neighbours, 2 on theirs, and so on. If you "
            "handle cells in the order in which you wrote on them, the first number on a cell is "
            "its shortest distance. A queue keeps that order: what goes in first comes out first."
        ),
        plan=[
            N_("Fill a table `dist` with -1, which means not visited yet."),
            N_("Give the shark’s cell the distance 0, and put it in the queue."),
            N_(
                "Take the cell at the front of the queue. If it is the fish’s cell, its distance "
                "is the answer."
            ),
            N_(
                "Each of its four neighbours that is on the board, not visited and free of bigger "
                "fish gets that distance plus 1, and joins the queue."
            ),
            N_("Repeat 3 and 4 until the queue is empty."),
        ],
    ),
    "equal": Teaching(
        picture="0921/0030/0000/0000",
        introduction=N_(
            "Where the shark may swim and what it may eat are two different tests. A fish of its "
            "own size passes one and fails the other, so a single sign decides this step."
        ),
        idea=N_(
            "It swims through anything up to its own size. It eats only what is below its size."
        ),
        plan=[
            N_("Find the test in your BFS that lets a neighbour into the queue."),
            N_(
                "Let a cell that equals the shark’s size pass it too. Leave the test for food as "
                "it is."
            ),
        ],
    ),
    "walled-off": Teaching(
        picture="9000/0000/0033/0031",
        introduction=N_(
            "A fish may be small enough and still be shut in by bigger ones. That is the same as "
            "having no food."
        ),
        idea=N_(
            "If the queue runs empty before the fish is met, there is no way to it. What does your "
            "BFS give back then, and where does that value go?"
        ),
        plan=[
            N_("Have the BFS give back -1 when it never reaches the fish."),
            N_("Keep its result in a variable, and add it to the time only if it is not -1."),
        ],
    ),
    "next-meal": Teaching(
        picture="0000/1901/0000/0000",
        introduction=N_(
            "Now there are several fish, and the program becomes a simulation: choose a fish, swim "
            "there, eat it, and repeat until nothing is left to eat."
        ),
        idea=N_(
            "After a meal you have the same problem again, with the shark in a new place. All "
            "distances must be measured afresh from there."
        ),
        plan=[
            N_(
                "Measure the way to each remaining fish with your BFS, and choose the nearest. "
                "Every search needs a new `dist` and a new queue."
            ),
            N_("Add its distance to the time, move the shark there, and set that cell to 0."),
            N_("Repeat until there is no fish to eat."),
            N_(
                "Set the 9 to 0 as well. Left on the board, it blocks the way like a fish of size "
                "9."
            ),
        ],
    ),
    "nearest-by-path": Teaching(
        picture="09410/00400/00000/01044/00041",
        introduction=N_(
            "One fish looks near but needs a detour, and another cannot be reached at all. The "
            "unreachable one only drops out of the choice: the shark still eats the others."
        ),
        idea=N_(
            "If you compare a distance for each fish, the -1 for “no way” wins as the smallest. "
            "One search for each fish is slow, too. BFS visits nearer cells first anyway, so "
            "search once and take the first food that it meets."
        ),
        plan=[
            N_("Give the BFS no goal. Stop when the cell taken from the queue holds food."),
            N_("Hand that cell’s distance and position to the main loop."),
            N_("End the hunt only when the queue runs empty with no food met."),
        ],
    ),
    "grows": Teaching(
        picture="9110/0000/0002/0000",
        introduction=N_(
            "So far the shark has stayed at size 2. Now it grows. This step goes only as far as "
            "the growth from 2 to 3."
        ),
        idea=N_(
            "A new size means new food. Wherever a test has a plain 1 or 2 in it, it now needs the "
            "shark’s size."
        ),
        plan=[
            N_("Make a counter `eaten` outside the loop, and add 1 at each meal."),
            N_("After two meals, make the size 3."),
            N_(
                "Food is now any value above 0 and below the shark’s size. Without the first half, "
                "water counts as food."
            ),
        ],
    ),
    "count-restarts": Teaching(
        picture="9113/0001/0000/1001",
        introduction=N_(
            "The shark keeps growing. To go from 3 to 4 it needs three more fish after it became "
            "3, not three in all."
        ),
        idea=N_("Let `eaten` mean the fish eaten at the present size, not all the fish so far."),
        plan=[
            N_("Right after a meal, compare `eaten` with the present size."),
            N_("If they are equal, add 1 to the size and set `eaten` back to 0."),
        ],
    ),
    "tie-top": Teaching(
        picture="0000/1900/0100/0001",
        introduction=N_(
            "When several fish are equally near, the choice changes the next trip, and so the "
            "answer."
        ),
        idea=N_(
            "BFS promises only that nearer cells come first. Among equally near cells the topmost "
            "need not come first, whatever the order of your directions. Look at all of them, and "
            "compare them yourself."
        ),
        plan=[
            N_("When you meet food, do not stop. Remember it as the best so far."),
            N_(
                "Replace it when you meet food at the same distance in a row with a smaller number."
            ),
            N_("Give back the best one once the queue is empty."),
        ],
    ),
    "tie-left": Teaching(
        picture="0000/1910/0000/0001",
        introduction=N_(
            "Two fish can share both the distance and the row. Once that is settled, there is "
            "always exactly one fish to choose."
        ),
        idea=N_(
            "Compare the distance, then the row, then the column. Each counts only when all before "
            "it are equal."
        ),
        plan=[
            N_("Find the test that compares a fish with the best so far."),
            N_("When the distance and the row are both equal, prefer the smaller column."),
        ],
    ),
    "wall-opens": Teaching(
        picture="9110/0000/0033/0031",
        introduction=N_(
            "All the rules are in. The remaining steps check that they work together. First, a "
            "fish that was a wall becomes a way through once the shark has grown."
        ),
        idea=N_(
            "“Out of reach” holds only for the present size. A program that searches afresh after "
            "each meal, with the present size, needs nothing more."
        ),
        plan=[
            N_("Check that you never drop an unreachable fish from the board or from a list."),
            N_(
                "Check that each search compares cells with the present size, and that no walls "
                "are worked out in advance."
            ),
        ],
    ),
    "big-shark": Teaching(
        picture="91111/11111/11111/11111/16666",
        introduction=N_(
            "No fish is bigger than 6, but the shark’s size has no cap. A program can pass every "
            "sample and still go wrong here."
        ),
        idea=N_(
            "It takes size 7 to eat a 6. At size 10, a 9 that is still on the board looks like "
            "food."
        ),
        plan=[
            N_("Check that the size does not stop at 6."),
            N_(
                "Check that the first 9 is cleared, and that no new 9 is left where the shark "
                "moves."
            ),
            N_("If the size is an index into an array, check that the array is long enough."),
        ],
        asks_for_meals=True,
    ),
    "big-sea": Teaching(
        picture=(
            "900000000/666666660/000000000/066666666/000000000/"
            "666666660/000000000/066666666/000000001"
        ),
        introduction=N_(
            "N goes up to 20. One BFS visits at most 400 cells, and there are fewer than 400 fish, "
            "so one search for each meal is fast enough."
        ),
        idea=N_(
            "Look for what you assumed on small boards: the length of an array, a number that was "
            "“big enough”, or how often you search."
        ),
        plan=[
            N_("Check that your tables hold 20×20 cells, and your queue 400."),
            N_(
                "Check that no distance or time has a cap. One trip can take over 200 seconds, and "
                "a hunt over 1,500."
            ),
            N_(
                "Check that a cell is marked when it joins the queue, not when it leaves. "
                "Otherwise it joins many times."
            ),
            N_("Check that you do not run a separate BFS for each fish."),
        ],
    ),
    "mixed": Teaching(
        picture="4321/0000/0090/1234",
        introduction=N_(
            "The last step tries all the rules at once, on the problem’s samples and on random "
            "boards. The code that passes it is ready to submit."
        ),
        idea=N_(
            "A failure here is a slip that shows only when several rules meet. On the failing "
            "board, find where the two sharks first part."
        ),
        plan=[
            N_("Play the failing board, and find the first meal that differs."),
            N_(
                "Compare the size, the count and the distance at that moment with your program’s "
                "values."
            ),
            N_("Before you submit, remove all prints but the answer."),
        ],
    ),
}
