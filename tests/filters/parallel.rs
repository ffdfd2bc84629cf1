//! The manual's recipes for GNU parallel find places to cut a file, and change no result.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::documents::{SHARED_PAGE, display, shell};
use crate::harness::{Folder, TOWER, read, run, seeded};

/// The page's command for the file called `name`.
fn recipe(name: &str) -> String {
    let operand = format!("-a {name} ");
    let display = display(SHARED_PAGE, &operand);
    match name {
        "towers" => display,
        _ => display.lines().find(|line| line.contains(&operand)).unwrap().into(),
    }
}

/// What the recipe prints when `stand_in` takes the place of parallel.
fn cook(folder: &Folder, name: &str, stand_in: &str) -> String {
    shell(folder, &format!("parallel() {{ {stand_in}; }}\n{}", recipe(name)))
}

/// A dry run writes `program` once for each part. Any other line is a complaint of parallel's.
fn count_parts(folder: &Folder, name: &str, program: &str) -> usize {
    let printed = cook(folder, name, r#"command parallel -j3 --dry-run "$@""#);
    assert!(printed.lines().all(|line| line == program), "{printed}");
    printed.lines().count()
}

#[test]
#[ignore = "needs GNU parallel"]
fn a_file_is_cut_up_and_no_result_changes() {
    let towers = read("tests/cases/towers.txt");
    let one_line = TOWER.run(&["--echo"], &towers).success();
    let piles = ("piles", "splay-count");
    let rows = ("rows", "domino-fall --final");
    let tower_tip = ("towers", "tower-tip");
    for ((name, program), text) in [
        (piles, "# Piles\r\n#331;355#;up\r\n\r\n> 03#0 -> x\r\n".into()),
        (rows, "# Rows\r\n |\\\r\n\r\n/|\\ -> x\r\n".into()),
        (tower_tip, towers.replace('\n', "\r\n")),
        (tower_tip, towers.replace("-> B\n", "\n\n\n")),
        (tower_tip, towers.replace("\n\n", "\n")),
        (tower_tip, towers.replace("Wind: ", "").replace('\n', "\r\n")),
        (tower_tip, one_line),
        // This is longer than a block, and Perl repeats one group at most 65,535 times.
        (tower_tip, format!("1.5\n{}", "#\n".repeat(70_000))),
        // Most lines that start like a wind are mistyped rows, and a cut there would add a result.
        (tower_tip, format!("\n1\n{}#\n", "0~~ #\n1#;\nwindy\n| -> 1\n".repeat(500))),
        // A cut at the 3 would get two towers answered that may have lost a row.
        (tower_tip, format!("Wind: 0\n#\n3\n{}", "#\n".repeat(2500))),
        // Blank lines below the word wind are inside a record.
        (tower_tip, format!("Wind: 0\n\n0~~\n{}", "#\n".repeat(2500))),
    ] {
        let folder = Folder::new();
        folder.write(name, text.repeat(1_000_000 / text.len()));
        let whole = shell(&folder, &format!("{program} {name} 2>/dev/null"));
        let in_parts = cook(&folder, name, r#"command parallel -j3 "$@" 2>/dev/null"#);
        assert!(!whole.is_empty() && in_parts == whole, "{text}");
        assert!(count_parts(&folder, name, program) > 1, "{text}");
    }
}

/// Towers with each spelling of a wind, and with none.
const TOWERS: [&str; 17] = [
    "Wind: 1.5\n##\n#\n",
    "  WIND=-3 -> L\n\n##\n#\n",
    "wind2\n#\n",
    "1.5\n##\n#\n",
    "1.5 -> R\n  ##\n~~o#\n~~|#\n",
    "+3\no~~\n|~~ #\n",
    "  -,5 \n# #\n###\n",
    "2.\n#\n",
    "1E-3->B\n#\n",
    "wind 1;#\n",
    "1,7;##;#\n",
    "+3;# -> R\n",
    "2.;#\n",
    " .5 ;#\n",
    "1e-3;#\n",
    "##\n#\n",
    "   #\n~~o#\n~~|#\n",
];

/// Two towers need one of these between them if they have no wind.
const SEPARATORS: [&str; 7] =
    ["\n", " \t\n", "# a note -> B\n", "# t1\n", "Next one:\n", "\n## a title\n\n", "# башня\n\n"];
const SEPARATORS_ABOVE_A_WIND: [&str; 3] = ["", "# башня\n", "Башня:\n"];

/// `save` turns a tower, with what stands above it, into what the file holds.
fn assert_every_form_is_cut(save: fn(String) -> String) {
    let folder = Folder::new();
    for tower in TOWERS {
        let has_wind = tower.contains(|it: char| it.is_ascii_digit());
        let more: &[&str] = if has_wind { &SEPARATORS_ABOVE_A_WIND } else { &[] };
        for separator in SEPARATORS.iter().chain(more) {
            let form = save(format!("{separator}{tower}"));
            let text = form.repeat(20);
            assert_eq!(TOWER.run(&["--limits"], &text).success().lines().count(), 20, "{form:?}");
            folder.write("towers", text);
            assert!(count_parts(&folder, "towers", TOWER.name) > 1, "{form:?}");
        }
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn every_form_is_cut_with_lf() {
    assert_every_form_is_cut(|text| text);
}

#[test]
#[ignore = "needs GNU parallel"]
fn every_form_is_cut_with_crlf_and_byte_order_marks() {
    assert_every_form_is_cut(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
}

#[test]
#[ignore = "needs GNU parallel"]
fn every_form_is_cut_with_cr_and_no_break_spaces() {
    assert_every_form_is_cut(|text| text.replace('\n', "\r").replace(' ', "\u{a0}"));
}

/// Lines that the pattern looks for, and lines that are nearly those.
#[rustfmt::skip]
const LINES: &[&str] = &[
    "Wind: 0", "wind 1 -> #", " Wind: 2", "Wind:", "windy",
    "0", " 3", "+3 -> B", "1 -> a;#", "1e", "1ee -> x:", "1 -> so:",
    "0;#", "e;#", "1#;",
    "# a note", "# t1", "# o", "# x", "# oo", "# #oo", "# o -> 1", "# oo~~", "#\tbase",
    "## base", " # base", "# 3", "# на", "# ██",
    "Next:", "x:", "# x:", "##ab:", "/ -> so:", "x~:", "so: no", "Тест:",
    "\u{a0}", "\u{feff}", " \u{feff}", "» ", "\u{c}", "\u{85}",
    "o~~", "|~~", "0~~", "oo", "#x",
];

fn awkward_text() -> impl Strategy<Value = String> {
    let line = prop_oneof![select(LINES), select(&["#", "#", "##", "", "1"][..])];
    let end = select(&["\n", "\n", "\r\n", "\r"][..]);
    vec((line, end).prop_map(|(line, end)| format!("{line}{end}")), 3000).prop_map(|it| it.concat())
}

/// parallel reads a block that may end anywhere, and cuts after the last match in it. This takes
/// parallel's arguments, and writes where it would cut `towers` for each such end.
const FIND_CUTS: &str = r#"perl -e '
    1 until shift eq "--recend";
    $pattern = shift;
    $text = `cat towers`;
    for $start (0 .. length $text) {
        print $start + length $1, "\n" if substr($text, $start, 60) =~ /^(.*(?:$pattern))/s;
    }' -- "$@""#;

proptest! {
    #![proptest_config(seeded(20))]

    /// The real parallel would try one place in 128 KiB.
    #[test]
    #[ignore = "needs perl"]
    fn no_place_to_cut_changes_a_result(text in awkward_text().no_shrink()) {
        let folder = Folder::new();
        folder.write("towers", &text);
        let found = cook(&folder, "towers", FIND_CUTS);
        let cuts = found.lines().map(|cut| cut.parse().unwrap()).chain([0, text.len()]);
        let cuts = Vec::from_iter(BTreeSet::from_iter(cuts));
        assert!(cuts.len() > 300, "{}", cuts.len());

        let mut parts = Vec::new();
        for part in cuts.windows(2) {
            let name = format!("from-{}", part[0]);
            folder.write(&name, &text[part[0]..part[1]]);
            parts.push(name);
        }
        for mode in ["--echo", "-ew1"] {
            let in_parts = run(TOWER.command(&[mode]).args(&parts).current_dir(&folder.0), "");
            assert_eq!(in_parts.stdout, TOWER.run(&[mode], &text).stdout);
        }
    }
}
