"""Picks candidate tweets from a large dump with word lists, after Kunc and Saravia (2020), section 4.1."""
