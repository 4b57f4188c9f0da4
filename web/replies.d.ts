// Generated from crates/app by `BOARDLENS_WRITE_TYPES=1 ./run test --lib page_types`.

export type About = {
/**
 * Its version.
 */
version: string,
/**
 * The ready-made boards and pieces.
 */
palettes: Array<Preset>,
/**
 * The colours that a Connect Four disc may have.
 */
discs: Array<DiscColour>,
/**
 * Each colour of a mosaic that has a name.
 */
colours: Record<string, string>,
/**
 * The games of a mosaic.
 */
games: Array<GameChoice>,
/**
 * The measures of likeness.
 */
objectives: Array<ObjectiveChoice>,
/**
 * The ways to adjust a picture's greys.
 */
tones: Array<Named>,
/**
 * The value of each setting that has one when it is left out.
 */
defaults: Record<string, string>,
/**
 * How many of a camera's frames are looked at.
 */
frames_per_second: number,
/**
 * The files that a mosaic can be saved as.
 */
downloads: Array<Download>,
/**
 * The computer's strengths, from the weakest.
 */
levels: Array<string>,
/**
 * How much may be asked for.
 */
limits: Limits, };

export type Preset = {
/**
 * Its value as a setting.
 */
name: string,
/**
 * Each shade's colour, from the darkest.
 */
palette: Array<string>,
/**
 * The shade of the bare board.
 */
empty: number, };

export type DiscColour = {
/**
 * What stands for it in a grid.
 */
letter: string,
/**
 * What it is called.
 */
name: string,
/**
 * How it looks.
 */
colour: string,
/**
 * Whether a mark on it is better white than black.
 */
dark: boolean, };

export type GameChoice = {
/**
 * Its value as a setting.
 */
name: string,
/**
 * Whether its pieces stand on squares, and not where lines cross.
 */
chess: boolean,
/**
 * The outline of a piece, as an SVG path in the unit square.
 */
piece: string,
/**
 * Whether its pieces are beads on a pegboard, which nearly fill their cells.
 */
beads: boolean, };

export type ObjectiveChoice = {
/**
 * Its value as a setting.
 */
name: string,
/**
 * Whether it has a lower bound.
 */
provable: boolean, };

export type Named = {
/**
 * Its value as a setting.
 */
name: string, };

export type Download = {
/**
 * Its extension.
 */
format: string,
/**
 * For a PDF, the value of the setting `pdf`.
 */
pdf?: string, };

export type Limits = {
/**
 * The size of a photo's file.
 */
photo_bytes: number,
/**
 * The longer side of a working copy, in pixels.
 */
working_side: number,
/**
 * The cells of a mosaic.
 */
cells: number,
/**
 * The players of a mosaic.
 */
players: number,
/**
 * Brightness and contrast, either way.
 */
adjustment: number,
/**
 * The pixels of a print as PNG.
 */
print_pixels: number, };

export type Failure = {
/**
 * The cause and the remedy, in plain words.
 */
error: string,
/**
 * The names of the options that it speaks of.
 */
settings: Array<string>,
/**
 * The same message in parts.
 */
phrases: Array<Phrase>, };

export type JobEvent = { "event": "queued", job: string, } | { "event": "started", cols: number, rows: number, region: [number, number, number, number], game: string, palette: Array<string>, empty: number, layout: Arrangement, } | { "event": "progress", cells: string, error: number, bound: number | null, gap: number | null, } | { "event": "alive" } | { "event": "done", setback: string | null, placed_nothing_in_time: boolean, notes: Array<string>, remarks: Array<Remark>,
/**
 * The saved form.
 */
mosaic: any,
/**
 * The cells that hold pieces, counted row by row from 0.
 */
order: Array<number>,
/**
 * What each shade is called.
 */
names: Array<string>,
/**
 * Whether its colours are the thesis's greys.
 */
has_thesis_greys: boolean,
/**
 * The value of the option `distance` that gives its blur, if it has one.
 */
distance: number | null, } | { "event": "candidate" } & Sketch | { "event": "finished" } | { "event": "error" } & Failure;

