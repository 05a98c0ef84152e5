struct Solution;

fn main() {
    bench::lc130::run(Solution::solve);
}
