"""The terminals' messages, their sealing, and the guest's state machine. No sockets, database or clock."""