export type Opened = {
/**
 * The saved form.
 */
mosaic: any,
/**
 * The cells that hold pieces, counted row by row from 0.
 */
order: Array<number>,
/**
 * What each shade is called.
 */
names: Array<string>,
/**
 * Whether its colours are the thesis's greys.
 */
has_thesis_greys: boolean,
/**
 * The value of the option `distance` that gives its blur, if it has one.
 */
distance: number | null, };

export type Offer = {
/**
 * The files that an [`ExportRequest`] with the same options can make.
 */
downloads: Array<Download>, };

export type Phrase = {
/**
 * In plain words.
 */
text: string,
/**
 * The option that it stands for, if it does.
 */
setting: string | null,
/**
 * The value that is meant, if one is.
 */
value: string | null, };

export type Remark = {
/**
 * What it says. A phrase with a value is a remedy.
 */
phrases: Array<Phrase>,
/**
 * The names of the options that it speaks of.
 */
settings: Array<string>,
/**
 * Whether the mosaic is probably not what was wanted.
 */
is_warning: boolean, };

export type Arrangement = {
/**
 * How many there are.
 */
boards: [number, number],
/**
 * From one line to the next.
 */
spacing: [number, number],
/**
 * From a board's outer line to its edge.
 */
margin: number, };

export type Sketch = {
/**
 * A few words on what sets it apart.
 */
title: string,
/**
 * The options that it adds to those of the request; null for a switch.
 */
changes: Record<string, string | null>,
/**
 * Its columns, over all boards.
 */
cols: number,
/**
 * Its rows.
 */
rows: number,
/**
 * Its game.
 */
game: string,
/**
 * Each shade's colour.
 */
palette: Array<string>,
/**
 * The shade of the bare board.
 */
empty: number,
/**
 * Its boards.
 */
layout: Arrangement,
/**
 * One hexadecimal digit for each cell's shade.
 */
cells: string, };

export type Inventory = {
/**
 * A row for each colour.
 */
pieces: Array<KitRow>, };

export type KitRow = {
/**
 * It may be blank.
 */
name: string,
/**
 * It may be blank.
 */
code: string,
/**
 * As `#rrggbb`.
 */
colour: string,
/**
 * How many are owned; none for plenty.
 */
count: number | null, };

export type BuildPlan = {
/**
 * What the booklet calls the columns of each board.
 */
columns: Array<string>,
/**
 * The Go grid of each board, row by row, if a camera can read them.
 */
boards: Array<string> | null,
/**
 * Why it cannot.
 */
unreadable: string | null, };

export type Glance = {
/**
 * What the picture shows.
 */
seen: SeenBoard | null,
/**
 * Why it shows no board of the plan.
 */
refusal: Trouble | null, };

export type SeenBoard = {
/**
 * Which one, from 1.
 */
board: number,
/**
 * How many quarter turns clockwise take the plan's board to the picture's.
 */
turns: number,
/**
 * Whether the stones fit another board or another way round as well.
 */
is_ambiguous: boolean,
/**
 * Its points in the plan's order: `.`, `K` or `W`, or else `?` if doubtful, `#` if hidden, or `-` if
 * outside the picture.
 */
points: string,
/**
 * Where each of those is, as shares of the picture's sides.
 */
places: Array<[number, number]>,
/**
 * The pixels of the corner points.
 */
corners: [[number, number], [number, number], [number, number], [number, number]], };

