"""Every benchmark, as the tables of docs/performance.md.

python -m tests.benchmarks [PEER.py]
"""

import sys

from tests.benchmarks import (
    crowd,
    editing,
    growth,
    hosted,
    hunts,
    judging,
    library,
    memory,
    orders,
    pages,
    pastes,
    searches,
    sources,
)

hunts.main(*sys.argv[1:])
for benchmark in (
    *(editing, crowd, judging, hosted, sources, orders, searches),
    *(pages, library, growth, pastes, memory),
):
    benchmark.main()
