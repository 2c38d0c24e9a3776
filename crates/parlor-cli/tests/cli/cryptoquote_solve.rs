//! `parlor cryptoquote solve`, `evaluate` and `train`.

use serde_json::{Value, json};

use crate::program::{Folder, Run};

const CIPHER: &str = "RJ EMK DPS’W HWPSY WQG QGPW, OGW MKW MJ WQG ZRWDQGS.";
const PLAIN: &str = "IF YOU CAN’T STAND THE HEAT, GET OUT OF THE KITCHEN.";

fn solve(flags: &[&str], input: impl AsRef<[u8]>) -> Run {
    Folder::new().run_with_input(&[&["cryptoquote", "solve"], flags].concat(), input)
}

#[test]
fn the_best_reading_comes_first_from_standard_input_or_a_file() {
    let utf16: Vec<u8> =
        format!("\u{feff}{CIPHER}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let from_file = Folder::new().with("p.txt", utf16).run(&["cryptoquote", "solve", "p.txt"]);
    for run in [solve(&[], CIPHER), from_file] {
        assert_eq!(run.success().lines().next(), Some(PLAIN));
    }
}

#[test]
fn unsure_letters_and_other_readings_follow_the_best() {
    let shown = solve(&["--top", "2", "--known", "a=t, b=h"], "ABCDE").success();
    let lines: Vec<_> = shown.lines().collect();
    assert_eq!(lines.len(), 3, "{shown}");
    assert!(lines[0].starts_with("TH") && lines[1].starts_with("Unsure: C="), "{shown}");
    assert!(lines[2].starts_with("2. TH") && lines[2].ends_with(" bits)"), "{shown}");
}

#[test]
fn each_line_gets_exactly_one_line() {
    let input = format!("{CIPHER}\r\n\r\n1984\r\n{PLAIN}");
    assert_eq!(
        solve(&["--lines", "--top", "3"], &input).success(),
        format!("{PLAIN}\n\n1984\n{PLAIN}\n")
    );
    assert_eq!(solve(&["--lines", "--json"], &input).success().lines().count(), 4);
}

#[test]
fn json_has_the_readings_with_their_costs_and_letters() {
    let report: Value =
        serde_json::from_str(&solve(&["--json", "--top", "2"], CIPHER).success()).unwrap();
    let readings = report["readings"].as_array().unwrap();
    assert_eq!((&report["text"], &readings[0]["text"]), (&PLAIN.into(), &PLAIN.into()));
    assert_eq!(readings[0]["letters"]["Q"], "H");
    assert!(readings[0]["bits"].as_f64().unwrap() < readings[1]["bits"].as_f64().unwrap());
    assert!(report["unsure"].is_array());
}

#[test]
fn groups_of_five_get_their_word_breaks_back_unless_a_flag_says_that_they_are_words() {
    let groups = "WQGMS FEWQR SOVGQ PTGWM JGPNR HJGPN RWHGF J";
    let shown = solve(&["--no-spaces"], groups).success();
    assert_eq!(shown.lines().next(), Some("THE ONLY THING WE HAVE TO FEAR IS FEAR ITSELF"));
    let untold = solve(&[], groups);
    assert!(untold.stdout == shown && untold.stderr.contains("add --spaces"));
    assert_eq!(solve(&["--spaces", "--lines"], groups).success().trim().len(), groups.len());
}

#[test]
fn numbers_are_reported_by_their_own_signs_with_the_key() {
    let numbers = "23-11-8 6-4-23 22-4-23 7-18-26-17";
    assert_eq!(
        solve(&["--numbers"], numbers).success(),
        "THE CAT SAT DOWN\nKey: Caesar, shift 3\n"
    );
    let run = solve(&["--json", "--known", "23-11-8=the"], format!("{numbers} (6=C)"));
    assert!(run.stderr.contains("each number was read as a letter"));
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["readings"][0]["letters"]["23"], "T");
    assert_eq!((&report["notation"], &report["clues"]), (&json!("numbers"), &json!({"6": "C"})));
    assert_eq!(
        report["key_shape"],
        json!({"kind": "caesar", "multiplier": 1, "shift": 3, "keywords": []})
    );
}

#[test]
fn a_word_may_be_known() {
    assert_eq!(
        solve(&["--lines", "--known", "JVO=ARE,B=W,D=H"], "BO JVO DOVO").success(),
        "WE ARE HERE\n"
    );
    assert!(solve(&["--known", "JVO=AN"], "BO JVO").failure().contains("one letter for each sign"));
}

#[test]
fn a_line_of_clues_belongs_to_the_line_above_it() {
    let input =
        format!("HQG CGJW WQG DPW MKW RS WQG NPRS PCC YPE.\nClue: D equals B\n{CIPHER} D=C");
    let shown = format!("SHE LEFT THE BAT OUT IN THE RAIN ALL DAY.\n\n{PLAIN}\n");
    assert_eq!(solve(&["--lines"], input).success(), shown);
}

#[test]
fn spanish_and_german_are_built_in() {
    for (code, cipher, plain) in [
        ("es", "MB ÑJOB CFCF MFDIF", "LA NIÑA BEBE LECHE"),
        ("de", "EJF LJOEFS TQJFMFO JN HBSUFO", "DIE KINDER SPIELEN IM GARTEN"),
    ] {
        assert_eq!(solve(&["--language", code], cipher).success().lines().next(), Some(plain));
    }
    assert!(solve(&["--language", "fr"], CIPHER).failure().contains("parlor cryptoquote train"));
}

