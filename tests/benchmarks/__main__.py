"""Every benchmark, as the tables of docs/performance.md.

python -m tests.benchmarks [PEER.py]
"""

import sys

from tests.benchmarks import editing, growth, hunts, memory, pages, pastes

hunts.main(*sys.argv[1:])
for benchmark in (editing, pages, growth, pastes, memory):
    benchmark.main()
