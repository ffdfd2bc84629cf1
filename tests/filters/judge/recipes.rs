//! The manual's solutions for the ways in which golfers write, each on awkward problems.

use super::{ALL_PASSED, Judge, frame_ends, frames_beside_a_control_string};
use crate::documents::{JUDGE_PAGE, blocks, check_syntax, displays, shell, unescape};
use crate::harness::{Folder, Ran, read};

const PILES: &str = "! 113#\n^ 000# #000 #000 #012\n#555 left\n";
const TOWERS: &str = "Wind: -0,5\r\n   ###\r\n    #\r\n\r\n0;#\n2;~~o;~~| #;    ##\n";
const ROWS: &str = "|\n  /|\n\\\\|\\\n";
const PUZZLES: [(&str, &str); 3] =
    [("splay-count", PILES), ("tower-tip", TOWERS), ("domino-fall -d0", ROWS)];

/// Text by which `recipe` finds two of the page's solutions. The example under "Two at once" is
/// made of both, so each includes a character that the example does not have in that place.
const AS_ARGUMENT: &str = r#"'./mine "$(cat)"#;
const ANY_SEPARATOR: &str = "./mine || kill $$; } | tr";

/// Each solution in the manual that holds `part`, pasted in a shell with the page's indent.
fn recipes(part: &str) -> Vec<String> {
    let mut found = displays(JUDGE_PAGE);
    found.retain(|display| display.starts_with('\'') && display.contains(part));
    let paste = |display: &String| {
        shell(&Folder::new(), &format!("printf %s {}", display.replace('\n', "\n           ")))
    };
    found.iter().map(paste).collect()
}

/// The solution in the manual that holds `part`. There must be exactly one.
fn recipe(part: &str) -> String {
    let mut found = recipes(part);
    assert_eq!(found.len(), 1, "{part}: {found:?}");
    found.remove(0)
}

/// The page's rule for two at once.
fn combine(outer: &str, inner: &str) -> String {
    outer.replace("./mine", &format!("({inner})"))
}

/// Judges `mine`, a shell script, by way of the `recipe`.
fn cook(program: &str, recipe: &str, mine: &str, problems: &str) -> Ran {
    let judge = Judge::new();
    judge.folder.write_script("mine", mine);
    judge.run(&[program, recipe], problems)
}

/// The recipe lets the `right` solution pass, but none that is wrong, silent or crashes.
#[track_caller]
fn assert_judges(program: &str, recipe: &str, right: &str, problems: &str) {
    let verdict = |mine| cook(program, recipe, mine, problems);
    verdict(right).assert(0, "3 of 3 passed\n", &[]);
    for wrong in [&format!("{right}\necho 0"), "true", &format!("{right}\nexit 1")] {
        assert!(verdict(wrong).stdout.ends_with("\n0 of 3 passed\n"), "{wrong}");
    }
}

/// What the recipe hands over for each problem, with a dot after it.
fn handed_over(program: &str, recipe: &str, problems: &str) -> String {
    cook(program, recipe, "cat >&2; printf . >&2", problems).stderr
}

#[test]
fn the_problem_as_an_argument() {
    let mine = r#"[ $# = 1 ] && printf '%s\n' "$1" | domino-fall -d0"#;
    assert_judges("domino-fall", &recipe(AS_ARGUMENT), mine, ROWS);
}

#[test]
fn a_tower_as_two_arguments() {
    let mine = r#"[ $# = 2 ] && printf '%s\n' "$2" | tower-tip -w "$1""#;
    assert_judges("tower-tip", &recipe("./mine \"$wind"), mine, TOWERS);
}

#[test]
fn no_final_newline() {
    let recipe = recipe("printf %s");
    assert_judges("tower-tip", &recipe, "tower-tip", TOWERS);
    assert_eq!(handed_over("domino-fall", &recipe, ROWS), r"|.  /|.\\|\.");
}

