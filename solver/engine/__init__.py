"""The hunt: sets of cells, the search, the rules, and a hunt as a record. Start at `rules`."""
