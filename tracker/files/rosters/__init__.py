"""Trainers and Pokémon in a spreadsheet, a Showdown team or a Markdown sheet: reading them, and writing them."""
