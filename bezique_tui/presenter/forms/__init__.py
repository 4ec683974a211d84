"""The presenters of the forms for a new match and a new pad."""
