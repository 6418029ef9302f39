"""The solver and the opening book for Connect Four on its usual board: 7 columns, 6 rows and two players."""
