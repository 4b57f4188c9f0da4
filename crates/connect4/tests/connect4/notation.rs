use boardlens_connect4::{Cell, Colour, Column, Grid, Notation, Position};

const GRID: &str = "......./......./......./......./...Y.../..YRR..";

fn position(text: &str) -> Position {
    let notation: Notation = text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"));
    notation.game(None).unwrap().position()
}

#[test]
fn a_move_list_may_be_typed_in_many_ways() {
    for text in [
        "4 4 5 3",
        "4,4,5,3",
        "4, 4; 5, 3",
        "ddec",
        "D D E C",
        "[4, 4, 5, 3]",
        "4-4-5-3",
        "\u{feff}# 1/2\r\n44\r\n\r\n53 # end\r\n",
        GRID,
    ] {
        assert_eq!(position(text), "4453".parse().unwrap(), "{text:?}");
    }
}

#[test]
fn so_may_a_grid() {
    let rows: Vec<String> = GRID.split('/').map(str::to_owned).collect();
    let matrix = |between: &str| -> Vec<String> {
        let cell = |letter| ".RY".find(letter).unwrap().to_string();
        rows.iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(between)).collect()
    };
    for text in [
        GRID.to_lowercase(),
        rows.join("\r\n") + "\r\n\r\n",
        format!("# today\r{}", rows.join("\r")),
        format!("|{}|", rows.join("|\n|")),
        matrix("\t").join("\n"),
        matrix("").join("/"),
        format!("board = array([[{}]], dtype=int8)", matrix(", ").join("],\n [")),
        format!("[\n [\n{}\n ]\n]", matrix(",\n").join("\n ],\n [\n")),
        GRID.parse::<Grid>().unwrap().diagram(
            Some(Column::ALL[2]),
            &Cell::all().skip(37).take(3).collect::<Vec<_>>(),
            |_, disc| disc.into(),
        ),
        matrix(".0e+00 ").join(".0\n"),
        matrix(";").join("\n"),
        format!("[{}]", matrix(" ").join("; ")),
        format!("[[{}]]", matrix(", ").join("], [")),
    ] {
        assert_eq!(position(&text), position(GRID), "{text:?}");
    }
}

#[test]
fn so_may_a_board_as_agents_hold_it() {
    let cells = |[empty, red, yellow]: [&'static str; 3]| -> Vec<&str> {
        let word = |letter| {
            if letter == '.' {
                empty
            } else if letter == 'R' {
                red
            } else {
                yellow
            }
        };
        GRID.chars().filter(|&letter| letter != '/').map(word).collect()
    };
    for words in
        [["0", "1", "2"], ["0", "1", "-1"], ["0.", "1.", "-1."], [".", "x", "o"], ["-", "X", "O"]]
    {
        let cells = cells(words);
        let rows: Vec<String> = cells.chunks(7).map(|row| row.join(" ")).collect();
        for text in [
            format!("[{}]", cells.join(", ")),
            cells.join(","),
            rows.join("\n"),
            format!("[{}]", rows.join("\n")),
        ] {
            assert_eq!(
                text.parse::<Notation>().map(|board| board.grid().copied()),
                Ok(GRID.parse().ok()),
                "{text:?}"
            );
        }
    }
    let with =
        |first: &str, words| format!("{first},{}", cells(words)[1..].join(",")).parse::<Notation>();
    assert!(with("2", ["0", "1", "-1"]).is_err() && with("R", [".", "x", "o"]).is_err());
    assert!(with("0,0", ["0", "1", "2"]).unwrap_err().to_string().contains("this has 43"));
}

#[test]
fn discs_keep_their_order_when_turns_were_not_kept() {
    let saved = "# Turns were not kept, so this is the last board. The discs were: R4 R5 Y4\n\
                 ......./......./......./......./...Y.../...RR..\n";
    for text in ["R4 R5 Y4", saved] {
        let turns = text.parse::<Notation>().unwrap().turns(None).unwrap();
        let told: Vec<_> = turns
            .iter()
            .map(|(game, column)| format!("{}{column}", game.to_move().letter()))
            .collect();
        assert_eq!(told, ["R4", "R5", "Y4"]);
    }
    assert_eq!(saved.replace("R5", "R6").parse::<Notation>().unwrap().turns(None), None);
}

#[test]
fn what_is_ambiguous_is_named() {
    for (text, cause) in [
        ("d1 d2", "mixes letters and digits"),
        ("4453 -2", "or a score"),
        ("4 4 -2", "move 3 is '-'"),
        ("44 1", "or a score"),
        ("4453,2", "or a score"),
        ("4453\n3322", "several games"),
        ("1 4 4\n2 5 3", "their numbers"),
        ("1) 4 4", "move 2 is ')'"),
        ("# first: yelow\n44", "not a disc colour"),
        ("3304", "move 3 is '0'"),
        ("1. 4 2. 4", "move 2 is '.'"),
        ("11111118", "move 8 is '8'"),
        ("......./......./......./......./......./..0RR..", "holds '0'"),
        ("0000000/0000000/0000000/0000000/0000000/0003100", "holds '3'"),
        (&GRID.replace('/', "")[1..], "this has 41"),
        (&GRID[1..], "row 1 of the grid has 6 cells"),
    ] {
        let error = text.parse::<Notation>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn comments_name_the_players_unless_overruled() {
    let to_move = |board: &str, first| {
        let text = format!("# first: yellow\r\n\"# Second: K\",,\r\n{board}");
        text.parse::<Notation>().unwrap().game(first).unwrap().to_move()
    };
    assert_eq!(to_move("44", None), Colour::Yellow);
    assert_eq!(to_move("4", None), Colour::Black);
    assert_eq!(to_move("4", Some(Colour::Black)), Colour::Yellow);
    assert_eq!(to_move(&format!("{}...Y...", "......./".repeat(5)), None), Colour::Black);
    assert_eq!(to_move(GRID, None), Colour::Yellow);
    assert_eq!(to_move(GRID, Some(Colour::Red)), Colour::Red);
}
