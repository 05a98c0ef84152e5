use super::pair_up;
use judgeio::runner::Json;
use std::cell::Cell;

#[test]
fn a_wrong_list_takes_no_more_than_two_comparisons_an_item() {
    let word = |number: usize| Json::Word(number.to_string());
    let expected = Vec::from_iter((100_000..102_000).map(word));
    let half_zeroed = [&vec![word(0); 1000], &expected[..1000]].concat();
    let comparisons = Cell::new(0);
    let fits = |expected: &Json, actual: &Json| {
        comparisons.set(comparisons.get() + 1);
        expected.to_string() == actual.to_string()
    };
    assert!(!pair_up(&expected, &half_zeroed, fits));
    assert!(comparisons.get() <= 2 * expected.len());
}
