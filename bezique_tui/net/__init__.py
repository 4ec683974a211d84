"""Playing over the network. docs/development/protocol.md describes what is on the wire."""
