"""What the players may know.

`view.py` is its shape. `table.py`, `hand.py` and `log.py` are the allow-lists that fill it, and `screen.py`,
`as_json.py` and `recap.py` draw from those alone.
"""
