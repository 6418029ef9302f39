// The API's answers, as far as the page reads them, and the page's own shared shapes. Only the type check reads this.

interface Player {
  mark: string;
  name: string | null;
  kind: "human" | "guest" | "bot";
  difficulty: string | null;
  strategy: string[] | null;
  level: number | null;
  level_name: string | null;
  joined: boolean;
  yours: boolean;
  left: boolean;
  invite: string | null;
  session_id: string | null;
  time_left_ms: number | null;
  rating: { value: number; provisional: boolean; change: number | null } | null;
}

interface Move {
  mark: string;
  cell: number;
}

interface Clock {
  seconds: number;
  increment: number;
}

interface Proposal {
  id: string;
  action: "undo" | "redo" | "rematch";
  by: string;
  waiting_for: string[];
  /** How many moves an undo or a redo would leave. */
  to: number | null;
}

interface Rules {
  rows: number;
  columns: number;
  win_length: number;
  variant: string;
}

/** As much of a game as it takes to draw its empty board. */
interface Setup extends Rules {
  setup_moves?: number;
  players: { mark: string; name?: string | null }[];
}

/** What a game and its entry in a list have in common. */
interface GameFacts extends Setup {
  id: string;
  version: number;
  message: string;
  status: "waiting" | "playing" | "finished";
  /** The mark of the next move. */
  turn: string | null;
  /** The mark of whoever must act, which in an opening may be another. */
  to_act: string | null;
  opening: string | null;
  opening_stage: string | null;
  opening_moves: number;
  swapped: boolean;
  winner: string | null;
  winning_cells: number[];
  end_reason: string | null;
  end_detail: string | null;
  forfeited_by: string | null;
  absent: string[];
  players: Player[];
  created_by_you: boolean;
  needs_you: boolean;
  is_match: boolean;
  has_organiser: boolean;
  tournament_id: string | null;
  rated: boolean;
  pool: string | null;
  think_ms: number;
  allow_undo: boolean;
  allow_hints: boolean;
  can_undo: boolean;
  can_redo: boolean;
  can_reset: boolean;
  can_abort: boolean;
  can_offer_draw: boolean;
  can_rematch: boolean;
  can_leave: boolean;
  can_delete: boolean;
  can_rule: boolean;
  clock_running: boolean;
  clock: Clock | null;
  move_seconds: number | null;
  join_seconds: number | null;
  deadline: string | null;
  tag: string | null;
  proposal: Proposal | null;
  draw_offer: { by: string; accepted: string[] } | null;
  rematch_id: string | null;
  played_on: string | null;
  event: string | null;
  setup_moves: number;
  /** Only in a list. */
  move_count?: number;
  created_at: string;
  updated_at: string;
}

interface Game extends GameFacts {
  moves: Move[];
  board: (string | null)[][];
  legal_cells: number[];
  sends_to: (number | null)[] | null;
  small_boards: { winner: string | null; closed: boolean }[] | null;
  vanishes_next: number | null;
  forbidden_cells: number[];
  forbidden_reasons: string[];
}

interface ReviewedMove extends Move {
  ply: number;
  best: number;
  verdict: string | null;
  judgement: string | null;
  certain: boolean;
  refutation: number[] | null;
  puzzle_id?: string | null;
  explanation: string | null;
  score_before: number;
  score_after: number;
}

interface Review {
  moves: ReviewedMove[];
  turning_point: number | null;
  plain_mistake: number | null;
  certain: boolean;
  summary: string;
}

interface CellAnalysis {
  cell: number;
  outcome: "win" | "draw" | "loss" | null;
  plies: number | null;
  score: number | null;
}

interface Analysis extends Pick<CellAnalysis, "outcome" | "plies"> {
  turn: string | null;
  board: (string | null)[][];
  best: number | null;
  line: number[];
  cells: CellAnalysis[];
}

interface Puzzle extends Rules {
  id: string;
  moves: number[];
  turn: string;
  wins_in: number;
}

interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

interface Rating {
  rating: number;
  deviation: number;
  games: number;
  provisional: boolean;
}

interface Me {
  id: string;
  name: string | null;
  user: string | null;
  record: { people: Tally; bots: Tally };
  challenges: string;
  ratings: (Rules & Rating & { pool: string | null })[];
  clubs: { id: string; name: string; pool: string; your_name: string | null }[];
}

interface Standings {
  standings: (Tally & { session_id: string; name: string | null; played: number; points: number })[];
  unfinished: number;
}

interface TournamentOverview {
  id: string;
  version: number;
  name: string;
  system: string;
  status: string;
  round: number;
  rounds: number;
  games_per_pairing: number;
  auto_advance: boolean;
  starts_at: string | null;
  game: Rules & { clock: Clock | null; move_seconds: number | null; join_seconds: number | null; rated: boolean; opening: string | null };
  invite: string | null;
  entrant_count: number;
  created_by_you: boolean;
  created_at: string;
}

interface Tournament extends TournamentOverview {
  openings: number[][];
  pairings: Pairing[];
  standings: Entrant[];
}

interface Pairing {
  round: number;
  first: string;
  /** Null for a bye. */
  second: string | null;
  games: { id: string; scores: number[] | null; void: boolean }[];
}

interface Entrant extends Tally {
  rank: number;
  session_id: string;
  name: string | null;
  played: number;
  points: number;
  buchholz: number;
  sonneborn_berger: number;
  withdrawn: boolean;
  paused: boolean;
  struck: boolean;
  level: number | null;
}

/** The board on show: the game as it stands, with moves that are still on their way, or after fewer moves. */
interface Position {
  moves: Move[];
  move: Move | undefined;
  ply: number;
  cells: (string | null)[];
  status: string;
  turn: string | null;
  winner: string | null;
  winningCells: number[];
  live: boolean;
  /** Whether it is exactly what the server has stored. */
  settled: boolean;
  /** The rest is for a game that needs the referee. `legal` is missing until the server has ruled. */
  legal?: number[];
  start?: { board: (string | null)[]; turn: string };
  fading?: number | null;
  smallBoards?: Game["small_boards"];
  /** By cell, the small board of the reply, or null for any; and the same for a move that is only foreseen. */
  sendsTo?: Map<number, number | null>;
  sentTo?: number | null;
}

/** In a game, whoever must act may be another than `turn`, during a `stage` of the opening. */
interface GamePosition extends Position {
  toAct: string | null;
  stage: string | null;
}

/** What a hint, a review or a request says of a cell. */
interface Note {
  kind: string;
  words: string;
  label?: string;
  strength?: number;
  best?: boolean;
}

/** A game that the reader is told of while they are elsewhere. */
interface Call {
  /** Changes whenever there is something new to tell. */
  key: string;
  id: string;
  what: string;
  who: string;
  /** Of a tournament's game. Such a call stays on screen until it is answered. */
  deadline?: string | null;
  /** Of a call that is about a tournament, whose `id` it then has. */
  address?: string;
}

/** What the address asks for, and how the reader got there. */
interface Route {
  query: URLSearchParams;
  secrets: URLSearchParams;
  /** False on the page's first load, when the focus is left where the browser puts it. */
  moved: boolean;
  /** The game has just been created here. */
  fresh?: boolean;
  /** A choice on the screen has reloaded it, and is to have the focus again. */
  keepsFocus?: boolean;
  /** The reader has pressed a button that says that they want to play this game, so they need not say so again. */
  join?: boolean;
}

/** A template's `data-part` elements, by name. */
type Parts = Record<string, any>;