#[test]
fn a_pile_with_its_sign_last() {
    let recipe = recipe("$sign");
    assert_judges("splay-count", &recipe, "splay-count", PILES);
    let seen = "113# !\n.000# #000 #000 #012 ^\n.#555 <\n.";
    assert_eq!(handed_over("splay-count", &recipe, PILES), seen);
}

#[test]
fn a_picture_before_its_wind() {
    let mine = r#"cat > tower; sed '$d' tower | tower-tip -w "$(sed '$!d' tower)""#;
    assert_judges("tower-tip", &recipe("echo \"$wind"), mine, TOWERS);
}

#[test]
fn a_tower_padded_to_a_rectangle() {
    let recipe = recipe("width");
    assert_judges("tower-tip", &recipe, "tower-tip", TOWERS);

    let wide = "#".repeat(300);
    let seen = handed_over("tower-tip", &recipe, &format!("{TOWERS}10.25;#;{wide}\n10.25;##;#"));
    let padded = "-0.5\n   ###\n    # \n.0\n#\n.2\n~~o   \n~~| # \n    ##\n.";
    assert_eq!(seen, format!("{padded}10.25\n{:300}\n{wide}\n.10.25\n##\n# \n.", "#"));
}

#[test]
fn a_regular_file_on_standard_input() {
    // The temporary file goes in a folder of its own, which can be removed only if it is empty.
    let recipe = format!("mkdir tmp; export TMPDIR=$PWD/tmp; {}", recipe("mktemp"));
    for (program, problems) in PUZZLES {
        let mine = format!("rmdir tmp && [ -f /dev/stdin ] && {program}");
        cook(program, &recipe, &mine, problems).assert(0, "3 of 3 passed\n", &[]);
    }
    assert_judges("splay-count", &self::recipe("mktemp"), "splay-count", PILES);
}

#[test]
fn an_exit_status_that_means_nothing() {
    let verdict = |mine| cook("tower-tip", &recipe("true"), mine, TOWERS);
    verdict("tower-tip; exit 66").assert(0, "3 of 3 passed\n", &[]);
    assert!(verdict("exit 66").stdout.ends_with("\n0 of 3 passed\n"));
}

#[test]
fn counts_with_any_separator() {
    let recipe = recipe(ANY_SEPARATOR);
    for format in ["s/ /_/g", "s/ /|/g", "s/ /, /g; s/.*/{&}/", "s/ /x→/g"] {
        assert_judges("splay-count", &recipe, &format!("splay-count | sed '{format}'"), PILES);
    }
    let crash = cook("splay-count", &recipe, "splay-count; exit 3", PILES);
    // Both mean TERM. The timeout of uutils gives the signal's own number.
    let killed = ["-:1: exit status 143\n", "-:1: exit status 15\n"];
    assert!(killed.iter().any(|why| crash.stdout.starts_with(why)), "{crash:?}");
}

#[test]
fn a_last_frame_that_is_written_twice() {
    let recipe = recipe("uniq");
    assert_judges("domino-fall", &recipe, "domino-fall --frames | sed '$p'", ROWS);
    for end in frame_ends() {
        let mine = format!("printf '%s{end}' ' /|' ' //' ' /__' ' /__ \t'");
        let ran = cook("domino-fall", &recipe, &mine, " /|");
        assert_eq!(ran.status, 0, "{end}: {ran:?}");
    }
    for written in frames_beside_a_control_string() {
        let ran = cook("domino-fall", &recipe, &format!("printf '{written}'"), "|");
        assert_eq!(ran.status, 0, "{written}: {ran:?}");
    }
}

