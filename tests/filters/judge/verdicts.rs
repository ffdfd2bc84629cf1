//! What passes and what fails.

use super::{ALL_PASSED, Judge, PILE, frame_ends, frames_beside_a_control_string};

#[test]
fn right_answers_pass_in_any_form_that_the_puzzle_allows() {
    let judge = Judge::new();
    for (program, solution, problem) in [
        ("splay-count", "echo '[0, 2, 0, 1, 0, 0]'", PILE),
        ("splay-count", r"printf '%s\r\n' 0 2 0 1 0 0", PILE),
        ("splay-count -u", "splay-count -u", "/ 6#66 02200#"),
        ("tower-tip", "printf r", "2;# -> expected results are ignored"),
        ("tower-tip", "tower-tip", "2;;o~~;|~~;;#"),
        ("domino-fall", "domino-fall -d1", " /||"),
        ("domino-fall -n --frames", r"printf '%-80s\r\n\n' '/|' // /__", "/|"),
        ("domino-fall --final", r"printf '%-80s\n' ' /__'", " /|"),
        ("domino-fall", r"printf '\033c%s\n' '/|' // /__", "/|"),
        ("domino-fall", r"printf '%s\033c' '/|' // /__", "/|"),
        // What clear(1) writes.
        ("domino-fall", r"printf '\033[H\033[2J\033[3J%s' '/|' // /__", "/|"),
        ("domino-fall", r"printf '\r\033[K%s' ' /|' ' //' ' /__'", " /|"),
        ("domino-fall", r"printf '\033[?25l\033[1;1H%s \t' '/|' // /__", "/|"),
        ("domino-fall --final", "echo; echo /__", "/|"),
        ("domino-fall --final", r"printf '\033c/__\t\r\n\n'", "/|"),
        ("domino-fall --steps -w2", "echo 1", "/|"),
        // Steps are a word, not a frame, so an indent means nothing.
        ("domino-fall --steps", "echo ' 2'", "/|"),
    ] {
        judge.run(&[program, solution], problem).assert(0, ALL_PASSED, &[]);
    }
}

#[test]
fn anything_more_or_less_than_the_answer_is_wrong() {
    let judge = Judge::new();
    for (program, solution, problem) in [
        ("splay-count", "true", PILE),
        ("splay-count", "echo '?'", PILE),
        ("splay-count", "echo debug; splay-count", PILE),
        ("splay-count", "splay-count --echo", PILE),
        ("splay-count", r"splay-count; printf '\0'", PILE),
        ("splay-count", "splay-count; printf 'exit status 0'", PILE),
        ("domino-fall", "true", "|"),
        ("domino-fall", "domino-fall --final", "/||"),
        ("domino-fall", "domino-fall --frames | sed '$d'", "/||"),
        ("domino-fall", "domino-fall --frames | sed '$p'", "/||"),
        ("domino-fall", "echo '|'", " |"),
        ("domino-fall", r"printf '^[c%s\n' '/|' // /__", "/|"),
        ("domino-fall", r"printf '^[[2J%s\n' '/|' // /__", "/|"),
        // ESC and a slash start a sequence, which takes the first domino with it.
        ("domino-fall", r"printf '\033%s\n' '/|' // /__", "/|"),
        ("domino-fall", r"printf '%s\t' '/|' // /__", "/|"),
        ("domino-fall", r"printf '%s\0' '/|' // /__", "/|"),
        ("domino-fall --final", "echo '|'; echo '|'", "| |"),
        ("domino-fall --final", "echo /__; echo /__", "/|"),
        ("domino-fall --final", "echo; echo '|'", " |"),
        ("domino-fall --final", "domino-fall -d0", "/||"),
        ("domino-fall --final", "echo '|'", " |"),
        ("domino-fall --steps", "echo 3", "/|"),
        ("domino-fall --steps", r"printf '\033c2'", "/|"),
    ] {
        judge.failure(&[program, solution], problem, "wrong answer");
    }
}

#[test]
fn a_right_answer_does_not_excuse_a_crash() {
    let judge = Judge::new();
    // timeout(1) has a meaning of its own for 124.
    for (ending, status) in [("exit 3", 3), ("exit 124", 124), ("kill -KILL $$", 137)] {
        let solution = format!("splay-count; {ending}");
        judge.failure(&["splay-count", &solution], PILE, &format!("exit status {status}"));
    }
    judge.failure(&["splay-count", "./missing"], PILE, "exit status 127");
}

#[test]
fn any_control_character_sequence_or_string_ends_a_frame() {
    let judge = Judge::new();
    for end in frame_ends() {
        let solution = format!("printf '%s{end}' ' /|' ' //' ' /__'");
        let ran = judge.run(&["domino-fall", &solution], " /|");
        assert_eq!((ran.status, ran.stdout.as_str()), (0, ALL_PASSED), "{end}");
    }
    // What follows a sequence is no part of it, though it could end or continue one.
    for (end, row) in [(r"\033M", r"\|"), (r"\033[A", "|"), (r"\033(B", " |"), (r"\0337", r"/\")] {
        let solution = format!("printf '{end}%s' '{row}'");
        judge.run(&["domino-fall --final", &solution], row).assert(0, ALL_PASSED, &[]);
    }
}

#[test]
fn a_control_string_hides_its_own_text_and_no_more() {
    let judge = Judge::new();
    for written in frames_beside_a_control_string() {
        let ran = judge.run(&["domino-fall", &format!("printf '{written}'")], "|");
        assert_eq!((ran.status, ran.stdout.as_str()), (0, ALL_PASSED), "{written}");
    }
    // A frame in a string is not shown. NUL is a control character, so it spoils a string.
    for written in [r"\033]|\007", r"|\033]\0\007"] {
        judge.failure(&["domino-fall", &format!("printf '{written}'")], "|", "wrong answer");
    }
}

#[test]
fn output_may_be_1_mib_plus_twice_the_length_of_the_right_answer() {
    let judge = Judge::new();
    for row in ["|".to_string(), "|".repeat(80)] {
        let most = (1 << 20) + 2 * row.len();
        // Line ends come last, since a shell drops those.
        let writing = |size| format!("printf '%-{}s\n\n' '{row}'", size - 2);
        judge.run(&["domino-fall", &writing(most)], &row).assert(0, ALL_PASSED, &[]);
        let why = "wrong answer: too much output";
        let report = judge.failure(&["domino-fall", &writing(most + 1)], &row, why);
        assert!(report.contains(&format!("yours:   {row}\n0 of")), "{report}");
    }
}

#[test]
fn a_check_that_breaks_is_no_wrong_answer() {
    let judge = Judge::new();
    judge.stand_in("splay-count", "case $* in *--check*) exit 2 ;; esac");
    judge.run(&["splay-count", "splay-count"], PILE).assert(2, "", &["cannot compare results"]);
}

#[test]
fn a_run_whose_exit_status_is_lost_fails() {
    let judge = Judge::new();
    // Like busybox's, this becomes the solution, whose parent is then the shell that waits for it.
    judge.stand_in("timeout", r#"if [ "$1" = -s ]; then shift 3; exec "$@"; fi"#);
    judge.failure(&["tower-tip", "echo L; kill -KILL $PPID"], "0;#", "exit status unknown");
}
