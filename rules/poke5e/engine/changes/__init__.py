"""What a rule can do to the table, with all that each change sets off."""
