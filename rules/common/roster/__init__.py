"""Who is on the table: adding, naming, editing and removing rows."""