export type Created = {
/**
 * The name by which later requests know the game.
 */
game: string,
/**
 * Rises with each change of the board.
 */
version: number,
/**
 * The board's columns and rows.
 */
size: [number, number],
/**
 * The board, once it has been seen.
 */
grid: string | null,
/**
 * The discs, in the order that they landed.
 */
discs: Array<Disc>,
/**
 * How many of the first discs are in a guessed order.
 */
guessed: number,
/**
 * The numbers, from 1, of the later discs whose place in the order is a guess.
 */
unseen: Array<number>,
/**
 * For each column that is not full, the cell where a disc would land, counted row by row from
 * 0 at the top left.
 */
landings: Array<number | null>,
/**
 * The human's colour and the computer's.
 */
colours: [string, string],
/**
 * Whose turn it is, unless the game is over.
 */
to_move: string | null,
/**
 * Whether it is the computer's.
 */
computer_to_move: boolean,
/**
 * Whether the board is being cleared, so that nobody is to move.
 */
clearing: boolean,
/**
 * Whether a human has a move to take back.
 */
can_undo: boolean,
/**
 * The computer's move, once it has given one.
 */
suggestion: number | null,
/**
 * Who has won.
 */
winner: string | null,
/**
 * How the game ended, in words.
 */
result: string | null,
/**
 * Each winning disc's column, and its row from the bottom.
 */
winning_discs: Array<[number, number]>,
/**
 * Whether the last picture showed this board clearly, with no disc on its way.
 */
settled: boolean,
/**
 * What the request that this answers brought about.
 */
events: Array<GameEvent>,
/**
 * Why that request's picture cannot be read.
 */
refusal: Trouble | null, };

export type Sighted = {
/**
 * The centre of each hole, in the order of the grid, as shares of the picture's sides.
 */
holes: Array<[number, number]> | null,
/**
 * The same in pixels, with the columns' mouths.
 */
pixels: Placement | null,
/**
 * Rises with each change of the board.
 */
version: number,
/**
 * The board's columns and rows.
 */
size: [number, number],
/**
 * The board, once it has been seen.
 */
grid: string | null,
/**
 * The discs, in the order that they landed.
 */
discs: Array<Disc>,
/**
 * How many of the first discs are in a guessed order.
 */
guessed: number,
/**
 * The numbers, from 1, of the later discs whose place in the order is a guess.
 */
unseen: Array<number>,
/**
 * For each column that is not full, the cell where a disc would land, counted row by row from
 * 0 at the top left.
 */
landings: Array<number | null>,
/**
 * The human's colour and the computer's.
 */
colours: [string, string],
/**
 * Whose turn it is, unless the game is over.
 */
to_move: string | null,
/**
 * Whether it is the computer's.
 */
computer_to_move: boolean,
/**
 * Whether the board is being cleared, so that nobody is to move.
 */
clearing: boolean,
/**
 * Whether a human has a move to take back.
 */
can_undo: boolean,
/**
 * The computer's move, once it has given one.
 */
suggestion: number | null,
/**
 * Who has won.
 */
winner: string | null,
/**
 * How the game ended, in words.
 */
result: string | null,
/**
 * Each winning disc's column, and its row from the bottom.
 */
winning_discs: Array<[number, number]>,
/**
 * Whether the last picture showed this board clearly, with no disc on its way.
 */
settled: boolean,
/**
 * What the request that this answers brought about.
 */
events: Array<GameEvent>,
/**
 * Why that request's picture cannot be read.
 */
refusal: Trouble | null, };

export type Advised = {
/**
 * What the engine thought.
 */
advice: Answer | null,
/**
 * What to play. The computer's move stands, whatever a second request is told.
 */
instruction: Instruction | null,
/**
 * Rises with each change of the board.
 */
version: number,
/**
 * The board's columns and rows.
 */
size: [number, number],
/**
 * The board, once it has been seen.
 */
grid: string | null,
/**
 * The discs, in the order that they landed.
 */
discs: Array<Disc>,
/**
 * How many of the first discs are in a guessed order.
 */
guessed: number,
/**
 * The numbers, from 1, of the later discs whose place in the order is a guess.
 */
unseen: Array<number>,
/**
 * For each column that is not full, the cell where a disc would land, counted row by row from
 * 0 at the top left.
 */
landings: Array<number | null>,
/**
 * The human's colour and the computer's.
 */
colours: [string, string],
/**
 * Whose turn it is, unless the game is over.
 */
to_move: string | null,
/**
 * Whether it is the computer's.
 */
computer_to_move: boolean,
/**
 * Whether the board is being cleared, so that nobody is to move.
 */
clearing: boolean,
/**
 * Whether a human has a move to take back.
 */
can_undo: boolean,
/**
 * The computer's move, once it has given one.
 */
suggestion: number | null,
/**
 * Who has won.
 */
winner: string | null,
/**
 * How the game ended, in words.
 */
result: string | null,
/**
 * Each winning disc's column, and its row from the bottom.
 */
winning_discs: Array<[number, number]>,
/**
 * Whether the last picture showed this board clearly, with no disc on its way.
 */
settled: boolean,
/**
 * What the request that this answers brought about.
 */
events: Array<GameEvent>,
/**
 * Why that request's picture cannot be read.
 */
refusal: Trouble | null, };

