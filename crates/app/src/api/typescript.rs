//! Keeps the page's types equal to the replies here.

use ts_rs::{Config, TS};

use crate::{api, coach, session};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/replies.d.ts");
const REGENERATE: &str = "BOARDLENS_WRITE_TYPES=1 ./run test --lib page_types";

fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    macro_rules! declared {
        ($($reply:ty),+ $(,)?) => { [$(<$reply>::decl(&config)),+] };
    }
    let types = declared![
        api::About,
        api::Preset,
        api::DiscColour,
        api::GameChoice,
        api::ObjectiveChoice,
        api::Named,
        api::Download,
        api::Limits,
        api::Failure,
        api::JobEvent,
        api::Opened,
        api::Offer,
        api::Phrase,
        api::Remark,
        api::Arrangement,
        api::Sketch,
        api::Inventory,
        api::KitRow,
        api::BuildPlan,
        api::Glance,
        api::SeenBoard,
        api::Created,
        api::Sighted,
        api::Advised,
        api::Instruction,
        api::Hints,
        coach::Answer,
        coach::Hint,
        coach::Placement,
        coach::PlayerSummary,
        coach::Review,
        coach::ReviewedMove,
        session::State,
        session::Disc,
        session::Trouble,
        session::Event,
    ];
    let exported: String = types.iter().map(|one| format!("\nexport {one}\n")).collect();
    let trimmed: String = exported.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    format!("// Generated from crates/app by `{REGENERATE}`.\n{trimmed}")
}

#[test]
fn page_types_are_those_of_the_replies() {
    if std::env::var_os("BOARDLENS_WRITE_TYPES").is_some() {
        std::fs::write(FILE, declarations()).unwrap();
    }
    let committed = std::fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(committed == declarations(), "web/replies.d.ts is out of date; run `{REGENERATE}`");
}
