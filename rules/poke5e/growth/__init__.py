"""A row's sheet and how it grows: its fields, XP, levels, evolution and rests; and encounters sized for the party."""
