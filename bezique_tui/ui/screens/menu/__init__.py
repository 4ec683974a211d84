"""The first screens: the welcome and the menu."""
