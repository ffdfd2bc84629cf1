//! What a bad record is told: the rule that it breaks, and any mend for a title, a note or an arrow.

use crate::harness::{ALL, DOMINO, Filter, SPLAY, TOWER};

const TITLE_MEND: &str = "; a title or note starts with '# ' and two letters, on a line of its own";

const CARD_RULE: &str = "a card is three icons (0 to 5) and one '#'";
const DIRECTION_RULE: &str = "a pile's first or last word is ! < > ^ or none, left, right, up";
const WIND_RULE: &str = "a wind is a number";
const TOWER_RULE: &str = "a tower is a wind, then rows of #";
const ROW_RULE: &str = r"a row holds only | / \ _ and spaces";

fn states_a_rule(filter: Filter, message: &str) -> bool {
    let rules: &[_] = match filter.name {
        "splay-count" => &[CARD_RULE, DIRECTION_RULE],
        "tower-tip" => &[WIND_RULE, TOWER_RULE],
        _ => &[ROW_RULE],
    };
    rules.iter().any(|rule| message.contains(rule))
}

/// The message for `record`, which must be one bad record.
#[track_caller]
fn message(filter: Filter, record: &str) -> String {
    let ran = filter.run(&[], record);
    ran.assert(1, "?\n", &[filter.name]);
    ran.stderr.trim_end().into()
}

