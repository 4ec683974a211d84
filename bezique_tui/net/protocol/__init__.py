"""The messages, and the host's and the guest's state machines. No sockets, database or clock: see transport/."""
