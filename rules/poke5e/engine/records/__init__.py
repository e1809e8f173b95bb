"""A move on its way: the records that effects read and change. Each change is labelled with its cause."""
