use match3_core::{Board, Cell, Swap};

use crate::board;

#[test]
fn a_board_prints_as_it_is_drawn() {
    for drawing in ["ABC/DEF/GHA", "A-B|C*/@$#/7_A!~~", "#AB/C$D/EvF#", "###/###/###"] {
        assert_eq!(board(drawing).to_string(), drawing);
        assert_eq!(board(&format!("{:#}", board(drawing))), board(drawing));
    }
}

#[test]
fn case_spaces_and_line_ends_change_nothing() {
    assert_eq!(board("\r\n a b c \r\ndef\rG\tH\u{a0}A/"), board("ABC/DEF/GHA"));
}

#[test]
fn text_that_is_no_board_is_refused_with_the_cause() {
    for (text, message) in [
        ("", "a board has 2 to 16 rows, but this has 0"),
        (&"ABC/".repeat(300), "a board has 2 to 16 rows, but this has more"),
        ("AB/BA", "a row has 2 to 16 cells, or 3 to 16 on a board of two rows, but row 1 has 2"),
        (
            &format!("ABC/{}/ABC", "AB".repeat(300)),
            "a row has 2 to 16 cells, or 3 to 16 on a board of two rows, but row 2 has more",
        ),
        ("ABCD/ABC/ABC", "ragged row: row 1 has 4 cells, but the board is 3 wide"),
        ("ABC/AXC/ABC", "unknown character 'X' at b2"),
        ("ABC/A.C/ABC", "unknown character '.' at b2"),
        ("ABC/A\u{1b}C/ABC", "unknown character '\\u{1b}' at b2"),
        ("ABC/A1*C/ABC", "the mark '*' at b2 can only follow a plain gem"),
        ("ABC/ABvC/ABC", "the mark 'v' at b2 is an exit, which only the lowest cell"),
        ("~ABC/ABC/ABC", "the mark '~' at a1 adds jelly"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_swap_is_two_cells_in_either_case() {
    assert_eq!(" C1\tp16 ".parse(), Ok(Swap::new(Cell::new(2, 0), Cell::new(15, 15))));
    for text in ["", "c1", "c1 c2 c3", "c0 c1", "1c 2c", "c+1 c2", "é1 c2", "c257 c1"] {
        assert!(text.parse::<Swap>().is_err(), "{text}");
    }
}

#[test]
fn a_move_is_read_as_it_prints() {
    use match3_core::Move;

    for play in [Move::Swap(crate::swap("c1 c2")), Move::Tap(crate::cell("p16"))] {
        assert_eq!(play.to_string().parse(), Ok(play));
        assert_eq!(format!(" {play}\n").to_uppercase().parse(), Ok(play));
    }
    for text in ["", "tap", "c1", "tap c1 c2", "tap é", "c1 tap"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn sets_of_cells_combine_whatever_boards_they_came_from() {
    use match3_core::CellSet;

    let set = |cells: &str| cells.split(' ').map(crate::cell).collect::<CellSet>();
    let (small, other) = (crate::board("ABC/BCA").cells(), set("b2 p16"));
    assert_eq!(small | other, set("a1 a2 b1 b2 c1 c2 p16"));
    assert_eq!(small & other, set("b2"));
    assert_eq!(small - other, set("a1 a2 b1 c1 c2"));
    assert_eq!(other - other, CellSet::default());
}
