"""babyshark make"""

import secrets
from typing import get_args

import click

from solver import encode
from solver.design.making import OrderSearch
from solver.design.orders import Order
from solver.formats.judge_text import write_puzzle
from solver.mistakes.catalogue import BY_ID, BY_KEY
from solver.puzzle import JUDGE_MAX_N, MIN_N, Puzzle
from solver.replay.traits import Trait
from webapp.cli.terminal import DEFAULT_URL, Refusal, public_url_option
from webapp.core.i18n import _
from webapp.editor.words import shortfall

_MISTAKES = {**BY_ID, **BY_KEY}


@click.command(help=_("Print boards that are made to order."))
@click.option(
    "--n", required=True, type=click.IntRange(MIN_N, JUDGE_MAX_N), help=_("The board’s size.")
)
@click.option("--answer", type=click.IntRange(0), metavar="SECONDS", help=_("The exact answer."))
@click.option("--longest", is_flag=True, help=_("As long a hunt as the search finds."))
@click.option(
    "--tie", type=click.IntRange(2), metavar="K", help=_("How many fish the widest tie has.")
)
@click.option("--size", type=click.IntRange(2), metavar="FINAL", help=_("The shark’s final size."))
@click.option(
    "--has", multiple=True, type=click.Choice(get_args(Trait)), help=_("A trait; may be repeated.")
)
@click.option(
    "--catches",
    multiple=True,
    type=click.Choice(list(_MISTAKES)),
    metavar="MISTAKE",
    help=_("A known mistake that must print a wrong answer; may be repeated."),
)
@click.option(
    "--count", default=1, type=click.IntRange(1, 1000), help=_("How many different boards.")
)
@click.option("--seed", type=int, help=_("The same seed gives the same boards."))
@public_url_option
def make(
    n: int,
    answer: int | None,
    longest: bool,
    tie: int | None,
    size: int | None,
    has: tuple[Trait, ...],
    catches: tuple[str, ...],
    count: int,
    seed: int | None,
    public_url: str | None,
) -> None:
    order = Order(n, answer, longest, tie, size, has, [_MISTAKES[name] for name in catches])
    seed = secrets.randbelow(10**6) if seed is None else seed
    boards: dict[Puzzle, None] = {}
    for attempt in range(3 * count + 10):
        search = OrderSearch(order, f"{seed} {attempt}").finished()
        board = search.result()
        if search.is_met:
            boards[board] = None
        elif not boards:
            raise Refusal(
                f"{shortfall(order, board)}\n{public_url or DEFAULT_URL}/p/{encode(board)}"
            )
        if len(boards) == count:
            click.echo("\n".join(map(write_puzzle, boards)), nl=False)
            return
    raise Refusal(
        _(
            "Only %(found)s different boards were found, not %(count)s.",
            found=len(boards),
            count=count,
        )
    )
