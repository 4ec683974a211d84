"""What a terminal does for any other house: backups, and importing, exporting, deleting and renaming."""
