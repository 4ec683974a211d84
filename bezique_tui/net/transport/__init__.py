"""Sockets, clocks and mDNS: listening, dialling and finding, and the guest's seat that does the dialling."""
