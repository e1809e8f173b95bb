"""What every game shares: the roster, HP, statuses, the turn order, catching, the party, encounters and clocks."""
