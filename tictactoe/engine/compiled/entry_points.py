"""The compiled functions that Python calls. They are named and not imported, since their modules import Numba."""

from tictactoe.engine.compiled.toolchain.machine_code import MachineCode

CODE = MachineCode()

set_up = CODE.function("tictactoe.engine.compiled.board.lines:set_up")
seek_fours = CODE.function("tictactoe.engine.compiled.search.fours:seek_fours")
blockade_cells = CODE.function("tictactoe.engine.compiled.search.blockade:blockade_cells")
prove_cells = CODE.function("tictactoe.engine.compiled.search.prover:prove_cells")
deepen = CODE.function("tictactoe.engine.compiled.search.root:deepen")
plant = CODE.function("tictactoe.engine.compiled.search.best_first:plant")
grow = CODE.function("tictactoe.engine.compiled.search.best_first:grow")
play_out_cells = CODE.function("tictactoe.engine.compiled.search.playouts:play_out_cells")
next_on_line = CODE.function("tictactoe.engine.compiled.search.proof_line:next_on_line")
trace_line = CODE.function("tictactoe.engine.compiled.search.root:trace_line")
advance_ultimate = CODE.function("tictactoe.engine.compiled.ultimate.board:advance")
deepen_ultimate = CODE.function("tictactoe.engine.compiled.ultimate.search:deepen")
note_ultimate_features = CODE.function("tictactoe.engine.compiled.ultimate.network:note_features")
