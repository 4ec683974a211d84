"""Everything that is saved, in one SQLite file that several running copies share."""
