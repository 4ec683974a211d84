"""The guided deals."""