export type Instruction = {
/**
 * From 1.
 */
column: number,
/**
 * The same in words.
 */
text: string, };

export type Hints = {
/**
 * The version of the board that they are for.
 */
version: number,
/**
 * What each column leads to; none where it is full.
 */
columns: Array<Hint | null>, };

export type Answer = {
/**
 * The board, if one was read.
 */
grid: string | null,
/**
 * The letter of the colour to move.
 */
to_move: string | null,
/**
 * The column to play, from 1; none once the game is over.
 */
column: number | null,
/**
 * The exact score for the side to move, if it is proven.
 */
score: number | null,
/**
 * Whether there is a score.
 */
proven: boolean,
/**
 * How the game stands, in words.
 */
outlook: string | null,
/**
 * A simple reason for the move, as a word for programs, if it has one.
 */
reason: string | null,
/**
 * The same as a sentence.
 */
reason_text: string | null,
/**
 * Best play from here, as far as it is proven.
 */
line: Array<number>,
/**
 * Why the line does not start with `column`, if it does not.
 */
line_note: string | null,
/**
 * Each column's exact score, if those were asked for.
 */
columns?: [number | null, number | null, number | null, number | null, number | null, number | null, number | null],
/**
 * With `columns`: those that have no score because they are full, from 1.
 */
full_columns?: Array<number>,
/**
 * With `columns`: those that can be played but were not solved in time, from 1.
 */
unsolved_columns?: Array<number>,
/**
 * The letter of the colour that has won.
 */
winner: string | null,
/**
 * Why there is no move, if the board is no position.
 */
refusal: string | null, };

export type Hint = {
/**
 * The exact score for the side that plays it.
 */
score: number | null,
/**
 * How many more discs the winner drops, unless it is a draw.
 */
moves: number | null,
/**
 * The same in words.
 */
outlook: string | null, };

export type Placement = {
/**
 * The centre of each hole, in six rows of seven, the top row first.
 */
holes: Array<Array<[number, number]>>,
/**
 * Where a disc enters each column. That may be outside the picture.
 */
mouths: Array<[number, number]>, };

export type PlayerSummary = {
/**
 * The letter of the player's colour.
 */
colour: string,
/**
 * How many of that player's moves were reviewed.
 */
moves: number,
/**
 * How many of them were best.
 */
best: number,
/**
 * How many that were in turn threw away a win or a draw.
 */
mistakes: number,
/**
 * The same and what there is to learn, for a person.
 */
text: string, };

export type Review = {
/**
 * The moves that were seen, in order.
 */
moves: Array<ReviewedMove>,
/**
 * How many of the first moves are left out, because their order is a guess.
 */
guessed: number,
/**
 * How each player did.
 */
summary: Array<PlayerSummary>, };

export type ReviewedMove = {
/**
 * Its place in the game, from 1.
 */
number: number,
/**
 * The letter of the colour that played it.
 */
colour: string,
/**
 * Its column, from 1.
 */
column: number,
/**
 * What it did to the result, as a word for programs.
 */
verdict: string,
/**
 * Whether it threw away a win or a draw.
 */
mistake: boolean,
/**
 * The verdict, for a person.
 */
text: string,
/**
 * The score that it gave its player.
 */
score: number | null,
/**
 * The best score that its player could have had.
 */
best_score: number | null,
/**
 * A column with that score, if this one falls short of it.
 */
better: number | null,
/**
 * Whether it landed out of sight with others, so that its place in the game is a guess.
 */
unseen: boolean,
/**
 * Whether the other side made the move before it, or this side was making up a missed turn.
 */
in_turn: boolean,
/**
 * A fault that a beginner can see, as a word for programs.
 */
slip: string | null,
/**
 * The columns that show it: those passed over, or those that the other side can now use.
 */
slip_columns: Array<number>,
/**
 * The same as a sentence.
 */
lesson: string | null,
/**
 * Whether it is the last move that changed who wins with best play.
 */
turning_point: boolean,
/**
 * When it was seen in a video. In JSON it is in seconds.
 */
time: number | null, };

