//! The flags of the commands that make and write mosaics.

use boardlens_app::{
    Setting,
    export::{Paper, Print, SgfForm, Style},
    mosaic::{Design, Game, Layout, MAX_PLAYERS, Method, Objective, Palette, Subject, Tone},
    options::{
        CandidateOptions, Csv, DesignOptions, ExportOptions, MosaicOptions, Pdf, SearchOptions,
        SweepOptions,
    },
};
use clap::{Arg, ArgAction};

use super::{HasFlags, choice, flag, kit::kit, repeatable, switch, under};

impl HasFlags for MosaicOptions {
    fn flags() -> Vec<Arg> {
        [rules(), design(), ExportOptions::flags(), search()].concat()
    }
}

impl HasFlags for CandidateOptions {
    fn flags() -> Vec<Arg> {
        [rules(), vec![style(Style::default())], design(), search()].concat()
    }
}

impl HasFlags for SweepOptions {
    fn flags() -> Vec<Arg> {
        let usual: Vec<_> = Self::USUAL_PLAYERS.iter().map(usize::to_string).collect();
        let cases = vec![
            game()
                .help("The games to try")
                .value_name("GAME,...")
                .value_delimiter(',')
                .action(ArgAction::Append),
            repeatable(
                Setting::Players,
                "N,...",
                format!(
                    "The player counts to try [default: {}, or {} if handicaps or several games are given]",
                    usual.join(","),
                    DesignOptions::USUAL_PLAYERS
                ),
            ),
            repeatable(
                Setting::Handicap,
                "H|none,...",
                format!(
                    "The handicaps to try with each player count [default: {}]",
                    DesignOptions::default().handicap_text()
                ),
            ),
            style(Self::default().style),
        ];
        [cases, design(), search()].concat()
    }
}

impl HasFlags for ExportOptions {
    fn flags() -> Vec<Arg> {
        let usual = Self::default();
        let flags = [
            style(usual.style),
            choice(
                Setting::Pdf,
                (Pdf::ALL, Pdf::name),
                usual.pdf,
                "What a .pdf holds: charts to build from, tiles at true size, or the artwork alone",
            ),
            choice(
                Setting::Csv,
                (Csv::ALL, Csv::name),
                usual.csv,
                "What a .csv holds: each cell's piece, or how many of each colour are needed",
            ),
            choice(
                Setting::Paper,
                (Paper::ALL, Paper::name),
                usual.paper,
                "The paper of a booklet or template",
            ),
            flag(
                Setting::Section,
                "N|COLSxROWS",
                "The cells on each page of a booklet; 8 suits children",
            ),
            flag(
                Setting::Spacing,
                "MM|MMxMM",
                format!(
                    "From one line to the next on the real board [default: {}; a Go board's with --boards]",
                    Layout::default().spacing()[0]
                ),
            ),
            flag(Setting::Width, "LENGTH", "The width of a print, margins included, such as 50cm"),
            flag(Setting::Margin, "LENGTH", "White paper around a print"),
            flag(
                Setting::Dpi,
                "N",
                format!("The resolution of a print as PNG [default: {}]", Print::DEFAULT_DPI),
            ),
            choice(
                Setting::Sgf,
                (SgfForm::ALL, SgfForm::name),
                usual.sgf,
                "A game to replay, or all stones set up at once",
            ),
            flag(Setting::Title, "TITLE", "The title of a PDF or SGF [default: the input's name]"),
        ];
        under("Pictures and plans", flags)
    }
}

fn style(default: Style) -> Arg {
    let help = "Pieces on their game's board, or the thesis's flat squares";
    choice(Setting::Style, (Style::ALL, Style::name), default, help)
}

fn rules() -> Vec<Arg> {
    vec![
        flag(
            Setting::Players,
            "N",
            format!(
                "From 1 to {MAX_PLAYERS} [default: {}, or one for each piece colour; of a kit file, the best for the picture]",
                DesignOptions::USUAL_PLAYERS
            ),
        ),
        flag(Setting::Handicap, "H|none", "By how many pieces two players may differ")
            .default_value(DesignOptions::default().handicap_text()),
        game(),
    ]
}

fn design() -> Vec<Arg> {
    [board(), under("Picture", picture()), under("Materials", materials())].concat()
}

