use boardlens_app::{
    Error, Format, Kit, Settings,
    mosaic::{Game, Mosaic, Palette, Problem},
    options::{DesignOptions, MosaicOptions, SweepOptions},
    picture::Picture,
};
use serde_json::{Value, json};

const PLAIN: &str =
    "name,code,colour,count\nCoal,01,#111111,1000\nSnow,02,#eeeeee,40\nSea,,teal,\n";
const BEADS: &str = include_str!("../../../../examples/beads.csv");

fn settings(json: Value) -> Settings {
    serde_json::from_value(json).unwrap()
}

fn portrait() -> Picture {
    Picture::decode(include_bytes!("../../../../examples/portrait.png")).unwrap().shrunk(200)
}

/// Upright stripes of these colours, on a square.
fn stripes(colours: &[[u8; 3]]) -> Picture {
    let row: Vec<u8> = colours.iter().flat_map(|colour| colour.repeat(8)).collect();
    let side = 8 * colours.len();
    let header = format!("P6 {side} {side} 255\n").into_bytes();
    Picture::decode(&[header, row.repeat(side)].concat()).unwrap()
}

fn problem(picture: &Picture, options: Value) -> Result<Problem, Error> {
    settings(options).resolve::<DesignOptions>()?.problem(picture, None)
}

fn solved(picture: &Picture, options: Value) -> Mosaic {
    let options: MosaicOptions = settings(options).with("threads", 1).resolve().unwrap();
    options.search.solver().solve(&options.design.problem(picture, None).unwrap()).unwrap()
}

fn names(problem: &Problem) -> Vec<String> {
    problem.palette().player_shades().map(|shade| problem.palette().name(shade)).collect()
}

fn size(problem: &Problem) -> [usize; 2] {
    [problem.target().cols(), problem.target().rows()]
}

fn kit(text: &str) -> Kit {
    Kit::from_csv(text.as_bytes()).unwrap()
}

