//! Files may be cut and shared out among cores as the manual says, and no result changes.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::documents::{SHARED_PAGE, display, quote, shell};
use crate::harness::{ALL, AWKWARD_NAME, Filter, Folder, TOWER, run, seeded};

#[test]
#[ignore = "needs GNU parallel"]
fn the_recipe_answers_every_file_or_fails() {
    let recipe = display(SHARED_PAGE, "parallel ");
    for setting in ["", "export PARALLEL=true", "export PERL_UNICODE=S"] {
        let folder = Folder::new();
        let paste = || shell(&folder, &format!("{setting}\n{{ {recipe} }} || echo failed"));
        fs::create_dir(folder.0.join("towers")).unwrap();
        assert!(paste().ends_with("failed\n"), "{setting}");
        fs::remove_dir_all(folder.0.join("results")).unwrap();

        folder.write(format!("towers/{AWKWARD_NAME}"), "Wind: 2\r\n#\r\n0;#");
        folder.write("towers/two\nlines", "-2;#");
        assert_eq!(paste(), "", "{setting}");
        let answered = folder.files();
        assert_eq!(answered[&format!("results/{AWKWARD_NAME}")], Some("R\nB\n".into()));
        assert_eq!(answered["results/two\nlines"], Some("L\n".into()));

        assert!(paste().ends_with("failed\n"), "{setting}");
        assert_eq!(folder.files(), answered);
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_recipe_fails_on_a_bad_record_a_crash_and_a_failed_write() {
    let recipe = display(SHARED_PAGE, "parallel ");
    // With its signal ignored, a write past the limit fails as it does on a full disk.
    let with_no_room = format!("trap '' XFSZ; ulimit -f 0; {} \"$@\"", quote(TOWER.path));
    for (record, stand_in, result) in
        [("x", None, "?\n"), ("0;#", Some("kill -KILL $$"), ""), ("0;#", Some(&with_no_room), "")]
    {
        let folder = Folder::new();
        fs::create_dir(folder.0.join("towers")).unwrap();
        folder.write("towers/one", record);
        if let Some(body) = stand_in {
            folder.write_script("tower-tip", body);
        }
        let printed = shell(&folder, &format!("PATH=$PWD:$PATH\n{{ {recipe} }} || echo failed"));
        assert!(printed.ends_with("failed\n"), "{stand_in:?}: {printed}");
        assert_eq!(folder.files()["results/one"], Some(result.into()));
    }
}

const NO_RECORDS: &[&str] = &["", " ", "# a note", "## base", "# 3", "Next:"];
const WITH_THE_WORD_WIND: &[&str] = &["Wind: 0", "wind 1 -> #", "WIND=2;#", "Wind:", "Wind speed:"];
const OTHER_TOWER_LINES: &[&str] = &["#", "##", "o~~", "0~~", "windy", "1", " 3", "1e", "0;#"];

/// Some of these lines, each with its end.
fn lines(choices: &[&[&'static str]]) -> impl Strategy<Value = Vec<String>> + use<> {
    let line = (select(choices.concat()), select(&["\n", "\r\n", "\r"][..]));
    vec(line.prop_map(|(text, end)| format!("{text}{end}")), 300)
}

fn assert_parts_give_the_same(filter: Filter, options: &str, parts: &[String]) {
    let folder = Folder::new();
    let mut command = filter.command(&[options]);
    for (number, part) in parts.iter().enumerate() {
        folder.write(number.to_string(), part);
        command.arg(number.to_string());
    }
    let in_parts = run(command.current_dir(&folder.0), "");
    let whole = filter.run(&[options], parts.concat());
    assert!(parts.len() > 25 && whole.stdout.contains(" -> "));
    assert_eq!((in_parts.status, in_parts.stdout), (whole.status, whole.stdout));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_cut_where_the_manual_allows_it_changes_no_result(
        one_liners in lines(&[NO_RECORDS, &["{record}", "{record} -> x", "\u{feff}{record}", "x;#"]]),
        towers in lines(&[NO_RECORDS, WITH_THE_WORD_WIND, OTHER_TOWER_LINES, &["#"; 9]]),
    ) {
        for filter in ALL {
            let parts: Vec<_> = one_liners.iter().map(|line| filter.fill(line)).collect();
            assert_parts_give_the_same(filter, "--echo", &parts);
        }
        let paragraphs = towers.chunk_by(|_, next| !WITH_THE_WORD_WIND.contains(&next.trim_end()));
        let parts: Vec<_> = paragraphs.map(<[_]>::concat).collect();
        for options in ["--echo", "-ew1"] {
            assert_parts_give_the_same(TOWER, options, &parts);
        }
    }
}
