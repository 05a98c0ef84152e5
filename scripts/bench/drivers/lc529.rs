struct Solution;

fn main() {
    bench::lc529::run(Solution::update_board);
}
