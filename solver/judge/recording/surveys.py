"""What to watch in a run that is too long to keep whole, so that its meals are still seen."""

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
    runs = Counter(step.site for step in start.steps)
    variables = {variable for sea in seas for variable in sea.variables}
    variables |= _parameters_written_later(outline, runs)
    sea_names = {last_name(outline.variables[variable].name) for variable in variables}
    probes = {key for key, each in outline.comparisons.items() if each.array in sea_names}

    sites = {step.site for step in start.steps if not variables.isdisjoint(step.values)}
    for key, site in outline.sites.items():
        for write in site.cell_writes:
            if write.array in sea_names:
                sites.add(key)
                probes.update(write.probes)
    sites |= sizes.counting_sites(
        outline, {outline.comparisons[key].name for key in probes & outline.comparisons.keys()}
    )

    # A site that ran more often than this is part of the search.
    busy = seas[0].layout.n ** 2 + len(seas[0].writes)
    sites |= {key for key, site in outline.sites.items() if site.prints and runs[key] <= busy}
    for name in clocks.output_names(outline):
        writers = {
            key for key, site in outline.sites.items() if any(w.name == name for w in site.writes)
        }
        if all(runs[key] <= busy for key in writers):
            roots = {w.root for key in writers for w in outline.sites[key].writes if w.name == name}
            variables |= {
                key
                for key, each in outline.variables.items()
                if last_name(each.name) in roots | {name}
            }
            sites |= writers
    return frozenset(sites | variables | probes)


def _parameters_written_later(outline: Outline, runs: Counter[int]) -> set[int]:
    """The arrays that functions not yet called are given and write to. One may be the sea."""
    called = {outline.sites[site].function for site in runs}
    return {
        variable
        for site in outline.sites.values()
        if site.function not in called
        for variable in site.scope
        if outline.variables[variable].is_parameter
        and any(write.array == outline.variables[variable].name for write in site.cell_writes)
    }
