"""The screens, in folders by subject."""
