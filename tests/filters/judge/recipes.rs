//! The manual's solutions for the ways in which golfers write, each on awkward problems.

use super::Judge;
use crate::documents::{PAGES, displays, shell};
use crate::harness::Ran;

const TOWERS: &str = "Wind: 0,5\r\n   ###\r\n    #\r\n\r\n0;#\n2;~~o;~~| #;    ##\n";
const ROWS: &str = "|\n  /|\n\\\\|\\\n";

/// Judges `./mine` by way of the one solution in the manual that holds `part`, pasted in a shell.
fn cook(judge: &Judge, program: &str, part: &str, mine: &str, problems: &str) -> Ran {
    let mut found = displays(PAGES[3]);
    found.retain(|display| display.starts_with('\'') && display.contains(part));
    assert_eq!(found.len(), 1, "{part}: {found:?}");
    let solution = shell(&judge.folder, &format!("printf %s {}", found[0]));
    judge.folder.write_script("mine", mine);
    judge.run(&[program, &solution], problems)
}

/// The recipe lets the `right` solution pass, but none that is wrong, silent or crashes.
#[track_caller]
fn assert_judges(judge: &Judge, program: &str, part: &str, right: &str, problems: &str) {
    let verdict = |mine| cook(judge, program, part, mine, problems);
    verdict(right).assert(0, "3 of 3 passed\n", &[]);
    for wrong in [&format!("{right}\necho 0"), "true", &format!("{right}\nexit 1")] {
        assert!(verdict(wrong).stdout.ends_with("\n0 of 3 passed\n"), "{wrong}");
    }
}

#[test]
fn the_problem_as_an_argument() {
    let judge = Judge::new();
    let mine = r#"[ $# = 1 ] && printf '%s\n' "$1" | domino-fall -d0"#;
    assert_judges(&judge, "domino-fall", "./mine \"$(cat)", mine, ROWS);
}

#[test]
fn a_tower_as_two_arguments() {
    let judge = Judge::new();
    let mine = r#"[ $# = 2 ] && printf '%s\n' "$2" | tower-tip -w "$1""#;
    assert_judges(&judge, "tower-tip", "$wind", mine, TOWERS);
}

#[test]
fn a_tower_padded_to_a_rectangle() {
    let judge = Judge::new();
    assert_judges(&judge, "tower-tip", "width", "tower-tip", TOWERS);

    let wide = "#".repeat(300);
    let problems = format!("{TOWERS}10.25;#;{wide}\n10.25;##;#");
    let seen = cook(&judge, "tower-tip", "width", "cat >&2", &problems).stderr;
    let padded = "0.5\n   ###\n    # \n0\n#\n2\n~~o   \n~~| # \n    ##\n";
    assert_eq!(seen, format!("{padded}10.25\n{:300}\n{wide}\n10.25\n##\n# \n", "#"));
}

#[test]
fn counts_in_another_format() {
    let judge = Judge::new();
    let mine = "splay-count | sed 's/ /, /g; s/.*/{&}/'";
    assert_judges(&judge, "splay-count", "{}", mine, "! 113#\n^ 000# #000 #000 #012\n< #555\n");
}

#[test]
fn an_exit_status_that_means_nothing() {
    let judge = Judge::new();
    let verdict = |mine| cook(&judge, "tower-tip", "true", mine, TOWERS);
    verdict("tower-tip; exit 66").assert(0, "3 of 3 passed\n", &[]);
    assert!(verdict("exit 66").stdout.ends_with("\n0 of 3 passed\n"));
}

#[test]
fn a_last_frame_that_is_written_twice() {
    let judge = Judge::new();
    for form in [r"%s\n", r"%s\r", r"%-80s\r\n\n", r"\033c%s", r"%s\n\033[H\033[2J"] {
        let mine = format!(
            "domino-fall --frames | sed '$p' | while IFS= read -r it; do printf '{form}' \"$it\"; done"
        );
        assert_judges(&judge, "domino-fall", "uniq", &mine, ROWS);
    }
}

#[test]
#[ignore = "needs python3"]
fn an_answer_that_is_a_function() {
    let judge = Judge::new();
    let verdict = |program, function, problems| {
        judge.folder.write("mine.py", format!("f = lambda problem: {function}"));
        cook(&judge, program, "python3", "", problems)
    };
    let at_rest = "  |\n\\\\|\n";
    verdict("domino-fall --final", "problem * ('\\n' not in problem)", at_rest).success();
    let tower = "'B' * (problem == '0\\n ##\\n #')";
    verdict("tower-tip", tower, "0; ##; #").success();
    verdict("splay-count", "[problem.count(icon) for icon in '012345']", "! 113#").success();
    assert_eq!(verdict("splay-count", "1 / 0", "! 113#").status, 1);
}
