fn main() -> std::io::Result<()> {
    bench::p2670::run()
}
