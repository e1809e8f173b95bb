"""A rehearsal's report: as a page, in words and as JSON."""
