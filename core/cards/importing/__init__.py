"""Reading the community's list of printed cards."""
