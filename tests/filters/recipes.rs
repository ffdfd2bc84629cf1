//! People paste a recipe and change its input. Here each gets an awkward one.

use std::fs;
use std::os::unix::fs::symlink;

use crate::documents::{SHARED_PAGE, display, recipe, shell};
use crate::harness::{ALL, AWKWARD_NAME, Folder};

/// The last link of a chain, which reads the files that the others made.
fn reader(part: &str) -> String {
    recipe(part).rsplit("&&\n").next().unwrap().into()
}

/// What the recipe that holds `part` prints, among these files.
fn cook_files(part: &str, files: &[(&str, &str)]) -> String {
    let folder = Folder::new();
    for (name, content) in files {
        folder.write(name, content);
    }
    shell(&folder, &reader(part))
}

/// What the recipe that holds `part` prints, with `input` in place of the sample that it pipes in.
fn cook(part: &str, input: &str) -> String {
    cook_in(&Folder::new(), part, input)
}

fn cook_in(folder: &Folder, part: &str, input: &str) -> String {
    folder.write("input", input);
    shell(folder, &format!("PATH=$PWD:$PATH; printf() {{ cat input; }}\n{}", recipe(part)))
}

#[test]
fn answering_a_folder_takes_any_name() {
    let name = format!("inputs/{AWKWARD_NAME}");
    let files = [(name.as_str(), "# A note\r\nWind: 2\r\n#\r\n0;# -> x"), ("inputs/z z", "-2;#")];
    assert_eq!(cook_files("tower-tip -H", &files), format!("{name}:R\n{name}:B\ninputs/z z:L\n"));
}

#[test]
fn checking_a_folder_follows_links_and_fails_if_it_checked_nothing() {
    for (part, place) in [("--check golden/*", "golden"), ("checks/* | xargs", "checks")] {
        let folder = Folder::new();
        let check = || shell(&folder, &format!("{{ {} }} || echo failed", reader(part)));
        fs::create_dir(folder.0.join(place)).unwrap();
        assert!(check().ends_with("failed\n"));

        folder.write(format!("{place}/a b"), "/ -> __");
        assert_eq!(check(), "");

        let name = format!("{place}/{AWKWARD_NAME}");
        folder.write("elsewhere", "# A note\r\n/| -> /|\r\n");
        symlink("../elsewhere", folder.0.join(&name)).unwrap();
        assert_eq!(check(), format!("{name}:2: expected /|, got /__\nfailed\n"));
    }
}

/// Follows the advice below the example. In a pipe, the long lines would tear.
#[test]
fn sharing_out_files_gives_whole_lines_and_keeps_apart_files_of_one_name() {
    const PAIRS: usize = 200;
    let folder = Folder::new();
    let rows = format!("/|\n{}/|\n", "_".repeat(5000)).repeat(PAIRS);
    for week in 1..=4 {
        folder.write(format!("season/w{week}/rows"), &rows);
    }
    let sorted_answers = |command: &str| {
        assert_eq!(shell(&folder, &format!("{command} > answers; echo $?")), "0\n");
        let answers = fs::read_to_string(folder.0.join("answers")).unwrap();
        let mut lines: Vec<_> = answers.lines().map(String::from).collect();
        lines.sort();
        lines
    };
    for mode in ["--final", "--frames"] {
        let program = format!("domino-fall -H {mode} -w6000");
        let mut command = reader("checks/* | xargs").trim().to_string();
        for (from, to) in
            [("checks/*", "season/*/*"), ("-n50", "-n1"), ("domino-fall -c", &program)]
        {
            assert!(command.contains(from), "{command}");
            command = command.replace(from, to);
        }
        let shared = sorted_answers(&command);
        assert!(shared == sorted_answers(&format!("{program} season/*/*")), "{command}");
        assert_eq!(shared.iter().filter(|line| *line == "season/w2/rows:/__").count(), PAIRS);
    }
}

#[test]
fn boards_with_comments_and_a_mistake() {
    let boards =
        [("boards/me", "Red:\r\n^ 333# 333#\r\n# none\r\n"), ("boards/rival", "! 114#\n1")];
    let printed = cook_files("--total", &boards).replace("boards/", "");
    let (me, rival) = printed.split_once('\n').unwrap();
    assert_eq!(me, "me:castle=0 crown=0 leaf=0 lightbulb=5 factory=0 clock=0");
    assert!(
        rival.starts_with("splay-count: rival:2:") && rival.ends_with("\nrival:?\n"),
        "{rival}"
    );
}

