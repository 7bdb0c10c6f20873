"""Learning to write the solution: the rules, the examples, and a step for each stage."""
