"""Runs a solution in Pyodide as `python solution.py < input` would, and traces it on request."""
