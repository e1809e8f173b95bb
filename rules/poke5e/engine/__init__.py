"""The 5e engine. move.py has the order of a move, and on.py every moment at which an effect can act."""