#[test]
fn no_self_bars_a_letter_from_standing_for_itself() {
    assert_eq!(solve(&["--lines", "--no-self"], "I\nA").success(), "A\nI\n");
}

#[test]
fn flags_that_allow_no_key_are_refused_before_any_line() {
    let all_but_z: Vec<_> =
        ('A'..='Y').zip(('B'..='Y').chain(['A'])).map(|(c, p)| format!("{c}={p}")).collect();
    for known in ["Z=Z".into(), all_but_z.join(",")] {
        let run = solve(&["--lines", "--no-self", "--known", &known], "\nABC\nXYZ\n");
        assert_eq!(run.stdout, "");
        assert!(run.failure().ends_with("make Z stand for itself"));
    }
}

#[test]
fn evaluate_fails_if_it_has_nothing_to_solve() {
    let run = Folder::new().with("q.txt", "1984\nЖук\n").run(&["cryptoquote", "evaluate", "q.txt"]);
    assert_eq!(run.failure(), "error: q.txt: no quotation has a letter of the model's alphabet");
}

#[test]
fn bad_input_is_refused_by_its_cause() {
    assert_eq!(
        solve(&[], "1984").failure(),
        "error: standard input: the text has no letter of the model's alphabet"
    );
    assert_eq!(
        solve(&["--known", "Q=H,W=H"], CIPHER).failure(),
        "error: --known: W=H contradicts Q=H"
    );
    assert!(solve(&["--known", "QH"], CIPHER).stderr.contains("as in Q=H"));
    let long = solve(&["--lines"], format!("{CIPHER}\n{}", "A".repeat(20_001)));
    assert_eq!(long.stdout, "");
    assert!(long.failure().ends_with("line 2: the text is longer than 20000 characters"));
    assert!(
        solve(&["--lines"], "A\n".repeat(100_001)).failure().ends_with("more than 100000 lines")
    );
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    for flags in [&["--top", "2"][..], &["--lines"], &["--json"]] {
        let shown = solve(flags, format!("{CIPHER} \u{1b}[2\u{9b}\n\u{1b}")).success();
        assert!(!shown.contains(['\u{1b}', '\u{9b}']), "{shown:?}");
    }
}

#[test]
fn evaluate_counts_exact_readings_by_length() {
    let long = "The people who lived here before us planted a row of apple trees behind the house, \
        and every autumn we thank them for their trouble.";
    let quotations =
        format!("{PLAIN} -- Harry Truman\nQxz vbk jwp fmg ycd hlt nrs aei ouq.\n{long}\n");
    let folder = Folder::new().with("q.txt", quotations);
    let table = "\
Letters                  Solved exactly  Quotations
25–49                             50.0%         1/2
100–200                          100.0%         1/1
100–200, no word breaks          100.0%         1/1
";
    assert_eq!(folder.run(&["cryptoquote", "evaluate", "q.txt"]).success(), table);
    let json = folder.run(&["cryptoquote", "evaluate", "q.txt", "--json", "--no-self"]).success();
    let first =
        r#"{"min_letters":25,"max_letters":49,"word_breaks":true,"quotations":2,"solved":1}"#;
    assert_eq!(json.lines().next(), Some(first));
}

#[test]
fn a_trained_model_solves_its_language() {
    let text = "El niño come pan. La niña bebe agua. El niño bebe leche.";
    let folder = Folder::new().with("es.txt", text).with("p.txt", "MB ÑJOB CFCF MFDIF");
    let train =
        |out| folder.run(&["cryptoquote", "train", "es.txt", "--language", "es", "--out", out]);
    let solve = |model| folder.run(&["cryptoquote", "solve", "p.txt", "--lines", "--model", model]);
    train("es.model").success();
    assert_eq!(solve("es.model").success(), "LA NIÑA BEBE LECHE\n");
    assert_eq!(solve("es.txt").failure(), "error: es.txt: not a Parlor language model");
    assert!(train("./es.txt").failure().ends_with("the output would replace an input"));
    assert_eq!(folder.read("es.txt"), text);
}

#[test]
fn a_list_with_counts_trains_a_model_that_prefers_its_common_words() {
    let train = ["cryptoquote", "train", "fr.txt", "--language", "fr", "--out", "fr.model"];
    for list in [
        "mer 4\nété 7\nlac 900\nsel 30\n",
        "4\tmer\n7\tété\n900\tlac\n30\tsel\n",
        "word,count\nmer,4\nété,7\nlac,900\nsel,30\n",
        r#"{"mer": 4, "été": 7, "lac": 900, "sel": 30}"#,
    ] {
        let folder = Folder::new().with("fr.txt", list);
        assert!(folder.run(&train).stderr.contains("read as 4 words with counts"), "{list}");
        let solve = ["cryptoquote", "solve", "--lines", "--model", "fr.model"];
        assert_eq!(folder.run_with_input(&solve, "XQA").success(), "LAC\n");
    }
    let misnamed = Folder::new().with("fr.csv", "mer 4\nété 7\nlac 900\nsel 30\n");
    let run = misnamed.run(&train.map(|word| if word == "fr.txt" { "fr.csv" } else { word }));
    assert!(run.stderr.contains("read as 4 words with counts"));
    let prose = Folder::new().with("fr.txt", "Le lac est calme.\nIl a 3 bateaux.\n");
    assert_eq!(prose.run(&train).stderr, "");
    assert!(prose.run(&[&train[..], &["--counts"]].concat()).failure().contains("no counts"));
}
