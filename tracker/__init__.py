"""The program: the language, running a line, the views, files in and out, the shell and the screen."""