fn game() -> Arg {
    let help = "The game whose rule the board keeps";
    choice(Setting::Game, (Game::ALL, Game::name), DesignOptions::default().game, help)
}

fn board() -> Vec<Arg> {
    vec![
        flag(
            Setting::Size,
            "N|COLSxROWS",
            format!(
                "Cells along the longer side, or COLSxROWS to crop the picture to that board [default: {}; {} with --boards]",
                Design::DEFAULT_SIZE,
                Design::DEFAULT_BOARD_SIZE
            ),
        ),
        flag(
            Setting::Boards,
            "ACROSSxDOWN",
            "Spread the picture over several boards, each a game of its own",
        ),
        flag(
            Setting::BoardMargin,
            "LENGTH",
            "From a board's outer line to its edge [default: a Go board's with --boards, else the spacing]",
        ),
    ]
}

fn picture() -> Vec<Arg> {
    let usual = DesignOptions::default();
    let adjustment = |setting, default: f64| {
        flag(setting, "N", format!("From -{0} to {0}", Design::MOST_ADJUSTMENT))
            .default_value(default.to_string())
            .allow_hyphen_values(true)
    };
    vec![
        choice(
            Setting::Objective,
            (Objective::ALL, Objective::name),
            usual.objective,
            "How the difference from the picture is measured",
        ),
        flag(
            Setting::Distance,
            "METRES",
            "How far away the viewer stands, for the eye objective [default: where neighbouring cells blend]",
        ),
        choice(
            Setting::Tone,
            (Tone::ALL, Tone::name),
            usual.tone,
            "How the picture's greys are adjusted first",
        ),
        choice(
            Setting::Subject,
            (Subject::ALL, Subject::name),
            usual.subject,
            "Under --tone fit: a photo is shaded by mixing pieces, and a graphic keeps flat colours and whole strokes",
        ),
        flag(
            Setting::Crop,
            "LEFT,TOP,WIDTH,HEIGHT",
            "Use only this part, in pixels or with % after a number. Or a word: auto frames the faces or the subject, close-up one face, wide as much as fits around them, and centre the middle [default: centre; auto with --kit]",
        ),
        adjustment(Setting::Brightness, usual.brightness),
        adjustment(Setting::Contrast, usual.contrast),
        switch(Setting::Invert, "Use the picture's negative"),
    ]
}

fn materials() -> Vec<Arg> {
    vec![
        kit(),
        flag(
            Setting::Palette,
            "PRESET",
            "A ready-made board and pieces [default: evenly spaced greys]",
        )
        .value_parser(Palette::PRESETS.to_vec())
        .ignore_case(true),
        flag(Setting::BoardColour, "COLOUR", "The board's colour, by name or as #rrggbb"),
        repeatable(
            Setting::Pieces,
            "COLOUR,...",
            "One colour for each player. If any is not a grey, the match is in colour",
        ),
        repeatable(
            Setting::Limit,
            "N|none,...",
            "How many pieces you own: one number for every colour, or one each, in the order of --pieces or else from dark to light. May be repeated",
        ),
        repeatable(Setting::BoardLimit, "N|none,...", "As --limit, but for each board alone"),
        switch(Setting::Fill, "Leave no cell bare, except where the picture is transparent"),
        repeatable(
            Setting::Pin,
            "ROW,COL,COLOUR",
            "Fix one cell, counted from 1 at the top left, to a piece's colour or to empty. May be repeated",
        ),
    ]
}

fn search() -> Vec<Arg> {
    let usual = SearchOptions::default();
    let flags = [
        flag(
            Setting::Gap,
            "PERCENT",
            "Stop once proven this close to the best; 0 asks for proof of the optimum",
        ),
        flag(
            Setting::TimeLimit,
            "SECONDS",
            "Search for this long, unless the gap is reached first",
        ),
        flag(Setting::Seed, "N", "The seed for random choices")
            .default_value(usual.goal.seed.to_string()),
        flag(Setting::Threads, "N", "Threads to use [default: one for each core]"),
        choice(
            Setting::Solver,
            (Method::ALL, Method::name),
            usual.solver,
            "Our own engine, or the thesis's model on HiGHS alone",
        ),
    ];
    under("Search", flags)
}
