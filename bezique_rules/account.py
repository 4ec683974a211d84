"""Forwarding name: see view_codec.py."""

from .view_codec import EncodedView

Account = EncodedView
