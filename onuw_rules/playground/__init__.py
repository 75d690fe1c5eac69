"""What the playground's worker runs under Pyodide. The page itself is in `docs/playground/`."""