export type State = {
/**
 * Rises with each change of the board.
 */
version: number,
/**
 * The board's columns and rows.
 */
size: [number, number],
/**
 * The board, once it has been seen.
 */
grid: string | null,
/**
 * The discs, in the order that they landed.
 */
discs: Array<Disc>,
/**
 * How many of the first discs are in a guessed order.
 */
guessed: number,
/**
 * The numbers, from 1, of the later discs whose place in the order is a guess.
 */
unseen: Array<number>,
/**
 * For each column that is not full, the cell where a disc would land, counted row by row from
 * 0 at the top left.
 */
landings: Array<number | null>,
/**
 * The human's colour and the computer's.
 */
colours: [string, string],
/**
 * Whose turn it is, unless the game is over.
 */
to_move: string | null,
/**
 * Whether it is the computer's.
 */
computer_to_move: boolean,
/**
 * Whether the board is being cleared, so that nobody is to move.
 */
clearing: boolean,
/**
 * Whether a human has a move to take back.
 */
can_undo: boolean,
/**
 * The computer's move, once it has given one.
 */
suggestion: number | null,
/**
 * Who has won.
 */
winner: string | null,
/**
 * How the game ended, in words.
 */
result: string | null,
/**
 * Each winning disc's column, and its row from the bottom.
 */
winning_discs: Array<[number, number]>,
/**
 * Whether the last picture showed this board clearly, with no disc on its way.
 */
settled: boolean,
/**
 * What the request that this answers brought about.
 */
events: Array<GameEvent>,
/**
 * Why that request's picture cannot be read.
 */
refusal: Trouble | null, };

export type Disc = {
/**
 * Its colour's letter or name; by default, that of the side to move.
 */
colour: string | null,
/**
 * From 1.
 */
column: number, };

export type Trouble = {
/**
 * A word for programs.
 */
code: string,
/**
 * The cause and the remedy.
 */
text: string, };

export type GameEvent = {
/**
 * Its place in a stream of events, from 1.
 */
number?: number,
/**
 * The seconds since that stream's first frame.
 */
time?: number,
/**
 * A sentence to show or speak.
 */
text: string,
/**
 * Where the text is too long to say aloud, its gist.
 */
brief?: string, } & ({ "event": "board", grid: string, } | { "event": "move", colour: string, column: number, in_turn: boolean, } | { "event": "suggest", colour: string, column: number, grid: string, score: number | null, proven: boolean, reason: string | null, } | { "event": "several-discs", count: number, } | { "event": "out-of-turn", colour: string, } | { "event": "other-column", suggested: number, played: number, } | { "event": "take-back", colour: string, column: number, } | { "event": "new-game" } | { "event": "rearranged", grid: string, } | { "event": "corrected", grid: string, } | { "event": "game-over", winner: string | null, discs: Array<[number, number]>, } | { "event": "unreadable", code: string, } | { "event": "readable" } | { "event": "saved", file: string, } | { "event": "end", grid: string | null, moves: string | null, guessed: number, unseen: Array<number>, first: string | null, } | { "event": "note" } | { "event": "located",
/**
 * The centre of each hole, in six rows of seven, the top row first.
 */
holes: Array<Array<[number, number]>>,
/**
 * Where a disc enters each column. That may be outside the picture.
 */
mouths: Array<[number, number]>, } | { "event": "settled" } | { "event": "unsettled" } | { "event": "jammed", column: number, } | { "event": "freed", column: number, } | { "event": "withdrawn", colour: string, column: number, } | { "event": "landed", column: number, } | { "event": "missed", column: number, } | { "event": "rejected" } | { "event": "hint", colour: string, column: number, reason: string | null, });
