"""Lets `python -m bezique_tui` run the `bezique` command."""

from .cli import main

if __name__ == "__main__":
    main()
