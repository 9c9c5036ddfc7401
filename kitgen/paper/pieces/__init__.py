"""The things that can be printed, a file for each family. Drawing is imported late, as start-up time counts."""
