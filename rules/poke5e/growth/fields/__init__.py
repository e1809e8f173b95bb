"""The fields of the 5e sheet, each with its rules: scores, HP, points, moves, ability, item and nature."""
