"""Reading the files that poke5e.app publishes, in their older shape and their current one."""
