struct Solution;

fn main() {
    bench::lc130::run(Solution::solve, |board| capture(board, Range::next_back));
}
