"""Long trials that the tests leave out, to be run before a release."""
