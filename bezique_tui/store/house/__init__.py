"""What a house keeps: its devices, their seats and chat, the tables that wait, and where it listens."""
