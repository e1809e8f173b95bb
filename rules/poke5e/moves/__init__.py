"""What each move does: the vocabulary of rules, the reader of the regular texts, and the declarations for the rest."""
