"""The kinds of database: their drivers, the threads that use them, and their migration."""