#[test]
fn the_best_splay_of_a_pile_of_any_length() {
    for (cards, best) in [
        ("#333".into(), "0 0 0 3 0 0 none\n"),
        ("#110 0#03".into(), "1 2 0 1 0 0 left\n"),
        ("#110 33#0".into(), "1 2 0 2 0 0 right\n"),
        (format!("#110{}", ", 0#33".repeat(5)), "1 2 0 10 0 0 up\n"),
    ] {
        let script = format!("cards='{cards}'\n{}", recipe("$4 > most"));
        assert_eq!(shell(&Folder::new(), &script), best);
    }
}

#[test]
fn picking_piles() {
    let piles = "# Mine\r\n! 03#0\r\n\r\n000# 000# 000# 000# 000# up -> x\r\n";
    assert_eq!(cook("$2 + 0", piles), "4\n");
}

#[test]
fn picking_and_trying_towers() {
    let cup = "# Two towers\r\nWind: -9\r\n\r\n#\r\n0;#;#;#;#;# -> R\r\n";
    assert_eq!(cook("[LR]", cup), "-9;# -> L\n");
    let tried = "-0.5;# -> B\n-0.5;#;#;#;#;# -> L\n0.4;# -> B\n0.4;#;#;#;#;# -> R\n";
    assert_eq!(cook("for wind", cup), tried);
}

#[test]
fn a_sample_that_is_recalled_and_changed_gives_the_new_result() {
    let example = recipe("cup=") + &recipe("--draw --moments");
    let printed = shell(&Folder::new(), &(example.clone() + &example.replace(": 2", ": 0")));
    assert!(printed.contains("\nL -11 -17\n") && printed.ends_with("\nB 3 -3\n"), "{printed}");
}

#[test]
fn setting_a_tower_aside_leaves_the_others_as_they_were() {
    for tower in
        ["2\n###\n # \n#\n", "Wind: 2 -> R\r\no~~\r\n|~~\r\n#\r\n", "\u{feff}Wind: 2\n\n#\n#\n"]
    {
        let pair = format!("{tower}-2\n#\n");
        assert_eq!(cook("# off", &pair), "-2;# -> L\n", "{tower}");
    }
}

#[test]
fn picking_rows() {
    let rows = "# Rows: 3\r\n  /||\r\n\r\n/|||||||||||\\|\r\n/||||||||| -> 1\r\n";
    assert_eq!(cook("sort -t:", rows), "5:10\n");
    let frames = "4 frames to   //__\n6 frames to //////|\\\\\\\\\\\\|\n11 frames to /////////__\n";
    assert_eq!(cook("RS=", rows), frames);
    assert_eq!(cook("2>/dev/null", "Rows:\r\n? -> ?\r\n  |\r\n"), "  | ->   |\n");
}

/// This awk keeps the line end of the last paragraph.
#[test]
#[ignore = "needs busybox"]
fn frames_as_paragraphs_in_busybox_awk() {
    let folder = Folder::new();
    folder.link_busybox(&["awk"]);
    assert_eq!(cook_in(&folder, "RS=", "|\n/|\n"), "1 frames to |\n3 frames to /__\n");
}

#[test]
#[ignore = "needs vim"]
fn vim_finds_the_place_of_each_message_that_has_a_column() {
    let setting = display(SHARED_PAGE, ":set");
    let folder = Folder::new();
    for filter in ALL {
        folder.write("my cases", filter.fill("{record} -> x\n\n  ?\n\n\0"));
        let script = format!(
            "{setting}set makeprg={}
            silent make --check 'my cases'
            let places = map(getqflist(), {{_, it -> join([bufname(it.bufnr), it.lnum, it.col])}})
            call writefile(places, 'places')
            quitall!",
            filter.name
        );
        folder.write("script", script);
        let places = shell(&folder, "vim -esN -u NONE -i NONE -S script >log && cat places");
        let misread = format!("{}: my cases 5 0", filter.name);
        assert_eq!(places, format!("my cases 1 0\nmy cases 3 3\n{misread}\n"));
    }
}
