"""Sockets, clocks, mDNS and the database, as a thin asyncio shell round the state machines in protocol/."""
