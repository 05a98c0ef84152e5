struct Solution;

fn main() {
    bench::lc130::run(Solution::solve, |board| capture(board, VecDeque::pop_front));
}
