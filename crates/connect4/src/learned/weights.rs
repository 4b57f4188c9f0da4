//! Written by `examples/fit.rs`.

/// Each feature's points. The first half of a row applies when the player who began is to
/// move. Within a half: early in the game, the mover's and the other side's; then late.
#[rustfmt::skip]
pub const WEIGHTS: [[[i32; 4]; 2]; 23] = [
    [[ -26,  -26,   18,   18], [  16,   16,   15,   15]], // constant
    [[  28,   -8,   -7,    6], [   8,   -3,    5,   -7]], // two of three, as in the paper
    [[  15,  -21,   -2,   14], [  21,  -15,   -2,  -15]], // lines
    [[   8,  -31,   45,  -34], [  33,  -23,   21,   20]], // lines with two discs or more
    [[  47,   27,   28,  -25], [  24,  -29,   12,   36]], // lines that lack only odd rows
    [[ -12,   10,   -1,    8], [   3,  -18,   -7,   27]], // lines that lack only even rows
    [[  55,  -16,  -47,   35], [ -19,  -47,   -7,  -45]], // such odd lines with two discs or more
    [[  14,  -29,  -60,    5], [  47,   -6,  -16,   -9]], // such even lines with two discs or more
    [[1022, -175,  902,  -99], [ 995, -254,  917, -117]], // has a playable threat
    [[  50, -313,   78, -277], [  30, -418,   42, -347]], // has two playable threats
    [[ 174,  -80,  183, -140], [  29, -106,  101, -136]], // has threats on top of each other
    [[   2, -228,  -18, -475], [ 197,  -87,  346,   17]], // lowest threats in odd rows
    [[ -89, -210,   13, -141], [  76,   42,  155,  -46]], // lowest threats in even rows
    [[-183,   28,  -53,   45], [-119,   93,  -33,    6]], // higher threats in odd rows
    [[ -81,   75,  -33,   -3], [ -83,   48,   31,   27]], // higher threats in even rows
    [[  -2,   93,  316,  450], [-119,  -11, -347, -406]], // has a lowest threat in an odd row
    [[ 180,   95,   49,   26], [   4,  -70,  -34,  -98]], // has a lowest threat in an even row
    [[  48,   -1,   38,  -24], [  47,  -11,   13,  -13]], // discs in column 4
    [[  21,   33,   -2,    0], [  -2,   -9,  -13,   36]], // discs in columns 3 and 5
    [[  32,    2,   -9,  -18], [  16,  -33,    0,   22]], // discs in columns 2 and 6
    [[ -25,  -87,   -5,   -9], [  56,    3,    3,  -13]], // discs in row 2
    [[   5,  -31,   17,    6], [  36,   25,   -8,  -17]], // discs in row 3
    [[  -4,  -44,  -16,  -13], [ -41,   -9,   10,    4]], // discs in row 4
];
