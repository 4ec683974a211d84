"""Playing over the network. docs/protocol.md describes what is on the wire."""
