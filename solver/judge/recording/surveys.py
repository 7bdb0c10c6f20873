"""A survey: what to watch in a run too long to keep whole, so that its meals are still seen.

A site is a statement at which the copy reports, and a probe an index or an operand that it reports.
Sites, probes and variables share one numbering.
"""

from collections import Counter
from collections.abc import Sequence

from solver.judge.recording import clocks, sizes
from solver.judge.recording.outline import Outline
from solver.judge.recording.seas import SeaArray, last_name
from solver.judge.recording.tape import Tape


def watched_ids(start: Tape, outline: Outline, seas: Sequence[SeaArray]) -> frozenset[int]:
    """The sites, variables and probes that concern the sea, the time and the size.

    `start` is the beginning of the run, in which `seas` were found.
    """
    if not seas:
        return frozenset()
    times_run = Counter(step.site for step in start.steps)
    variables = {variable for sea in seas for variable in sea.variables}
    variables |= _parameters_written_later(outline, times_run)
    sea_names = {last_name(outline.variables[variable].name) for variable in variables}
    probes = {key for key, each in outline.comparisons.items() if each.array in sea_names}

    sites = {step.site for step in start.steps if not variables.isdisjoint(step.values)}
    for key, site in outline.sites.items():
        for write in site.cell_writes:
            if write.array in sea_names:
                sites.add(key)
                probes.update(write.probes)
    # What a cell is compared with is probably the shark's size.
    size_names = {outline.comparisons[key].name for key in probes & outline.comparisons.keys()}
    sites |= sizes.counting_sites(outline, size_names)

    # Outside the search, a site runs about once for each cell that is read or written.
    most_outside_search = seas[0].layout.n ** 2 + len(seas[0].writes)
    calm = {key for key in outline.sites if times_run[key] <= most_outside_search}
    return frozenset(sites | variables | probes | _ids_of_the_time(outline, calm))


def _ids_of_the_time(outline: Outline, calm: set[int]) -> set[int]:
    """The `calm` sites that print, and each printed variable that only calm sites write."""
    ids = {key for key in calm if outline.sites[key].prints}
    for name in clocks.output_names(outline):
        writes = [
            (key, write)
            for key, site in outline.sites.items()
            for write in site.writes
            if write.name == name
        ]
        writers = {key for key, _ in writes}
        if writers <= calm:
            names = {name, *(write.root for _, write in writes)}
            ids |= writers
            ids |= {key for key, each in outline.variables.items() if last_name(each.name) in names}
    return ids


def _parameters_written_later(outline: Outline, times_run: Counter[int]) -> set[int]:
    """The arrays that functions not yet called are given and write to. One may be the sea."""
    called = {outline.sites[site].function for site in times_run}
    return {
        variable
        for site in outline.sites.values()
        if site.function not in called
        for variable in site.scope
        if outline.variables[variable].is_parameter
        and any(write.array == outline.variables[variable].name for write in site.cell_writes)
    }