#[test]
fn a_damaged_record_is_told_the_rule_that_it_breaks() {
    for (filter, record, place, rule) in [
        (TOWER, "2;# -&gt; R", "1:5", TOWER_RULE),
        (TOWER, "2; # -&gt; R", "1:6", TOWER_RULE),
        (TOWER, "2; # o~~; ##xx", "1:13", TOWER_RULE),
        (TOWER, "2; # x", "1:6", TOWER_RULE),
        (TOWER, "NaN;##", "1:1", TOWER_RULE),
        (TOWER, "1\nXXX", "2:1", TOWER_RULE),
        (TOWER, "Wind: NaN", "1:7", WIND_RULE),
        (TOWER, "Wind: 3 left\n#", "1:7", WIND_RULE),
        (DOMINO, "/|&nbsp;|", "1:3", ROW_RULE),
        (DOMINO, "RR.L", "1:1", ROW_RULE),
        (DOMINO, "/lll", "1:2", ROW_RULE),
        (SPLAY, r#""up","03#0""#, "1:1", DIRECTION_RULE),
        (SPLAY, "03#0up", "1:1", DIRECTION_RULE),
        (SPLAY, "03#0 rigth", "1:6", DIRECTION_RULE),
        (SPLAY, "up OO#0", "1:4", CARD_RULE),
    ] {
        filter.assert_bad(record, place, rule);
    }
}

#[test]
fn wherever_the_damage_is_and_whatever_it_is() {
    for filter in ALL {
        for damage in ["xx", "&gt;", "NaN", "\"", "“", "\x1b[0m", "été", "\u{200b}", " # ab "] {
            // Any earlier, a note would make the line a comment.
            let (record, places) = (filter.record, 2..=filter.record.len());
            let damaged: Vec<_> =
                places.map(|at| format!("{}{damage}{}", &record[..at], &record[at..])).collect();
            let stderr = filter.run(&[], damaged.join("\n\n")).stderr;
            assert_eq!(stderr.lines().count(), damaged.len(), "{stderr}");
            assert!(stderr.lines().all(|message| states_a_rule(filter, message)), "{stderr}");
        }
    }
}

#[test]
fn a_title_is_told_the_rule_and_how_to_be_one() {
    for title in [
        "Test cases",
        "Test 1",
        "Test #1:",
        "Testfälle",
        "Примеры",
        "Bob’s",
        "== Examples ==",
        "III. Examples",
        "1. Examples",
        "A:",
        "Left splays",
        "Wind tests",
        "Before -> after",
        "“Examples”",
        "\tExamples",
        "\x1b[1mExamples",
        "Examples # some more",
        "{record} (red)",
    ] {
        for filter in ALL {
            let message = message(filter, &filter.fill(title));
            assert!(states_a_rule(filter, &message) && message.ends_with(TITLE_MEND), "{message}");
        }
    }
    assert!(message(TOWER, "Test 1\n#").ends_with(TITLE_MEND));
    assert!(message(TOWER, "1\n#\nThe end").ends_with(TITLE_MEND));
}

#[test]
fn so_is_a_bad_tower_of_one_line_that_the_others_skip_as_a_comment() {
    for (line, rule) in [
        ("# -----", TOWER_RULE),
        ("# A", TOWER_RULE),
        ("# A:", TOWER_RULE),
        ("# # #", "separate piece"),
        ("# => R", "the arrow is '->'"),
        ("# -> B", "no wind"),
        ("# -> 1 -> 2", "a second '->'"),
    ] {
        SPLAY.run(&[], line).assert(0, "", &[]);
        let message = message(TOWER, line);
        assert!(message.contains(rule) && message.ends_with(TITLE_MEND), "{message}");
    }
    for record in ["#\n#", "# -----\n#", "#\n# A", "0\n# A", "#-----", "#-> B", "#\n# note"] {
        let message = message(TOWER, record);
        assert!(!message.contains("a title"), "{message}");
    }
}

#[test]
fn so_is_a_title_that_breaks_a_rule_of_arrows() {
    for (title, place, rule) in [
        ("Input => output", "1:7", "the arrow is '->'"),
        ("In -> step -> out", "1:12", "a second '->'"),
    ] {
        for filter in ALL {
            filter.assert_bad(title, place, &format!("{rule}*{TITLE_MEND}"));
        }
    }
}

#[test]
fn a_line_with_no_word_but_its_puzzles_own_is_not_told_about_titles() {
    for (filter, record) in [
        (TOWER, "Wind: 1,234\n#"),
        (TOWER, "WIND=1"),
        (TOWER, "1\nx#"),
        (TOWER, "1 -> todo\nx#"),
        (SPLAY, "up 0330"),
        (SPLAY, "0330 Left"),
        (SPLAY, "03#0 aslant"),
        (SPLAY, "03#0up"),
        (SPLAY, r#""up","03#0""#),
        (SPLAY, "up left 03#0"),
        (SPLAY, "up 03#0 # 331"),
        (SPLAY, "03#0 # 331 up"),
        (DOMINO, "l||"),
        (DOMINO, "l|l -> x -> y"),
    ] {
        let message = message(filter, record);
        assert!(!message.contains("note"), "{message}");
    }
}

#[test]
fn an_expected_result_changes_no_message() {
    for (filter, template) in [
        (SPLAY, "> 03#0 #33 -> @"),
        (SPLAY, "> 03#0 #33 => @"),
        (SPLAY, "> 03#0 #331 --> @"),
        (SPLAY, "> 03#0 -> 1 -> @"),
        (TOWER, "2;#x -> @"),
        (TOWER, "2 -> @\n#x"),
        (TOWER, "2\n#x -> @"),
        (DOMINO, "/x -> @"),
        (DOMINO, "-> @"),
    ] {
        let expecting = |result| message(filter, &template.replace('@', result));
        assert!(!expecting("1").contains(TITLE_MEND), "{template}");
        for result in ["castle=2 crown=1", "Balanced", "todo:", "1 # up"] {
            assert_eq!(expecting(result), expecting("1"), "{template}");
        }
    }
    for filter in ALL {
        let message = message(filter, "-> Examples");
        assert!(message.contains("-:1:1: nothing before '->'"), "{message}");
        assert!(!message.contains(TITLE_MEND), "{message}");
    }
}

#[test]
fn a_note_after_a_record_only_adds_the_mend_of_a_title() {
    for (filter, record, place, cause) in [
        (SPLAY, "03#0 up # right", "1:6", "unexpected 'up': a pile has only one direction"),
        (SPLAY, "> 03#0 #  up", "1:8", "unexpected '#'"),
        (SPLAY, "> 0330 # red", "1:3", "unexpected '0330'"),
        (SPLAY, "> 03#0 # up ~3", "1:8", "unexpected '#'"),
        (TOWER, "Wind: 3 # wind\n#", "1:7", WIND_RULE),
        (TOWER, "3\n#\n|~~ # pole", "3:7", "unexpected 'p'"),
        (DOMINO, "/x # red", "1:2", "unexpected 'x'"),
        (DOMINO, "/| # red", "1:4", "unexpected '#'"),
    ] {
        filter.assert_bad(record, place, &format!("{cause}*{TITLE_MEND}"));
    }
    for filter in ALL {
        for template in ["{record} # red", "{record} red"] {
            let message = message(filter, &filter.fill(template));
            assert!(states_a_rule(filter, &message) && message.ends_with(TITLE_MEND), "{message}");
        }
    }
}

#[test]
fn a_quote_is_cut_between_characters_and_shows_none_that_the_input_lacks() {
    let words: [(Vec<u8>, String); 7] = [
        ("xy".repeat(20).into(), format!("'{}':", "xy".repeat(20))),
        ("xy".repeat(21).into(), format!("'{}...':", "xy".repeat(20))),
        ("Это_очень_длинное_название_для_моей_башни".into(), "'Это_очень_длинное_наз...'".into()),
        ("例題".repeat(7).into(), format!("'{}例...'", "例題".repeat(6))),
        (format!("aé{}", "🀱".repeat(10)).into(), format!("'aé{}...'", "🀱".repeat(9))),
        (b"Testf\xe4lle".into(), r"'Testf\xe4lle'".into()),
        (b"cut_short_\xe4\xbe".into(), r"'cut_short_\xe4\xbe'".into()),
    ];
    for (word, quoted) in &words {
        SPLAY.run(&[], word).assert(1, "?\n", &[&format!("-:1:1: unexpected {quoted}")]);
        let wind_line = [b"Wind: ", &word[..]].concat();
        TOWER.run(&[], wind_line).assert(1, "?\n", &[&format!("-:1:7: unexpected {quoted}")]);
    }
}

#[test]
fn a_quote_escapes_what_cannot_be_seen() {
    for (unseen, shown) in [
        ('\u{202e}', r"\xe2\x80\xae"),
        ('\u{200b}', r"\xe2\x80\x8b"),
        ('\u{2028}', r"\xe2\x80\xa8"),
        ('\u{200d}', r"\xe2\x80\x8d"),
        ('\u{ad}', r"\xc2\xad"),
        ('\u{9b}', r"\xc2\x9b"),
    ] {
        let (word, quoted) = (format!("éa{unseen}x"), format!("'éa{shown}x'"));
        SPLAY.assert_bad(&format!("> {word}"), "1:3", &quoted);
        TOWER.assert_bad(&format!("Wind: {word}"), "1:7", &quoted);
        DOMINO.run(&["--width", &word], "").assert(2, "", &[&quoted]);
        DOMINO.run(&[&format!("--{word}")], "").assert(2, "", &[&format!("--éa{shown}x")]);
    }
}

#[test]
fn a_word_keeps_its_combining_marks() {
    for word in ["हिन्दी", "ทดสอบที่", "שָׁלוֹם", "éte\u{301}"]
    {
        let quoted = format!("'{word}'");
        SPLAY.assert_bad(&format!("> {word}"), "1:3", &quoted);
        TOWER.assert_bad(&format!("Wind: {word}"), "1:7", &quoted);
        DOMINO.run(&["--width", word], "").assert(2, "", &[&quoted]);
    }
}

#[test]
fn a_mark_sits_on_no_quotation_mark_and_on_no_escape() {
    DOMINO.run(&["--width", "\u{301}a"], "").assert(2, "", &[r"'\xcc\x81a'"]);
    SPLAY.assert_bad("> éa\u{200b}\u{301}", "1:3", r"'éa\xe2\x80\x8b\xcc\x81'");
}

#[test]
fn a_character_alone_is_escaped_as_it_is_in_a_word() {
    for (character, named) in [
        ('\u{1}', r"'\x01' (U+0001)"),
        ('\u{7f}', r"'\x7f' (U+007F)"),
        ('\u{200b}', r"'\xe2\x80\x8b' (U+200B)"),
        ('\u{301}', r"'\xcc\x81' (U+0301)"),
        ('é', "'é' (U+00E9)"),
    ] {
        for filter in ALL {
            let place = format!("1:{}", filter.record.len() + 1);
            filter.assert_bad(&format!("{}{character}", filter.record), &place, named);
        }
    }
}

#[test]
fn a_character_that_is_hard_to_see_is_named() {
    SPLAY.assert_bad("up\u{200b} 03#0", "1:3", "U+200B");
    // Each has a Cyrillic letter.
    SPLAY.assert_bad("up 3\u{41e}#0", "1:5", "U+041E");
    SPLAY.assert_bad("u\u{440} 03#0", "1:1", "'u\u{440}' (not ASCII)");
    DOMINO.run(&[], b"/\xff").assert(1, "?\n", &["-:1:2: *0xFF (not UTF-8)"]);
}

/// A spreadsheet puts one before the expected result, which spaces would turn into dominoes.
#[test]
fn a_tab_is_only_named() {
    DOMINO.assert_bad("/||\t//__", "1:4", &format!("unexpected tab: {ROW_RULE}"));
    TOWER.assert_bad("2;#\tR", "1:4", &format!("unexpected tab: {TOWER_RULE}"));
}

#[test]
fn a_rule_for_towers_shows_a_good_one_whole() {
    for (record, cause, parts) in [
        ("2,###, #", "unexpected '2'", &[";o~~;|~~;", "#"][..]),
        ("2\nO~~\n|~~\n#", "unexpected 'O'", &[";o~~;|~~;", "#"]),
        ("0.6;#;", "each ';' starts a row", &[";#;"]),
        ("0.6;# #", "a separate piece", &[";#; #"]),
        ("0.6\n#;#", "only a one-line tower has ';'", &[";#;"]),
    ] {
        let message = message(TOWER, record);
        let example = message.rsplit('\'').nth(1).unwrap();
        assert!(message.contains(cause), "{message}");
        assert!(parts.iter().all(|part| example.contains(part)), "{message}");
        assert_eq!(TOWER.run(&[], example).success().lines().count(), 1, "{message}");
    }
}

#[test]
fn a_false_arrow_is_told_the_right_one() {
    for arrow in ["-->", "=>", "→", "–>", "—>"] {
        let cause = format!("unexpected '{arrow}': the arrow is '->'");
        for filter in ALL {
            let record = filter.fill(&format!("{{record}} {arrow} {{result}}"));
            filter.assert_bad(&record, &format!("1:{}", filter.record.len() + 2), &cause);
        }
        DOMINO.assert_bad(&format!(r"/|\ {arrow} /|\"), "1:5", &cause);
        SPLAY.assert_bad(&format!("113# up {arrow} 0 2 0 1 0 0"), "1:9", &cause);
        TOWER.assert_bad(&format!("Wind: 2 {arrow} R\n#"), "1:9", &cause);
        TOWER.assert_bad(&format!("Wind: 2 -> R\n## {arrow} R"), "2:4", &cause);
    }
    DOMINO.assert_bad("/|-->", "1:3", "the arrow is '->'");
    DOMINO.assert_bad("/=> /", "1:2", "the arrow is '->'");
}

#[test]
fn only_what_follows_a_record_is_taken_for_a_false_arrow() {
    SPLAY.assert_bad("→ 03#0", "1:1", "U+2192");
    SPLAY.assert_bad("  → 03#0", "1:3", "U+2192");
    SPLAY.assert_bad("  => 03#0", "1:3", DIRECTION_RULE);
    DOMINO.assert_bad("/x -> a => b", "1:2", "unexpected 'x'");
    DOMINO.run(&["--final"], "/| -> a => b").assert(0, "/__\n", &[]);
}
