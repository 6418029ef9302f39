// Pairs of people play drawn games of nine moves. Each has a stream, and moves when it shows that it is their turn.
// node play.cjs service|peer URL PAIRS SECONDS
const http = require("node:http");

const [kind, url, pairs, seconds] = process.argv.slice(2);
const CELLS = [4, 0, 8, 2, 1, 7, 3, 5, 6];
const agent = new http.Agent({ keepAlive: true });

function post(path, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  return new Promise((resolve) => {
    const read = (response) => {
      let text = "";
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () => {
        if (response.statusCode >= 300) throw new Error(`${path}: ${text}`);
        resolve(JSON.parse(text));
      });
    };
    http.request(url + path, { method: "POST", headers, agent }, read).end(JSON.stringify(body));
  });
}

function sitAtService(id, seat, token) {
  return new Promise((resolve) => {
    const read = (response) => {
      let text = "";
      response.on("data", (chunk) => {
        const events = (text + chunk).split("\n\n");
        text = events.pop();
        for (const [, data] of events.join("\n").matchAll(/^data: (.*)/gm)) {
          const { status, moves } = JSON.parse(data);
          if (status === "finished") resolve(response.destroy());
          else if (moves.length % 2 === seat) post(`/v1/games/${id}/moves`, { cell: CELLS[moves.length] }, token);
        }
      });
    };
    http.get(`${url}/v1/games/${id}/events`, { headers: { Authorization: `Bearer ${token}` }, agent: false }, read);
  });
}

// It can lose a move that is made while the other player connects, so the game waits for both.
function sitAtPeer(id, playerID, credentials, seated) {
  const socket = require("socket.io-client")(`${url}/tictactoe`, { transports: ["websocket"], forceNew: true });
  return new Promise((resolve) => {
    let answered = -1;
    const see = ({ ctx, _stateID }) => {
      if (ctx.gameover) resolve(socket.close());
      else if (ctx.currentPlayer === playerID && answered < _stateID) {
        const payload = { type: "mark", args: [CELLS[(answered = _stateID)]], playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, _stateID, id, playerID);
      }
    };
    socket.on("sync", (_, { state }) => seated.push(() => see(state)) === 2 && seated.forEach((begin) => begin()));
    socket.on("update", (_, state) => see(state));
    socket.emit("sync", id, playerID, credentials, 2);
  });
}

const PLAY = {
  async service() {
    const { id, token, players } = await post("/v1/games", { players: [{}, { kind: "guest" }] });
    const guest = await post(`/v1/games/${id}/join`, { invite: players[1].invite });
    await Promise.all([token, guest.token].map((each, seat) => sitAtService(id, seat, each)));
  },
  async peer() {
    const { matchID } = await post("/games/tictactoe/create", { numPlayers: 2 });
    const [seats, seated] = [[], []];
    for (const playerID of "01") seats.push(await post(`/games/tictactoe/${matchID}/join`, { playerID, playerName: playerID }));
    await Promise.all(seats.map((seat) => sitAtPeer(matchID, seat.playerID, seat.playerCredentials, seated)));
  },
};

const started = performance.now();
let games = 0;
async function keepPlaying() {
  for (; performance.now() - started < seconds * 1000; games += 1) await PLAY[kind]();
}
Promise.all(Array.from({ length: pairs }, keepPlaying)).then(() => {
  console.log(JSON.stringify({ games, seconds: (performance.now() - started) / 1000 }));
  process.exit();
});
