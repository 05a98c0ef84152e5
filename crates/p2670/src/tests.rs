use super::*;
use oracle::{Board, boards, naive};

fn check(field: &Board) {
    let rows = field.iter().map(|row| String::from_iter(row).into_bytes());
    let mut printed = Vec::new();
    solve(rows, field[0].len(), &mut printed).unwrap();
    let expected: String = naive::p2670(field)
        .iter()
        .flat_map(|row| row.iter().chain(&['\n']))
        .collect();
    assert_eq!(String::from_utf8(printed).unwrap(), expected, "{field:?}");
}

#[test]
fn every_small_field_matches_the_reference() {
    boards::every_small(['?', '*']).for_each(|field| check(&field));
}

#[test]
fn large_fields_match_the_reference() {
    boards::check_large('?', "***.", check);
}
