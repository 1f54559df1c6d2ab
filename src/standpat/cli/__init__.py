"""The command line: one module for each command. Each imports its heavy parts when run."""