fn refusal(text: &str) -> String {
    Kit::from_csv(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_go_set_is_a_real_one_for_each_board() {
    let one = problem(&portrait(), json!({"kit": "go-set"})).unwrap();
    assert_eq!((one.rules().game(), one.rules().handicap()), (Game::Go, None));
    assert_eq!((size(&one), one.layout().spacing()), ([19, 19], [22.0, 23.7]));
    assert_eq!(one.palette(), &Palette::preset("slate-and-shell").unwrap());
    assert_eq!(one.limits(), [Some(181), Some(180)]);
    let six = problem(&portrait(), json!({"kit": "GO-SET", "boards": "3x2"})).unwrap();
    assert_eq!((size(&six), six.limits()), ([57, 38], vec![Some(1086), Some(1080)]));
}

#[test]
fn any_other_setting_overrides_its_part() {
    let options = json!({
        "kit": "go-set", "game": "gomoku", "size": 13, "handicap": 2, "limit": "30,none",
        "palette": "walnut",
    });
    let go = problem(&portrait(), options).unwrap();
    assert_eq!((go.rules().game(), go.rules().handicap()), (Game::Gomoku, Some(2)));
    assert_eq!((size(&go), go.limits()), ([13, 13], vec![Some(30), None]));
    assert_eq!(go.palette(), &Palette::preset("walnut").unwrap());

    let picked =
        problem(&portrait(), json!({"kit-text": PLAIN, "pieces": "02,coal,gold"})).unwrap();
    assert_eq!(names(&picked), ["Coal (01)", "#ffd700", "Snow (02)"]);
    assert_eq!(picked.limits(), [Some(1000), None, Some(40)]);
    let too_many = problem(&portrait(), json!({"kit-text": PLAIN, "players": 4})).unwrap_err();
    assert!(too_many.to_string().contains("more colours than the kit's 3"));
}

#[test]
fn a_setting_never_names_a_file() {
    let error = settings(json!({"kit": "Cargo.toml"})).resolve::<DesignOptions>().unwrap_err();
    assert!(error.to_string().contains("choose go-set"), "{error}");
}

#[test]
fn a_file_is_read_however_a_spreadsheet_saves_it() {
    let variants = [
        PLAIN.replace(',', ";").replace("1000", "1.000"),
        PLAIN.replace(',', "\t").replace("1000", "1\u{a0}000"),
        PLAIN.replace("1000", "\"1,000\"").replace("40", "40.00"),
        PLAIN.replace("name,code,colour,count", " Name ,CODE,Color,Count (pcs)"),
        PLAIN.replace('\n', "\r\n,,,\r\n\r\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace("01,", "'01,").replace("#eeeeee", "EEEEEE"),
        format!("\u{feff}Our beads; by colour,,,\n\n{PLAIN}Total,,,1040\n"),
        format!("Our beads by name, colour, count\n{PLAIN}"),
        format!("Our beads, name, colour, count\n{PLAIN}"),
        format!("Our beads, name, colour\n{}", PLAIN.replace(',', ";")),
        PLAIN.replace("name,code,colour,count", "Colour,Code,Hex,In stock"),
        format!("{}Coal,01,#111,400\n", PLAIN.replace("1000", "600")),
        "count,shelf,colour,code,name\n1000,2,#111111,01,Coal\n40,,#eeeeee,02,Snow\n,,teal,,Sea"
            .into(),
    ];
    for text in variants {
        assert_eq!(kit(&text), kit(PLAIN), "{text}");
    }
    let marked = format!("\u{feff}{PLAIN}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Kit::from_csv(&utf16).unwrap(), kit(PLAIN));
    assert_eq!(kit("name,colour\nSea,teal"), kit("name,code,colour,count\nSea,,#008080,"));
    assert_eq!(
        kit("name,code,colour,count\nMatt,1,white,5\nGloss,2,#ffffff,6"),
        kit("name,code,colour,count\nMatt / Gloss,1 / 2,white,11")
    );
}

#[test]
fn a_doubtful_file_is_refused_with_its_line_and_a_remedy() {
    let cases = [
        ("Tar,3,black,1.000", "on line 6, the count \"1.000\" may mean 1 or 1000; write it"),
        ("Tar,3,black,1,000", "on line 6, the count \"1\" is followed by \"000\"; if that"),
        ("Tar,3,black,2.5", "on line 6, the count \"2.5\" is not a number of pieces; give"),
        ("Tar,3,black,-4", "on line 6, the count \"-4\" is not a number of pieces; give"),
        ("Tar,3,black,none", "on line 6, the count \"none\" is not a number of pieces; give"),
        ("Navy,3,123,4", "on line 6, the colour \"123\" may have lost its first zeros; write"),
        ("Tar,3,blak,4", "on line 6, \"blak\" is not a colour; give"),
        ("Tar,3,,4", "on line 6, there is no colour; give"),
        ("Tar,3,black,4,shiny", "on line 6, \"shiny\" is past the last column; give"),
    ];
    for (row, message) in cases {
        let refusal = refusal(&format!("{PLAIN}\n{row}\n"));
        assert!(refusal.contains(message), "{refusal}");
    }
    assert!(refusal("Coal,01,#111111,1000").contains("it has no header"));
    assert!(refusal(&format!("\"Our beads\n{PLAIN}")).contains("never closed"));
    assert!(refusal(&PLAIN.replace("count", "Anzahl")).contains("\"anzahl\" holds numbers"));
    assert!(refusal("name,colour,count\nTar,black,0").contains("it has no pieces"));
    assert!(refusal("name,colour,color,colour\n").contains("two columns"));
    let latin = Kit::from_csv(b"name,colour\nGr\xfcn,green").unwrap_err();
    assert!(latin.to_string().contains("save the sheet as CSV UTF-8"));
    let rows = "Tar,black\n".repeat(Kit::MOST_COLOURS + 1);
    assert!(refusal(&format!("name,colour\n{rows}")).contains("more than 5000 colours"));
}

#[test]
fn css_names_are_known_and_our_own_keep_their_values() {
    let colour = |text| Palette::parse_colour(text).ok().map(Palette::code);
    assert_eq!(colour("RebeccaPurple").as_deref(), Some("#663399"));
    assert_eq!(colour("light slate gray").as_deref(), Some("#778899"));
    assert_eq!(colour("#f80").as_deref(), Some("#ff8800"));
    assert_eq!(colour("red").as_deref(), Some("#d02c28"));
    assert_eq!(colour("transparent"), None);
}

#[test]
fn a_flat_picture_gets_exactly_its_colours_out_of_hundreds() {
    let levels = [0, 32, 64, 96, 128, 160, 192, 224];
    let colour = |index: usize| [index / 64, index / 8 % 8, index % 8].map(|digit| levels[digit]);
    let rows = (0..512).map(|index| format!("{index},{}\n", Palette::code(colour(index))));
    let text = format!("code,colour\n{}", rows.collect::<String>());
    // Among them are neighbours, and the grey of the board.
    let mut drawn = [0, 73, 292, 293, 448, 456, 504, 511].map(colour);
    let problem = problem(&stripes(&drawn), json!({"kit-text": text, "size": 8})).unwrap();
    let mut chosen: Vec<_> = problem.palette().pieces().collect();
    chosen.sort_unstable();
    drawn.sort_unstable();
    assert_eq!(chosen, drawn);
    assert_eq!(problem.palette().board(), [127; 3]);
}

#[test]
fn a_colour_that_would_run_out_gives_way_to_a_plentiful_one() {
    let picture = stripes(&[[200, 30, 30], [250; 3]]);
    let chosen = |count: usize| {
        let text =
            format!("name,colour,count\nExact,#c81e1e,{count}\nNear,#b82828,\nSnow,#fafafa,");
        names(&problem(&picture, json!({"kit-text": text, "players": 2, "size": 10})).unwrap())
    };
    assert_eq!(chosen(50), ["Exact", "Snow"]);
    assert_eq!(chosen(5), ["Near", "Snow"]);
}

#[test]
fn a_pinned_colour_is_chosen_however_little_it_suits() {
    let options = json!({"kit-text": BEADS, "players": 3, "size": 12});
    assert!(!names(&problem(&portrait(), options).unwrap()).contains(&"Apple (54)".into()));
    let options = json!({"kit-text": BEADS, "players": 3, "size": 12, "pin": "1,2,apple"});
    let mosaic = solved(&portrait(), options);
    assert_eq!(mosaic.problem().palette().name(mosaic.board().shades()[1]), "Apple (54)");
}

#[test]
fn a_photo_is_filled_at_a_size_that_the_counts_can_build() {
    let longer_side = |limit: &str| {
        let mosaic = solved(&portrait(), json!({"kit-text": BEADS, "limit": limit}));
        assert_eq!(mosaic.stones().iter().sum::<usize>(), mosaic.board().shades().len());
        mosaic.board().cols().max(mosaic.board().rows())
    };
    assert_eq!(longer_side("none"), 48);
    assert!((12..48).contains(&longer_side("60")));
    let sparse = solved(&portrait(), json!({"kit-text": BEADS, "limit": 10, "size": 20}));
    assert!((1..=120).contains(&sparse.stones().iter().sum::<usize>()));
}

#[test]
fn a_sweep_of_a_kit_tries_its_best_colours() {
    let players = |options: Value| -> Vec<usize> {
        let sweep: SweepOptions = settings(options).resolve().unwrap();
        let problems = sweep.problems(&stripes(&[[17; 3], [238; 3]]), None).unwrap();
        problems.iter().map(|problem| problem.rules().players()).collect()
    };
    assert_eq!(players(json!({"kit-text": PLAIN, "size": 4})), [2]);
    assert_eq!(players(json!({"kit-text": PLAIN, "size": 4, "players": "1,3"})), [1, 3]);
}

#[test]
fn names_and_codes_are_saved_and_stay_text_in_a_spreadsheet() {
    let text = "name,code,colour,count\n=1+1,007,#111111,9\n\"Snow, \"\"wet\"\"\",1E5,#eeeeee,";
    let mosaic = solved(&stripes(&[[17; 3], [238; 3]]), json!({"kit-text": text, "size": 2}));
    let saved = Mosaic::from_json(&mosaic.to_json()).unwrap();
    let csv = |kind: &str| {
        let options: MosaicOptions = Settings::new().with("csv", kind).resolve().unwrap();
        String::from_utf8(options.exports.encode(&saved, Format::Csv, None).unwrap()).unwrap()
    };
    let needs = [
        "name,code,colour,needed,owned",
        "'=1+1,'007,#111111,2,9",
        "\"Snow, \"\"wet\"\"\",'1E5,#eeeeee,2,",
    ];
    assert_eq!(csv("needs").lines().collect::<Vec<_>>(), needs);
    assert_eq!(kit(&csv("needs")), kit(text));
    assert_eq!(csv("chart").lines().nth(1), Some("2,'=1+1 (007),\"Snow, \"\"wet\"\" (1E5)\""));
}

#[test]
fn a_logo_keeps_its_hue_when_that_colour_is_scarce() {
    let text = "name,colour,count\nRed,#d02c28,150\nOrange,#f08820,2000\nBrown,#8e6844,2000\n";
    let is_ink = |pixel: u32| [pixel % 100, pixel / 100].iter().all(|at| (11..88).contains(at));
    let pixels = (0..10_000).flat_map(|pixel| if is_ink(pixel) { [208, 44, 40] } else { [255; 3] });
    let logo = Picture::from_rgb8(100, 100, pixels.collect()).unwrap();
    let mosaic = solved(&logo, json!({"kit-text": text, "size": 16}));
    let mut used = names(mosaic.problem()).into_iter().zip(mosaic.stones());
    assert!(used.all(|(name, count)| count == if name == "Red" { 144 } else { 0 }));
}

#[test]
fn pixel_art_that_is_trimmed_stays_in_the_middle() {
    let dot = |pixel: u32| [pixel % 100 / 10, pixel / 1000];
    let is_ink = |[x, y]: [u32; 2]| x.min(y) > 0 && x.max(y) < 9 && (x + y) % 7 != 0;
    let pixels = (0..10_000).flat_map(|pixel| [if is_ink(dot(pixel)) { 0 } else { 255 }; 3]);
    let sprite = Picture::from_rgb8(100, 100, pixels.collect()).unwrap();
    let mosaic = solved(&sprite, json!({"kit": "go-set", "size": 12}));
    let black = mosaic.board().points().filter(|&(_, shade)| shade == 0);
    let columns: Vec<usize> = black.map(|(point, _)| point.col).collect();
    assert_eq!([columns.iter().min(), columns.iter().max()], [Some(&2), Some(&9)]);
}

#[test]
fn a_kit_files_boards_have_square_cells_and_no_gaps_between_them() {
    let options = json!({"kit-text": BEADS, "boards": "2x1", "size": 8, "spacing": 5});
    let problem = problem(&portrait(), options).unwrap();
    let layout = problem.layout();
    assert_eq!((layout.spacing(), layout.margin()), ([5.0; 2], 2.5));
}
