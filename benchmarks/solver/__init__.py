"""Measures the solver: `python -m benchmarks.solver`."""
