"""What is worked out from one seat's view: its real choices, its refusals and the cards it has not seen."""