#[test]
fn the_example_of_two_at_once_follows_the_rule() {
    let example = recipe("(./mine");
    assert_eq!(example, combine(&recipe(ANY_SEPARATOR), &recipe(AS_ARGUMENT)));
    assert_judges("splay-count", &example, r#"echo "$1" | splay-count | tr ' ' _"#, PILES);
}

#[test]
fn the_rule_gives_valid_shell_for_any_two() {
    let mut outers = recipes("./mine");
    outers.retain(|recipe| !recipe.contains("./mine \""));
    assert!(outers.len() > 1);
    for inner in recipes("") {
        for outer in &outers {
            check_syntax(&combine(outer, &inner)).success();
        }
    }
}

#[test]
fn recipes_nest_in_the_order_that_the_page_gives() {
    let nest = |parts: &[&str]| {
        parts.iter().map(|part| recipe(part)).reduce(|outer, inner| combine(&outer, &inner))
    };
    let input = nest(&["width", "echo \"$wind", "printf %s", "mktemp"]).unwrap();
    let mine = "[ -f /dev/stdin ] && cat >&2";
    assert_eq!(cook("tower-tip", &input, mine, "1.5; ##; #").stderr, " ##\n # \n1.5");

    let output = nest(&[ANY_SEPARATOR, "true", "$sign"]).unwrap();
    let mine = "splay-count | tr ' ' _; exit 66";
    cook("splay-count", &output, mine, PILES).assert(0, "3 of 3 passed\n", &[]);
}

/// Each solution is a recipe and the source of its function, which has the program do the work.
#[track_caller]
fn assert_judges_functions(file: &str, solutions: &[(&str, &str, &str, &str)], wrong: [&str; 2]) {
    let judge = Judge::new();
    for (program, problems, recipe, source) in solutions {
        let verdict = |source: &str| {
            judge.folder.write(file, source.replace("PROGRAM", program));
            judge.run(&[program, recipe], problems)
        };
        verdict(source).assert(0, "3 of 3 passed\n", &[]);
        for source in wrong {
            assert!(verdict(source).stdout.ends_with("\n0 of 3 passed\n"), "{recipe}: {source}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn functions_in_python() {
    let function = |definition| {
        let ask = "lambda text: check_output('PROGRAM', shell=True, input=text.encode()).decode()";
        format!("from subprocess import check_output\nask = {ask}\nf = lambda {definition}")
    };
    let returns = function("text: ask(text) * (text[-1] != '\\n')");
    let lists = function("pile: [int(count) for count in ask(pile).split()]");
    let prints = function("row: [print(ask(row))]");
    let takes_two = function("wind, picture: ask(f'{wind + 0}\\n{picture}')");
    let one_string = recipe("mine.f(open");
    assert_judges_functions(
        "mine.py",
        &[
            ("splay-count", PILES, &one_string, &lists),
            ("tower-tip", TOWERS, &one_string, &returns),
            ("domino-fall --final", ROWS, &one_string, &returns),
            ("domino-fall -d0", ROWS, &recipe("input()"), &prints),
            ("tower-tip", TOWERS, &recipe("mine.f($wind"), &takes_two),
        ],
        ["f = lambda *_: ''", "f = lambda *_: 1 / 0"],
    );
}

#[test]
#[ignore = "needs node"]
fn functions_in_javascript() {
    let function = |definition| {
        let ask = "input => String(require('child_process').execSync('PROGRAM', { input }))";
        format!("const ask = {ask}\n{definition} // $HOME `pwd` \"\\")
    };
    let returns = function("f = text => text.endsWith('\\n') || ask(text)");
    let lists = function("const f = pile => ask(pile).split(' ').map(Number)");
    let prints = function("function f(row) { return setTimeout(console.log, 1, ask(row)) }");
    let takes_two = function("f = (wind, picture) => ask(wind.toFixed(1) + '\\n' + picture)");
    let one_string = recipe("f(String");
    assert_judges_functions(
        "mine.js",
        &[
            ("splay-count", PILES, &one_string, &lists),
            ("tower-tip", TOWERS, &one_string, &returns),
            ("domino-fall --final", ROWS, &one_string, &returns),
            ("domino-fall -d0", ROWS, &one_string.replace("-p", "-e"), &prints),
            ("tower-tip", TOWERS, &recipe("f($wind, String"), &takes_two),
        ],
        ["f = _ => ''", "f = _ => missing"],
    );
}

#[test]
#[ignore = "needs node"]
fn an_animation_that_uses_console_clear() {
    // Golfers put other work in the parentheses of a call that takes no arguments.
    let function = r"f = row => String(
        require('child_process').execSync('PROGRAM --frames', { input: row })
    ).split('\n').map(frame => console.clear(row = frame) || process.stdout.write(row))";
    let program = format!("#!/usr/bin/env node\n{function}\nf(require('fs').readFileSync(0))");

    let judge = Judge::new();
    judge.folder.write("mine.js", program.replace("PROGRAM", "domino-fall"));
    let report = judge.failure(&["domino-fall", "node mine.js"], "/|", "wrong answer");
    assert!(report.contains("yours:   /|///__\n"), "{report}");

    let for_program = recipe("console.clear");
    let with_import = for_program.strip_suffix(" mine.js").unwrap();
    let for_function = recipe("f(String").replace("node -p", &format!("{with_import} -e"));
    assert_judges_functions(
        "mine.js",
        &[
            ("domino-fall", ROWS, &for_program, &program),
            ("domino-fall", ROWS, &for_function, function),
        ],
        ["f = console.clear; f()", "missing"],
    );
}

#[test]
#[ignore = "needs Linux, java, node and python3"]
fn the_limit_on_memory_stops_a_runaway_and_no_right_solution() {
    let page = unescape(&read(JUDGE_PAGE));
    let recipe = blocks(&page, ".Li 'ulimit", "'").next().unwrap();
    let heap = blocks(&page, ".Fl Xmx", "\n").next().unwrap();
    let judge = Judge::new();
    let class = r#"class Mine { public static void main(String[] a) { System.out.print("B"); } }"#;
    judge.folder.write("Mine.java", class);
    let verdict = |mine: &str| {
        let solution = format!("ulimit{}", recipe.replace("./mine", mine));
        judge.run(&["-t50", "tower-tip", &solution], "0;#").stdout
    };
    // Java is told that the machine is a large one.
    let java = format!("java -XX:MaxRAM=256g -Xmx{heap} Mine.java");
    for right in [&java, r#"node -p '"B"'"#, r#"python3 -c 'print("B")'"#] {
        assert_eq!(verdict(right), ALL_PASSED, "{right}");
    }
    let greedy = r#"python3 -c 'bytearray(1500000000); print("B")'"#;
    assert!(verdict(greedy).starts_with("-:1: exit status 1\n"));
}

/// Each stops at once, at a ladder's first rung, unless it is for the ties alone.
#[test]
fn the_commands_for_a_thorough_trial_start_with_a_ladder() {
    let folder = Folder::like_the_source();
    folder.write_script("mine", "true");
    let ladders = ["pile-corners.txt", "row-corners.txt", "tower-corners.txt"];
    for (text, first_files) in [
        (displays(JUDGE_PAGE).concat().replace("\\\n", ""), &ladders[..]),
        (read("README.md"), &[&ladders[..], &["tower-ties.txt"]].concat()),
    ] {
        let commands: Vec<_> = text.lines().filter(|it| it.starts_with("tests/judge ")).collect();
        assert_eq!(commands.len(), first_files.len());
        for (command, file) in commands.iter().zip(first_files) {
            let report = shell(&folder, command);
            assert!(report.starts_with(&format!("tests/cases/{file}:")), "{report}");
            assert!(report.contains("    note: ") && report.ends_with(" not tried\n"), "{report}");
            let files = shell(&folder, &command.replace("tests/judge", "echo"));
            assert_eq!(files.contains("ties"), file.contains("ties"), "{command}");
        }
    }
}
