"""Tables, pads and who is in. A house has no sockets, processes or addresses: it is handed its channels."""
