"""What a trainer's page has of 5e: the sheet, its buttons, and the form for each."""
