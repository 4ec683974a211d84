"""The house in a browser's worker, under Pyodide. The other end of each part is in `web/site/`."""
