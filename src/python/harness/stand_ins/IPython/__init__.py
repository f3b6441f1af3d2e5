"""A stand-in for the little of IPython that a game in a notebook uses."""
