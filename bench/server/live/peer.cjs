// Tic-tac-toe on boardgame.io, with its file store, which syncs nothing. node peer.cjs FOLDER --port PORT
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

const game = {
  name: "tictactoe",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G, ctx }) {
    if (LINES.some((line) => [...line].every((cell) => G.cells[cell] === ctx.currentPlayer))) return { winner: ctx.currentPlayer };
    if (!G.cells.includes(null)) return { draw: true };
  },
};

const server = Server({ games: [game], origins: [], db: new FlatFile({ dir: process.argv[2] }) });
server.run({ port: { port: Number(process.argv[process.argv.indexOf("--port") + 1]), host: "127.0.0.1" } });
