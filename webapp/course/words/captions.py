"""The sentence above each code hint, by the name of its change in webapp/course/programs/."""

from webapp.core.i18n import N_

CAPTIONS = {
    "find-shark": N_("After the input is read, find the shark."),
    "find-fish": N_("Find the fish, and print the distance."),
    "check-found": N_("Add the distance only if a fish was found."),
    "prepare": N_(
        "Set up the shark’s size and the four directions. A step in direction d changes the row by "
        "`DR[d]` and the column by `DC[d]`."
    ),
    "start-search": N_("Begin the BFS function. At first only the shark’s cell is in the queue."),
    "take-cell": N_("Take cells from the front of the queue. At the goal, give back its distance."),
    "add-neighbours": N_(
        "Give each open neighbour its distance, and put it at the back of the queue. The test for "
        "the board’s edge must come first."
    ),
    "use-search": N_("Use the BFS in place of the difference of rows and columns."),
    "pass-equal": N_("Change `<` to `<=`."),
    "check-reached": N_("Add the trip only if the fish was reached."),
    "choose-nearest": N_(
        "Replace the loop that found the fish with a function that chooses the nearest one."
    ),
    "repeat": N_("Choose, move and eat, again and again."),
    "clear-start": N_("Turn the shark’s starting cell into water."),
    "stop-at-food": N_("Stop the BFS at the first food that it meets."),
    "search-once": N_("Delete `nearest`, which is no longer needed, and call the BFS directly."),
    "count-meals": N_("Count the meals, and grow at the second."),
    "eat-smaller": N_("Treat every fish smaller than the shark as food."),
    "grow-again": N_("Make it work at every size, and count from 0 after growing."),
    "compare-rows": N_("Search to the end, and keep the topmost of the nearest fish."),
    "compare-columns": N_("When the rows are equal too, compare the columns."),
}
