"""`tictactoe mcp`: games for a language model, over the Model Context Protocol."""
